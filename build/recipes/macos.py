"""The macOS download: a disk image that holds Scopa.app."""

import os
import platform
import sys
import time
from contextlib import suppress
from pathlib import Path

from .commands import BuildError, announce, run
from .freeze import add_notices, freeze, self_test
from .libraries import macos_needed
from .project import DIST, VERSION, WORK, emptied
from .toolchain import native_toolchain

# Otherwise PyInstaller only warns of a bad signature, with which macOS calls the app damaged.
_STRICT_SIGNING = {
    "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1",
    "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1",
}
OLDEST_SYSTEM = "11.0"
_PAUSES_BEFORE_RETRY = (5, 15, 45, 90)  # seconds


def build() -> list[Path]:
    if sys.platform != "darwin":
        raise BuildError("the macOS app can only be built on a Mac")
    try:
        run("xcode-select", "--print-path")
    except BuildError as error:
        raise BuildError("install Apple's compiler first: xcode-select --install") from error
    # The target is for the compiler, and for `scopa.spec`.
    os.environ.update(_STRICT_SIGNING, MACOSX_DEPLOYMENT_TARGET=OLDEST_SYSTEM)
    toolchain, work = native_toolchain(), emptied(WORK / "macos")
    bundle = freeze(toolchain, work).with_name("Scopa.app")
    refuse_newer_binaries(bundle)
    programs = bundle / "Contents" / "MacOS"
    self_test(toolchain, programs / "scopa", programs / "scopa-cli")
    announce("Packing")
    return [_disk_image(bundle, emptied(work / "image"))]


def refuse_newer_binaries(bundle: Path) -> None:
    oldest = tuple(map(int, OLDEST_SYSTEM.split(".")))
    too_new = [
        f"{file.relative_to(bundle)} needs macOS {needed[0]}.{needed[1]}"
        for file, needed in sorted(macos_needed(bundle).items())
        if needed > oldest
    ]
    if too_new:
        advice = f"the app must run on macOS {OLDEST_SYSTEM}; build it with python.org's Python"
        raise BuildError("\n  - ".join([advice, *too_new]))


def _disk_image(bundle: Path, contents: Path) -> Path:
    run("ditto", bundle, contents / bundle.name)  # keeps the links and the ad-hoc signature
    (contents / "Applications").symlink_to("/Applications")
    add_notices(contents)
    target = DIST / f"scopa-{VERSION}-macos-{platform.machine()}.dmg"
    options = ("-volname", "Scopa", "-fs", "HFS+", "-format", "ULMO", "-ov")
    run_with_retries("hdiutil", "create", *options, "-srcfolder", contents, target)
    return target


def run_with_retries(*command: str | Path) -> str:
    """`hdiutil` fails with "Resource busy" while the system scans the new files."""
    for pause in _PAUSES_BEFORE_RETRY:
        with suppress(BuildError):
            return run(*command)
        time.sleep(pause)
    return run(*command)
