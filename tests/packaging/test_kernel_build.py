"""Only a missing compiler lets a wheel be built without the kernel."""

import os
import runpy
import shutil
import subprocess
import sys
import zipfile

import pytest
from recipes.project import BUILD, ROOT

PROJECT = """
[project]
name = "tiny"
version = "1"
[tool.hatch.build.targets.wheel]
only-include = ["game"]
hooks.custom.path = "build/hatch_hook.py"
"""
UNIX_COMPILER = pytest.mark.skipif(sys.platform == "win32", reason="MSVC ignores CC and CFLAGS")


@pytest.fixture(scope="module")
def compiler():
    kernel = runpy.run_path(str(BUILD / "kernel.py"))
    try:
        kernel["check_compiler"]()
    except kernel["NoCompiler"]:
        # An installed binary shows that there is one, so that a broken probe cannot hide here.
        if sys.platform != "win32" and shutil.which("cc") and pytest.importorskip("_scopa_kernel"):
            raise
        pytest.skip("there is no compiler")


@pytest.fixture
def project(tmp_path):
    """The real build, with a kernel small enough to compile in a moment."""
    (tmp_path / "game/ai/kernel").mkdir(parents=True)
    (tmp_path / "build").mkdir()
    for name in (
        *("build/kernel.py", "build/hatch_hook.py", "game/ai/fingerprint.py"),
        *("game/ai/kernel/dialect.py", "game/ai/kernel/dialect.pxi"),
    ):
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    write_kernel(tmp_path, entry="ANSWER = 42")
    return tmp_path


def write_kernel(project, **modules):
    for name, source in modules.items():
        (project / "game/ai/kernel" / f"{name}.py").write_text(source)


def build_wheel(project, **variables):
    """Whether the wheel holds the kernel, or None if there is no wheel; and what was said."""
    pytest.importorskip("hatchling")
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    environment = {**os.environ, **variables}
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
    if done.returncode:
        return None, done.stderr
    with zipfile.ZipFile(next(project.glob("dist/*.whl"))) as wheel:
        return any(name.startswith("_scopa_kernel.") for name in wheel.namelist()), done.stderr


def test_with_a_compiler_the_wheel_holds_the_kernel(project, compiler):
    has_kernel, said = build_wheel(project)
    assert has_kernel, said


@UNIX_COMPILER
def test_without_a_compiler_the_wheel_is_plain(project):
    has_kernel, said = build_wheel(project, CC=str(project / "no-such-compiler"))
    assert has_kernel is False
    assert "no-such-compiler" in said
    assert "will search less" in said


@UNIX_COMPILER
def test_without_pythons_headers_the_wheel_is_plain(project, compiler):
    blind = project / "cc"
    blind.write_text(
        '#!/bin/sh\nfor word; do shift; case $word in -I*) ;; *) set -- "$@" "$word";; esac; done\n'
        'exec cc "$@"\n'
    )
    blind.chmod(0o755)
    has_kernel, said = build_wheel(project, CC=str(blind))
    assert has_kernel is False
    assert "Python.h" in said


def test_a_cython_error_fails_the_build(project):
    write_kernel(project, entry="def answer():\n    return misspelt_name")
    has_kernel, said = build_wheel(project)
    assert has_kernel is None
    assert "misspelt_name" in said


def test_an_error_in_the_c_fails_the_build(project, compiler):
    dialect = project / "game/ai/kernel/dialect.pxi"
    dialect.write_text(dialect.read_text() + '\ncdef extern from "no_such_header.h":\n    pass\n')
    has_kernel, said = build_wheel(project)
    assert has_kernel is None
    assert "no_such_header.h" in said


def test_a_broken_setuptools_is_not_taken_for_a_missing_compiler(project):
    (project / "broken").mkdir()
    (project / "broken/setuptools.py").write_text("raise ImportError('setuptools is broken')")
    has_kernel, said = build_wheel(project, PYTHONPATH=str(project / "broken"))
    assert has_kernel is None
    assert "setuptools is broken" in said


def join(project, entry, other):
    write_kernel(project, entry=f"from game.ai.kernel import other\n{entry}", other=other)
    return runpy.run_path(str(project / "build/kernel.py"))["joined_source"]()


@pytest.mark.parametrize(
    "second",
    [
        "def twice(): pass",
        "class twice: pass",
        "once, twice = 1, 2",
        "twice: Final[Int] = 2",
        "from math import pi as twice",
        "import os as twice",
    ],
)
def test_a_name_in_two_modules_is_reported_with_both(project, second):
    with pytest.raises(Exception, match=r"twice is defined in both entry\.py and other\.py"):
        join(project, "twice: Final[Int] = 1", second)


def test_a_name_of_the_dialect_is_taken(project):
    with pytest.raises(Exception, match=r"lowest is defined in both dialect\.py and other\.py"):
        join(project, "", "def lowest(): pass")


def test_two_modules_may_share_an_import_and_a_local_name(project):
    shared = "from math import pi\n__all__ = []\ndef {}():\n    local = pi\n"
    source = join(project, shared.format("one"), shared.format("two"))
    assert source.index("def two") < source.index("def one")
