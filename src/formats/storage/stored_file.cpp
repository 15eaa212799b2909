#include "formats/storage/stored_file.hpp"

#include "formats/json.hpp"
#include "formats/refuse.hpp"
#include "formats/storage/migration.hpp"
#include "sim/fields.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace burrowbound {
namespace {

using nlohmann::json;

/// Blanks are left out, so that laying a file out to read it does it no damage.
std::string checksum_of(std::string_view data) {
    std::uint64_t sum = 0;
    for (const unsigned char byte : data) {
        if (byte > ' ') sum = hash_fields(byte, sum);
    }
    return fmt::format("{:016x}", sum);
}

/// The text of the member "data", which is the only object in the file's own.
std::string_view data_text(std::string_view file) {
    file.remove_prefix(file.find('{') + 1);
    file.remove_prefix(std::min(file.find('{'), file.size()));
    return take_json_object(file);
}

/// Why the job refused its data, if it did.
std::optional<std::string> fault_in(const std::function<void()>& job) {
    try {
        job();
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    } catch (const json::exception&) {
        return "a value is missing or of the wrong kind";
    }
}

/// The members that make sense by themselves. Of a list or an object that does not, its items that
/// do: each record, and each binding.
json sound_part(const json& data, const StoredFile::Parse& parse) {
    json sound = json::object();
    for (const auto& member : data.items()) {
        const auto fits = [&](const json& value) {
            return !fault_in([&] { parse(json::object({{member.key(), value}})); });
        };
        json kept = member.value();
        if (kept.is_structured() && !fits(kept)) {
            kept.clear();
            for (const auto& item : member.value().items()) {
                const json alone = kept.is_array() ? json::array({item.value()})
                                                   : json::object({{item.key(), item.value()}});
                if (fits(alone)) kept.is_array() ? kept.push_back(alone[0]) : kept.update(alone);
            }
        }
        if (fits(kept)) sound[member.key()] = std::move(kept);
    }
    return sound;
}

} // namespace

StoredFile::StoredFile(Store& store, std::string name, Seal seal, std::vector<Trouble>& notices)
    : store_{&store}, name_{std::move(name)}, seal_{seal}, notices_{&notices} {}

bool StoredFile::holds(const std::optional<std::string>& bytes) const {
    try {
        return store_->read(name_) == bytes;
    } catch (const InputError&) {
        return false;
    }
}

std::optional<Trouble> StoredFile::read(const Parse& parse) {
    known_bytes_.reset();
    std::optional<std::string> bytes;
    if (auto cause = fault_in([&] { bytes = store_->read(name_); })) {
        return Trouble{Trouble::Kind::Unreadable, name_, std::move(*cause)};
    }
    if (!bytes) return std::nullopt;
    std::optional<Trouble> obstacle;
    auto damage = fault_in([&] { obstacle = open(*bytes, parse); });
    return damage ? set_aside(std::move(*damage), parse) : obstacle;
}

std::optional<Trouble> StoredFile::open(const std::string& bytes, const Parse& parse) {
    json file = parse_json(bytes);
    const auto version = file.at("version").get<std::int64_t>();
    if (version > stored_version) return Trouble{Trouble::Kind::Newer, name_};
    json& data = file.at("data");
    if (seal_ == Seal::Checksum) {
        const json& stated = file.at("checksum");
        if (stated != checksum_of(data_text(bytes)) && stated != first_checksum_of(data))
            refuse("its checksum is wrong");
    }
    migrate(data, version);
    const auto fault = fault_in([&] { parse(data); });
    if (!fault) {
        known_bytes_ = bytes;
        return std::nullopt;
    }
    if (seal_ == Seal::Checksum || !data.is_object()) refuse("{}", *fault);

    data = sound_part(data, parse);
    parse(data);
    // A copy, so that the sound values are in place whichever write fails.
    std::string copy;
    const auto keep_copy = [&] {
        store_->replace(copy = name_for_damaged(), bytes, Store::Pace::Sure);
    };
    if (auto cause = fault_in(keep_copy)) {
        return Trouble{Trouble::Kind::Unwritable, name_, std::move(*cause)};
    }
    notices_->push_back({Trouble::Kind::Mended, name_, *fault, copy});
    return write(dump_json(data));
}

/// The first that is free, or that already holds the same bytes.
std::string StoredFile::name_for_damaged() const {
    const auto bytes = store_->read(name_);
    for (int number = 1;; ++number) {
        std::string name = fmt::format("{}.damaged-{}", name_, number);
        if (const auto there = store_->read(name); !there || there == bytes) return name;
    }
}

std::optional<Trouble> StoredFile::set_aside(std::string cause, const Parse& parse) {
    std::string aside;
    if (fault_in([&] { store_->set_aside(name_, aside = name_for_damaged()); })) {
        return Trouble{Trouble::Kind::Unreadable, name_, std::move(cause)};
    }
    notices_->push_back({Trouble::Kind::Damaged, name_, std::move(cause), aside});
    return read(parse);
}

std::optional<Trouble> StoredFile::write(std::string_view data, Store::Pace pace) {
    const std::string seal =
        seal_ == Seal::Checksum ? fmt::format(R"("checksum":"{}",)", checksum_of(data)) : "";
    return store(fmt::format(R"({{{}"data":{},"version":{}}})", seal, data, stored_version) + '\n',
                 pace);
}

std::optional<Trouble> StoredFile::store(std::optional<std::string> bytes, Store::Pace pace) {
    auto cause =
        fault_in([&] { bytes ? store_->replace(name_, *bytes, pace) : store_->remove(name_); });
    if (cause) return Trouble{Trouble::Kind::Unwritable, name_, std::move(*cause)};
    known_bytes_ = std::move(bytes);
    return std::nullopt;
}

} // namespace burrowbound
