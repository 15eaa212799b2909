#pragma once

#include "formats/disk.hpp"
#include "host/host.hpp"
#include "host/store.hpp"

#include <emscripten/val.h>

/// A `page` is the Page of page/game.d.ts.
namespace burrowbound::web {

/// Its files are Emscripten's, in memory.
class PageHost final : public Host {
public:
    explicit PageHost(emscripten::val page) : page_{std::move(page)} {}

    UserFiles& files() override { return files_; }
    std::string clipboard() const override;
    void set_clipboard(const std::string& text) override;
    std::optional<std::string> link_to(const std::string& command) const override;
    std::string key_label(Key key) const override;
    std::vector<std::string> languages() const override;
    bool has_own_window() const override { return false; }
    int largest_window_scale() const override { return 1; }
    Seed fresh_seed() override { return Seed::fresh(); }
    std::string today() const override;

private:
    emscripten::val page_;
    DiskFiles files_;
};

/// The browser's local storage.
class PageStore final : public Store {
public:
    explicit PageStore(const emscripten::val& page) : store_{page["store"]} {}

    std::optional<std::string> read(const std::string& name) override;
    void replace(const std::string& name, std::string_view bytes, Pace pace) override;
    void remove(const std::string& name) override;
    void set_aside(const std::string& name, const std::string& new_name) override;
    /// A browser has no lock that can be waited for. Only the visible tab plays, and Storage
    /// notices what another has written meanwhile.
    void locked(const std::function<void()>& job) override { job(); }

private:
    void write(const std::string& name, const emscripten::val& text);

    emscripten::val store_;
};

} // namespace burrowbound::web
