#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace burrowbound {

/// One JSON file that the game keeps for the player. It is never overwritten unless it was read and
/// understood first, and has not changed since.
class StoredFile {
public:
    using Tell = std::function<void(std::string)>;
    /// Throws InputError or a JSON exception if the data makes no sense.
    using Parse = std::function<void(const nlohmann::json&)>;
    /// Whether a checksum guards the data. Files that people may edit go without.
    enum class Seal : std::uint8_t { None, Checksum };

    StoredFile(std::filesystem::path path, Seal seal, Tell tell);

    /// Calls `parse` if there is a file. A damaged one is set aside; one that is newer or cannot be
    /// read is left alone.
    void read(const Parse& parse);
    /// Replaces the file, or with null data deletes it. Says whether it did.
    bool write(const nlohmann::json& data);

private:
    std::optional<std::string> bytes_on_disk() const;
    void open(const std::string& bytes, const Parse& parse);
    void set_aside(std::string_view cause);
    /// Tells the player, unless it is what they were told last.
    void complain(std::string message);
    /// Stops all writing until the next read.
    void protect(std::string_view why);

    std::filesystem::path path_;
    Seal seal_;
    Tell tell_;
    /// What this copy of the game last read or wrote.
    std::optional<std::string> known_bytes_;
    bool protected_ = false;
    std::string last_complaint_;
};

} // namespace burrowbound
