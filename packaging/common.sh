# shellcheck shell=bash
# What the check-*.sh scripts share: $project, a scratch folder $work that is removed on exit, and helpers.
set -euo pipefail

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)

clean_up() {
    for job in $(jobs -p | tac); do # The display last.
        kill "$job" 2>/dev/null || true
        wait "$job" || true
    done
    rm -rf --one-file-system "$work"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# Makes a minimal Debian 12 in $work/debian, from the given mirror or else the one that apt uses.
make_bare_debian() {
    [[ $(id -u) == 0 ]] || fail "debootstrap and chroot need root"
    "$project/third_party/install-packages.sh" test check
    local mirror=${1-}
    # shellcheck disable=SC2016  # The $(...) is apt's own syntax.
    [[ $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ $mirror ]] || fail "apt knows no Debian mirror; give one as the argument"
    echo "Making a bare Debian 12"
    debootstrap --variant=minbase bookworm "$work/debian" "$mirror" >"$work/log" || fail "$(tail "$work/log")"
    cp /etc/hosts "$work/debian/etc/hosts"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$work/debian/usr/sbin/policy-rc.d" # Start no services.
}

bare_environment=(env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive)
in_debian() { "${bare_environment[@]}" chroot "$work/debian" "$@"; }

# Waits up to a minute for a command to succeed.
eventually() {
    for _ in {1..300}; do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 0.2
    done
    fail "gave up waiting for: $*"
}

has_a_win() { [[ $(sqlite3 -readonly "$1" 'SELECT count(*) FROM games WHERE bbbv_solved = bbbv') == 1 ]]; }

# Starts the program in the bare Debian on a virtual display, wins with the keyboard, and finds the win saved.
win_a_game_with() {
    Xvfb -displayfd 3 -screen 0 1280x800x24 3>"$work/display" &>/dev/null &
    eventually grep -q . "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
    openbox &>/dev/null &
    printf '3x3x1\n?HH\nHHH\nHHH\n' >"$work/debian/root/board.mine"
    "${bare_environment[@]}" "DISPLAY=$DISPLAY" chroot "$work/debian" "$1" /root/board.mine --data-dir /root/data &
    eventually xdotool search --onlyvisible --name Minesweeper windowactivate --sync
    sleep 1 # For the first frames.
    xdotool key --delay 100 e s d e
    eventually has_a_win "$work/debian/root/data/minesweeper.db"
    echo "Won a game in the window of $1"
}
