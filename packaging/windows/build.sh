#!/usr/bin/env bash
# build.sh [CMAKE_OPTION...]: cross-builds minesweeper.exe and its installer in $MINESWEEPER_WINDOWS_BUILD or
# build-windows/.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/../..")
build=${MINESWEEPER_WINDOWS_BUILD:-$root/build-windows}
toolchain=$root/packaging/windows/toolchain.cmake

for option in "$@"; do
    [[ $option == -D* ]] || { echo "usage: ./run.sh windows [-DCMAKE_OPTION=VALUE...]" >&2 && exit 2; }
done

# shellcheck source=packaging/windows/toolchain.sh
source "$root/packaging/windows/toolchain.sh"
"$root/third_party/install-packages.sh" game windows
libraries=$("$root/third_party/port/build.sh" windows "$toolchain")
grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt" || rm -f "$build/CMakeCache.txt"
quietly cmake -S "$root" -B "$build" -G Ninja --toolchain "$toolchain" -DCMAKE_UNITY_BUILD=ON \
    -DMINESWEEPER_TESTS=OFF "-DMINESWEEPER_PORT_PREFIX=$libraries" "$@"
cmake --build "$build"
echo "minesweeper.exe and its installer are in $build"
