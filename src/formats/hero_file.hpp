#pragma once

#include "sim/hero_design.hpp"

#include <string>
#include <string_view>

/// Hero files: see docs/heroes.md.
namespace burrowbound {

/// `name` is for a file that gives none. Throws InputError naming the key at fault.
HeroDesign read_hero_file(std::string_view text, std::string_view name);
/// With every key, null where the design leaves it out, and with what the hero can clear.
std::string hero_file_text(const HeroDesign& design, bool one_line);
/// The built-in hero of this name, or else the one in this file.
HeroDesign find_hero(const std::string& name_or_file);

} // namespace burrowbound
