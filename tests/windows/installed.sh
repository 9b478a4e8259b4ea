#!/usr/bin/env bash
# installed.sh BUILD: installs, plays in the window and uninstalls. Needs run.sh's Wine and a private display.
# Leaves screenshots in BUILD/screenshots.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../../packaging/common.sh"
build=$1
unset SDL_VIDEODRIVER
user=$WINEPREFIX/drive_c/users/$(id -un)
folder=$user/AppData/Local/Programs/Minesweeper
records=$user/AppData/Local/minesweeper/minesweeper.db
menu="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
mkdir -p "$build/screenshots"
cd "$work"
trap 'close_windows; cd /; clean_up' EXIT

windows() { xdotool search --onlyvisible --name '^(Minesweeper|扫雷)$' || true; }
has_windows() { [[ $(windows | wc -l) == "$1" ]]; }
has_wins() { [[ $(sqlite3 "$records" 'SELECT count(*) FROM games WHERE bbbv_solved = bbbv') == "$1" ]]; }
is_gone() { [[ ! -e $1 ]]; }

# await_window COUNT: sets $window to the one that is new.
await_window() {
    eventually has_windows "$1"
    window=$(windows | grep -vxF "${window-none}")
    sleep 3 # For the first frames.
}

# press WINDOW KEY...
press() {
    xdotool windowactivate --sync "$1" sleep 0.5 key --delay 150 "${@:2}" sleep 1
}

screenshot() { import -window "$window" "$build/screenshots/$1.png"; }

close_windows() {
    for id in $(windows); do wmctrl -i -c "$id"; done
    timeout 60 wineserver --wait
    unset window
}

echo "== Installing"
wine reg add 'HKCU\Software\Classes\.avf' /ve /d Arbiter /f >/dev/null
wine "$build"/minesweeper-*-setup.exe /S
for file in "$folder"/{minesweeper.exe,minesweeper.com,licence.txt,third-party.txt} "$menu/Minesweeper.lnk"; do
    [[ -s $file ]] || fail "$file was not installed"
done
[[ $(wine reg query 'HKCU\Software\Classes\.avf' /ve) == *Arbiter* ]] || fail "another program's file type was taken"

echo "== Two windows, one of them killed in mid-game"
printf '5x3x2\n?HHHH\nHHHHH\n?HHHH\n' >"雷 图.mine"
printf '3x3x1\n?HH\nHHH\nHHH\n' >small.mine
wine "$folder/minesweeper.exe" small.mine &
doomed=$!
await_window 1
first=$window
press "$first" e
wine "$folder/minesweeper.exe" "雷 图.mine" &
await_window 2
press "$window" d d e
kill -KILL "$doomed"
wait "$doomed" 2>/dev/null || true
press "$window" a a a a e
screenshot english
close_windows
has_wins 1 || fail "the win was not saved"

echo "== The shortcut resumes the killed game, at 150%"
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
wineserver --wait
wine start /unix "$menu/Minesweeper.lnk"
await_window 1
[[ $(xdotool getwindowgeometry "$window") == *1440x1020* ]] || fail "the window was not scaled"
screenshot resumed
press "$window" p s d e
screenshot scaled
close_windows
has_wins 2 || fail "the killed game was not resumed and won"

echo "== On a Chinese system, by its file type, with the mouse"
localedef -i zh_CN -f UTF-8 "$work/zh_CN.UTF-8"
wine_in_chinese() { LOCPATH=$work LC_ALL=zh_CN.UTF-8 wine "$@"; }
wine_in_chinese "$build"/minesweeper-*-setup.exe /S
[[ -s $menu/扫雷.lnk && ! -e $menu/Minesweeper.lnk ]] || fail "the shortcut was not replaced by a Chinese one"
printf '5x3x1\nHHHHH\nHHHHH\nHHHH?\n' >"扫 雷.mine"
# Windows merges the user's file types with the machine's, but Wine reads only the machine's.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
wine_in_chinese start "扫 雷.mine"
await_window 1
[[ $(xdotool getwindowname "$window") == 扫雷 ]] || fail "the window is not in Chinese"
xdotool windowactivate --sync "$window" mousemove --window "$window" 720 600 sleep 0.5 click 1 sleep 1
screenshot chinese
close_windows
has_wins 3 || fail "the click did not win"

echo "== Uninstalling"
wine "$folder/uninstall.exe" /S
eventually is_gone "$folder"
is_gone "$menu/扫雷.lnk" || fail "the shortcut was left"
wineserver --wait
if grep -iE 'Minesweeper\.(Position|Board|Replay)|(Uninstall|App Paths)..Minesweeper' "$WINEPREFIX/user.reg"; then
    fail "the registry was not cleaned"
fi
has_wins 3 || fail "the records were not left"
