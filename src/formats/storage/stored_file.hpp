#pragma once

#include "formats/storage/trouble.hpp"
#include "host/store.hpp"

#include <nlohmann/json_fwd.hpp>

#include <vector>

namespace burrowbound {

/// One JSON file that the game keeps for the player. Use it under the store's lock.
class StoredFile {
public:
    /// Throws InputError or a JSON exception if the data makes no sense. It may be tried on parts
    /// of the data first, and the last call is the one that counts.
    using Parse = std::function<void(const nlohmann::json&)>;
    /// A file that people may edit has no checksum, and a faulty value in it costs only that value.
    enum class Seal : std::uint8_t { None, Checksum };

    /// What is done about damage is added to `notices`.
    StoredFile(Store& store, std::string name, Seal seal, std::vector<Trouble>& notices);

    const std::string& name() const { return name_; }
    /// Calls `parse` if there is a file, after setting aside any that is damaged. Returns the
    /// reason if the file must not be written over.
    std::optional<Trouble> read(const Parse& parse);
    /// Whether it is still what this copy of the game last understood or wrote.
    bool is_known() const { return holds(known_bytes_); }
    bool exists() const { return !holds(std::nullopt); }
    /// `data` is the text of a JSON object. Both return the reason if they could not.
    std::optional<Trouble> write(std::string_view data, Store::Pace pace = Store::Pace::Sure);
    std::optional<Trouble> remove() { return store(std::nullopt, Store::Pace::Sure); }

private:
    bool holds(const std::optional<std::string>& bytes) const;
    std::optional<Trouble> open(const std::string& bytes, const Parse& parse);
    std::optional<Trouble> store(std::optional<std::string> bytes, Store::Pace pace);
    std::optional<Trouble> set_aside(std::string cause, const Parse& parse);
    std::string name_for_damaged() const;

    Store* store_;
    std::string name_;
    Seal seal_;
    std::vector<Trouble>* notices_;
    std::optional<std::string> known_bytes_;
};

} // namespace burrowbound
