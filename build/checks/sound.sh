#!/usr/bin/env bash
# Records the game on a PulseAudio of its own: odd devices, a server that comes late or restarts,
# and another window in front. It runs the built tarball, or the `scopa` command given.
set -euo pipefail
# shellcheck source=build/checks/desktop.sh
source "$(dirname "$0")/desktop.sh"
need pulseaudio:pulseaudio parec:pulseaudio-utils jq:jq
alsa_plugin=$(compgen -G '/usr/lib/*/alsa-lib/libasound_module_pcm_pulse.so' | tail -n 1) ||
  fail "install the package libasound2-plugins first"

scratch=$(mktemp -d)
trap 'kill ${server:-} 2>/dev/null || true; stop_desktop; rm -rf "$scratch"' EXIT
unset WAYLAND_DISPLAY SDL_AUDIODRIVER
export SCOPA_HOME=$scratch/home ALSA_CONFIG_PATH=$scratch/alsa.conf LC_ALL=C.UTF-8
export HOME=$scratch XDG_RUNTIME_DIR=$scratch XDG_CONFIG_HOME=$scratch
export PULSE_SERVER=unix:$scratch/socket DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/no-bus
scopa=${1:-$scratch/scopa}
(($#)) || tar -xf "$root"/dist/scopa-"$version"-linux-*.tar.gz -C "$scratch" --strip-components=1

# start_server CHANNELS
start_server() {
  pulseaudio -n --exit-idle-time=-1 --realtime=no --high-priority=no \
    -L "module-native-protocol-unix socket=$scratch/socket auth-anonymous=1" \
    -L "module-null-sink sink_name=heard channels=$1" &>>"$results/server.txt" &
  server=$!
  eventually pactl info || fail "PulseAudio did not start"
}
stop_server() { kill "$server" && wait "$server" && server=; }

# launch SETTINGS FLAG...
launch() {
  rm -rf "$SCOPA_HOME" && mkdir "$SCOPA_HOME"
  jq -n "{version: 1, tutorial_offered: true, $1}" >"$SCOPA_HOME/settings.json"
  "$scopa" "${game_flags[@]}" "${@:2}" &>>"$results/log.txt" &
}

# The energy of the next SECONDS, in whole decibels; 0 for silence.
listen() {
  { timeout "$1" parec -d heard.monitor --format=s16le --channels=1 --latency-msec=50 || true; } |
    python3 -c 'import array, math, sys
samples = array.array("h", sys.stdin.buffer.read())
print(round(10 * math.log10(1 + sum(each * each for each in samples))))'
}
is_heard() { (($(listen 2) > 40)); }
is_silent() { (($(listen 2) == 0)); }

# Sets `level` to that of a shuffle and a deal at this volume.
deal_at() {
  SDL_AUDIODRIVER=alsa launch "music: \"never\", volume: $1" --rules scopa
  level=$(listen 12)
  close_game
}

# PulseAudio remixes whatever it is given. ALSA, like Windows, makes SDL take the device's channels.
alsa_device() {
  {
    echo "pcm_type.pulse.lib \"$alsa_plugin\""
    echo "pcm.!default { type multi slaves.a { pcm { type plug slave.pcm.type pulse } channels $1 }"
    for ((n = 0; n < $1; n++)); do echo "bindings.$n { slave a channel $n }"; done
    echo "}"
  } >"$ALSA_CONFIG_PATH"
}

start_desktop
for channels in 1 2 8; do
  start_server "$channels"
  alsa_device "$channels"
  deal_at 100
  full=$level
  deal_at 25
  drop=$((full - level))
  check "$channels channels: a quarter of the volume is $drop dB down" let "drop > 8 && drop < 16"
  stop_server
done
: >"$ALSA_CONFIG_PATH"

launch 'music: "menus"'
await_game
start_server 2
check "sound starts when the server comes late" eventually is_heard
close_game

launch 'music: "menus"'
await_game
check "the menu has music" is_heard
display -title Other -size 300x200 xc:gray &
other=$!
eventually in_front Other || fail "no other window opened"
sleep 2
check "it fades out behind another window" is_silent
kill "$other"
await_game
check "and comes back" is_heard
stop_server
start_server 2
check "sound comes back when the server restarts" eventually is_heard
close_game

launch 'music: "menus"' --rules scopa
await_game
sleep 12
check "a table where nothing moves has its ambience" is_heard
close_game
echo "All passed."
