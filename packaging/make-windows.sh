#!/usr/bin/env bash
# Cross-builds both programs for Windows, on Debian, and leaves a .zip in build/packages.
# Arguments go to CMake.
# shellcheck disable=SC2046  # package names are single words
set -euo pipefail
cd "$(dirname -- "${BASH_SOURCE[0]}")/.."
source packaging/dependencies.sh
source packaging/debian-sources.sh

if [ "$package_manager" != apt-get ]; then
    echo "This needs Debian, whose packages give the compiler and the libraries' sources." >&2
    exit 1
fi
install_missing $(packages_for game) g++-mingw-w64-x86-64-posix libz-mingw-w64-dev icoutils dpkg-dev

work=$PWD/build/windows
prefix=$work/prefix

# configure SOURCE BUILD [CMAKE OPTIONS]
configure() {
    cmake -S "$1" -B "$2" -G Ninja --toolchain "$PWD/packaging/windows/mingw.cmake" \
        -DCMAKE_STAGING_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release "${@:3}" >/dev/null
}

# library PACKAGE [CMAKE OPTIONS]: its licence is put in place last, and so marks it as done.
library() {
    local source=$work/sources/$1 build=$work/$1 licence=$prefix/licences/$1.txt
    [ ! -e "$licence" ] || return 0
    echo "Building $1"
    configure "$source" "$build" -Wno-dev --no-warn-unused-cli -DBUILD_TESTING=OFF "${@:2}"
    # Their warnings are not ours to mend, and are shown only with a failure.
    if ! cmake --build "$build" --parallel "$(nproc)" >"$build/log"; then
        cat "$build/log" >&2
        return 1
    fi
    cmake --install "$build" --strip >/dev/null
    install -D -m 644 "$source/debian/copyright" "$licence"
}

debian_sources "$work/sources" fmtlib cli11 nlohmann-json3 pugixml libsdl2{,-image,-mixer}
library fmtlib -DFMT_{DOC,TEST}=OFF
library cli11 -DCLI11_BUILD_{DOCS,EXAMPLES,TESTS}=OFF
library nlohmann-json3 -DJSON_BuildTests=OFF
library pugixml
library libsdl2 -DSDL_{STATIC,TEST,VULKAN,OPENGLES}=OFF
# The game reads only PNG, WAV and Ogg Vorbis, for which these two have decoders of their own.
library libsdl2-image -DSDL2IMAGE_BACKEND_STB=ON \
    -DSDL2IMAGE_{SAMPLES,VENDORED,BMP,GIF,JPG,LBM,PCX,PNM,QOI,SVG,TGA,XCF,XPM,XV}=OFF
library libsdl2-mixer -DSDL2MIXER_VORBIS=STB -DSDL2MIXER_{SAMPLES,VENDORED,CMD,FLAC,MOD,MP3,MIDI,OPUS}=OFF
# SDL2_image 2.6 asks for libpng even when it was built without.
sed -i '/find_dependency(PNG)/d' "$prefix/lib/cmake/SDL2_image/SDL2_imageConfig.cmake"
for package in libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base; do
    cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
done

configure . "$work/game" -DBURROWBOUND_TESTS=OFF -DBURROWBOUND_LICENCES="$prefix/licences" "$@"
cmake --build "$work/game" --parallel "$(nproc)" --target burrowbound burrowgen
cpack --config "$work/game/CPackConfig.cmake" -B "$work/game/packages"
install -D -m 644 -t build/packages "$work"/game/packages/*.zip
