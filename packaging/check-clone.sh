#!/usr/bin/env bash
# check-clone.sh [MIRROR], as root: on a bare Debian 12 with GCC 16 and CMake 4.4, a fresh clone plays after
# `./run.sh` alone, and `./run.sh test` passes. Needs micromamba.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

make_bare_debian "$@"
micromamba create --quiet --yes --prefix "$work/debian/opt/tools" --override-channels --channel conda-forge \
    'gxx_impl_linux-64=16' 'cmake=4.4'
printf '#!/bin/sh\nexec /opt/tools/bin/x86_64-conda-linux-gnu-g++ --sysroot=/ -B/usr/lib/x86_64-linux-gnu \
    -idirafter /usr/include/x86_64-linux-gnu -Wl,-rpath-link,/usr/lib/x86_64-linux-gnu -static-libstdc++ "$@"\n' |
    install /dev/stdin "$work/debian/usr/local/bin/c++"
ln -s /opt/tools/bin/{cmake,ctest} "$work/debian/usr/local/bin"
# Without /proc, those two cannot find the libraries beside them.
echo /opt/tools/lib >"$work/debian/etc/ld.so.conf.d/00-tools.conf"
in_debian ldconfig
git clone --quiet "$project" "$work/debian/root/minesweeper"
in_debian /root/minesweeper/run.sh --version
win_a_game_with /root/minesweeper/run.sh
# The tests need /proc and terminals. These mounts are private to the command, and go with it.
# shellcheck disable=SC2016  # $1 is the inner shell's.
unshare --mount "${bare_environment[@]}" sh -c \
    'mount -t proc proc "$1/proc" && mount --rbind /dev "$1/dev" && chroot "$1" /root/minesweeper/run.sh test' \
    sh "$work/debian"
echo PASSED
