"""In French the two main games say « Première » and « Oro », and the others keep their words."""

import re

import pytest

from game.engine.scoring import Category
from game.i18n.card_names import CardNames, point_words
from game.i18n.language import set_language
from game.i18n.score_words import category_name
from game.rulesets.catalogue import catalogue
from tests.i18n.sentences import every_sentence
from tests.i18n.test_catalogues import TRANSLATED, entries, translations

MAIN_GAMES = ("scopa", "escoba")
OF_THE_SHEET = re.compile(r"(?<=\w )Première\b|^Première\b|\bOro\b", re.MULTILINE)
USUAL = re.compile(r"primiera|point des (?:deniers|trèfles|carreaux)|^Deniers\b", re.I | re.M)
SLOT = re.compile(r"\{(?:" + "|".join(point_words("", "", "")) + r")\}")


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


def told(game, code, *, french_suits=False):
    set_language(code)
    rule_set = catalogue()[game]
    names = CardNames.of(rule_set, french_suits=french_suits)
    return "\n".join(set(every_sentence(rule_set, names)))


@pytest.mark.parametrize("french_suits", [False, True])
@pytest.mark.parametrize("game", MAIN_GAMES)
def test_a_main_game_has_only_its_sheets_words(game, french_suits):
    text = told(game, "fr", french_suits=french_suits)
    assert set(OF_THE_SHEET.findall(text)) == {"Première", "Oro"}
    assert USUAL.findall(text) == []
    assert not re.search(r"\b(le|de|du) Oro|de l[ea] (Oro|point)", text)


@pytest.mark.parametrize("game", [each for each in catalogue() if each not in MAIN_GAMES])
def test_any_other_game_keeps_its_words(game):
    text = told(game, "fr")
    assert OF_THE_SHEET.findall(text) == []
    assert "la primiera" in text
    assert "le point des deniers" in text


@pytest.mark.parametrize(
    ("code", "game", "french_suits", "lines"),
    [
        ("fr", "scopa", False, ["Oro", "Première"]),
        ("fr", "scopa", True, ["Oro", "Première"]),
        ("fr", "scopone", False, ["Deniers", "Primiera"]),
        ("fr", "scopone", True, ["Carreaux", "Primiera"]),
        ("en", "scopa", True, ["Clubs", "Primiera"]),
        ("it", "scopa", False, ["Denari", "Primiera"]),
        ("es", "scopa", False, ["Oros", "Primiera"]),
    ],
)
def test_the_lines_of_the_count_and_of_card_memory(code, game, french_suits, lines):
    set_language(code)
    rule_set = catalogue()[game]
    names = CardNames.of(rule_set, french_suits=french_suits)
    categories = (Category.COINS, Category.PRIMIERA)
    assert [category_name(each, rule_set.rules, names) for each in categories] == lines


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_sentence_spells_out_a_points_name(code):
    spelt = re.compile(
        r"(?<!\{)primiera|(?-i:\bOro\b)|point des (\{coins\}|deniers)", re.IGNORECASE
    )
    assert not [
        text
        for entry in entries(code)
        if not entry.occurrences[0][0].startswith("rulesets/data/")
        for text in translations(entry)
        if spelt.search(text)
    ]


def test_every_sentence_that_asks_for_a_name_is_given_it():
    """One that fails here needs `names.fill`, and a place in `sentences.py`."""
    games = (*MAIN_GAMES, "chkobba", "scopa-di-quindici")
    text = "\n".join(told(game, "fr") for game in games)
    asking = [each for entry in entries("fr") for each in translations(entry) if SLOT.search(each)]
    assert asking
    assert not SLOT.search(text)
    assert [e for e in asking if not all(p in text for p in re.split(r"\{\w+\}", e))] == []
