#!/usr/bin/env bash
# ./run.sh [ARGUMENTS]             install what is missing, build the game and start it
# ./run.sh test [CTEST ARGUMENTS]  install what is missing, build everything and run the tests
# shellcheck disable=SC2046  # package names are single words
set -euo pipefail

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
build=$root/build
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
# shellcheck source=packaging/dependencies.sh
source "$root/packaging/dependencies.sh"

is_cached() { grep -qsx "$1:[A-Z]*=$2" "$build/CMakeCache.txt"; }

# configure TESTS. Progress goes to stderr, so that stdout is the game's alone.
configure() {
    cmake -S "$root" -B "$build" -DCMAKE_BUILD_TYPE=Release \
        -DBURROWBOUND_TOOL=ON -DBURROWBOUND_GAME=ON -DBURROWBOUND_TESTS="$1" \
        -DBUILD_TESTING=ON >&2
}
compile() { cmake --build "$build" --parallel "$cores" --target "$1" >&2; }

if [ -n "$package_manager" ]; then
    # This only names the default: a folder that was configured earlier keeps its generator.
    export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
else
    echo "No apt, dnf, pacman or Homebrew here: docs/install.md lists what the build needs." >&2
fi

if [ "${1-}" = test ]; then
    shift
    install_missing $(packages_for game unit test)
    configure ON
    compile all
    exec ctest --test-dir "$build" --parallel "$cores" --output-on-failure --no-tests=error "$@"
fi

install_missing $(packages_for game)
# The tests stay configured, though unbuilt, wherever they can be: a later plain ctest finds them.
tests=OFF
if is_installed "$(packages_for unit)"; then tests=ON; fi
if ! { is_cached CMAKE_BUILD_TYPE Release && is_cached BURROWBOUND_GAME ON &&
    is_cached BURROWBOUND_TESTS $tests && [ -x "$build/bin/burrowbound" ]; }; then
    configure $tests
fi
compile burrowbound
exec "$build/bin/burrowbound" "$@"
