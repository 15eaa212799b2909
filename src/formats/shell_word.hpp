#pragma once

#include <string>

namespace burrowbound {

/// In quotes, if this system's shell needs them.
std::string shell_word(const std::string& text);
/// The same for cmd.exe and PowerShell at once. No quoting suits both if the text has one of
/// "$%`“”„, but neither then runs any of it.
std::string windows_shell_word(const std::string& text);

/// Whether a program is given just this text for its shell_word.
bool survives_the_shell(const std::string& text);

} // namespace burrowbound
