"""The Linux downloads: a .deb, and a tarball that runs where it is unpacked."""

import platform
import sys
import tarfile
from pathlib import Path

from . import deb
from .commands import BuildError, announce, install_programs, run
from .freeze import add_notices, freeze, self_test
from .libraries import elf_files, glibc_needed
from .project import DIST, VERSION, WORK, emptied
from .toolchain import find_conda, native_toolchain, python_parts_to_install

DEBIAN_11_GLIBC = (2, 31)
_PROGRAMS = {
    "gcc": "gcc libc6-dev",
    "objdump": "binutils",
    "patchelf": "patchelf",
    "dpkg-deb": "dpkg",
}


def build() -> list[Path]:
    if sys.platform != "linux":
        raise BuildError("the Linux packages can only be built on Linux")
    install_programs(_PROGRAMS, () if find_conda() else python_parts_to_install())
    toolchain, work = native_toolchain(), emptied(WORK / "linux")
    app = freeze(toolchain, work)
    _tidy_libraries(app)
    add_notices(app)
    glibc = _checked_glibc(app)
    self_test(toolchain, app / "scopa", app / "scopa-cli")
    announce("Packing")
    return [deb.pack(app, work, glibc), _tarball(app)]


def _tidy_libraries(app: Path) -> None:
    """Takes out symbols, the right to run, and search paths of the machines that built them."""
    libraries = elf_files(app / "_internal")
    # The libraries beside pygame-ce and Pillow were patched after linking: strip would break them.
    run("strip", "--strip-unneeded", *(f for f in libraries if f.parent.suffix != ".libs"))
    for library in libraries:
        if run("patchelf", "--print-rpath", library).startswith("/"):
            run("patchelf", "--remove-rpath", library)
    run("ldd", *libraries)  # fails on a library that can no longer be loaded
    for library in libraries:
        library.chmod(0o644)


def _checked_glibc(app: Path) -> str:
    needed = glibc_needed(app)
    version = ".".join(map(str, needed))
    if needed > DEBIAN_11_GLIBC:
        complaint = f"the app needs glibc {version}, so it will not run on Debian 11"
        if find_conda():
            raise BuildError(complaint)
        print(f"Warning: {complaint}. With micromamba installed, it is built to run there.")
    return version


def _tarball(app: Path) -> Path:
    def impersonal(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid = entry.gid = 0
        entry.uname = entry.gname = "root"
        return entry

    target = DIST / f"scopa-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(target, "w:gz", compresslevel=6) as archive:
        archive.add(app, f"scopa-{VERSION}", filter=impersonal)
    return target
