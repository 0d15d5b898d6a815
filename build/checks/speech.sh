#!/usr/bin/env bash
# Plays by ear with a Speech Dispatcher and a PulseAudio of its own.
# speech.sh [FOLDER]    with the `scopa` and `scopa-cli` in FOLDER, or else the built tarball's
# PARTS may name some of the three functions below.
set -euo pipefail
# shellcheck source=build/checks/desktop.sh
source "$(dirname "$0")/desktop.sh"
need speech-dispatcher:speech-dispatcher-espeak-ng pulseaudio:pulseaudio socat:socat

scratch=$(mktemp -d)
# A Speech Dispatcher with no sound may hang, and then ignores a polite signal.
trap 'stop_desktop; left=$(jobs -p); disown -a; kill -9 $left 2>/dev/null; rm -rf "$scratch"' EXIT
app=${1:-$scratch}
[[ $# == 1 ]] ||
  tar -xf "$root"/dist/scopa-"$version"-linux-*.tar.gz -C "$scratch" --strip-components=1
unset WAYLAND_DISPLAY
export HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_RUNTIME_DIR=$scratch LC_ALL=C.UTF-8
export DBUS_SESSION_BUS_ADDRESS=disabled: PULSE_SERVER=unix:$scratch/sound SDL_AUDIODRIVER=dummy

# play_with NAME MODULE_PROGRAM MODULE_SETTINGS LANGUAGE; socat notes what the game says and is told.
play_with() {
  here=$scratch/$1 heard=$results/$1.txt
  export SCOPA_HOME=$here/home SPEECHD_ADDRESS=unix_socket:$here/tap
  mkdir -p "$SCOPA_HOME"
  echo '{"version": 1, "speech": true}' >"$SCOPA_HOME/settings.json"
  echo "$3" >"$here/voice.conf"
  printf 'AudioOutputMethod "pulse"\nAddModule "voice" "%s" "%s"\n' "$2" "$here/voice.conf" \
    >"$here/speechd.conf"
  speech-dispatcher -s -t 0 -C "$here" -L "$here" -P "$here/pid" -S "$here/socket" &>/dev/null &
  eventually test -S "$here/socket" || fail "Speech Dispatcher did not start"
  socat -v "UNIX-LISTEN:$here/tap,fork" "UNIX-CONNECT:$here/socket" 2>"$heard" &
  "$app/scopa" "${game_flags[@]}" --rules scopa --lang "$4" &>>"$results/log.txt" &
  await_game
  screenshot "$1-start"
  sleep 8
}
summary() { "$app/scopa-cli" check "$SCOPA_HOME"/saves/*.scopa; }
has_heard() { grep -q "$1" "$heard"; }
count() { grep -c "$1" "$heard" || true; }
is_quiet() { (($(count '^225 ') == $(count '^70[23] '))) && sleep 1 && tail -n 1 "$heard" | grep -q '^70'; }
# At Orca's priority, and after a cancel of its own, as Orca does.
announce() {
  printf '%s\r\n' 'SET self PRIORITY message' 'CANCEL self' SPEAK 'New mail' . |
    socat -t 1 - "UNIX-CONNECT:$here/socket" >/dev/null
}

without_sound() {
  play_with without-sound sd_espeak-ng "" en
  screenshot without-sound
  press Right Return
  check "a card is played" eventually has_played 1
  local start=$SECONDS
  check "with no sound, the other three play" eventually has_played 4
  check "within 20 s: $((SECONDS - start))" test $((SECONDS - start)) -le 20
  check "the failure is told" has_heard "not answering"
}

beside_a_reader() {
  play_with beside-a-reader sd_espeak-ng "" en
  eventually is_quiet || fail "the voice did not finish"
  press Right
  xdotool key Return
  eventually has_played 1 || fail "no card was played"
  local cancelled
  cancelled=$(count '^703 ')
  for _ in 1 2 3 4 5; do announce && sleep 1; done
  eventually is_quiet || fail "the voice did not finish"
  check "announcements cancel no move" test "$(count '^703 ')" = "$cancelled"
  press F3 Right
  check "moving the focus interrupts" test "$(count '^703 ')" -gt "$cancelled"
  check "English has a voice" refuses has_heard "No voice"
}

without_italian() {
  play_with without-italian sd_generic $'GenericExecuteSynth "true"\nAddVoice "en" "MALE1" "one"' it
  check "the lack of an Italian voice is told" eventually has_heard "Nessuna voce"
}

start_desktop
for part in ${PARTS:-without_sound beside_a_reader without_italian}; do
  if [[ $part != without_sound && ! -S $scratch/sound ]]; then
    pulseaudio -n --exit-idle-time=-1 -L module-null-sink \
      -L "module-native-protocol-unix socket=$scratch/sound" &>/dev/null &
    eventually test -S "$scratch/sound" || fail "PulseAudio did not start"
  fi
  "$part"
  close_game
done
echo "All passed. Screenshots: $results"
