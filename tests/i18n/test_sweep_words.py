"""A sweep has its game's name: scopa, escoba or chkobba."""

import re
from collections import Counter
from pathlib import Path

import pytest

from game.controller.phrases import phrase
from game.engine.cards import PACK
from game.engine.events import Played
from game.engine.moves import Move
from game.engine.seating import Seating
from game.i18n.card_names import CardNames, sweep_words
from game.i18n.language import LANGUAGES, _, set_language
from game.i18n.narration import Cast, tell
from game.i18n.phrases import say
from game.model.settings import Settings
from game.model.tour import stops
from game.rulesets.catalogue import catalogue
from game.ui.cards.deck import deck_for
from tests.i18n.sentences import every_sentence
from tests.i18n.test_catalogues import TRANSLATED, entries, translations

GAMES = catalogue().values()
WORDS = {each.sweep for each in GAMES}
SLOT = re.compile(r"\{(?:" + "|".join(sweep_words("scopa")) + r")\}")


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


def named_in(text):
    """How often each game's word occurs, in the singular or a plural."""
    return Counter(
        word
        for word in WORDS
        for _match in re.finditer(rf"\b{word[:-1]}(?:{word[-1]}s?|e)\b", text, re.IGNORECASE)
    )


def sentences_of(rule_set):
    return set(every_sentence(rule_set, deck_for(Settings(), rule_set, Path()).names))


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("rule_set", GAMES, ids=catalogue())
def test_no_sentence_of_a_game_has_another_games_word(rule_set, code):
    set_language(code)
    told = "\n".join(sentences_of(rule_set))
    assert set(named_in(told)) == {rule_set.sweep}
    assert re.findall(r"\{\w*\}", told) == []
    if code == "en":
        assert named_in(told).total() == 1  # the cheer
    if code == "fr":
        assert not re.search(r"\b(de|la) escoba", told, re.IGNORECASE)


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_catalogue_entry_spells_out_a_games_word(code):
    def allowed(entry, text):
        places = [Path(file) for file, _line in entry.occurrences]
        if any(entry.msgid == stop.fact for stop in stops().values()):
            return True  # a postcard may speak of any game
        if all(place.suffix == ".toml" and place.stem in catalogue() for place in places):
            owners = {catalogue()[place.stem].sweep for place in places}
            if len(owners) == 1 and set(named_in(text)) <= owners:
                return True
        # The program and the games are named with a capital, and in the English too.
        proper = named_in(" ".join(re.findall(r"\b[A-Z]\w+\b(?!!)", entry.msgid)))
        return named_in(text) <= proper and not named_in(" ".join(re.findall(r"\b[a-z]+", text)))

    texts = [(entry, text) for entry in entries(code) for text in translations(entry)]
    assert [text for entry, text in texts if not allowed(entry, text)] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_entry_that_asks_for_the_word_is_given_it(code):
    """One that fails here needs `names.fill`, and a place in `sentences.py`."""
    set_language(code)
    told = "\n".join(sentence for rule_set in GAMES for sentence in sentences_of(rule_set))

    def is_told(text):
        filled = (SLOT.sub(lambda m, w=w: m[0].format_map(sweep_words(w)), text) for w in WORDS)
        return any(all(part in told for part in re.split(r"\{\w+\}", each)) for each in filled)

    def is_phrase(entry):
        return all(file.startswith("controller/activities/") for file, _line in entry.occurrences)

    asking = [
        t for e in entries(code) if not is_phrase(e) for t in translations(e) if SLOT.search(t)
    ]
    assert asking
    assert [text for text in asking if not is_told(text)] == []


@pytest.mark.parametrize(
    ("code", "game", "sentence"),
    [
        ("fr", "escoba", "Vous faites escoba avec le 7 de deniers\N{NO-BREAK SPACE}!"),
        ("fr", "escoba", "L’as prend toute la table, mais sans marquer d’escoba."),
        ("fr", "chkobba", "Chkobbas 1 point par chkobba."),
        ("it", "escoba", "rinunci a un’escoba"),
        ("it", "escoba", "L’escoba con l’ultima carta della smazzata non vale."),
        ("it", "scopone", "Scope 1 punto per ogni scopa."),
        ("es", "scopa", "Vale hacer scopa con la última carta de la ronda."),
    ],
)
def test_the_word_is_declined(code, game, sentence):
    set_language(code)
    assert sentence.split() in [each.split() for each in sentences_of(catalogue()[game])]


@pytest.mark.parametrize("deck", ["auto", "italian", "spanish", "french", "own"])
def test_the_word_does_not_depend_on_the_deck(deck, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.cards.deck._look_into", lambda folder: (False, 0.6))
    for rule_set in GAMES:
        assert deck_for(Settings(deck=deck), rule_set, tmp_path).names.sweep == rule_set.sweep


@pytest.mark.parametrize("name", ["{sweep}", "{", "{0.x}}"])
def test_braces_in_a_players_name_are_left_alone(name):
    set_language("fr")
    names, cast = CardNames(sweep="escoba"), Cast(("", name), Seating(2), 0)
    told = tell(Played(1, Move(PACK[6], PACK[:2]), True), cast, names)
    assert told.startswith(f"{name} fait escoba")
    assert (
        say(phrase("{name} sweeps the table with {card}!", name=name, card=PACK[6]), names) == told
    )


@pytest.mark.parametrize("code", TRANSLATED)
def test_taking_back_a_move_does_not_read_as_cancel(code):
    set_language(code)
    stem = _("Cancel").lower()[:5]
    undoing = ["Undo", "Redo", "Undo and redo", "Take it back", "Your move is taken back."]
    assert [_(each) for each in undoing if stem in _(each).lower()] == []
