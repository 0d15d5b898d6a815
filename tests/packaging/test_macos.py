"""The Mac recipe's guards, with Apple's programs simulated."""

import re
from unittest.mock import Mock

import pytest
from recipes import libraries, macos
from recipes.commands import BuildError
from recipes.project import ROOT

# As otool prints them, for newer and older binaries. The other versions are not the system's.
BUILD_VERSION = """
      cmd LC_BUILD_VERSION
  cmdsize 32
 platform 1
    minos {}
      sdk 26.0
   ntools 1
     tool 3
  version 1167.5
"""
VERSION_MIN = """
      cmd LC_VERSION_MIN_MACOSX
  cmdsize 16
  version {}
      sdk 15.5
Load command 9
      cmd LC_SOURCE_VERSION
  cmdsize 16
  version 99.0
"""


@pytest.mark.parametrize("listing", [BUILD_VERSION, VERSION_MIN])
def test_a_binary_that_needs_more_than_macos_11_stops_the_build(tmp_path, monkeypatch, listing):
    monkeypatch.setattr(libraries, "run", lambda *command: listing.format(command[-1].name))
    (tmp_path / "15.0").write_text("not a binary")
    for name in "10.13", "11.0":
        (tmp_path / name).write_bytes(b"\xcf\xfa\xed\xfe")
    macos.refuse_newer_binaries(tmp_path)
    (tmp_path / "11.3").write_bytes(b"\xca\xfe\xba\xbe")
    with pytest.raises(BuildError, match=r"Python\s+- 11\.3 needs macOS 11\.3$"):
        macos.refuse_newer_binaries(tmp_path)


def test_a_busy_hdiutil_is_tried_again_but_not_for_ever(monkeypatch):
    monkeypatch.setattr(macos, "time", Mock())
    busy = BuildError("Resource busy")
    monkeypatch.setattr(macos, "run", Mock(side_effect=[busy, busy, "created"]))
    assert macos.run_with_retries("hdiutil") == "created"
    monkeypatch.setattr(macos, "run", Mock(side_effect=busy))
    with pytest.raises(BuildError, match="busy"):
        macos.run_with_retries("hdiutil")


def test_the_workflow_names_its_runners():
    workflow = (ROOT / ".github/workflows/release.yml").read_text(encoding="utf-8")
    runners = re.findall(r"(?:runner|runs-on): ([a-z][\w.-]+)", workflow)
    assert runners
    assert not [name for name in runners if "latest" in name]
