"""The tests run with the versions that the packages hold, and no tool's version is left open."""

import re
import tomllib
from importlib.metadata import distributions, version

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from recipes.project import ROOT
from recipes.wine_tests import pinned_test_tools


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def parsed(*lists):
    lines = [line for each in lists for line in each if isinstance(line, str)]
    return [Requirement(line) for line in lines if line and not line.startswith("#")]


def applies(requirement):
    return requirement.marker is None or requirement.marker.evaluate({"extra": ""})


PROJECT = tomllib.loads(text_of("pyproject.toml"))
GROUPS, UV = PROJECT["dependency-groups"], PROJECT["tool"]["uv"]
LIBRARIES = parsed(PROJECT["project"]["dependencies"])
PACKAGED = parsed(text_of("build/requirements.txt").splitlines())
TOOLS = parsed(
    PROJECT["build-system"]["requires"],
    *GROUPS.values(),
    UV["constraint-dependencies"],
    UV["build-constraint-dependencies"],
)
# By name, the pins that `uv run` obeys.
TESTED = {each.name: each for each in LIBRARIES + TOOLS if applies(each)}


def is_exact(requirement):
    return bool(re.fullmatch(r"==[\d.]+", str(requirement.specifier)))


def test_every_version_is_exact():
    assert [str(each) for each in [*TOOLS, *PACKAGED, *TESTED.values()] if not is_exact(each)] == []


def test_a_package_has_one_version_wherever_it_is_pinned():
    found = {}
    for each in filter(applies, filter(is_exact, LIBRARIES + TOOLS + PACKAGED)):
        found.setdefault(each.name, set()).add(str(each.specifier))
    assert {name: pins for name, pins in found.items() if len(pins) > 1} == {}


def test_these_tests_run_with_the_libraries_and_compiler_of_the_packages():
    packaged = {each.name: each.specifier for each in PACKAGED}
    names = [*(each.name for each in LIBRARIES if applies(each)), "cython", "setuptools"]
    assert {"include-group": "shipped"} in GROUPS["dev"]
    assert {name: version(name) for name in names if version(name) not in packaged[name]} == {}


def test_what_the_pinned_packages_need_is_pinned():
    installed = [each for each in distributions() if canonicalize_name(each.name) in TESTED]
    needed = filter(applies, parsed(*(each.requires or () for each in installed)))
    assert {canonicalize_name(each.name) for each in needed} - set(TESTED) == set()


def test_wine_gets_the_same_test_tools():
    tools = parsed(pinned_test_tools())
    assert [each.specifier for each in tools] == [TESTED[each.name].specifier for each in tools]


def test_the_checks_and_the_release_use_one_uv():
    checks, release = (
        re.findall(r"\buv==[\d.]+", text_of(name))
        for name in (".ci/run", ".github/workflows/release.yml")
    )
    assert checks == release != []
