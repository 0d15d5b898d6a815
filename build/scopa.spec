"""PyInstaller's recipe: `scopa` and `scopa-cli` in one folder, from the staged copy given."""

import os
import pkgutil
import re
import sys
from importlib.util import find_spec
from pathlib import Path

STAGE = Path(sys.argv[-1])
sys.path.insert(0, str(STAGE))

import PIL

from game import __version__
from game.i18n.language import LANGUAGES
from game.ui.draw.font_files import FONT_FILES, font_path

PRISM = find_spec("prism")  # speech, on Windows and macOS
# Without `_hashlib` and `ssl` no OpenSSL is bundled; Python has its own SHA-256.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "multiprocessing", "_uuid", "_wmi"),
    *("tkinter", "curses", "readline", "unittest", "pydoc", "setuptools", "pkg_resources"),
    *("Cython", "cython", "numpy", "pygame.freetype", "pygame._freetype"),
    *(() if PRISM else ("asyncio",)),
]
# Pillow reads a camera's notes with its TIFF plugin, and a phone's JPEG with the MPO one.
PILLOW_PLUGINS = ("Png", "Jpeg", "WebP", "Gif", "Bmp", "Tiff", "Mpo")
UNUSED_PILLOW = [
    *("_avif", "_imagingcms", "_imagingft", "_imagingmorph", "_imagingtk"),
    *("ImageCms", "ImageFont", "ImageQt", "ImageShow", "ImageTk"),
    *(
        module.name
        for module in pkgutil.iter_modules(PIL.__path__)
        if module.name.endswith("ImagePlugin")
        and module.name.removesuffix("ImagePlugin") not in PILLOW_PLUGINS
    ),
]
# Every system has these, and the build machine's copies could be too new for the player's.
SYSTEM_LIBRARIES = re.compile(r"libstdc\+\+|libgcc_s|ucrtbase|api-ms-win-", re.IGNORECASE)
GPL_FONT = "freesansbold.ttf"  # pygame's default, which the game never asks for
COPYRIGHT = "MIT licence. Copyright The Scopa developers."
MATCH_TYPE = "local.scopa.match"
# macOS shows the reason when it asks whether the file chooser may look in one of these.
GUARDED_PLACES = (
    "DesktopFolder",
    "DocumentsFolder",
    "DownloadsFolder",
    "RemovableVolumes",
    "NetworkVolumes",
)
REASON_TO_LOOK = "Scopa opens and saves the matches, house rules and card pictures that you choose."


def data_files():
    game = [file for file in (STAGE / "game").rglob("*") if file.is_file()]
    for file in game:
        if file.suffix not in (".py", ".pyc", ".pxi"):
            yield str(file), str(file.parent.relative_to(STAGE))
    for face, (package, _) in FONT_FILES.items():
        yield str(font_path(face)), f"{package}/files"


def speech_libraries():
    """Prism adds their folder to its path as it runs, so no analysis finds them."""
    files = Path(PRISM.origin).with_name("_native").iterdir() if PRISM else ()
    return [(str(file), "prism/_native") for file in files if file.suffix != ".lib"]


def modules_loaded_by_name():
    commands = [f"game.cli.{file.stem}" for file in (STAGE / "game" / "cli").glob("[!_]*.py")]
    speech = ["prism", "_cffi_backend"] if PRISM else []
    return [*commands, *speech, *{package for package, _ in FONT_FILES.values()}]


def libraries():
    """Each once. On Windows pygame's hook adds copies of its DLLs, 2 MB of the zip."""
    for name, source, kind in analysis.binaries:
        file = Path(source)
        if file.suffix == ".dll" and file.parent.name == "pygame":
            yield str(Path("pygame", file.name)), source, kind
        elif not SYSTEM_LIBRARIES.match(Path(name).name):
            yield name, source, kind


def windows_details(name, description):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    strings = {
        "CompanyName": "The Scopa developers",
        "FileDescription": description,
        "FileVersion": __version__,
        "InternalName": name,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": "Scopa",
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in strings.items()])
    translation = info.VarStruct("Translation", [0x0409, 1200])
    return {
        "icon": str(STAGE / "icons" / "scopa.ico"),
        "manifest": str(Path(SPECPATH, "windows", "scopa.manifest")),
        "version": info.VSVersionInfo(
            info.FixedFileInfo(numbers, numbers),
            [info.StringFileInfo([table]), info.VarFileInfo([translation])],
        ),
    }


def program(name, description, console):
    other = "scopa" if console else "scopa-cli"
    return EXE(
        archive,
        [script for script in analysis.scripts if script[0] != other],
        name=name,
        console=console,
        exclude_binaries=True,
        upx=False,  # packed programs alarm virus scanners
        **(windows_details(name, description) if sys.platform == "win32" else {}),
    )


analysis = Analysis(
    [str(STAGE / "scopa.py"), str(STAGE / "scopa-cli.py")],
    pathex=[str(STAGE)],
    binaries=speech_libraries(),
    datas=list(data_files()),
    hiddenimports=modules_loaded_by_name(),
    excludes=[*UNUSED_MODULES, *(f"PIL.{name}" for name in UNUSED_PILLOW)],
)
archive = PYZ(analysis.pure)
folder = COLLECT(
    program("scopa", "Scopa", console=False),
    program("scopa-cli", "Scopa command line", console=True),
    sorted(set(libraries())),
    [each for each in analysis.datas if Path(each[0]).name != GPL_FONT],
    name="scopa",
    upx=False,
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Scopa.app",
        icon=str(STAGE / "icons" / "scopa.icns"),
        bundle_identifier="local.scopa.Scopa",
        version=__version__,
        info_plist={
            # Stated, because PyInstaller could take both from the console program.
            "CFBundleExecutable": "scopa",
            "LSBackgroundOnly": False,
            "CFBundleLocalizations": list(LANGUAGES),
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": os.environ["MACOSX_DEPLOYMENT_TARGET"],
            "NSHighResolutionCapable": True,
            **{f"NS{place}UsageDescription": REASON_TO_LOOK for place in GUARDED_PLACES},
            "NSHumanReadableCopyright": COPYRIGHT,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Scopa match",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [MATCH_TYPE],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": MATCH_TYPE,
                    "UTTypeDescription": "Scopa match",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["scopa"]},
                }
            ],
        },
    )
