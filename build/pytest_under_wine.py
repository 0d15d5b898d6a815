"""Runs the test suite with the Windows Python under Wine. Arguments go to pytest.

python build/pytest_under_wine.py [tests/storage ...]
"""

from importlib import import_module

if __name__ == "__main__":
    raise SystemExit(import_module("recipes.wine_tests").main())
