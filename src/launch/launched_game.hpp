#pragma once

#include "formats/storage/storage.hpp"
#include "launch/art.hpp"
#include "launch/launch.hpp"
#include "states/machine.hpp"

namespace burrowbound {

/// The game at the screen that was asked for. Throws InputError if that cannot be opened.
struct LaunchedGame {
    LaunchedGame(const Launch& launch, const Art& art, Speaker& speaker, Host& host, Store& store);

    Storage storage;
    Context context;
    Machine machine;
};

} // namespace burrowbound
