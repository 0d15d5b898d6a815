"""The build's guards, and that its files agree with the game."""

import hashlib
import re
import sys
import tomllib

import pytest
from recipes import commands, downloads, freeze, lgpl, libraries, toolchain, wine
from recipes.commands import BuildError, run
from recipes.project import BUILD, ROOT, VERSION

from game.i18n.language import LANGUAGES


def text_of(*parts):
    return BUILD.joinpath(*parts).read_text(encoding="utf-8")


def test_the_wheel_and_the_packages_have_one_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["version"] == VERSION


def test_a_failing_program_stops_the_build_with_its_output():
    with pytest.raises(BuildError, match=r"status 1:\s+sorry"):
        run(sys.executable, "-c", "raise SystemExit('sorry')")


def test_a_download_at_the_limit_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "LARGEST", 4)
    file = tmp_path / "scopa.zip"
    file.write_bytes(b"123")
    downloads.check_size(file)
    file.write_bytes(b"1234")
    with pytest.raises(BuildError, match=r"scopa\.zip"):
        downloads.check_size(file)


def test_checksums_are_written_as_sha256sum_reads_them(tmp_path):
    (tmp_path / "scopa.zip").write_bytes(b"cards")
    downloads.write_checksums([tmp_path / "scopa.zip"], tmp_path / "sums")
    digest = hashlib.sha256(b"cards").hexdigest()
    assert (tmp_path / "sums").read_bytes() == f"{digest}  scopa.zip\n".encode()


def test_a_library_without_a_licence_is_noticed(tmp_path):
    for name in "SDL2.dll", "libz.so.1", "libzmq.so.1", "libssl-3.dll", "base.cpython-313.so":
        (tmp_path / name).touch()
    assert libraries.without_licence(tmp_path) == ["libssl-3.dll", "libzmq.so.1"]


def test_sqlite_has_its_notice_under_every_systems_name_for_it(tmp_path):
    for name in "libsqlite3.so.0", "sqlite3.dll", "libsqlite3.0.dylib":
        (tmp_path / name).touch()
    assert libraries.without_licence(tmp_path) == []
    assert "public domain" in text_of("licences", "SQLite.txt")


def test_windows_gets_its_own_requirements_and_not_the_macs():
    names = [pin.split("==")[0] for pin in wine.windows_requirements(text_of("requirements.txt"))]
    assert {"pygame-ce", "pefile"} <= set(names)
    assert "macholib" not in names


def test_tools_are_set_up_again_only_after_a_failure(tmp_path):
    folder, attempts = tmp_path / "tools", []

    def set_up():
        folder.mkdir()
        attempts.append(folder)
        if len(attempts) == 1:
            raise BuildError

    with pytest.raises(BuildError):
        toolchain.set_up_once(folder, set_up)
    for _ in range(2):
        toolchain.set_up_once(folder, set_up)
    assert len(attempts) == 2


def test_the_uninstaller_names_every_notice_beside_the_program(tmp_path):
    freeze.add_notices(tmp_path)
    deleted = re.findall(r'Delete "\$INSTDIR\\(.+\.txt)"', text_of("windows", "installer.nsi"))
    assert sorted(deleted) == sorted(each.name for each in tmp_path.iterdir())


def test_the_installer_speaks_as_many_languages_as_the_game():
    assert len(re.findall("MUI_LANGUAGE ", text_of("windows", "installer.nsi"))) == len(LANGUAGES)


@pytest.mark.parametrize("code", sorted(set(LANGUAGES) - {"en"}))
def test_the_linux_desktop_speaks_the_games_languages(code):
    assert f"Comment[{code}]=" in text_of("linux", "scopa.desktop")
    for name in "scopa.xml", "local.scopa.Scopa.metainfo.xml":
        assert f'xml:lang="{code}"' in text_of("linux", name)


def test_pygames_gpl_font_stops_the_build(tmp_path):
    (tmp_path / "pygame").mkdir()
    libraries.refuse_gpl_font(tmp_path)
    (tmp_path / "pygame" / "freesansbold.ttf").touch()
    with pytest.raises(BuildError, match="GPL"):
        libraries.refuse_gpl_font(tmp_path)


def test_the_lgpl_notice_must_name_the_versions_that_are_shipped(tmp_path):
    assert f"pygame-ce=={lgpl.LIBRARIES[0].version}\n" in text_of("requirements.txt")
    assert all(f"{each.version}: {each.source}" in lgpl.notice() for each in lgpl.LIBRARIES)
    library = tmp_path / "libsndfile.so.1"
    library.write_bytes(b"libsndfile-1.2.2")
    lgpl.check_versions(tmp_path)
    library.write_bytes(b"libsndfile-1.3.0")
    with pytest.raises(BuildError, match="libsndfile"):
        lgpl.check_versions(tmp_path)


def test_each_lgpl_source_is_fetched_or_named_as_missing(tmp_path, monkeypatch):
    library = lgpl.Library("Lib", "2.0", tmp_path.as_uri() + "/v{0}.tar.xz", "")
    monkeypatch.setattr(lgpl, "LIBRARIES", [library])
    monkeypatch.setattr(lgpl, "DIST", tmp_path / "dist")
    with pytest.raises(BuildError, match=r"v2\.0\.tar\.xz"):
        lgpl.fetch_sources()
    (tmp_path / "v2.0.tar.xz").write_bytes(b"source")
    fetched = {file.name: file.read_bytes() for file in lgpl.fetch_sources()}
    assert fetched == {"lib-2.0-source.tar.xz": b"source"}


def test_a_python_that_cannot_make_a_venv_is_told_what_it_lacks(monkeypatch):
    monkeypatch.setattr(toolchain, "find_spec", lambda name: None)
    assert "python3-venv" in toolchain.python_parts_to_install()[0]


def on_a_computer_with(monkeypatch, *programs):
    """For an ordinary user. Returns the commands that the build runs there."""
    ran = []
    monkeypatch.setattr("shutil.which", lambda name: name if name in programs else None)
    monkeypatch.setattr("os.geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr(commands, "run", lambda *words: ran.append(words))
    return ran


@pytest.mark.parametrize(
    ("programs", "advice"),
    [
        (["apt-get"], r"apt-get install wine wine64 gcc-mingw\S+ nsis\n.*micromamba"),
        (["wine"], r"these programs: x86_64-w64-mingw32-gcc, makensis\n.*micromamba"),
        (["apt-get", "sudo"], r"first:\n.*micromamba"),
    ],
)
def test_everything_that_a_build_lacks_is_named_at_once(monkeypatch, programs, advice):
    ran = on_a_computer_with(monkeypatch, *programs)
    with pytest.raises(BuildError, match=advice), wine.wine_toolchain(makensis="nsis"):
        pass
    assert ran == []


def test_only_the_missing_programs_are_installed(monkeypatch):
    ran = on_a_computer_with(monkeypatch, "apt-get", "sudo", "gcc")
    commands.install_programs({"gcc": "gcc libc6-dev", "objdump": "binutils"})
    assert (ran[-1][0], *ran[-1][-2:]) == ("sudo", "--no-install-recommends", "binutils")


def test_a_refused_installation_says_what_to_run_as_root(monkeypatch):
    def refuse(*words):
        raise BuildError("not in the sudoers file")

    on_a_computer_with(monkeypatch, "apt-get", "sudo")
    monkeypatch.setattr(commands, "run", refuse)
    with pytest.raises(BuildError, match=r"sudoers file\n.*apt-get install binutils"):
        commands.install_programs({"objdump": "binutils"})


def test_the_release_tests_with_the_python_that_it_ships():
    workflow = text_of("..", ".github", "workflows", "release.yml")
    assert f'UV_PYTHON: "{toolchain.PYTHON_RELEASE}"' in workflow
