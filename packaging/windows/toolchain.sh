# shellcheck shell=bash
# Sourced by the scripts that build or inspect the Windows programs. Installs MinGW-w64 if need be.
# shellcheck source=third_party/cache.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../third_party/cache.sh"

# Debian 12's has too old a C++ library, and this is the newest that conda-forge builds for Windows.
from_conda_forge gxx_impl_win-64 15.2 "620 MB"
PATH=$cache/gxx_impl_win-64-15.2/bin:$PATH
