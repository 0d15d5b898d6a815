"""Lets the tests import the recipes as `build/package.py` does."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "build"))
