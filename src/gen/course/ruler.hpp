#pragma once

/// The line under a pattern, which marks the columns that chance may leave out or move. All the
/// columns with one letter go together, and those with its capital do the opposite.
namespace burrowbound::ruler {

inline constexpr char blank = '-';

constexpr char letter_of(char mark) {
    return 'A' <= mark && mark <= 'Z' ? static_cast<char>(mark - 'A' + 'a') : mark;
}

/// With the letter on, its columns are left out. With it off, its capital's are.
constexpr bool omits(char mark) { return 'a' <= letter_of(mark) && letter_of(mark) <= 'f'; }

/// With the letter on, its columns are a row higher, and its capital's a row lower.
constexpr bool lifts(char mark) { return 'u' <= letter_of(mark) && letter_of(mark) <= 'z'; }

/// No last row of a pattern starts with one of these, since its ends are ground.
constexpr bool begins_with(char mark) { return mark == blank || omits(mark) || lifts(mark); }

} // namespace burrowbound::ruler
