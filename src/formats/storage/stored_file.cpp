#include "formats/storage/stored_file.hpp"

#include "formats/json.hpp"
#include "formats/refuse.hpp"
#include "formats/storage/migration.hpp"
#include "sim/fields.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace burrowbound {
namespace {

using nlohmann::json;

std::string checksum_of(const json& data) {
    const std::string text = data.dump();
    std::uint64_t sum = 0;
    for (const unsigned char byte : text) sum = hash_fields(byte, sum);
    return fmt::format("{:016x}", sum);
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
    if (seal_ == Seal::Checksum && file.at("checksum") != checksum_of(data)) {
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
    return write(data);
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

std::optional<Trouble> StoredFile::write(const json& data, Store::Pace pace) {
    std::optional<std::string> bytes;
    if (!data.is_null()) {
        json file{{"version", stored_version}, {"data", data}};
        if (seal_ == Seal::Checksum) file["checksum"] = checksum_of(data);
        bytes = file.dump() + '\n';
    }
    auto cause =
        fault_in([&] { bytes ? store_->replace(name_, *bytes, pace) : store_->remove(name_); });
    if (cause) return Trouble{Trouble::Kind::Unwritable, name_, std::move(*cause)};
    known_bytes_ = std::move(bytes);
    return std::nullopt;
}

} // namespace burrowbound
