#!/usr/bin/env bash
# Plays the built tarball on a headless sway at scale 2. Sway refuses to run as root.
set -euo pipefail
# shellcheck source=build/checks/desktop.sh
source "$(dirname "$0")/desktop.sh"
need sway:sway grim:grim wayvnc:wayvnc wtype:wtype jq:jq convert:imagemagick Xwayland:xwayland

scratch=$(mktemp -d)
trap 'swaymsg exit &>/dev/null || true; wait; rm -rf "$scratch"' EXIT
export XDG_RUNTIME_DIR=$scratch SCOPA_HOME=$scratch/home SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8
export SWAYSOCK=$scratch/sway.sock
tar -xf "$root"/dist/scopa-"$version"-linux-*.tar.gz -C "$scratch" --strip-components=1
cat >"$scratch/config" <<END
output HEADLESS-1 resolution 2880x1800 scale 2
default_border none
END
WLR_BACKENDS=headless WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1 \
  sway --config "$scratch/config" &>"$results/sway.txt" &
eventually swaymsg -t get_version || fail "sway did not start"
export WAYLAND_DISPLAY=wayland-1
# A headless seat has no pointer or keyboard until a program lends it some.
swaymsg -q exec "wayvnc --unix-socket $scratch/vnc.sock"

screenshot() { grim "$results/$1.png"; }
shell_is() { swaymsg -t get_tree | jq -e "any(..; .name? == \"Scopa\" and .shell == \"$1\")" >/dev/null; }
summary() { "$scratch/scopa-cli" check "$SCOPA_HOME"/saves/*.scopa; }
launch() { swaymsg -q exec "env $* $scratch/scopa --seed 1 >>$results/log.txt 2>&1"; }
quit() { swaymsg -q kill && eventually refuses shell_is "$1" && sleep 2; }

# In the desktop's units, of two pixels each.
spots=("680,800" "650,500" "790,500")
click() {
  swaymsg -q seat seat0 cursor set "$1" "$2" && sleep 0.5
  swaymsg -q seat seat0 cursor press button1 && swaymsg -q seat seat0 cursor release button1
  sleep 1.5
}

# A picture stretched from half the size loses nothing when it is halved and doubled again.
is_sharp() {
  screenshot "$1"
  (($(convert "$results/$1.png" \( +clone -sample 50% -sample 200% \) -compose difference -composite \
    -colorspace gray -threshold 25% -format '%[fx:round(mean*w*h)]' info:) > 5000))
}

launch
check "it opens as a Wayland window" eventually shell_is xdg_shell
sleep 6
check "it is drawn at full resolution" is_sharp welcome
for key in Escape Return Return; do wtype -s 500 -k "$key" -s 1500; done
check "the keyboard starts a match" eventually summary
sleep 5
screenshot dealt
check "clicks play cards" play_until 5
screenshot played
quit xdg_shell

mkdir "$scratch/broken" && touch "$scratch/broken/libEGL.so.1"
launch "LD_LIBRARY_PATH=$scratch/broken"
check "without EGL it opens through Xwayland" eventually shell_is xwayland
sleep 6
check "which this check sees is blurred" refuses is_sharp xwayland
quit xwayland

said=$(env -u DISPLAY WAYLAND_DISPLAY=none timeout 30 "$scratch/scopa" 2>&1 || true)
check "with no screen it says: $said" grep -q screen <<<"$said"
echo "All passed. Screenshots: $results"
