"""Names in other scripts are drawn, ordered and edited rightly, or refused as they are typed."""

import pygame
import pytest
from fontTools.ttLib import TTFont
from pygame.event import Event

from game.model.home import Home
from game.ui.app import Options
from game.ui.draw import font_files
from game.ui.draw.font_files import FONT_FILES, can_draw, file_for, font_path, has_letter
from game.ui.draw.runs import runs_of
from game.ui.draw.text import Type
from game.ui.harness.pilot import Pilot, go_headless
from game.ui.scenes.household.person import PersonDialog
from game.ui.widgets.text_field import TextField

ALI, MARYAM = "علي", "مريم"
FACES = sorted(set(FONT_FILES) - {"arabic"})
BLACK = (0, 0, 0)


@pytest.fixture(autouse=True)
def system_folder(tmp_path, monkeypatch):
    """The system's only font folder, which starts empty."""
    folder = tmp_path / "fonts"
    folder.mkdir()
    monkeypatch.setattr(font_files, "_font_folders", lambda: [str(folder)])
    forget_fonts()
    yield folder
    forget_fonts()


def forget_fonts():
    font_files.system_fonts.cache_clear()
    file_for.cache_clear()


def pixels(surface):
    return surface.size, pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("face", FONT_FILES)
def test_coverage_agrees_with_fonttools(face):
    path = font_path(face)
    found = {code for code in range(0x3000) if has_letter(path, chr(code))}
    listed = {code for code in TTFont(path).getBestCmap() if code < 0x3000}
    assert found - {0} == listed - {0}


@pytest.mark.parametrize("face", FACES)
def test_greek_cyrillic_and_arabic_need_no_system_font(face):
    for run in runs_of(face, "Ελένη Ἀθηνᾶ Дмитрий Ґаля Әлия مُحَمَّد پگاه ١٢"):
        assert all(has_letter(run.file, letter) for letter in run.text)


@pytest.mark.parametrize("face", FACES)
def test_latin_text_is_drawn_by_its_font_alone(face):
    text = "À Léo de jouer… 11–7"
    drawn = Type(face, 23).render(text, BLACK)
    assert pixels(drawn) == pixels(pygame.font.Font(font_path(face), 23).render(text, True, BLACK))


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        (f"To {ALI} {MARYAM}.", ["To ", MARYAM, " ", ALI, "."]),
        (f"{ALI} 12 wins", ["12", " ", ALI, " wins"]),
        (f"{ALI}: 11–7", [ALI, ": 11–7"]),
        (f"{ALI} 11–7", [ALI, " 11–7"]),
        (f"{ALI}, {MARYAM}", [ALI, ", ", MARYAM]),
        (f"{ALI}12{MARYAM}.scopa", [MARYAM, "12", ALI, ".scopa"]),
        (f"{ALI}…", ["…", ALI]),
    ],
)
def test_a_name_is_ordered_without_disturbing_its_sentence(text, from_the_left):
    runs = runs_of("text", text)
    assert [run.text for run in runs] == from_the_left
    assert not any(run.is_reversed for run in runs if run.text.isdigit())


def test_arabic_is_joined_and_starts_on_the_right():
    type_ = Type("text", 40)
    assert type_.width(ALI) < sum(map(type_.width, ALI))
    image = type_.render("اسس", BLACK)  # only the first letter is tall
    ink = image.get_bounding_rect()
    assert image.subsurface(0, ink.top, image.width, 4).get_bounding_rect().left > image.width * 0.8
    assert image.width == type_.width("اسس")


def test_the_caret_follows_arabic_leftwards():
    field = TextField("name", "Name", MARYAM)
    places = [Type("text", 30).caret_x(MARYAM, place) for place in range(5)]
    assert places == sorted(set(places), reverse=True)
    field.press(Event(pygame.KEYDOWN, key=pygame.K_RIGHT))
    assert field.line.caret == 3


def test_other_scripts_use_a_system_font_and_pass_over_damaged_ones(system_folder):
    font = TTFont(font_path("serif-italic"))
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[ord("李")] = "A"
    font.save(system_folder / "whole.ttf")
    (system_folder / "empty.ttf").touch()
    (system_folder / "cut.ttf").write_bytes((system_folder / "whole.ttf").read_bytes()[:400])
    assert file_for("text", "李") == system_folder / "whole.ttf"
    assert not can_draw("龙")


def test_a_letter_that_nothing_draws_is_refused_with_a_message(tmp_path):
    go_headless()
    pilot = Pilot(Home.at(tmp_path / "home"), Options(language="en", size=(960, 600)))
    try:
        pilot.app.routes.menu()
        shell = pilot.scene.shell
        shell.stack.push(PersonDialog(shell, pilot.app.services.household))
        pilot.pass_time(1)
        field = pilot.widget("name")
        offered = field.text
        pilot.send(pygame.TEXTINPUT, text="李")
        assert (field.text, field.complaint) == (
            offered,
            "This computer has no font for that letter.",
        )
        pilot.send(pygame.TEXTINPUT, text=ALI)
        assert (field.text, field.complaint) == (ALI, "")
    finally:
        pilot.quit()
