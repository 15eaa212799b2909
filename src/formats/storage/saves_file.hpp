#pragma once

#include "host/store.hpp"

/// One file with every saved run and the records, to take them to another copy of the game.
namespace burrowbound {

/// Nothing if nothing is saved.
std::optional<std::string> write_saves_file(Store& store);

bool is_saves_file(std::string_view bytes);

/// Adds what the store lacks, and replaces nothing. Throws InputError.
void add_saves_file(std::string_view bytes, Store& store);

} // namespace burrowbound
