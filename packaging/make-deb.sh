#!/usr/bin/env bash
# Builds the game and packs it as minesweeper_VERSION_ARCH.deb in the given folder, by default the current one.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
build=${MINESWEEPER_BUILD:-$project/build}
folder=${1:-.}

mkdir -p -- "$folder"
"$project/third_party/install-packages.sh" deb
"$project/run.sh" --version
umask 022 # The packed folders take their modes from it.
cpack --config "$build/CPackConfig.cmake" -B "$build/package"
mv --target-directory="$folder" "$build"/package/*.deb
