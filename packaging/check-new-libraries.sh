#!/usr/bin/env bash
# The source builds and passes against ImGui 1.92 and Catch2 3 from conda-forge. Needs micromamba.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

"$project/third_party/install-packages.sh" game test
micromamba create --quiet --yes --prefix "$work/libraries" --override-channels --channel conda-forge \
    'imgui=1.92' 'catch2=3' libvulkan-headers # ImGui's CMake files ask for those headers.
cmake -S "$project" -B "$work/build" -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
    "-DCMAKE_PREFIX_PATH=$work/libraries" \
    "-DCMAKE_EXE_LINKER_FLAGS=-L$work/libraries/lib -Wl,-rpath,$work/libraries/lib" # For their newer libstdc++.
MINESWEEPER_BUILD=$work/build "$project/run.sh" test

# CMake would quietly take the system's libraries if it missed these.
[[ $(ldd "$work/build/minesweeper") == *"$work/libraries/lib/libimgui"* ]] || fail "the system's ImGui was used"
grep -q "^Catch2_DIR:PATH=$work/libraries" "$work/build/CMakeCache.txt" || fail "the system's Catch2 was used"
echo PASSED
