#include "formats/storage/saves_file.hpp"

#include "formats/json_field.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "formats/storage/fields_json.hpp"
#include "formats/storage/saved_run.hpp"
#include "formats/storage/storage.hpp"

#include <map>

namespace burrowbound {
namespace {

/// The stored files travel whole, so each keeps its version and its checksum.
struct CarriedFiles final : Store {
    std::optional<std::string> read(const std::string& name) override {
        return files.contains(name) ? std::optional{files[name]} : std::nullopt;
    }
    void replace(const std::string& name, std::string_view bytes, Pace /*pace*/) override {
        files[name] = bytes;
    }
    void remove(const std::string& name) override { files.erase(name); }
    void set_aside(const std::string& name, const std::string& /*new_name*/) override {
        files.erase(name);
    }
    void locked(const std::function<void()>& job) override { job(); }

    std::map<std::string, std::string> files;
};

struct Saves {
    std::vector<Run> runs;
    Records records;
};

Saves saves_in(Storage& storage) {
    Saves saves{.records = storage.load_records()};
    for (const Game game : all_games) {
        for (Slot slot{game}; slot.number < Slot::count; ++slot.number) {
            if (auto run = storage.load_run(slot)) saves.runs.push_back(std::move(*run));
        }
    }
    return saves;
}

void add_run(const Run& run, Storage& storage) {
    std::optional<Slot> free;
    for (Slot slot{game_of(run.spec())}; slot.number < Slot::count; ++slot.number) {
        const std::optional<Run> there = storage.load_run(slot);
        if (there && run_to_json(*there) == run_to_json(run)) return;
        if (!there && !free) free = slot;
    }
    if (!free) {
        refuse("{} runs of the {} are saved here already, and there is no room for another",
               Slot::count, name(game_of(run.spec())));
    }
    const auto trouble = storage.store_run(run, *free, Store::Pace::Sure);
    if (trouble && trouble->kind != Trouble::Kind::Conflict)
        refuse("cannot save to {}: {}", trouble->file, trouble->cause);
}

/// With a Storage of its own, as one that has read a slot takes the right to replace it.
void add_saves(const Saves& saves, Store& store) {
    Storage storage{store};
    storage.add_records(saves.records);
    if (const auto trouble = storage.catch_up())
        refuse("cannot save to {}: {}", trouble->file, trouble->cause);
    for (const Run& run : saves.runs) add_run(run, storage);
}

} // namespace

std::optional<std::string> write_saves_file(Store& store) {
    Storage storage{store};
    CarriedFiles carried;
    add_saves(saves_in(storage), carried);
    if (carried.files.empty()) return std::nullopt;
    std::string text = fmt::format(R"({{"kind":"saves","version":{},"files":{{)", json_version);
    for (const auto& [name, bytes] : carried.files) {
        append_key(text, name);
        append_string(text, bytes);
    }
    return text + "}}\n";
}

bool is_saves_file(std::string_view bytes) {
    // Most files are spared a second parsing.
    if (bytes.find(R"("saves")") == std::string_view::npos) return false;
    try {
        return JsonTree{bytes}.root()["kind"].text() == "saves";
    } catch (const InputError&) {
        return bytes.starts_with(R"({"kind":"saves")");
    }
}

void add_saves_file(std::string_view bytes, Store& store) {
    const JsonTree tree{bytes};
    const JsonField root = tree.root();
    if (root["version"].integer() != json_version) refuse("it is from a newer version of the game");
    CarriedFiles carried;
    for (const std::string_view name : root["files"].keys())
        carried.files.emplace(name, root["files"][name].text());

    Storage storage{carried};
    const Saves saves = saves_in(storage);
    for (const Trouble& trouble : storage.take_notices()) {
        if (trouble.kind == Trouble::Kind::Newer) refuse("it is from a newer version of the game");
        refuse("its {} is damaged: {}", trouble.file, trouble.cause);
    }
    add_saves(saves, store);
}

} // namespace burrowbound
