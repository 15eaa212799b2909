#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace burrowbound::testing {

/// A new, empty folder that goes when this does.
class TempFolder {
public:
    TempFolder() {
        do {
            path_ = std::filesystem::temp_directory_path() /
                    ("burrowbound-test-" + std::to_string(std::random_device{}()));
        } while (!std::filesystem::create_directory(path_));
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const {
        std::ofstream{path_ / name, std::ios::binary} << bytes;
        return path_ / name;
    }

private:
    std::filesystem::path path_;
};

} // namespace burrowbound::testing
