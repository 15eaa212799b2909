#pragma once

#include "base/utf8_path.hpp"
#include "host/store.hpp"
#include "host/user_files.hpp"

#include <burrowbound/error.hpp>

#include <map>

namespace burrowbound::testing {

struct MemoryStore final : Store {
    std::optional<std::string> read(const std::string& name) override {
        const auto blob = blobs.find(name);
        return blob == blobs.end() ? std::nullopt : std::optional{blob->second};
    }
    void replace(const std::string& name, std::string_view bytes, Pace pace) override {
        check(name);
        blobs[name] = bytes;
        ++(pace == Pace::Sure ? sure_writes : quick_writes);
    }
    void remove(const std::string& name) override {
        check(name);
        blobs.erase(name);
    }
    void set_aside(const std::string& name, const std::string& new_name) override {
        check(name);
        blobs[new_name] = blobs.extract(name).mapped();
    }
    void locked(const std::function<void()>& job) override { job(); }

    void check(const std::string& name) const {
        if (failing && name.starts_with(*failing)) throw InputError{name + ": the disk is full"};
    }

    std::map<std::string, std::string> blobs;
    /// While this is set, no blob whose name starts with it can be changed.
    std::optional<std::string> failing;
    int sure_writes = 0;
    int quick_writes = 0;
};

struct MemoryFiles final : UserFiles {
    std::string read(const Path& file) override {
        if (!files.contains(file)) throw InputError{to_utf8(file) + ": no such file"};
        return files[file];
    }
    Pack read_pack(const Path& folder) override {
        std::vector<PackFile> found;
        for (const auto& [file, bytes] : files) {
            if (to_utf8(file).starts_with(to_utf8(folder / "")))
                found.push_back({to_utf8(file.lexically_relative(folder)), bytes});
        }
        return Pack::read(to_utf8(folder), found);
    }
    void replace(const Path& file, std::string_view bytes) override {
        check_writable(file);
        files[file] = bytes;
    }
    void check_writable(const Path& file) override {
        if (failing) throw InputError{to_utf8(file) + ": the disk is full"};
    }
    std::optional<Stamp> stamp(const Path& path) override {
        ++looks;
        std::string all;
        for (const auto& [file, bytes] : files) {
            if (file == path || to_utf8(file).starts_with(to_utf8(path / "")))
                all += to_utf8(file) + bytes;
        }
        if (all.empty()) return std::nullopt;
        return Stamp{std::hash<std::string>{}(all), files.size()};
    }

    std::map<Path, std::string> files;
    bool failing = false;
    int looks = 0;
};

} // namespace burrowbound::testing
