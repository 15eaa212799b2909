#!/usr/bin/env bash
# under_wine.sh ZIP CATALOGUE_EXE LINUX_PROGRAMS: unpacks the .zip in a folder with a Chinese name,
# and uses it under Wine, with a Wine prefix and a display of its own.
source "$(dirname "$0")/../program/common.sh"
seeds=$(realpath "$(dirname "$0")/../catalogue/seeds.txt")
catalogue=$(realpath "$2")
linux=$(realpath "$3")
game=windows_game
source "$(dirname "$0")/../program/window.sh"
# Wine passes these on, and they name Linux's drivers.
unset SDL_VIDEODRIVER SDL_FRAMEBUFFER_ACCELERATION
export LC_ALL=C.UTF-8 WINEPREFIX=$work/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
trap 'wineserver -k || true; jobs -p | xargs -r kill 2>/dev/null; rm -rf "$work"' EXIT

unzip -q "$1" -d "$work/兔子 游戏"
folder=$(echo "$work/兔子 游戏"/*)
mkdir "$work/别处" "$work/linux" "$WINEPREFIX"
cd "$work/别处"
windows_game() { wine "$folder/burrowbound.exe" "$@"; }
windows_gen() { wine "$folder/burrowgen.exe" "$@"; }
headers() { x86_64-w64-mingw32-objdump -p "$1"; }

# refuses WORDS COMMAND...
refuses() {
    local said status=0
    said=$("${@:2}" 2>&1) || status=$?
    [[ $status == 2 && $said == *"$1"* ]] || fail "${*:2} gave $status and said: $said"
}

# as_on_linux ARGUMENTS...: burrowgen prints the same bytes.
as_on_linux() {
    windows_gen "$@" >"$work/printed"
    "$linux/burrowgen" "$@" | cmp - "$work/printed" || fail "burrowgen $* differs from Linux's"
}

# Wine has libraries that Windows lacks, so this goes by a list.
stands_alone() {
    local part_of_windows='^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll$'
    local file needed library
    for file in "$folder"/*.{exe,dll}; do
        needed=$(headers "$file" | sed -n 's/.*DLL Name: //p')
        [[ -n $needed ]] || fail "no imports were found in $file"
        for library in $needed; do
            [[ ${library,,} =~ $part_of_windows || -e $folder/$library ]] ||
                fail "${file##*/} needs $library"
        done
    done
    for file in LICENSE share/burrowbound-font/LICENSE.txt \
        licences/{libsdl2{,-image,-mixer},fmtlib,cli11,nlohmann-json3,pugixml}.txt \
        licences/{libz-mingw-w64,mingw-w64-common,gcc-mingw-w64-base}.txt; do
        [[ -s $folder/$file ]] || fail "$file is missing"
    done
    [[ $(headers "$folder/burrowbound.exe") == *'(Windows GUI)'* ]] || fail "the game opens a console"
    for file in "$folder"/{burrowbound,burrowgen}.exe; do
        [[ $(wrestool -l "$file") == *group_icon*version*--type=24* ]] ||
            fail "${file##*/} lacks its icon, version or manifest"
    done
}

keeps_seeds() {
    # The catalogue's program is a test's, and prints in text mode.
    wine "$catalogue" | tr -d '\r' | diff -u "$seeds" -
    for seed in 7 café 兔子 🐇 'say \"hi"'; do
        as_on_linux dungeon --seed "$seed" --interiors --format json
        as_on_linux level --seed "$seed"
    done
    as_on_linux adventure --seed 胡萝卜 --format json
}

handles_files() {
    as_on_linux --help
    windows_gen level --seed 1 -o 关卡.tmx
    windows_gen level --seed 兔子 -o 关卡.tmx
    "$linux/burrowgen" level --seed 兔子 -o ../linux/关卡.tmx
    diff -r . ../linux
    as_on_linux check 关卡.tmx
    windows_gen check '*.tmx' | cmp - "$work/printed" || fail "a wildcard was not expanded"
    windows_gen dungeon --seed 兔子 --format json | windows_gen check - >/dev/null
    windows_gen level --seed 1 -o NUL
    for name in nul.txt ab:c.txt 'what?.txt' level.txt.; do
        refuses 'allows no file of that name' windows_gen level -o "$name"
    done
    refuses '没有.txt: cannot open it' windows_game 没有.txt
    diff -r . ../linux || fail "a refusal left a file"
    windows_gen pack copy classic 我的 >/dev/null
    windows_gen dungeon --seed 7 --pack 我的 >/dev/null
}

# draws_as_linux ARGUMENTS...: the two PNG encoders differ, so pixels are compared.
draws_as_linux() {
    windows_game "$@" --screenshot - >截图.png
    "$linux/burrowbound" "$@" --screenshot ../linux/截图.png
    compare -metric AE 截图.png ../linux/截图.png null: 2>/dev/null || fail "$* is drawn differently"
}

draws() {
    draws_as_linux dungeon --seed 兔子 --bot --ticks 600
    draws_as_linux platformer --seed 7 --bot --ticks 600
    draws_as_linux adventure --seed 胡萝卜 --lang zh --bot --ticks 600
    windows_game adventure --seed 胡萝卜 --bot --ticks 600 --record 录像.replay --screenshot 截图.png
    as_on_linux replay 录像.replay
}

# A terminal here is a console there. cmd.exe gives the game no streams of its own.
speaks_in_a_console() {
    local said
    said=$(cd "$folder" && script -qec \
        "wine cmd /c 'burrowbound --version & burrowbound 没有.txt & burrowgen level --seed 兔子'" /dev/null)
    [[ $said == *burrowbound*[0-9].[0-9]*没*有*cannot*seed*兔*子* ]] || fail "the console showed: $said"
}

# The game as a double click starts it.
explains_in_a_box() {
    wine start /unix "$folder/burrowbound.exe" --no-such-option
    screen '^Burrowbound$'
    xdotool search --onlyvisible --name '^Burrowbound$' windowfocus --sync key Return
    eventually "the message box close" retitled Burrowbound
}

has_sounded() { [[ -s sound.raw && $(tr -d '\0' <sound.raw | wc -c) -gt 1000 ]]; }

plays_saves_and_continues() {
    local save played before
    export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw
    launch --lang en
    eventually "the title's music" has_sounded
    xdotool key Down Down Return
    screen 'Platformer, Level 1'
    played=$(title)
    save=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/burrowbound)/platformer-save.json
    eventually "a save" test -e "$save"
    before=$(cat "$save")
    xdotool keydown Right sleep 0.7 key space keyup Right key alt+F4
    wait "$pid" || fail "the game did not end well when its window closed"
    [[ $(cat "$save") != "$before" ]] || fail "closing the window did not save"

    launch --lang en
    xdotool key Return
    screen "^$played\$"
    before=$(cat "$save")
    xdotool key space sleep 0.5
    wine wineboot --end-session
    wait "$pid" || fail "the game did not end well at a shutdown"
    [[ $(cat "$save") != "$before" ]] || fail "a shutdown did not save"
}

wineserver --persistent
wine wineboot --init 2>/dev/null
for check in stands_alone keeps_seeds handles_files draws speaks_in_a_console explains_in_a_box \
    plays_saves_and_continues; do
    "$check"
    echo "Under Wine, it ${check//_/ }"
done
