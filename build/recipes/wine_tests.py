"""Gives the Windows Python under Wine what the tests need, and runs them."""

import sys

from .commands import BuildError, announce
from .project import ROOT, TOOLS, emptied
from .wine import wine_toolchain

# With their dependencies, which pip would choose for Linux.
_TEST_TOOLS = (
    *("pytest", "pytest-xdist", "colorama", "execnet", "iniconfig", "pluggy", "pygments"),
    *("babel", "fonttools"),
)


def main() -> int:
    try:
        with wine_toolchain() as toolchain:
            announce("Installing the test tools and compiling the search")
            extras = emptied(TOOLS / "windows-tests")
            toolchain.install(*_TEST_TOOLS, into=extras)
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
