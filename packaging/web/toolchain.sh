# shellcheck shell=bash
# Sourced by this folder's scripts. Installs Emscripten if need be. It brings a recent Node.js.
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
build=${MINESWEEPER_WEB_BUILD:-$root/build-web}
# shellcheck source=third_party/cache.sh
source "$root/third_party/cache.sh"

# from_conda_forge PACKAGE VERSION SIZE
from_conda_forge() {
    local manager
    manager=$(command -v micromamba || command -v mamba || command -v conda) || {
        echo "The site is built with conda-forge's $1 $2, which needs micromamba, mamba or conda on PATH."
        echo "micromamba is one file: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
        return 1
    }
    echo "Installing $1 $2 ($3) from conda-forge into $cache"
    quietly "$manager" create --yes --prefix "$cache/$1-$2" --override-channels --channel conda-forge "$1=$2"
}

# Debian 12's Emscripten has too old a C++ library, and the Binaryen that comes with this one cannot optimise its code.
emscripten=$cache/emscripten-4.0.9
export EM_BINARYEN_ROOT=$cache/binaryen-121
once "$emscripten" from_conda_forge emscripten 4.0.9 "2 GB"
once "$EM_BINARYEN_ROOT" from_conda_forge binaryen 121 "60 MB"
node=$emscripten/bin/node
PATH=$PATH:$emscripten/bin # For its Python, where there is no other.
export build node
