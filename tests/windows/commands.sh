#!/usr/bin/env bash
# commands.sh NATIVE_PROGRAM BUILD: the Windows programs print what the native one does. Needs run.sh's Wine.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../../packaging/common.sh"
native=$1
cd "$work"
cp "$2"/minesweeper.{exe,com} .

echo "== One file"
headers=$(x86_64-w64-mingw32-objdump -p minesweeper.exe)
[[ $headers == *"(Windows GUI)"* ]] || fail "a double click would open a console"
system='advapi32|gdi32|imm32|kernel32|api-ms-win-crt-[a-z0-9-]+|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
if grep 'DLL Name' <<<"$headers" | grep -viE " ($system)\.dll"; then fail "it needs more than Windows has"; fi

without_times() { sed -E 's/"[a-z_]*(_ms|_s|second|seconds)":[^,}]*//g'; }

# same INPUT ARGUMENT...
same() {
    "$native" "${@:2}" <<<"$1" | without_times >expected
    wine minesweeper.exe "${@:2}" <<<"$1" | without_times >printed
    if [[ ! -s expected ]] || ! cmp expected printed; then fail "not as on Linux: ${*:2}"; fi
}

echo "== Seeds"
for mode in classic no-guess; do
    same '' generate --level expert --mode "$mode" --seed 18446744073709551615 --count 50
    same '' generate --size 200x150 --mines 5000 --mode "$mode" --seed 7
done
for mode in classic no-guess fair; do same '' autoplay --level expert --mode "$mode" --seed 1 --games 200 --json; done
same $'eddq\x1a\r\nsse' console --seed 3
same '' --help --lang zh-CN

echo "== cmd.exe"
printf '%s\r\n' '@echo off' 'minesweeper generate --seed 5 >%1' 'minesweeper.exe analyze - --json <%1 >exe.txt' \
    'type %1 | minesweeper analyze - --json >com.txt' 'minesweeper --no-such-option 2>nul' 'exit /b %errorlevel%' >try.bat
status=0
wine cmd /c try.bat 雷图.mine </dev/null || status=$?
((status == 2)) || fail "the shell saw status $status"
"$native" generate --seed 5 | cmp - 雷图.mine
"$native" analyze - --json <雷图.mine | without_times >expected
for result in exe.txt com.txt; do without_times <"$result" | cmp - expected; done
[[ $(wine minesweeper.exe generate --count 1000000 2>errors </dev/null | head -n 1) && ! -s errors ]] ||
    fail "a closed pipe was not taken quietly"
