#!/usr/bin/env bash
# Takes the built tarball's window through what a window manager and a keyboard can do to it.
set -euo pipefail
# shellcheck source=build/checks/desktop.sh
source "$(dirname "$0")/desktop.sh"
need xprop:x11-utils wmctrl:wmctrl setxkbmap:x11-xkb-utils jq:jq

scratch=$(mktemp -d)
trap 'stop_desktop; rm -rf "$scratch"' EXIT
unset WAYLAND_DISPLAY
export SCOPA_HOME=$scratch/home SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8
settings=$SCOPA_HOME/settings.json
tar -xf "$root"/dist/scopa-"$version"-linux-*.tar.gz -C "$scratch" --strip-components=1

launch() {
  "$scratch/scopa" "$@" &>>"$results/log.txt" &
  await_game
}
summary() { "$scratch/scopa-cli" check "$SCOPA_HOME"/saves/*.scopa; }
property() { xprop -id "$(xdotool getactivewindow)" "$1"; }
has() { property "$1" | grep -q "$2"; }
placement() { xdotool getactivewindow getwindowgeometry | tail -n 2 | xargs; }
is_at() { [[ $(placement) == "$1" ]]; }
maximise() { wmctrl -r Scopa -b "$1,maximized_vert,maximized_horz" && sleep 2; }
is_unplayed() { (($(cards_played) < $1)); }

start_desktop
launch
default=$(placement)
check "the compositor is left on" refuses has _NET_WM_BYPASS_COMPOSITOR '= 1'
wmctrl -r Scopa -e 0,120,60,1000,640 && sleep 2
moved=$(placement)
maximise add
close_game
launch
check "a maximised window reopens so" has _NET_WM_STATE MAXIMIZED
maximise remove
check "and goes back to $moved" is_at "$moved"

maximise add
press F11
check "F11 fills the screen" has _NET_WM_STATE FULLSCREEN
press F11
check "and gives back a maximised window" has _NET_WM_STATE MAXIMIZED
press alt+Return
close_game
launch
check "Alt+Enter fills the screen, and the game reopens so" has _NET_WM_STATE FULLSCREEN
press alt+Return
check "the window under it is still maximised" has _NET_WM_STATE MAXIMIZED
maximise remove
check "and still goes back to $moved" is_at "$moved"
close_game

jq '.window = [503, 194, 2833, 1771]' "$settings" >"$scratch/4k" && mv "$scratch/4k" "$settings"
launch
check "a window from a larger screen gives the default" is_at "$default"
close_game

# By key code, as a keyboard sends them: 87 is the keypad's 1, 37 is Ctrl, and 52 is Z on QWERTY.
for layout in ru ara; do
  rm -rf "$SCOPA_HOME"
  setxkbmap "$layout"
  launch --seed 1 --rules scopa-italiana
  sleep 8
  before=$(cards_played)
  press alt+Return alt+Return
  check "$layout: Alt+Enter plays no card" is_unplayed $((before + 1))
  press 87 Return Return
  check "$layout: the keypad plays a card" eventually has_played $((before + 2))
  sleep 4
  after=$(cards_played)
  press 37+52
  check "$layout: Ctrl+Z takes it back" eventually is_unplayed "$after"
  close_game
done
echo "All passed. Screenshots: $results"
