import ast
import re
from datetime import date
from pathlib import Path
from string import Formatter

import polib
import pytest
from fontTools.ttLib import TTFont

import game
from game.i18n.card_names import COINS_POINT_FORMS, point_words, sweep_words
from game.i18n.day_words import day_title
from game.i18n.language import LANGUAGES, known_language, set_language, system_language
from game.resources import asset
from game.rulesets.catalogue import catalogue
from game.ui.draw.font_files import FONT_FILES, font_path
from scripts.messages import source_messages

TRANSLATED = [code for code in LANGUAGES if code != "en"]


def entries(code):
    return polib.pofile(asset("locale", f"{code}.po").read_text(encoding="utf-8"))


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def slots(text):
    """Less the game's own words, which a translation may add."""
    found = {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    return found - set(sweep_words("scopa")) - set(point_words("", "", ""))


def free_slots(entry, text):
    """The name of the point for coins may hold the suit, and may stand in for it."""
    is_about_it = entry.msgctxt in COINS_POINT_FORMS.values() or "coins_point}" in text.lower()
    return {"coins"} if is_about_it else set()


@pytest.fixture(scope="module")
def in_source():
    return {(m.context, m.id) for m in source_messages() if m.id}


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_message_is_missing_or_stale(code, in_source):
    held = {
        (e.msgctxt, (e.msgid, e.msgid_plural) if e.msgid_plural else e.msgid) for e in entries(code)
    }
    assert held == in_source, "run: uv run python -m scripts.messages"
    assert [e.msgid for e in entries(code) if e.fuzzy or not all(translations(e))] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_translations_keep_their_placeholders(code):
    wrong = [
        entry.msgid
        for entry in entries(code)
        for text in translations(entry)
        # A singular may spell its number out.
        if slots(text) | ({"count"} & slots(entry.msgid_plural)) | free_slots(entry, text)
        != slots(entry.msgid) | slots(entry.msgid_plural) | free_slots(entry, text)
    ]
    assert wrong == []


@pytest.mark.parametrize("face", sorted(set(FONT_FILES) - {"arabic"}))
def test_the_fonts_have_every_letter(face):
    texts = [t for code in TRANSLATED for e in entries(code) for t in [e.msgid, *translations(e)]]
    needed = set("".join([*texts, *LANGUAGES.values(), "−–—·…"])) - {"\n"}
    drawn = set(map(chr, TTFont(font_path(face)).getBestCmap()))
    assert needed - drawn == set()


@pytest.mark.parametrize(
    ("locale", "code"),
    [
        ("fr_CA.UTF-8", "fr"),
        ("it-IT", "it"),
        ("ES", "es"),
        ("de_DE", None),
        ("C", None),
        ("", None),
    ],
)
def test_locales_are_recognised(locale, code):
    assert known_language(locale) == code


def test_the_system_language_is_the_first_one_spoken_here(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    assert system_language() == "en"
    assert system_language(["de", "it", "fr"]) == "it"
    monkeypatch.setenv("LANG", "es_AR.UTF-8")
    assert system_language(["it"]) == "es"
    monkeypatch.setenv("LANGUAGE", "br:fr")
    assert system_language() == "fr"


def test_no_message_hides_in_an_f_string():
    """The extractor cannot see into them, so such a message would stay in English."""
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in Path(game.__file__).parent.rglob("*.py")
        for text in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("_", "ngettext", "pgettext")
        and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []


def test_french_says_vous_in_the_lessons_as_it_does_at_the_table():
    familiar = re.compile(r"\b(tu|toi|te|ton|ta|tes|\w+(?<!ez)-moi)\b", re.IGNORECASE)
    assert not [entry.msgstr for entry in entries("fr") if familiar.search(entry.msgstr)]


def test_french_puts_nothing_before_a_name_that_a_vowel_would_elide():
    unelided = re.compile(r"\b(de|que) \{(name|names|side)\}")
    assert not [
        text for each in entries("fr") for text in translations(each) if unelided.search(text)
    ]


def test_no_summary_of_a_game_names_its_target():
    for rule_set in catalogue().values():
        assert not re.search(rf"\bto {rule_set.rules.target}\b|\bround\b", rule_set.summary)


def test_french_dates_begin_the_month_with_premier(request):
    request.addfinalizer(lambda: set_language("en"))
    set_language("fr")
    assert [day_title(date(2027, 1, day)) for day in (1, 21)] == [
        "1er janvier 2027",
        "21 janvier 2027",
    ]
