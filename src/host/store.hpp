#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace burrowbound {

/// Named blobs that outlive the program, and that other copies of it share. Whatever fails throws
/// InputError and changes nothing.
class Store {
public:
    /// A kill loses neither kind of write.
    enum class Pace : std::uint8_t {
        /// Waits until the bytes would also outlive a power cut.
        Sure,
        /// Does not wait. If a power cut spoils it, set_aside() uncovers the last Sure one.
        Quick,
    };

    virtual ~Store() = default;

    /// Nothing if there is no such blob.
    virtual std::optional<std::string> read(const std::string& name) = 0;
    virtual void replace(const std::string& name, std::string_view bytes, Pace pace) = 0;
    virtual void remove(const std::string& name) = 0;
    /// Renames a damaged blob.
    virtual void set_aside(const std::string& name, const std::string& new_name) = 0;
    /// Does the job while no other copy of the game does one.
    virtual void locked(const std::function<void()>& job) = 0;
};

} // namespace burrowbound
