# shellcheck shell=bash
# Source this to install system packages that are missing:
#   install_missing $(packages_for game unit test) clang-tidy-19

# One row a need: purpose, then its name for apt, dnf, pacman and Homebrew ("-" for none).
dependency_table='
game  g++                 gcc-c++               gcc               -
game  cmake               cmake                 cmake             cmake
game  ninja-build         ninja-build           ninja             ninja
game  libsdl2-dev         SDL2-devel            sdl2-compat       sdl2-compat
game  libsdl2-image-dev   SDL2_image-devel      sdl2_image        sdl2_image
game  libsdl2-mixer-dev   SDL2_mixer-devel      sdl2_mixer        sdl2_mixer
game  libfmt-dev          fmt-devel             fmt               fmt
game  libcli11-dev        cli11-devel           cli11             cli11
game  nlohmann-json3-dev  json-devel            nlohmann-json     nlohmann-json
game  libpugixml-dev      pugixml-devel         pugixml           pugixml
game  zlib1g-dev          zlib-devel            zlib              -
game  libfreetype-dev     freetype-devel        freetype2         freetype
game  xfonts-wqy          wqy-zenhei-fonts      wqy-zenhei        font-wenquanyi-zen-hei
unit  catch2              catch-devel           catch2            catch2
test  git                 git                   git               git
test  jq                  jq                    jq                jq
test  xvfb                xorg-x11-server-Xvfb  xorg-server-xvfb  -
test  xauth               xorg-x11-xauth        xorg-xauth        -
test  xdotool             xdotool               xdotool           -
test  x11-utils           xprop                 xorg-xprop        -
test  tiled               tiled                 tiled             -
bake  libpng-dev          libpng-devel          libpng            libpng
bake  libvorbis-dev       libvorbis-devel       libvorbis         libvorbis
web   libstb-dev          -                     -                 -
web   optipng             -                     -                 -
web   dpkg-dev            -                     -                 -
bench luajit              luajit                luajit            luajit
bench time                time                  time              -
pictures imagemagick      ImageMagick           imagemagick       imagemagick
pack  dpkg-dev            -                     -                 -
pack  lintian             -                     -                 -
pack  file                -                     -                 -
'

package_manager=
package_column=1
for candidate in apt-get dnf pacman brew; do
    package_column=$((package_column + 1))
    if command -v "$candidate" >/dev/null; then
        package_manager=$candidate
        break
    fi
done

# packages_for PURPOSE...: prints this system's names for them, or none on an unknown system.
packages_for() {
    local row
    [ -n "$package_manager" ] || return 0
    while read -r -a row; do
        if [[ " $* " == *" ${row[0]-} "* && ${row[package_column - 1]} != - ]]; then
            echo "${row[package_column - 1]}"
        fi
    done <<<"$dependency_table"
}

is_installed() {
    case $package_manager in
    apt-get) [[ $(dpkg-query -W -f '${db:Status-Status} ' "$1") =~ (^| )installed ]] ;;
    dnf) rpm -q --whatprovides "$1" ;;
    pacman) pacman -T "$1" ;;
    brew) brew list "$1" ;;
    *) false ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Run this as root, then try again: $*" >&2
        return 1
    fi
}

# install_missing PACKAGE...: says which of them are missing, and installs only those.
install_missing() {
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing the missing packages: ${missing[*]}"
    case $package_manager in
    apt-get)
        # One unreachable third-party source fails the update, but need not stop the install.
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"
        ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
    brew) brew install "${missing[@]}" ;;
    esac
} >&2
