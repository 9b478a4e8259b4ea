#!/usr/bin/env bash
# check-clone.sh [MIRROR], as root: on a bare Debian 12, a fresh clone plays after `./run.sh` alone.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

make_bare_debian "$@"
git clone --quiet "$project" "$work/debian/root/minesweeper"
in_debian /root/minesweeper/run.sh --version
win_a_game_with /root/minesweeper/run.sh
echo PASSED
