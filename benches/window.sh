#!/usr/bin/env bash
# Start-up, memory, frames and rest of the window, beside the bare one, on a virtual screen.
# Needs the packages of .ci/run, and: cargo build --release --bins --examples
set -euo pipefail
built=${1:-target/release}
home=$(mktemp -d)
Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1440x900x24 3>"$home/display" 2>/dev/null &
trap 'kill $(jobs -p) 2>/dev/null; rm -r "$home"' EXIT
until [ -s "$home/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$home/display")
export DISPLAY HEXCAST_SAVES=$home/saves

# Mesa's overlay counts the frames, and draws nothing.
export VK_INSTANCE_LAYERS=VK_LAYER_MESA_overlay
export VK_LAYER_MESA_OVERLAY_CONFIG=no_display,fps=0,frame_timing=0,frame=1,fps_sampling_period=100,output_file=$home/frames

ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }
# Less the threads of the software renderer, whose work a GPU would do.
own_ticks() { cat "/proc/$game"/task/*/stat | awk '!/llvmpipe/ { sub(/.*\) /, ""); sum += $12 + $13 } END { print sum }'; }
frames() { awk -F, 'NR > 1 { sum += $3 } END { print sum + 0 }' "$home/frames"; }
colours() { import -window root -crop 200x200+800+300 -format %k info:; }

measure() {
  local began shown before rest
  began=$(date +%s%N)
  "$@" >/dev/null 2>&1 &
  game=$!
  until [ "$(colours)" -gt 3 ]; do kill -0 $game; done
  shown=$((($(date +%s%N) - began) / 1000000))
  sleep 4
  before=$(ticks)
  sleep 5
  rest=$(($(ticks) - before))
  xdotool search --onlyvisible --name '.+' windowfocus
  # Seats the computer three times and begins. The bare window animates throughout.
  for y in 162 232 302; do xdotool mousemove 215 $y sleep 0.3 click 1 sleep 0.3; done
  xdotool key Return sleep 2
  before=("$(ticks)" "$(frames)" "$(own_ticks)")
  sleep 15
  awk -v name="${1##*/}" -v shown=$shown -v rest=$rest -v ticks=$(($(ticks) - before[0])) -v frames=$(($(frames) - before[1])) \
    -v own=$(($(own_ticks) - before[2])) \
    '/VmRSS/ { printf "%s: first picture %d ms, %d MB, %.1f%% of a core at rest, %.1f ms of CPU a frame, %.1f outside the renderer\n",
      name, shown, $2 / 1024, rest / 5, 10 * ticks / frames, 10 * own / frames }' "/proc/$game/status"
  kill $game
  wait $game || true
  sleep 0.5
}

for _ in 1 2 3; do
  measure "$built/examples/bare_window"
  measure "$built/hexcast" play crossroads --seed 4
done
