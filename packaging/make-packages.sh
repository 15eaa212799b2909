#!/usr/bin/env bash
# Builds the game and leaves a .tar.gz, and where apt is used a .deb, in build/packages.
# shellcheck disable=SC2046  # package names are single words
set -euo pipefail
cd "$(dirname -- "${BASH_SOURCE[0]}")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh

install_missing $(packages_for pack)
version=$(./run.sh --version)
cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)" --target burrowgen
cpack --config build/CPackConfig.cmake -G TGZ
if [ "$(uname -s)" = Linux ]; then
    tests/package/tarball.sh "build/packages/${version/ /-}-Linux-$(uname -m).tar.gz"
fi
if [ "$package_manager" = apt-get ]; then
    cpack --config build/CPackConfig.cmake -G DEB
    lintian --fail-on error "build/packages/burrowbound_${version##* }"_*.deb
fi
