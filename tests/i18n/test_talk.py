"""Every character's lines, in every language."""

import re
from collections import Counter
from importlib.resources import files

import pytest
from fontTools.ttLib import TTFont

from game.controller.play.sight import Remark
from game.i18n.card_names import CardNames
from game.i18n.language import LANGUAGES, set_language
from game.i18n.phrases import remark_text
from game.model.characters import characters
from game.model.talk import MATCHES_BEFORE_A_REPEAT, Occasion, line_id, lines_of
from game.ui.draw.font_files import FONT_FILES, font_path
from tests.i18n.test_sweep_words import WORDS, named_in

LONGEST = 60
# The scoring suit goes by the deck.
SUITS = r"\b(coins|diamonds|clubs|deniers|carreaux?|trèfles?|denari|quadri|settebello|oros|velo)\b"
# Pronouns that would count the listeners. "Vos" is the Argentines' own.
ADDRESS = {"fr": r"\b(tu|toi|vous)\b", "it": r"\b(tu|voi)\b", "es": r"\b(tú|usted|ustedes|os)\b"}


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


def all_lines(*cast):
    return [t for who in cast or characters() for each in lines_of(who).values() for t in each]


def test_every_file_is_a_characters():
    folder = files("game.model").joinpath("data", "talk")
    assert {file.name for file in folder.iterdir()} == {f"{who}.toml" for who in characters()}


@pytest.mark.parametrize("who", characters())
def test_every_occasion_has_a_line_in_every_language(who):
    assert {occasion for occasion, lines in lines_of(who).items() if lines} == set(Occasion)
    assert all(set(texts) == set(LANGUAGES) for texts in all_lines(who))
    assert len({line_id(texts) for texts in all_lines(who)}) == len(all_lines(who)) >= 25


@pytest.mark.parametrize("who", characters())
def test_the_ends_of_a_match_last_until_a_line_may_return(who):
    ends = {"greeting": "opening", "rematch": "opening", "win": "farewell", "loss": "farewell"}
    for own, shared in ends.items():
        assert len(lines_of(who)[own] + lines_of(who)[shared]) >= MATCHES_BEFORE_A_REPEAT


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("who", characters())
def test_lines_are_short_and_fit_any_game_deck_and_table(who, code):
    set_language(code)
    for word in WORDS:
        for texts in all_lines(who):
            text = remark_text(Remark(0, texts), CardNames(sweep=word))
            assert 0 < len(text) <= LONGEST, text
            assert set(named_in(text)) <= {word}, text
            assert not re.search(SUITS, text, re.IGNORECASE), text
            assert not re.search(ADDRESS.get(code, "$^"), text, re.IGNORECASE), text
            assert not re.search(r"['\"{}]|\.\.\.| [!?:;]", text), text


def test_a_sweep_takes_its_games_name():
    set_language("it")
    remark = Remark(0, {"en": "A sweep!", "it": "{A_sweep} su misura."})
    assert remark_text(remark, CardNames(sweep="escoba")) == "Un’escoba su misura."


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_line_is_written_twice(code):
    counts = Counter(texts[code].casefold() for texts in all_lines())
    assert [text for text, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("face", sorted(set(FONT_FILES) - {"arabic"}))
def test_the_fonts_have_every_letter(face):
    needed = {letter for texts in all_lines() for text in texts.values() for letter in text}
    assert needed - set("{_}") - set(map(chr, TTFont(font_path(face)).getBestCmap())) == set()
