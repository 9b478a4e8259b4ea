#!/usr/bin/env bash
# build.sh [--build-only]: builds the site in $MINESWEEPER_WEB_BUILD or build-web/, and serves it on localhost.
set -euo pipefail
if (($# > 1)) || [[ ${1---build-only} != --build-only ]]; then
    echo "usage: ./run.sh web [--build-only]" >&2
    exit 2
fi
# shellcheck source=packaging/web/toolchain.sh
source "$(dirname "$0")/toolchain.sh"

"$root/third_party/install-packages.sh" game web
toolchain_file=$(echo "$emscripten"/lib/emscripten-*/cmake/Modules/Platform/Emscripten.cmake)
libraries=$("$root/third_party/port/build.sh" web "$toolchain_file")
# Through a link, so that new libraries do not make every compiler command new.
mkdir -p "$build"
ln -sfn "$libraries" "$build/libraries"
grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt" || rm -f "$build/CMakeCache.txt"
quietly cmake -S "$root" -B "$build" -G Ninja --toolchain "$toolchain_file" -DCMAKE_UNITY_BUILD=ON \
    -DMINESWEEPER_TESTS=OFF "-DMINESWEEPER_PORT_PREFIX=$build/libraries"
cmake --build "$build" --target site
echo "The site is in $build/site"
(($# > 0)) || exec node "$root/packaging/web/serve.mjs" "$build/site"
