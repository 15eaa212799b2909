#!/usr/bin/env bash
# Checks that the seed catalogue is the same with another compiler and standard library, and where
# char is unsigned. Needs clang-19, libc++-19-dev and libc++abi-19-dev.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

check() {
    local compiler=$1 flag=$2
    local build=$work/$compiler
    cmake -S "$here" -B "$build" -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_CXX_FLAGS="$flag -O1" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 >/dev/null
    cmake --build "$build" --parallel 2 >/dev/null
    "$build/seed_catalogue" | diff -u "$here/seeds.txt" -
    echo "The seed catalogue matches with $compiler $flag"
}

check clang++-19 -stdlib=libc++ &
other=$!
check g++ -funsigned-char
wait "$other"
