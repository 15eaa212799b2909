#pragma once

#include "host/store.hpp"
#include "host/user_files.hpp"

/// The host's store and files, where there is a file system.
namespace burrowbound {

/// Each blob is a file in one folder.
class DiskStore final : public Store {
public:
    /// Without a folder, the store is empty and every write fails.
    explicit DiskStore(std::optional<std::filesystem::path> folder);

    std::optional<std::string> read(const std::string& name) override;
    void replace(const std::string& name, std::string_view bytes, Pace pace) override;
    void remove(const std::string& name) override;
    void set_aside(const std::string& name, const std::string& new_name) override;
    void locked(const std::function<void()>& job) override;

private:
    std::filesystem::path path_of(const std::string& name) const;
    /// A second name for the last Sure write, for as long as Quick ones lie over it.
    std::filesystem::path last_sure(const std::string& name) const;

    std::optional<std::filesystem::path> folder_;
};

class DiskFiles final : public UserFiles {
public:
    std::string read(const Path& file) override;
    std::string read_ordinary(const Path& file) override;
    Pack read_pack(const Path& folder) override;
    void replace(const Path& file, std::string_view bytes) override;
    void check_writable(const Path& file) override;
    std::optional<Stamp> stamp(const Path& path) override;
};

} // namespace burrowbound
