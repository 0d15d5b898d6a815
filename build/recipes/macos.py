"""The macOS download: a disk image that holds Scopa.app."""

import platform
import sys
from pathlib import Path

from .commands import BuildError, announce, run
from .freeze import freeze, self_test
from .project import DIST, VERSION, WORK, emptied
from .toolchain import native_toolchain


def build() -> list[Path]:
    if sys.platform != "darwin":
        raise BuildError("the macOS app can only be built on a Mac")
    toolchain, work = native_toolchain(), emptied(WORK / "macos")
    bundle = freeze(toolchain, work).with_name("Scopa.app")
    programs = bundle / "Contents" / "MacOS"
    self_test(toolchain, programs / "scopa", programs / "scopa-cli")
    announce("Packing")
    return [_disk_image(bundle, emptied(work / "image"))]


def _disk_image(bundle: Path, contents: Path) -> Path:
    run("ditto", bundle, contents / bundle.name)  # keeps the links and the ad-hoc signature
    (contents / "Applications").symlink_to("/Applications")
    target = DIST / f"scopa-{VERSION}-macos-{platform.machine()}.dmg"
    options = ("-volname", "Scopa", "-fs", "HFS+", "-format", "ULMO", "-ov")
    run("hdiutil", "create", *options, "-srcfolder", contents, target)
    return target
