# shellcheck shell=bash
set -euo pipefail

work=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null; rm -rf "$work"' EXIT
export XDG_DATA_HOME="$work/é游戏 x"
# The game follows the system's language, and the tests read its window's title.
export LANG=C.UTF-8 LANGUAGE=
mkdir "$XDG_DATA_HOME"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# eventually WHAT COMMAND...: waits for the command to succeed, however slow the machine.
eventually() {
    for _ in $(seq 600); do
        if "${@:2}"; then return; fi
        sleep 0.1
    done
    fail "never saw $1"
}
