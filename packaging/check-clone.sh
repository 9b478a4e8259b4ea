#!/usr/bin/env bash
# check-clone.sh [MIRROR], as root: on a bare Debian 12, a fresh clone plays after `./run.sh` alone,
# and `./run.sh test` passes.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

make_bare_debian "$@"
git clone --quiet "$project" "$work/debian/root/minesweeper"
in_debian /root/minesweeper/run.sh --version
win_a_game_with /root/minesweeper/run.sh
# The tests need /proc and terminals. These mounts are private to the command, and go with it.
# shellcheck disable=SC2016  # $1 is the inner shell's.
unshare --mount "${bare_environment[@]}" sh -c \
    'mount -t proc proc "$1/proc" && mount --rbind /dev "$1/dev" && chroot "$1" /root/minesweeper/run.sh test' \
    sh "$work/debian"
echo PASSED
