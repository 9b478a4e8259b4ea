#!/usr/bin/env bash
# tests/fuzz/run.sh [SECONDS [PARSER...]] fuzzes each parser in turn under ASan and UBSan; by default, all of
# them for two minutes each. A failing input is left in build-fuzz/.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:-120}
(($# == 0)) || shift

third_party/install-packages.sh game test fuzz
cmake -S . -B build-fuzz -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER="${CXX:-clang++-22}" \
    -DCMAKE_BUILD_TYPE=Fuzz -DCMAKE_CXX_FLAGS=-gline-tables-only \
    -DCMAKE_UNITY_BUILD=ON -DMINESWEEPER_FUZZ=ON -DMINESWEEPER_SANITIZE=address,undefined
cmake --build build-fuzz --target fuzz fuzz_seeds

mkdir -p build-fuzz/corpus
cd build-fuzz/corpus
../fuzz_seeds
(($# > 0)) || set -- *
for parser in "$@"; do
    echo "== $parser"
    FUZZ_PARSER=$parser ../fuzz "$parser" -max_total_time="$seconds" -timeout=20 -verbosity=0 -print_funcs=0 \
        -print_final_stats=1 -artifact_prefix="../$parser-"
done
