#pragma once

#include "host/host.hpp"

#include <chrono>
#include <filesystem>
#include <optional>

namespace burrowbound {

/// Works with or without a window. It shuts SDL down when it goes, so it has to outlive both the
/// window and the speaker.
class Desktop final : public Host {
public:
    explicit Desktop(UserFiles& files);
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop() override;

    UserFiles& files() override { return files_; }
    std::string clipboard() const override;
    void set_clipboard(const std::string& text) override;
    std::string key_label(Key key) const override;
    std::vector<std::string> languages() const override;
    int largest_window_scale() const override;
    Seed fresh_seed() override { return Seed::fresh(); }
    std::string today() const override;
    /// A steady clock, from any beginning.
    std::chrono::nanoseconds now() const;
    void wait_until(std::chrono::nanoseconds time) const;

private:
    UserFiles& files_;
};

/// Where the assets are, relative to the program, in both a build and an install.
std::filesystem::path installed_assets();
/// The glyph files have a folder beside it, as they have a licence of their own.
std::filesystem::path installed_font();
/// Where settings and saves live. Nothing if the folder cannot be made.
std::optional<std::filesystem::path> storage_folder();

} // namespace burrowbound
