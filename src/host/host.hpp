#pragma once

#include "host/keys.hpp"
#include "host/user_files.hpp"

#include <burrowbound/seed.hpp>

#include <optional>
#include <string>
#include <vector>

namespace burrowbound {

/// The world outside the game. With a Store, a Speaker and device events, it is all that the
/// screens use.
class Host {
public:
    virtual ~Host() = default;

    virtual UserFiles& files() = 0;
    virtual std::string clipboard() const = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    /// An address that does what this command line does, where the game has one.
    virtual std::optional<std::string> link_to(const std::string& /*command*/) const { return {}; }
    /// What is printed on the key at this position in the player's layout.
    virtual std::string key_label(Key key) const = 0;
    /// What the player reads, best first, as tags such as "zh" or "zh-CN".
    virtual std::vector<std::string> languages() const = 0;
    /// False in a page, which has no size to set and nothing to quit to.
    virtual bool has_own_window() const { return true; }
    /// The largest whole multiple of the picture that fits the desktop.
    virtual int largest_window_scale() const = 0;
    virtual Seed fresh_seed() = 0;
    /// The date in UTC, as 2027-01-31, so that everyone shares the daily seed.
    virtual std::string today() const = 0;
};

} // namespace burrowbound
