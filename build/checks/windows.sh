#!/usr/bin/env bash
# Takes the built installer through a player's life under Wine, in a prefix of its own.
set -euo pipefail
# shellcheck source=build/checks/desktop.sh
source "$(dirname "$0")/desktop.sh"
need unzip:unzip objdump:binutils

scratch=$(mktemp -d)
start_desktop
# shellcheck source=build/checks/wine.sh
source "$(dirname "$0")/wine.sh"

setup=$root/dist/scopa-$version-windows-setup.exe
saves=$data/saves
shortcut=$user/AppData/Roaming/Microsoft/Windows/Start\ Menu/Programs/Scopa.lnk
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Scopa'

launch() { piped "$@" >>"$results/log.txt" & }
summary() { piped "$app/scopa-cli.exe" check "$(winepath -w "$saves"/*.scopa)"; }
has_key() { piped reg query "$1" >/dev/null; }
subsystem_is() { objdump -p "$app/$1" | grep "^Subsystem.*$2" >/dev/null; }
saves_digest() { cat "$saves"/*.scopa | sha256sum; }

launch "$setup"
eventually in_front 'Scopa Setup' || fail "the installer did not open"
sleep 2
screenshot installer
press Return
check "the installer finishes" eventually has_key "$uninstall_key"
sleep 3
screenshot installed
check "there is a Start menu entry" test -f "$shortcut"
check "scopa.exe has no console" subsystem_is scopa.exe GUI
check "scopa-cli.exe has one" subsystem_is scopa-cli.exe CUI
check "scopa.exe declares itself sharp at any DPI" grep -q PerMonitorV2 "$app/scopa.exe"
press Return
await_game
echo "ok: the installer's last page starts the game"
check "installing over the open game is refused" refuses piped "$setup" /S
close_game
rm -rf "$data"

launch "$app/scopa.exe" "${game_flags[@]}"
play_first_hand
launch start /unix "$shortcut"
continue_match start-menu

digest=$(saves_digest)
touch "$app/_internal/from-the-old-version.dll"
check "it installs over itself" piped "$setup" /S
check "the old version's files are gone" test ! -e "$app/_internal/from-the-old-version.dll"
check "the save survives the upgrade" test "$(saves_digest)" = "$digest"

# Windows reads file types from the user's registry and the machine's; Wine 8, only the machine's.
for key in .scopa Scopa.Match; do
  piped reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f >/dev/null
done
before=$(cards_played)
launch start "$(winepath -w "$saves"/*.scopa)"
await_game
screenshot double-click
check "a .scopa file opens on its match" play_until $((before + 4))
close_game

digest=$(saves_digest)
piped "$app/uninstall.exe" /S
check "uninstalling removes the program" eventually test ! -e "$app"
check "and its entry in the list of apps" eventually refuses has_key "$uninstall_key"
check "and the Start menu entry" test ! -e "$shortcut"
check "and the file type" refuses has_key 'HKCU\Software\Classes\.scopa'
check "the save survives the uninstall" test "$(saves_digest)" = "$digest"

unzip -q "$root/dist/scopa-$version-windows-portable.zip" -d "$user/Portable"
check "the portable zip passes its self-test" piped "$user/Portable/scopa/scopa.exe" --self-test

for locale in fr_FR it_IT es_ES; do
  env LC_ALL="$locale.UTF-8" wine "$setup" >/dev/null 2>&1 &
  sleep 6
  screenshot "installer-$locale"
  title=$(xdotool getactivewindow getwindowname)
  check "in $locale the installer is called $title" grep -qi '^insta.*scopa' <<<"$title"
  wineserver --kill
  wineserver --wait
done
echo "All passed. Screenshots: $results"
