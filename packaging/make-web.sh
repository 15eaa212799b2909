#!/usr/bin/env bash
# Makes the browser's game as a static site in build/web. It needs Debian's packages, and Emscripten
# 4 on the PATH or micromamba to install it with. With --quick it builds in a third of the time,
# and the game is larger and slower.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/dependencies.sh
source packaging/debian-sources.sh

case ${1-} in
'') kind=MinSizeRel link_flags='' packing=--best ;;
# With assertions, it links the C library that comes with Emscripten, and need not build another.
--quick) kind=Quick link_flags=-sASSERTIONS packing=--fast ;;
*) echo "usage: $0 [--quick]" >&2 && exit 2 ;;
esac
work=${BURROWBOUND_WEB_WORK:-$PWD/build-web}
sources=$work/sources
build=$work/$kind
site=build/web

install_emscripten() {
    command -v micromamba >/dev/null ||
        { echo "Put emcc (Emscripten 4) on the PATH, or micromamba to install it with." >&2 && exit 1; }
    local create=(micromamba create --yes --quiet --override-channels --channel conda-forge --prefix)
    [ -x "$work/emscripten/bin/emcc" ] || "${create[@]}" "$work/emscripten" emscripten=4.0.9
    # The version that it comes with fails to optimise the game.
    [ -x "$work/binaryen/bin/wasm-opt" ] || "${create[@]}" "$work/binaryen" binaryen=121
}

gather_sources() {
    # shellcheck disable=SC2046  # package names are single words
    install_missing $(packages_for game web)
    debian_sources "$sources" pugixml zlib
    mkdir -p "$sources/include"
    ln -sf /usr/include/{fmt,CLI,nlohmann,stb} "$sources/include"
    # Some sheets are committed without a palette, which would halve their size.
    rm -rf "$sources/sprites"
    optipng -quiet -o1 -preserve -dir "$sources/sprites" assets/sprites/*.png
    rm "$sources"/sprites/icon_*.png
}

compile() {
    emcmake cmake -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE="$kind" \
        -DCMAKE_EXE_LINKER_FLAGS="$link_flags" -DBURROWBOUND_WEB_SOURCES="$sources" >/dev/null
    cmake --build "$build" --parallel "$(nproc)"
}

licences() {
    local system
    system=$(em-config EMSCRIPTEN_ROOT)
    section() { printf '\n\n======== %s ========\n\n' "$1" && cat "$2"; }
    cat LICENSE
    section 'WenQuanYi Bitmap Song' "$build/share/burrowbound-font/LICENSE.txt"
    section Emscripten "$system/LICENSE"
    section musl "$system/system/lib/libc/musl/COPYRIGHT"
    section 'libc++, libc++abi, libunwind and compiler-rt' "$system/system/lib/libcxx/LICENSE.TXT"
    for package in libfmt-dev libcli11-dev nlohmann-json3-dev libstb-dev; do
        section "$package" "/usr/share/doc/$package/copyright"
    done
    for package in pugixml zlib; do section $package "$sources/$package/debian/copyright"; done
}

assemble() {
    rm -rf $site
    mkdir -p $site/code
    cp -r assets/{sounds,music} assets/sprites/{logo,icon_128}.png $site
    cp src/web/page/*.{js,css} "$build/bin/game.js" $site/code
    # Not .gz, which some servers would take for an encoding of their own.
    for file in "$build/bin/game.wasm" "$build"/share/burrowbound-font/{text,heading}*.txt; do
        gzip "$packing" --no-name <"$file" >"$site/code/${file##*/}.gzip"
    done
    # The mark tells a browser that it is UTF-8.
    { printf '\xef\xbb\xbf' && licences; } >$site/licences.txt

    # Named for what it holds, so that no cache can mix the parts of two versions.
    local code page broken
    code=$(cat $site/code/* | sha256sum | cut -c 1-10)
    mv $site/code "$site/$code"
    broken=$(sed -n 's/^web\.broken = //p' assets/words/*.txt)
    page=$(<src/web/page/index.html)
    page=${page//@code@/$code}
    echo "${page//@broken@/"$broken"}" >$site/index.html
}

gather_sources &
gathering=$!
if ! command -v emcc >/dev/null; then
    install_emscripten
    export PATH=$PATH:$work/emscripten/bin EM_BINARYEN_ROOT=$work/binaryen
fi
wait $gathering
compile
assemble
echo "The site is in $site. To try it: python3 -m http.server --directory $site"
