#!/usr/bin/env bash
# killed_in_an_adventure.sh BURROWBOUND SCRIPTED_PLAYER KILLS: continues a save in the real window,
# presses keys at random and kills the game. What it leaves must open, and follow from that save.
source "$(dirname "$0")/common.sh"
game=$1
player=$2
kills=$3
source "$(dirname "$0")/window.sh"
RANDOM=1

"$player" script adventure "$work/script" "$work"
saves=$("$player" scatter adventure "$work/script" "$work/saves")
keys=(Left Right Right Up Down z z z x c v)
folder=$XDG_DATA_HOME/burrowbound
moved=0
for ((kill = 0; kill < kills; ++kill)); do
    rm -rf "$folder"
    cp -r "$work/saves/$((kill % saves))" "$folder"
    cp -r "$work/saves/$((kill % saves))" "$folder/before"
    launch --mute
    xdotool key Return
    screen Adventure
    presses=()
    for _ in $(seq 40); do presses+=("${keys[RANDOM % ${#keys[@]}]}"); done
    xdotool key --delay 40 "${presses[@]}" &
    typist=$!
    sleep "$((300 + RANDOM % 900))e-3"
    kill -KILL "$pid"
    wait "$pid" "$typist" 2>/dev/null || true
    outcome=$("$player" follows adventure "$work/script" "$folder") || fail "kill $kill: $outcome"
    [[ $outcome == same ]] || moved=$((moved + 1))
done
echo "killed $kills times; the save had moved on in $moved"
