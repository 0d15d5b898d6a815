"""`scopa --self-test`: proves without a screen that an installation is whole."""

import io
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import pygame

from game.ai.baselines import greedy_move
from game.ai.loader import COMPILED
from game.ai.profiles import TRAINED, profile_for
from game.controller.own_decks import RASTER_FORMATS, read_pixels
from game.engine.cards import PACK, Suit
from game.i18n.language import LANGUAGES, _, current_language, set_language
from game.licences import DISTRIBUTIONS, licences
from game.model.characters import characters
from game.model.faces import PORTRAITS
from game.model.home import Home
from game.model.keepsakes import keepsakes
from game.model.places import Felt, places
from game.model.settings import FREE_BACKS, Settings
from game.model.story import things
from game.resources import asset
from game.rulesets.catalogue import catalogue
from game.ui.app import Options
from game.ui.cards.deck import deck_for
from game.ui.cards.large_print import MARKS, mark_path
from game.ui.draw.font_files import FONT_FILES, font_path, has_letter
from game.ui.draw.scenery import files_of
from game.ui.draw.text import Type
from game.ui.harness.pilot import Pilot, go_headless
from game.ui.people.anchors import anchors_of
from game.ui.people.figures import LAYERS
from game.ui.platform.ambience import ambience_file
from game.ui.platform.audio import SOUNDS, sound_files
from game.ui.platform.music import tune_file
from game.ui.platform.speech import find_voice
from game.ui.platform.synthesisers import Prism
from game.ui.table.count.dialog import RoundScoreDialog

Checks = Iterator[tuple[str, Callable[[], object]]]  # a name, and what raises if it is not there

RULE_SETS = 19
_PICTURE_SIZE = (40, 40)
_CAMERA_MAKER = 0x010F


def run_self_test() -> int:
    go_headless()
    pygame.display.init()
    groups = {
        "cards": _cards,
        "pictures": _pictures,
        "picture formats": _picture_formats,
        "people": _people,
        "sounds": _sounds,
        "speech": _speech,
        "fonts": _fonts,
        "translations": _translations,
        "rule sets": _rule_sets,
        "search": _search,
        "licences": _licences,
        "a round": _round,
    }
    failed = False
    for title, checks in groups.items():
        faults = list(_faults(checks()))
        print(f"{title}: {'FAILED' if faults else 'ok'}", flush=True)
        for fault in faults:
            print(f"  {fault}".encode("ascii", "backslashreplace").decode(), flush=True)
        failed |= bool(faults)
    print("The self-test failed." if failed else "The self-test passed.")
    return int(failed)


def _faults(checks: Checks) -> Iterator[str]:
    try:
        for name, check in checks:
            try:
                check()
            except Exception as error:
                yield f"{name}: {str(error) or type(error).__name__}"
    except Exception as error:  # the list itself needs something that is missing
        yield f"{type(error).__name__}: {error}"


def _require(condition: object, fault: str = "missing") -> None:
    if not condition:
        raise LookupError(fault)


def _each_file(paths: Iterable[Path], load: Callable[[Path], object]) -> Checks:
    def check(path: Path) -> None:
        _require(path.is_file())
        load(path)

    for path in sorted(set(paths)):
        yield f"{path.parent.name}/{path.name}", partial(check, path)


def _cards() -> Checks:
    decks = [
        deck_for(settings, rule_set, Path())
        for settings in (
            Settings(deck="italian"),
            Settings(deck="spanish"),
            Settings(deck="french"),
            Settings(large_cards=True),
        )
        for rule_set in catalogue().values()
    ]
    faces = [deck.path(card) for deck in decks for card in PACK]
    signs = [deck.sign_path(suit) for deck in decks for suit in Suit]
    marks = map(mark_path, MARKS.values())
    backs = [asset("cards", "backs", f"{back}.svg") for back in (*FREE_BACKS, *places())]
    yield from _each_file(
        [*faces, *signs, *marks, *backs],
        lambda path: pygame.image.load_sized_svg(path, _PICTURE_SIZE),
    )


def _pictures() -> Checks:
    files = [file for each in (*places().values(), *Felt) for file in files_of(each)]
    yield from _each_file([asset("icon.png"), asset("tour", "map.jpg"), *files], pygame.image.load)
    drawings = [asset("keepsakes", f"{each}.svg") for each in keepsakes()]
    drawings += [asset("tour", "things", f"{each}.svg") for each in things()]
    yield from _each_file(drawings, lambda path: pygame.image.load_sized_svg(path, _PICTURE_SIZE))
    yield from _each_file([asset("tour", "stops.toml")], Path.read_bytes)


def _picture_formats() -> Checks:
    from PIL import Image

    def write_and_read(name: str) -> None:
        stream, note = io.BytesIO(), Image.Exif()
        note[_CAMERA_MAKER] = "Scopa"
        Image.new("RGB", _PICTURE_SIZE).save(stream, name, exif=note)
        _require(read_pixels(stream.getvalue(), name, 10)[1] == (10, 10), "it is misread")

    for name in RASTER_FORMATS:
        yield name, partial(write_and_read, name)


def _people() -> Checks:
    layers = [asset("people", each, f"{name}.svg") for each in characters() for name in LAYERS]
    portraits = [asset("portraits", f"{each}.svg") for each in PORTRAITS]
    yield from _each_file(
        [*layers, *portraits], lambda path: pygame.image.load_sized_svg(path, _PICTURE_SIZE)
    )
    for each in characters():
        yield f"{each}/anchors.toml", partial(anchors_of, each)


def _sounds() -> Checks:
    pygame.mixer.init()
    for name in SOUNDS:
        # Variants are numbered from 1, so a gap shows too.
        numbers = range(1, max(1, len(sound_files(name))) + 1)
        files = [asset("sounds", f"{name}-{number}.ogg") for number in numbers]
        yield from _each_file(files, pygame.mixer.Sound)
    for file_of in (tune_file, ambience_file):
        yield from _each_file(map(file_of, places()), pygame.mixer.music.load)
    pygame.mixer.quit()


def _speech() -> Checks:
    # Only that the library loads and answers: a computer need have no voice.
    if isinstance(voice := find_voice(), Prism):
        yield "Prism", voice.find_reader


def _fonts() -> Checks:
    pygame.font.init()
    yield from _each_file(
        map(font_path, FONT_FILES), lambda path: pygame.font.Font(path, 20).size("Scopa")
    )
    for letter in "ΩЖع":
        is_bundled = any(has_letter(font_path(face), letter) for face in FONT_FILES)
        yield f"the letter {letter}", partial(_require, is_bundled)
    yield "Arabic", _join_arabic


def _join_arabic() -> None:
    width, name = Type("text", 40).width, "علي"
    _require(width(name) < sum(map(width, name)), "its letters are not joined")


def _translations() -> Checks:
    def speak(path: Path) -> None:
        before = current_language()
        set_language(path.stem)
        try:
            _require(_("New game") != "New game", "translates nothing")
        finally:
            set_language(before)

    codes = set(LANGUAGES) - {"en"}
    yield from _each_file((asset("locale", f"{code}.po") for code in codes), speak)


def _rule_sets() -> Checks:
    found = len(catalogue())
    yield "rulesets/data", partial(_require, found >= RULE_SETS, f"{found} of {RULE_SETS} found")


def _search() -> Checks:
    yield "the compiled search", partial(_require, COMPILED)
    networks = [file for file in TRAINED.iterdir() if file.name.endswith(".network")]
    yield "the trained networks", partial(_require, networks)
    for key, rule_set in catalogue().items():
        yield f"the policy for {key}", partial(profile_for, rule_set.rules, rule_set.seatings[0])


def _licences() -> Checks:
    # In a plain install each library is its own package, and answers for its own licence.
    if getattr(sys, "frozen", False):
        for name in ("Python", "SDL", "MuseScore General", *DISTRIBUTIONS):
            yield name, partial(_require, licences().get(name))


def _round() -> Checks:
    yield "Scopa against the computer", _play_a_round


def _play_a_round() -> None:
    with tempfile.TemporaryDirectory(prefix="scopa-", ignore_cleanup_errors=True) as folder:
        home = Home.at(folder)
        pilot = Pilot(home, Options(language="en", size=(960, 600), seed=1, rules="scopa"))
        try:
            pilot.play_on(
                lambda turn: greedy_move(turn.selection.view),
                lambda: isinstance(pilot.scene, RoundScoreDialog),
            )
        finally:
            pilot.quit()
        _require(any(home.archive.glob("*.scopa")), "the match was not saved")
