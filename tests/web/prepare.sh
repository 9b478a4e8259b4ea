# shellcheck shell=bash
# Sourced by this folder's scripts. Installs what they need, and leaves them here.
# shellcheck source=packaging/web/toolchain.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../packaging/web/toolchain.sh"
"$root/third_party/install-packages.sh" webtest
cd "$root/tests/web" || exit

export MINESWEEPER_WEB_BUILD=$build
if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    echo "Installing the npm packages of tests/web/package.json" >&2
    quietly npm ci --ignore-scripts
fi
