#!/usr/bin/env bash
# check-package.sh [MIRROR], as root: the .deb installs on a bare Debian 12, far from the checkout, and plays.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

make_bare_debian "$@"
"$project/packaging/make-deb.sh" "$work/debian/tmp"
lintian --allow-root --fail-on error,warning "$work"/debian/tmp/*.deb || fail "lintian objects to the package"
in_debian sh -c 'apt-get -qq update && apt-get -qq install --yes --no-install-recommends /tmp/*.deb shared-mime-info' >/dev/null

share=$work/debian/usr/share
desktop-file-validate "$share/applications/minesweeper.desktop"
# The heaviest pattern comes first, and wins.
[[ $(grep -m1 ':\*\.avf$' "$share/mime/globs2") == *x-minesweeper-replay* ]] || fail ".avf is not typed as a replay"
for file in icons/hicolor/scalable/apps/minesweeper.svg man/man6/minesweeper.6.gz doc/minesweeper/copyright; do
    [[ -s $share/$file ]] || fail "$file is not installed"
done
win_a_game_with minesweeper
echo PASSED
