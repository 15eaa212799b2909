#!/usr/bin/env bash
# tarball.sh ARCHIVE: the .tar.gz takes from the system only what docs/install.md says it does.
source "$(dirname "$0")/../program/common.sh"
unset LD_LIBRARY_PATH

from_the_system='^(libSDL2(_image)?-2\.0|libz|libstdc\+\+|libgcc_s|libm|libc|ld-linux.*)\.so'
root=$XDG_DATA_HOME/unpacked
mkdir "$root"
tar -xf "$1" -C "$root" --strip-components 1

for program in "$root"/bin/{burrowbound,burrowgen}; do
    # The loader's own answer, so a copy that is there but is not the one used does not pass.
    loaded=$(ldd "$program")
    needed=$(objdump -p "$program" | awk '$1 == "NEEDED" { print $2 }')
    for library in $needed; do
        [[ $library =~ $from_the_system || $loaded == *"$library => $root/"* ]] ||
            fail "${program##*/} takes $library from the system"
    done
done
"$root/bin/burrowgen" level --seed 1 -o "$work/level.tmx"
"$root/bin/burrowbound" "$work/level.tmx" --screenshot "$work/level.png"
echo "The .tar.gz needs only SDL2, zlib and the C and C++ libraries"
