"""Putting an imported deck right in the preview, and how its cards are then shown."""

import io
import struct

import pygame
import pytest
from pygame import Rect, Surface

from game.engine.cards import PACK, Suit, parse_card
from game.model.settings import Settings
from game.resources import asset
from game.rulesets.catalogue import catalogue
from game.storage.decks.reading import Guess, read_deck
from game.ui.cards.deck import deck_for
from game.ui.cards.faces import face
from game.ui.cards.masters import Masters
from game.ui.cards.own_draft import DeckDraft
from game.ui.cards.sheet_cutting import cells_of, counts_shown
from game.ui.widgets.label import Label
from tests.storage.decks.samples import as_folder, drawn_sheet, numbered, plain_deck, png
from tests.ui.tables import drop, on_screen

STYLES = "gutters", "clear", "outlines", "rounded", "bare"
RED, BLUE, WHITE = (200, 0, 0, 255), (0, 0, 200, 255), (255, 255, 255, 255)


def encoded(picture, kind="png"):
    stream = io.BytesIO()
    pygame.image.save(picture, stream, kind)
    return stream.getvalue()


def blue_at_top_left():
    picture = Surface((32, 48))
    picture.fill(RED)
    picture.fill(BLUE, (0, 0, 16, 24))
    return picture


def sheet_of(columns, margin=0, gutter=0, card=(30, 50)):
    """Each cell has ten times its row as its red, and ten times its column as its green."""
    across, down = card[0] + gutter, card[1] + gutter
    sheet = Surface((columns * across - gutter + 3 * margin, 4 * down - gutter + 3 * margin))
    sheet.fill(WHITE)
    cells = []
    for row in range(4):
        for column in range(columns):
            cells.append(Rect((margin + column * across, 2 * margin + row * down), card))
            sheet.fill((10 * row, 10 * column, 200 * ((row + column) % 2)), cells[-1])
    return sheet, cells


def previewing(launch, path):
    pilot = launch()
    drop(pilot, path)
    pilot.wait_for_input()
    return pilot


def use(pilot):
    pilot.click("import")
    pilot.wait_for_input()


def colour_of(deck, card, at=(1, 1)):
    return tuple(pygame.image.load(deck.path(parse_card(card))).get_at(at))


def test_cards_are_exchanged_and_turned_with_a_controller(launch, tmp_path):
    files = plain_deck() | {"1D.png": encoded(blue_at_top_left())}
    pilot = previewing(launch, as_folder(tmp_path / "Sarde", files))
    pilot.click("suits:latin", "card:1D")

    def push(*buttons):
        for name in buttons:
            pilot.pass_time(1)
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            pilot.send(pygame.CONTROLLERBUTTONDOWN, button=button)
            pilot.send(pygame.CONTROLLERBUTTONUP, button=button)

    push("DPAD_RIGHT", "DPAD_DOWN", "A", "A", *["DPAD_DOWN"] * 3, "A")
    assert pilot.scene.layer.focused.key == "card:2C"
    push("A", "B")  # lets go of the card, and stays
    use(pilot)
    deck = pilot.app.display.art("scopa").deck
    assert colour_of(deck, "1D")[:2] == (Suit.CUPS, 2)
    assert colour_of(deck, "2C") == pytest.approx(RED, abs=5)
    assert colour_of(deck, "2C", (4, 8)) == pytest.approx(BLUE, abs=5)


def test_french_pictures_take_each_games_own_places(launch, tmp_path):
    pilot = previewing(launch, as_folder(tmp_path / "Poker", plain_deck()))
    assert not pilot.scene.layer.find("import")  # until the question is answered
    pilot.click("suits:french")
    assert "Diamonds" in on_screen(pilot)
    use(pilot)
    for game, coins, eight in ("scopa", 3, 8), ("scopa-italiana", 0, 8), ("chkobba", 0, 9):
        deck = pilot.app.display.art(game).deck
        ours = deck_for(Settings(deck="french"), catalogue()[game], tmp_path)
        assert colour_of(deck, "8D")[:2] == (coins, eight)
        assert (deck.dress, deck.names) == ("own", ours.names)
        assert [deck.path(card).stem for card in PACK] == [ours.path(card).stem for card in PACK]
        assert deck.sign_path(Suit.COINS) == ours.sign_path(Suit.COINS)


def test_the_player_chooses_between_equal_decks(launch, tmp_path):
    as_folder(tmp_path / "both" / "new", plain_deck())
    as_folder(tmp_path / "both" / "old", plain_deck() | {"7D.png": png(colour=BLUE[:3])})
    pilot = previewing(launch, tmp_path / "both")
    pilot.click("deck:old")
    pilot.wait_for_input()
    pilot.click("suits:latin")
    use(pilot)
    assert colour_of(pilot.app.display.art("scopa").deck, "7D") == BLUE


def test_a_sheet_is_cut_by_the_grid_that_the_player_sets(launch, tmp_path):
    path = tmp_path / "sheet.png"
    path.write_bytes(encoded(sheet_of(12, margin=9, gutter=4, card=(25, 50))[0]))
    pilot = previewing(launch, path)
    assert pilot.widget("columns").spoken() == "Columns: 12"
    pilot.click("columns")
    assert pilot.widget("columns").spoken() == "Columns: 13"
    pilot.press(pygame.K_LEFT)
    pilot.click("suits:latin", "ace:last")
    use(pilot)
    deck = pilot.app.display.art("scopa").deck
    assert deck.ratio == 0.5
    for corner in (0, 0), (24, 49):
        assert colour_of(deck, "8S", corner)[:2] == (20, 80)
    assert colour_of(deck, "1S")[:2] == (20, 110)


@pytest.mark.parametrize(
    ("size", "grid", "style", "kind"),
    [
        *(((1920, 1385), (4, 10), style, "PNG") for style in STYLES),
        ((1920, 1385), (4, 10), "rounded", "JPEG"),
        ((1920, 1385), (5, 12), "outlines", "PNG"),
        ((1200, 800), (4, 12), "gutters", "JPEG"),
        ((1200, 800), (5, 13), "clear", "PNG"),
        ((1200, 800), (6, 14), "rounded", "PNG"),
        ((1300, 600), (4, 10), "bare", "PNG"),
    ],
)
def test_a_sheets_gutters_and_edges_give_its_grid(tmp_path, size, grid, style, kind):
    as_folder(tmp_path, {"scan.png": drawn_sheet(size, *grid, style, kind)})
    reading = DeckDraft(read_deck(tmp_path)).reading
    assert (reading.sheet.rows, reading.sheet.columns) == grid
    assert Guess.GRID not in reading.guesses
    assert reading.likely_suits.value == ("french" if grid[1] >= 13 else "latin")


def test_cards_that_touch_and_have_no_edge_are_cut_between_their_figures():
    sheet = Surface((1920, 1280))
    sheet.fill("ivory")
    for card in PACK:
        path = asset("cards", "castilian", f"{card}.svg")
        picture = pygame.image.load_sized_svg(path, (192, 320))
        pygame.draw.rect(picture, "ivory", picture.get_rect(), 8)
        sheet.blit(picture, (192 * (card.value - 1), 320 * card.suit))
    sheet.fill("darkgreen", (0, 0, 4, 4))  # a rounded corner, on a cloth that shows nowhere else
    assert counts_shown(sheet) == ([4], [10])


def test_a_sheet_with_nothing_to_go_by_says_that_its_grid_is_a_guess(launch, tmp_path):
    pilot = previewing(launch, as_folder(tmp_path / "Sarde", {"scan.png": png(1920, 1385)}))
    assert pilot.widget("columns").spoken() == "Columns: 10"
    assert "rows and columns are a guess" in pilot.scene.introduction()
    pilot.click("columns")
    assert "rows and columns are a guess" not in pilot.scene.introduction()


@pytest.mark.parametrize(
    ("count", "answer", "shown"), [(52, "ace:last", [12, 5, 50]), (41, "order:ranks", [0, 24, 39])]
)
def test_the_preview_asks_how_a_run_of_numbers_runs(launch, tmp_path, count, answer, shown):
    pilot = previewing(launch, as_folder(tmp_path / "Run", numbered(count)))
    assert Guess.RANKS.value in on_screen(pilot)
    pilot.click("suits:latin", answer)
    assert pilot.widget(answer).is_chosen
    pilot.loop.draw()
    place = pilot.widget("card:7D").rect.center
    assert pilot.app.window.surface.get_at(place)[:3] == pytest.approx((shown[1], 0, 0), abs=1)
    assert Guess.RANKS.value not in on_screen(pilot)
    use(pilot)
    deck = pilot.app.display.art("scopa").deck
    assert [colour_of(deck, card)[0] for card in ("1D", "7D", "10B")] == shown
    assert deck.shows_own_back == (count == 41)


def test_an_order_that_would_lack_a_card_is_refused(launch, tmp_path):
    files = {name: data for name, data in numbered(52).items() if name != "9.png"}
    pilot = previewing(launch, as_folder(tmp_path / "Run", files))
    preview = pilot.scene
    pilot.click("ace:last")
    assert "no picture for" in on_screen(pilot)
    pilot.click("answer:0")
    assert pilot.scene is preview and pilot.widget("ace:first").is_chosen


@pytest.mark.parametrize(("margin", "gutter"), [(0, 0), (12, 0), (12, 5), (1, 9)])
def test_margins_and_gutters_are_left_out(margin, gutter):
    sheet, cells = sheet_of(13, margin, gutter)
    assert cells_of(sheet, 4, 13) == cells


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (400, 2), (150, 100)])
def test_any_grid_stays_on_any_sheet(size):
    sheet = Surface(size)
    sheet.set_at((size[0] - 1, size[1] - 1), WHITE)
    assert all(cell and sheet.get_rect().contains(cell) for cell in cells_of(sheet, 6, 15))


@pytest.mark.parametrize(
    ("orientation", "mirrored", "angle"),
    [(2, 1, 0), (3, 0, 180), (4, 1, 180), (5, 1, 90), (6, 0, 90), (7, 1, 270), (8, 0, 270)],
)
def test_a_photo_stands_as_its_camera_noted(tmp_path, orientation, mirrored, angle):
    stored = pygame.transform.flip(blue_at_top_left(), mirrored, False)
    jpeg = encoded(pygame.transform.rotate(stored, angle), "jpg")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    photo = jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]
    draft = DeckDraft(read_deck(as_folder(tmp_path, plain_deck() | {"7D.png": photo})))
    assert tuple(draft.pictures[parse_card("7D")].get_at((4, 4))) == pytest.approx(BLUE, abs=12)


@pytest.mark.parametrize(("height", "zoom"), [(80, 100), (260, 100), (170, 150)])
def test_a_released_deck_opens_with_its_values_clear_of_the_picture(launch, home, height, zoom):
    as_folder(home.decks / "Sarde", {f"{card}.png": png(50, 100, BLUE[:3]) for card in PACK})
    pilot = launch(settings={"deck": "own", "own_deck": "Sarde", "zoom": zoom})
    deck = pilot.app.display.art("scopa").deck
    assert (deck.dress, deck.is_french) == ("own", False)
    card = face(Masters(300), deck, parse_card("10D"), height)
    picture = pygame.mask.from_threshold(card, BLUE, (30, 30, 30, 255))
    (place,) = picture.get_bounding_rects()
    assert picture.count() > 0.98 * place.width * place.height
    assert place.width / place.height == pytest.approx(0.5, abs=0.02)
    ink = pygame.mask.from_threshold(card, (0, 0, 0), (90, 90, 90, 255)).get_bounding_rects()
    value = ink[0].unionall(ink)
    assert value.bottom < place.top
    assert value.right < card.width * 0.5


def with_a_back(tmp_path):
    return as_folder(tmp_path / "Nonna", plain_deck() | {"back.png": encoded(blue_at_top_left())})


def test_the_chooser_stays_until_a_deck_is_imported(launch, tmp_path):
    with_a_back(tmp_path)
    (tmp_path / "empty").mkdir()
    pilot = launch()
    pilot.app.shell.last_folder = tmp_path / "empty"
    pilot.click("settings", "tab:cards")
    assert pilot.widget("import").rect.top == pilot.widget("deck:french").rect.top
    pilot.click("import", "choose")
    pilot.wait_for_input()
    pilot.click("answer:0", "up", "entry:Nonna", "choose")
    pilot.wait_for_input()
    pilot.click("suits:latin")
    back = pilot.widget("card:back").rect
    labels = {
        each.text: each.rect for each in pilot.scene.layer.scroll.walk() if isinstance(each, Label)
    }
    assert abs(labels["Back"].centerx - back.centerx) <= 1
    use(pilot)
    assert pilot.widget("deck:own/Nonna").selected


def test_an_imported_back_is_listed_and_gives_way_to_another(launch, tmp_path):
    def shown():
        ticked = [key for key in ("own", "red", "blue") if pilot.widget(f"back:{key}").selected]
        return ticked, pilot.app.display.art().deck.back.name

    pilot = previewing(launch, with_a_back(tmp_path))
    pilot.click("suits:latin")
    use(pilot)
    pilot.click("settings", "tab:cards")
    assert shown() == (["own"], "back.png")
    pilot.click("back:blue")
    assert shown() == (["blue"], "blue.svg")
    pilot.click("back:own")
    assert shown() == (["own"], "back.png")
    pilot.click("deck:italian")
    assert pilot.widget("back:blue").selected and not pilot.scene.layer.find("back:own")


def test_settings_of_the_first_release_keep_the_imported_back(launch, home, tmp_path):
    pilot = previewing(launch, with_a_back(tmp_path))
    pilot.click("suits:latin")
    use(pilot)
    pilot.quit()
    home.settings_file.write_text(
        '{"version": 1, "deck": "own", "own_deck": "Nonna", "back": "blue"}'
    )
    assert launch().app.display.art().deck.back == home.decks / "Nonna" / "back.png"
