#!/usr/bin/env bash
# refusals.sh BURROWBOUND: each mistake gets one line that names it, and exit status 2.
source "$(dirname "$0")/common.sh"
game=$1
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_RUNTIME_DIR=$work SDL_AUDIODRIVER=dummy

refuses() { # WORDS ARGUMENT...
    local status=0
    timeout 60 "$game" "${@:2}" >"$work/out" 2>"$work/err" || status=$?
    [[ $status == 2 && $(wc -l <"$work/err") == 1 && ! -s $work/out && $(<"$work/err") == *"$1"* ]] ||
        fail "burrowbound ${*:2} gave status $status and: $(cat "$work/err")"
}

shot=(--screenshot "$work/shot.png")
refuses "unknown option '--frobnicate'" --frobnicate
refuses '101 rooms do not fit on a 10x10 grid' dungeon --rooms 101 --grid 10
refuses 'not a chance' platformer --chasm 2
refuses 'no options of the other generator' lab dungeon --chasm 1/2
refuses 'no-such-level.txt' no-such-level.txt
refuses '--bot needs something to play' --bot
refuses '--ticks needs --screenshot' dungeon --ticks 5
refuses 'nowhere/shot.png' --screenshot "$work/nowhere/shot.png"
refuses 'nowhere/a.replay' dungeon --record "$work/nowhere/a.replay" "${shot[@]}"
# Where SDL can draw on the console itself, there is a display after all.
[[ -e /dev/dri || $(uname) != Linux ]] || refuses 'no display' dungeon
[[ -e /dev/dri || $(uname) != Linux ]] || SDL_VIDEODRIVER='' refuses 'no display' dungeon

# Empty means unset.
if [[ $(uname) == Linux ]]; then
    HOME=$work XDG_DATA_HOME='' "$game" "${shot[@]}"
    [[ -d $work/.local/share/burrowbound ]] || fail "an empty XDG_DATA_HOME left no folder for saves"
    rm "$work/shot.png"
fi

printf 'M..F\n####\n' >"$work/level.txt"
refuses 'would overwrite' "$work/level.txt" --record "$work/level.txt"

for option in --screenshot --poster --record; do
    refuses 'level.txt: cannot write over it' dungeon "$option" "$work/level.txt"
done
refuses 'nowhere/shot.png' dungeon --ticks 100000000 --screenshot "$work/nowhere/shot.png"
[[ $(cat "$work/level.txt") == M..F* ]] || fail "a level was overwritten"

mkdir "$work/folder"
ln -s both "$work/link"
ln -s . "$work/here"
for spelling in both ./both folder/../both link here/both; do
    refuses 'cannot share a file' dungeon --record "$work/both" --screenshot "$work/$spelling"
done
refuses 'cannot share a file' dungeon --record /dev/stdout --screenshot -
refuses '--record needs a file' dungeon --record - "${shot[@]}"

for option in --screenshot --poster; do
    "$game" platformer --seed 1 "$option" "$work/picture.png"
    (cd "$work" && "$game" platformer --seed 1 "$option" -) | cmp - "$work/picture.png" ||
        fail "$option - did not write to stdout"
done

mkdir -p "$work/mine/sprites"
cp assets/sprites/icon.png "$work/mine/sprites/logo.png"
refuses 'logo.png: the sheet is 32x32 pixels but must be 224x56' --assets "$work/mine" "${shot[@]}"
refuses 'needs a sprites, sounds or music folder' --assets "$work/mine/sprites" "${shot[@]}"

# Someone's own sheet is used, and ours fill in for the rest.
rm "$work/mine/sprites/logo.png"
cp assets/sprites/dungeon_deep.png "$work/mine/sprites/dungeon_burrow.png"
"$game" dungeon --seed 1 --screenshot "$work/ours.png"
"$game" dungeon --seed 1 --screenshot "$work/theirs.png" --assets "$work/mine"
! cmp -s "$work/ours.png" "$work/theirs.png" || fail "--assets changed nothing"

mkdir "$work/mine/rooms" "$work/mine/sounds"
touch "$work/mine/"{.DS_Store,notes.txt,rabbit.png,sounds/jumped.ogg,sprites/Logo.PNG}
ln -s nowhere "$work/mine/sprites/font.png"
"$game" --assets "$work/mine" "${shot[@]}" 2>"$work/err"
sed "s|^burrowbound: $work/mine/||" "$work/err" | diff - <(
    cat <<'LINES'
notes.txt: not used; no asset has that name
rabbit.png: not used; did you mean sprites/rabbit.png?
rooms: not used; rooms and pieces belong in a pack: see --pack
sounds/jumped.ogg: not used; did you mean sounds/jumped.wav?
sprites/Logo.PNG: not used; did you mean sprites/logo.png?
sprites/font.png: not used; it cannot be read
LINES
) || fail "--assets did not say what it left unused"

mkdir -p "$work/bare/bin" "$work/bare/share"
cp "$game" "$work/bare/bin/"
cp -r assets "$work/bare/share/burrowbound"
cp -r "$(dirname "$game")/../share/burrowbound-font" "$work/bare/share"
rm "$work/bare/share/burrowbound/sprites/rabbit.png"
game=$work/bare/bin/burrowbound
refuses 'rabbit.png: this asset is missing' "${shot[@]}"
