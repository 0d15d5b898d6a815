"""Gives the Windows Python under Wine what the tests need, and runs them."""

import sys
import tomllib

from .commands import BuildError, announce
from .project import ROOT, TOOLS, emptied
from .wine import wine_toolchain

# With their dependencies, which pip would choose for Linux.
_TEST_TOOLS = (
    *("pytest", "pytest-xdist", "colorama", "execnet", "iniconfig", "pluggy", "pygments"),
    *("babel", "fonttools"),
)


def pinned_test_tools() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    listed = project["dependency-groups"]["dev"] + project["tool"]["uv"]["constraint-dependencies"]
    pins = {each.partition("==")[0]: each for each in listed if isinstance(each, str)}
    return [pins[name] for name in _TEST_TOOLS]


def main() -> int:
    try:
        with wine_toolchain() as toolchain:
            announce("Installing the test tools and compiling the search")
            extras = emptied(TOOLS / "windows-tests")
            toolchain.install(*pinned_test_tools(), into=extras)
            toolchain.compile_search(extras)
            announce("Testing")
            # The game comes from the checkout, for the programs that tests start too.
            variables = {"PYTHONPATH": ";".join(map(toolchain.path, (ROOT, extras)))}
            pytest = ("-m", "pytest", *sys.argv[1:])
            print(toolchain.run_program(toolchain.python, *pytest, cwd=ROOT, environment=variables))
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    return 0
