#!/usr/bin/env bash
# ./run.sh [ARGS]            plays; `./run.sh --help` lists the arguments
# ./run.sh test [ARGS]       runs the tests, passing ARGS to ctest
# ./run.sh bench [TOPIC...]  runs the benchmarks
# Each first installs the packages that it lacks and builds what has changed, in $MINESWEEPER_BUILD or build/.
#
# ./run.sh web [--build-only]  builds build-web/site/, a static site, and serves it on localhost
# ./run.sh windows             builds build-windows/minesweeper.exe and an installer beside it
set -euo pipefail

script=$(readlink -f "$0")
root=$(dirname "$script")
build=${MINESWEEPER_BUILD:-$root/build}

cache_has() { grep -qsxF "$1" "$build/CMakeCache.txt"; }

configure() {
    local options=() output
    if [[ ! -f $build/build.ninja ]] || ! cache_has "CMAKE_HOME_DIRECTORY:INTERNAL=$root"; then
        rm -f "$build/CMakeCache.txt" "$build/build.ninja" # Half made, or the checkout has moved.
        options=(-G Ninja -DCMAKE_UNITY_BUILD=ON "-DMINESWEEPER_TESTS=$tests")
    elif [[ $tests == ON ]] && ! cache_has MINESWEEPER_TESTS:BOOL=ON; then
        options=(-DMINESWEEPER_TESTS=ON)
    else
        return 0
    fi
    output=$(cmake -S "$root" -B "$build" --log-level=WARNING "${options[@]}" 2>&1) && return
    rm -f "$build/build.ninja"
    printf '%s\n\n%s\n' "$output" "The build could not be set up. It needs these, with their development files:"
    "$root/third_party/install-packages.sh" --list "${purposes[@]}"
    exit 1
}

# Ninja's output, reduced to the compiler's messages and, if there is work, one line of progress.
condense() {
    local line erase='' announced=false
    while IFS= read -r line; do
        case $line in
            ninja:\ Entering* | ninja:\ no\ work* | *Re-checking\ globbed* | --\ *) ;;
            \[*/*\]\ *)
                $announced || echo "Building in $build"
                announced=true
                if [[ -t 1 ]]; then
                    erase=$'\r\e[K'
                    printf '%s%s]' "$erase" "${line%%]*}"
                fi
                ;;
            *) printf '%s%s\n' "$erase" "$line" ;;
        esac
    done
    printf '%s' "$erase"
}

case ${1-} in
    web | windows) exec "$root/packaging/$1/build.sh" "${@:2}" ;;
    test)
        purposes=(game test) tests=ON targets=(all)
        command=(ctest --test-dir "$build" --output-on-failure --parallel "$(getconf _NPROCESSORS_ONLN)" "${@:2}")
        ;;
    bench)
        purposes=(game test bench peers) tests=ON targets=(benchmarks)
        command=("$root/tests/support/with_display.sh" dbus-run-session "$build/benchmarks" "${@:2}")
        ;;
    *)
        purposes=(game) tests=OFF targets=(minesweeper)
        command=("$build/minesweeper" "$@")
        ;;
esac

# Standard input and output belong to the command. The lock lets two of these share a pipeline.
{
    if command -v flock >/dev/null; then flock 9; fi
    "$root/third_party/install-packages.sh" "${purposes[@]}"
    configure
    NINJA_STATUS='[%f/%t] ' ninja -C "$build" "${targets[@]}" | condense
} </dev/null >&2 9<"$script"
exec "${command[@]}"
