#!/usr/bin/env bash
# Runs a command on a private X server with a window manager, so that no window opens on the real desktop.
set -euo pipefail

scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null; wait; rm -rf "$scratch"' EXIT
mkfifo "$scratch/ready"

Xvfb -displayfd 3 -screen 0 1920x1200x24 -nolisten tcp -noreset 3>"$scratch/ready" 2>/dev/null &
started+=($!)
read -r -t 60 number <"$scratch/ready"
export DISPLAY=":$number" SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
export MINESWEEPER_PRIVATE_DISPLAY=1 # Tests may change its settings.
unset WAYLAND_DISPLAY
# Or SDL would join the desktop's message buses, or start one that outlives us.
export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:

XDG_CACHE_HOME=$scratch openbox --sm-disable --startup "touch $scratch/managed" >/dev/null 2>&1 &
started+=($!)
for _ in {1..600}; do
    [[ -e $scratch/managed ]] && break
    sleep 0.05
done

"$@"
