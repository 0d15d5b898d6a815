"""Builds the downloads for one system into `dist/`, after installing the tools that it needs.

python build/package.py linux | windows | macos
"""

from importlib import import_module

if __name__ == "__main__":
    # By name, because mypy knows this package as `build.recipes`, a name that PyPI's `build` hides.
    raise SystemExit(import_module("recipes.main").main())
