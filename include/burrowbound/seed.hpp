#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace burrowbound {

/// A 64-bit number, and the text it was hashed from when it was not given as a number.
class Seed {
public:
    static constexpr std::size_t max_text_bytes = 1024;

    Seed(std::uint64_t value = 0) : value_{value} {}

    /// For what a person typed or pasted: blanks of any kind around it and marks that do not show
    /// are ignored, and a no-break space is a space. Throws InputError if it is empty, too long or
    /// has control characters.
    static Seed parse(std::string_view text);
    /// For what text() gave, in any release. Only ASCII blanks around it are ignored.
    static Seed stored(std::string_view text);
    /// A new seed from the system's entropy, short enough to read out to a friend.
    static Seed fresh();

    std::uint64_t value() const { return value_; }
    /// What to show or type to get this seed again.
    std::string text() const { return text_.empty() ? std::to_string(value_) : text_; }
    Seed plus(std::uint64_t count) const { return count == 0 ? *this : Seed{value_ + count}; }

    friend bool operator==(const Seed&, const Seed&) = default;

private:
    std::uint64_t value_;
    std::string text_;
};

} // namespace burrowbound
