# shellcheck shell=bash disable=SC2034,SC2154
# Sourced by the checks, once they have a desktop: a new Windows in the folder `scratch`.

need wine:wine
# An accent and a space in every path, as in many players' names.
export WINEPREFIX=$scratch/prefix USER="Niccolò Rossi" LC_ALL=C.UTF-8 WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d"
unset SCOPA_HOME
trap 'wineserver --kill || true; wineserver --wait; stop_desktop; rm -rf "$scratch"' EXIT
{ wineboot --init && wine winecfg -v win10 && wineserver --kill && wineserver --wait; } &>/dev/null
{ wineserver --persistent && wineboot; } &>/dev/null

user=$WINEPREFIX/drive_c/users/$USER
app=$user/AppData/Local/Programs/Scopa
data=$user/AppData/Local/scopa

piped() { true | wine "$@" 2>&1 | cat; } # Python under Wine needs pipes
