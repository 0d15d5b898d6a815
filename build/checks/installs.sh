#!/usr/bin/env bash
# Installs the last commit from a wheel and from a git URL, and self-tests each away from here.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

try() {
  echo "== $1"
  python3 -m venv "$1"
  "$1/bin/pip" install --quiet "$2"
  "$1/bin/scopa" --self-test
  echo '{"op": "rules"}' | "$1/bin/scopa-cli" serve | grep -q escoba
  "$1/bin/python" -c 'from game.licences import licences; print("Licences:", *licences())'
}

try from-git "git+file://$root"
git clone --quiet "$root" source
from-git/bin/pip wheel --quiet --no-deps --wheel-dir wheels ./source
rm -rf source
try from-wheel wheels/scopa-*.whl
echo "All passed."
