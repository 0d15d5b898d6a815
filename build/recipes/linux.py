"""The Linux downloads: a .deb, and a tarball that runs where it is unpacked."""

import platform
import shutil
import sys
import tarfile
from datetime import UTC, datetime
from pathlib import Path
from string import Template

from .commands import BuildError, announce, install_programs, run
from .freeze import freeze, self_test
from .libraries import elf_files, glibc_needed
from .project import BUILD, DIST, ROOT, VERSION, WORK, emptied
from .toolchain import find_conda, native_toolchain

DEBIAN_11_GLIBC = (2, 31)
_TEMPLATES = BUILD / "linux"
_DESKTOP_FILES = {
    "scopa.desktop": "applications",
    "local.scopa.Scopa.metainfo.xml": "metainfo",
    "scopa.xml": "mime/packages",
}


def build() -> list[Path]:
    if sys.platform != "linux":
        raise BuildError("the Linux packages can only be built on Linux")
    install_programs({"gcc": "gcc libc6-dev", "objdump": "binutils", "dpkg-deb": "dpkg"})
    toolchain, work = native_toolchain(), emptied(WORK / "linux")
    app = freeze(toolchain, work)
    _strip_python(app)
    shutil.copy(ROOT / "LICENSE", app)
    glibc = _checked_glibc(app)
    self_test(toolchain, app / "scopa", app / "scopa-cli")
    announce("Packing")
    return [_deb(app, work, glibc), _tarball(app)]


def _strip_python(app: Path) -> None:
    """Only Python's own files: stripping breaks libraries that a wheel's repair has patched."""
    own = [f for f in elf_files(app) if f.name.startswith("libpython") or "lib-dynload" in f.parts]
    run("strip", "--strip-unneeded", *own)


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


def _deb(app: Path, work: Path, glibc: str) -> Path:
    tree, architecture = work / "deb", run("dpkg", "--print-architecture").strip()
    shutil.copytree(app, tree / "opt" / "scopa", symlinks=True)
    for program in "scopa", "scopa-cli":
        _place(tree / "usr" / "bin" / program).symlink_to(f"/opt/scopa/{program}")
    share = tree / "usr" / "share"
    for name, folder in _DESKTOP_FILES.items():
        _fill_in(name, share / folder / name, date=f"{datetime.now(UTC):%Y-%m-%d}")
    _add_icons(work / "stage" / "icons", share / "icons" / "hicolor")
    shutil.copy(ROOT / "LICENSE", _place(share / "doc" / "scopa" / "copyright"))
    kilobytes = sum(file.lstat().st_size for file in tree.rglob("*")) // 1024
    details = {"architecture": architecture, "glibc": glibc, "size": str(kilobytes)}
    _fill_in("control", tree / "DEBIAN" / "control", **details)
    run("chmod", "-R", "u=rwX,go=rX", tree)  # whatever the builder's umask
    target = DIST / f"scopa_{VERSION}_{architecture}.deb"
    # Debian 11's dpkg cannot read the zstd that Ubuntu's would choose.
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, target)
    return target


def _add_icons(icons: Path, theme: Path) -> None:
    for icon in icons.glob("*.png"):
        shutil.copy(icon, _place(theme / f"{icon.stem}x{icon.stem}" / "apps" / "scopa.png"))
    shutil.copy(ROOT / "assets" / "icon.svg", _place(theme / "scalable" / "apps" / "scopa.svg"))


def _fill_in(name: str, target: Path, **details: str) -> None:
    template = Template((_TEMPLATES / name).read_text(encoding="utf-8"))
    _place(target).write_text(template.substitute(details, version=VERSION), encoding="utf-8")


def _place(file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    return file
