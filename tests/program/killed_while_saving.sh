#!/usr/bin/env bash
# killed_while_saving.sh SCRIPTED_PLAYER KILLS [GAME]: each kill must leave a save that opens and
# is on the course of an uninterrupted run. A full disk must leave the save before it.
source "$(dirname "$0")/common.sh"
player=$1
kills=$2
RANDOM=1

for game in ${3:-adventure dungeon platformer}; do
    run() { "$player" "$1" "$game" "$work/script" "$work/$game"; }
    begin() { rm -rf "${work:?}/$game" && mkdir "$work/$game" && run save; }
    run script
    begin

    # With this limit every write to a file fails.
    told=$(trap '' XFSZ && ulimit -f 0 && run save)
    [[ $told == *"Could not save"* ]] || fail "a full disk was not reported: $told"
    [[ $(run verify) == 500 ]] || fail "a full disk lost the save"

    began=$(date +%s%N)
    run play
    whole_run_us=$((($(date +%s%N) - began) / 1000))
    [[ $(run verify) == finished ]] || fail "the $game was not finished"
    begin

    killed=0
    reached=500
    while ((killed < kills)); do
        delay=$((1000 + whole_run_us * (RANDOM % 700) / 1000))
        status=0
        timeout --foreground -s KILL "${delay}e-6" "$player" play "$game" "$work/script" "$work/$game" || status=$?
        # 124: it finished just as the time ran out.
        ((status == 0 || status == 124 || status == 137)) || fail "the player ended with status $status"
        ((status != 137)) || killed=$((killed + 1))
        tick=$(run verify) || fail "a kill left a $game save that is damaged or off course"
        if [[ $tick == finished ]]; then
            begin
            reached=500
            continue
        fi
        [[ $tick != none && $tick -ge $reached ]] || fail "the save went back from $reached to $tick"
        reached=$tick
    done
    echo "$game: killed $killed times"
done
