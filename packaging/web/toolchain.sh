# shellcheck shell=bash
# Sourced by this folder's scripts. Installs Emscripten if need be.
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
build=${MINESWEEPER_WEB_BUILD:-$root/build-web}
# shellcheck source=third_party/cache.sh
source "$root/third_party/cache.sh"

if ! node -e 'process.exit(+(parseInt(process.versions.node) < 26))' 2>/dev/null; then
    echo "The site is served and tested with Node.js 26 or newer, which is not on PATH." >&2
    exit 1
fi

# Debian 12's Emscripten has too old a C++ library, and the Binaryen that comes with this one cannot optimise its code.
emscripten=$cache/emscripten-4.0.9
export EM_BINARYEN_ROOT=$cache/binaryen-121
from_conda_forge emscripten 4.0.9 "2 GB"
from_conda_forge binaryen 121 "60 MB"
PATH=$PATH:$emscripten/bin # For its Python, where there is no other.
export build
