#!/usr/bin/env bash
# run.sh NATIVE_PROGRAM: builds for Windows, and tests the result under Wine, in a prefix of its own.
native=$(readlink -f "${1:?usage: tests/windows/run.sh NATIVE_PROGRAM}")
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../../packaging/common.sh"
build=${MINESWEEPER_WINDOWS_BUILD:-$project/build-windows}

# shellcheck source=packaging/windows/toolchain.sh
source "$project/packaging/windows/toolchain.sh"
"$project/third_party/install-packages.sh" test wine
"$project/packaging/windows/build.sh" -DMINESWEEPER_TESTS=ON -DMINESWEEPER_WERROR=ON

# Nothing is downloaded, and nothing is added to the real desktop's menus.
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
export LC_ALL=C.UTF-8 TZ=Asia/Shanghai
unset DISPLAY WAYLAND_DISPLAY
trap 'timeout 60 wineserver --wait; clean_up' EXIT
wineboot --init &>/dev/null

echo "== The suites"
# Wine has no program that could unpack the sample players.
ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)" --timeout 300 \
    --exclude-regex '^(cli|history|pace)_samples$' </dev/null
"$project/tests/windows/commands.sh" "$native" "$build"
wineserver --wait # Wine keeps to the display that it started with.
"$project/tests/support/with_display.sh" "$project/tests/windows/installed.sh" "$build" </dev/null
