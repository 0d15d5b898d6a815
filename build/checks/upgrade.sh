#!/usr/bin/env bash
# Two people live in the released 1.0.0, install the built package over it, and look for everything.
#   build/checks/upgrade.sh linux|windows FOLDER    FOLDER holds the packages of commit 984f391
set -euo pipefail
[[ $# == 2 && $1 =~ ^(linux|windows)$ && -d $2 ]] || { sed -n 3p "$0" >&2 && exit 2; }
system=$1 released=$(cd "$2" && pwd) results_name=upgrade-$1
# shellcheck source=build/checks/desktop.sh
source "$(dirname "$0")/desktop.sh"
need jq:jq

scratch=$(mktemp -d) fixtures=$root/tests/fixtures
unset SCOPA_HOME XDG_DATA_HOME XDG_CONFIG_HOME XDG_STATE_HOME WAYLAND_DISPLAY
export LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
trap 'stop_desktop; rm -rf "$scratch"' EXIT
start_desktop

if [[ $system == linux ]]; then
  export HOME=$scratch/home
  data=$HOME/.local/share/scopa app=$scratch/system/usr/lib/scopa
  settings=$HOME/.config/scopa/settings.json logs=$HOME/.local/state/scopa/log
  old=("$released"/scopa_1.0.0_*.deb) new=("$root/dist/scopa_${version}_"*.deb)
  mkdir -p "$scratch/system/var/lib/dpkg" "$HOME"
  # A root of its own, which leaves this computer's packages alone.
  install() {
    PATH=$PATH:/usr/sbin:/sbin dpkg --root="$scratch/system" --log=/dev/null \
      --force-depends,not-root --install "$1" &>>"$results/log.txt"
  }
  program() { "$app/$1" "${@:2}"; }
  native() { echo "$1"; }
else
  # shellcheck source=build/checks/wine.sh
  source "$(dirname "$0")/wine.sh"
  settings=$data/settings.json logs=$data/logs
  old=("$released/scopa-1.0.0-windows-setup.exe") new=("$root/dist/scopa-$version-windows-setup.exe")
  install() { piped "$1" /S; }
  program() { piped "$app/$1.exe" "${@:2}"; }
  native() { echo "Z:${1//\//\\}"; }
fi

launch() {
  program scopa --size 1280x720 "$@" &>>"$results/log.txt" &
  await_game
}
# matches_with TEXT FOLDER
matches_with() { grep -lF "$1" "$data/$2"/*.scopa; }
count_is() { [[ $(matches_with "$2" "$3" | wc -l) == "$1" ]]; }
cards_in() { grep -c '"card"' "$1"; }
has_cards() { (($(cards_in "$1") >= $2)); }
# says FILE FILTER
says() { jq -e "$2" "$1" >/dev/null; }
folder_of() { dirname "$(grep -lF "\"$1\"" "$data"/people/*/person.json)"; }
prints() { program scopa-cli "${@:2}" | grep -F "$1" >/dev/null; }
stats() { program scopa-cli stats | jq -c .people; }
has_a_star() { stats | says - '.[1].stars > 0'; }
digests() { (cd "$data" && find "$@" -type f ! -name '*.bak' -exec sha256sum {} + | sort); }
nothing_broke() { [[ ! -e $data/damaged && ! -e $logs ]]; }

# A line for each setting, puzzle mark and milestone, which begins with its owner's name.
# The first person's id changes, so ids are left out.
belongings() {
  local -A file=([Rosa]=$settings [Tom]=$(folder_of Tom)/settings.json)
  for name in Rosa Tom; do
    {
      jq -c 'del(.window, .last_game.players[]?.person) | tostream | select(length == 2)' \
        "${file[$name]}"
      jq -c '{portrait, order}' "$(folder_of $name)/person.json"
      find "$(folder_of $name)" -name puzzles.json -exec jq -c '.marks | to_entries[]' {} +
      find "$(folder_of $name)" -path '*/earned-v1/*' -printf '%f\n'
    } | sed "s/^/$name /"
  done | sort
}
nothing_is_lost() { ! comm -23 "$results/belongings.txt" <(belongings) | grep .; }

# Enter plays the chosen card, but not as a double click would, nor in a run begun out of turn.
press_enter_until() {
  local deadline=$((SECONDS + 400))
  until "$@" &>/dev/null; do
    ((SECONDS < deadline)) || return 1
    xdotool key Return sleep "$pause"
  done
}

# No picture of the game's has the purple of plain_deck.py's back.
shows_own_deck() {
  screenshot "$1"
  (($(convert "$results/$1.png" -fuzz 3% -fill black +opaque '#602080' -fill white -opaque '#602080' \
    -format '%[fx:round(mean*w*h)]' info:) > 300))
}

type_in() { xdotool type --delay 100 "$1" && press Return; }

# begin_match GAME NAME, in 1.0.0, whose screens cannot change: so clicks are safe there.
begin_match() {
  launch --seed 2 --rules "$1"
  eventually matches_with "\"$1\"" saves
  check "a match of $1 is begun" press_enter_until has_cards "$(matches_with "\"$1\"" saves)" 4
  press Escape
  click 800 355 # Save under a name
  type_in "$2"
  check "and saved as $2" eventually matches_with "$2" saves
  close_game
}

# The number says how many people will then have played it.
play_the_days_deal() {
  launch --seed 1
  click 375 540 # Today
  check "the deal of the day is played" press_enter_until count_is "$1" '"day:' archive
  close_game
}

rosa_moves_in() {
  printf '%s\n' 'version = 1' 'name = "Una mano"' 'game = "scopa-italiana"' 'target = 0' \
    'ace = "takes-all"' >"$scratch/rules.toml"
  launch
  press Escape
  click 90 685 # Your name
  type_in Rosa
  click 1030 540 # Settings
  click 865 235  # No animation
  press Escape
  click 640 540 # Learn to play
  click 350 475 # The last capture
  press Return Return Return 2 Return Return
  sleep 2
  press Return Right space Return
  check "Rosa finishes a lesson" press_enter_until says "$settings" '.lessons_done == ["scopa-last"]'
  close_game
  play_the_days_deal 1
  launch --seed 1 "$(native "$scratch/rules.toml")"
  check "she keeps house rules" eventually test -s "$data/house-rules/Una mano.toml"
  check "and finishes a match by them" press_enter_until matches_with "Una mano" archive
  close_game
  begin_match escoba Domenica
}

tom_moves_in() {
  launch --seed 1
  click 180 685 # Add a player
  type_in Tom
  click 1030 540 # Settings
  click 700 181  # English
  click 865 235  # No animation
  click 775 293  # Never talk
  click 275 125  # Place
  click 280 450  # Tunis
  press Escape
  check "Tom has settings of his own" says "$(folder_of Tom)/settings.json" \
    '[.language, .speed, .talk, .place] == ["en", "none", "never", "tunis"]'
  click 510 540 # Puzzles
  click 250 125 # All puzzles
  click 250 300 # the first
  press Return Return
  check "he solves a puzzle" eventually says "$(folder_of Tom)/puzzles.json" '.marks[] == "first-try"'
  close_game
  launch --seed 3 # with which Enter alone wins
  click 240 540 # The tour
  press Return Right Return
  check "he plays a table of the tour" press_enter_until matches_with '"tour:' archive
  close_game
  check "and has a star" has_a_star
  play_the_days_deal 2
  begin_match scopa-italiana Rematch
}

# Last, since a new person would begin with these.
rosa_dresses_the_table() {
  launch
  click 60 685 # Rosa
  close_game
  python3 "$root/build/checks/plain_deck.py" "$scratch/Nonna.zip"
  launch "$(native "$scratch/Nonna.zip")"
  click 1070 672 # Use this deck
  check "Rosa imports a deck" eventually says "$settings" '.own_deck == "Nonna"'
  click 1030 560 # Settings
  click 890 181  # Italiano
  check "and prefers Italian" eventually says "$settings" '.language == "it"'
  close_game
}

# visit PICTURE TABS [KEY...], from the title's Continue.
visit() {
  for ((tabs = 0; tabs < $2; tabs++)); do xdotool key Tab sleep 0.2; done
  press Return "${@:3}"
  sleep 1
  screenshot "$1"
}

# look_round NAME TITLE, whose match in play has that title.
look_round() {
  local match
  match=$(matches_with "$2" saves)
  screenshot "$1-title"
  visit "$1-tour" 2 && press Escape Escape # the story may be open
  visit "$1-today" 3 && press Escape
  visit "$1-lessons" 4
  click 630 675 && screenshot "$1-puzzles" && press Escape Escape
  visit "$1-album" 5 && press Escape
  visit "$1-unfinished" 6
  click 280 125 && screenshot "$1-finished" && press Escape
  check "$1 continues $2" press_enter_until has_cards "$match" $(($(cards_in "$match") + 4))
}

check "1.0.0 installs" install "${old[0]}"
check "and is the program" prints 1.0.0 --version
pause=0.6
rosa_moves_in
tom_moves_in
rosa_dresses_the_table
files=$(digests archive saves decks house-rules) counts=$(stats)
belongings >"$results/belongings.txt"
cp -a "$data" "$results/data-1.0.0" && cp "$settings" "$results/data-1.0.0"

check "$version installs over it" install "${new[0]}"
check "and is the program" prints "$version" --version
pause=1.7
launch
check "every match, deck and rule file is unchanged" test "$(digests archive saves decks house-rules)" = "$files"
check "the counts are still $counts" test "$(stats)" = "$counts"
check "every setting, mark and milestone is with its owner" nothing_is_lost
look_round Rosa Domenica
check "with her own deck" shows_own_deck Rosa-table
close_game
launch "$(native "$data/house-rules/Una mano.toml")"
screenshot house-rules
check "the kept house rules deal a match" press_enter_until matches_with "Una mano" saves
check "in which she has her seat" says "$(matches_with "Una mano" saves)" \
  ".players[0].person == \"$(basename "$(folder_of Rosa)")\""
close_game
launch
visit Tom-chosen 9
look_round Tom Rematch
check "with the game's deck" refuses shows_own_deck Tom-table
close_game
check "nothing is lost by playing on" nothing_is_lost
check "nothing crashed or was set aside as damaged" nothing_broke

rm -rf "$data" "$settings"
cp -r "$fixtures/home-v1" "$data"
[[ -e $settings ]] || mv "$data/settings.json" "$settings"
cp -r "$fixtures/deck-v1" "$data/decks"
launch
screenshot 0.1.0-title
match=$(matches_with '"Léa"' saves)
check "in 0.1.0's folder, Léa continues" press_enter_until has_cards "$match" $(($(cards_in "$match") + 2))
close_game
check "and each has their finished matches" \
  test "$(stats | jq -c 'map([.name, .played]) | sort')" = '[["",2],["Léa",2],["Tom",2]]'
check "its deck is read" prints '"back": "back.png"' deck "$(native "$data/decks/Nonna")"
for file in "$fixtures"/*-v1.scopa; do
  check "its ${file##*/} is read" prints '"moves"' check "$(native "$file")"
done
launch "$(native "$fixtures/match-v1.scopa")"
screenshot 0.1.0-match
check "its match opens in the window" eventually matches_with "Domenica à Nice" saves
close_game
launch "$(native "$fixtures/house-rules-v1.toml")"
screenshot 0.1.0-house-rules
check "its house rules deal a match" press_enter_until count_is 2 "Nonna’s" saves # the other is above
close_game
check "nothing crashed or was set aside as damaged" nothing_broke
echo "All passed. Screenshots: $results"
