#!/usr/bin/env bash
# bench.sh [TOPIC...]: measures the site against its targets. The topics are listed in bench.js.
set -euo pipefail
# shellcheck source=tests/web/prepare.sh
source "$(dirname "$0")/prepare.sh"

"$root/run.sh" web --build-only
if [[ $# == 0 || " $* " == *" solver "* ]]; then
    cmake --build "$build" --target solver_timing
    quietly cmake -S "$root" -B "$build/native" -G Ninja -DCMAKE_UNITY_BUILD=ON -DMINESWEEPER_TESTS=OFF
    cmake --build "$build/native" --target solver_timing
fi
node bench.js "$@"
