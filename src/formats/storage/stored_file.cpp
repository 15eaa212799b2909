#include "formats/storage/stored_file.hpp"

#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/json.hpp"
#include "formats/refuse.hpp"
#include "formats/storage/migration.hpp"
#include "sim/fields.hpp"

#include <nlohmann/json.hpp>

namespace burrowbound {
namespace {

std::string checksum_of(const nlohmann::json& data) {
    const std::string text = data.dump();
    std::uint64_t sum = 0;
    for (const unsigned char byte : text) sum = hash_fields(byte, sum);
    return fmt::format("{:016x}", sum);
}

} // namespace

StoredFile::StoredFile(std::filesystem::path path, Seal seal, Tell tell)
    : path_{std::move(path)}, seal_{seal}, tell_{std::move(tell)} {}

std::optional<std::string> StoredFile::bytes_on_disk() const {
    std::error_code unknown;
    if (!std::filesystem::exists(path_, unknown) && !unknown) return std::nullopt;
    return read_file(path_);
}

void StoredFile::complain(std::string message) {
    if (message == last_complaint_) return;
    last_complaint_ = message;
    tell_(std::move(message));
}

void StoredFile::protect(std::string_view why) {
    protected_ = true;
    complain(fmt::format("{} {}. It is left alone, and nothing is saved over it.",
                         to_utf8(path_.filename()), why));
}

void StoredFile::read(const Parse& parse) {
    protected_ = false;
    try {
        known_bytes_ = bytes_on_disk();
    } catch (const InputError& error) {
        protect(fmt::format("cannot be read ({})", error.what()));
        return;
    }
    try {
        if (known_bytes_) open(*known_bytes_, parse);
    } catch (const InputError& error) {
        set_aside(error.what());
    } catch (const nlohmann::json::exception&) {
        set_aside("a value is missing or of the wrong kind");
    }
}

void StoredFile::open(const std::string& bytes, const Parse& parse) {
    nlohmann::json file = parse_json(bytes);
    const auto version = file.at("version").get<std::int64_t>();
    if (version > stored_version) {
        protect("is from a newer version of the game");
        return;
    }
    nlohmann::json& data = file.at("data");
    if (seal_ == Seal::Checksum && file.at("checksum") != checksum_of(data)) {
        refuse("its checksum is wrong");
    }
    migrate(data, version);
    parse(data);
}

void StoredFile::set_aside(std::string_view cause) {
    // The cause helps someone who edited the file, and is noise to anyone else.
    const std::string damaged =
        seal_ == Seal::None ? fmt::format("is damaged ({})", cause) : "is damaged";
    std::error_code failure;
    std::filesystem::path aside;
    int number = 0;
    do {
        aside = path_;
        aside += fmt::format(".damaged-{}", ++number);
    } while (std::filesystem::exists(aside, failure));
    std::filesystem::rename(path_, aside, failure);
    if (failure) {
        protect(damaged);
        return;
    }
    known_bytes_.reset();
    tell_(fmt::format("{} {}. It has been kept as {}.", to_utf8(path_.filename()), damaged,
                      to_utf8(aside.filename())));
}

bool StoredFile::write(const nlohmann::json& data) {
    if (protected_) return false;
    try {
        if (bytes_on_disk() != known_bytes_) {
            protect("was changed by another copy of the game");
            return false;
        }
        if (data.is_null()) {
            std::error_code failure;
            std::filesystem::remove(path_, failure);
            if (failure) refuse("{}: {}", to_utf8(path_), failure.message());
            known_bytes_.reset();
        } else {
            nlohmann::json file{{"version", stored_version}, {"data", data}};
            if (seal_ == Seal::Checksum) file["checksum"] = checksum_of(data);
            std::string bytes = file.dump() + '\n';
            replace_file(path_, bytes);
            known_bytes_ = std::move(bytes);
        }
    } catch (const InputError& error) {
        complain(fmt::format("Could not save; what was saved before is safe. {}", error.what()));
        return false;
    }
    last_complaint_.clear();
    return true;
}

} // namespace burrowbound
