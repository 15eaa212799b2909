#!/usr/bin/env bash
# real_window.sh BURROWBOUND APP_TESTS: plays the real program in a real window with real keys.
source "$(dirname "$0")/common.sh"
game=$1
app_tests=$2
source "$(dirname "$0")/window.sh"

# How many pixels on the screen have this colour, which is written as blue, green, red.
pixels() { od -An -v -tx1 -w4 "$work/Xvfb_screen0" | grep -c "^ $1" || true; }
map_green='45 6b 1f'
map_opened() { (($(pixels "$map_green") > green_before + 1000)); }

launch
window=$(xdotool search --onlyvisible --name '^Burrowbound')
xdotool getwindowgeometry "$window" | grep -q 960x540 || fail "the window leaves no room for its frame"
properties=$(xprop -id "$window")
[[ $properties != *BYPASS_COMPOSITOR* ]] || fail "the window bypasses the compositor"
xdotool key Down Down Down Return
screen 'lab, seed [0-9]+$'
first=$(title)
xdotool key r
eventually "a new seed in the lab" retitled "$first"
seed=$(title | grep -oE '[0-9]+$')
xdotool key --repeat 31 Return
screen "Dungeon, Floor 1, seed $seed\$"

# At once, since after ten seconds of play R asks first.
first=$(title)
xdotool key r
eventually "a new seed in play" retitled "$first"
screen 'Dungeon, Floor 1'

sleep 1
green_before=$(pixels "$map_green")
xdotool key m
eventually "the minimap" map_opened

xdotool key Escape Up Return
screen '^Burrowbound$'
[[ ! -e $XDG_DATA_HOME/burrowbound/dungeon-save.json ]] || fail "play from the lab was saved"
xdotool key Down Down Return
screen 'Platformer, Level 1'
played=$(title)
save=$XDG_DATA_HOME/burrowbound/platformer-save.json
eventually "a save" test -e "$save"
at_start=$(cat "$save")
xdotool keydown Right sleep 0.7 key space keyup Right
kill -TERM "$pid"
wait "$pid" || fail "the game did not end well on SIGTERM"
[[ $(cat "$save") != "$at_start" ]] || fail "SIGTERM did not save"

launch
xdotool key Return
screen "^$played\$"
at_start=$(cat "$save")
xdotool key space sleep 0.5
kill -HUP "$pid"
wait "$pid" || fail "the game did not end well when its terminal closed"
[[ $(cat "$save") != "$at_start" ]] || fail "closing the terminal did not save"

# A shutdown cannot answer a question, so a save that fails is only reported.
launch 2>"$work/errors"
xdotool key Return
screen "^$played\$"
xdotool key space sleep 0.5
mv "$save" "$work/save"
echo '{"version":99}' >"$save"
kill -TERM "$pid"
eventually "a report of the lost run" grep -q 'newer version' "$work/errors"
wait "$pid" && fail "a run was lost, and the game ended well"
mv "$work/save" "$save"

launch
xdotool key Return
screen "^$played\$"
xdotool key Escape Up Return
screen '^Burrowbound$'
xdotool key Up Return
wait "$pid" || fail "Quit did not end the game well"

# Asked for by name, a screen opens in play. R does nothing in the pause menu.
# This one loads the system's OpenGL driver, which leaks a few bytes as it is unloaded.
ASAN_OPTIONS=detect_leaks=0 SDL_RENDER_DRIVER='' launch platformer --seed 7
first=$(title)
xdotool key r
eventually "play that is not paused" retitled "$first"
kill -TERM "$pid"
wait "$pid"

sized() { xdotool search --onlyvisible --name '^Burrowbound' getwindowgeometry | grep -q "$1"; }
launch --fullscreen
eventually "a full screen" sized 1280x720
xdotool key F11
eventually "a window" sized 960x540
xdotool key F11
eventually "a full screen again" sized 1280x720
kill -TERM "$pid"
wait "$pid"

for layout in us fr 'tr(f)' ru gr 'pl(qwertz)' cz il; do
    setxkbmap "$layout"
    LAYOUT=$layout "$app_tests" '[layout]'
done
