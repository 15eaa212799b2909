# shellcheck shell=bash
# A display of its own, and the real program in a window on it. Needs common.sh, and $game.
mkfifo "${work:?}/display"
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset -fbdir "$work" 3>"$work/display" 2>/dev/null &
read -r number <"$work/display"
unset WAYLAND_DISPLAY
# Without this, libdbus tries to launch a bus for the private display, and leaks when it cannot.
export DBUS_SESSION_BUS_ADDRESS=disabled:
export DISPLAY=:$number SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
# The game has to be playable without a sound device.
export SDL_AUDIODRIVER=bogus

title() { xdotool search --onlyvisible --name '^Burrowbound' getwindowname 2>/dev/null; }
titled() { [[ $(title) =~ $1 ]]; }
retitled() { [[ $(title) != "$1" ]]; }
screen() { eventually "a window titled $1" titled "$1"; }
launch() {
    "${game:?}" "$@" &
    # shellcheck disable=SC2034  # for the test
    pid=$!
    screen '^Burrowbound'
    xdotool search --onlyvisible --name '^Burrowbound' windowfocus --sync
}
