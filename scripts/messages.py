"""Brings the catalogues in `assets/locale/` up to date with the messages in the source.

uv run python -m scripts.messages [LANGUAGE_CODE ...]
"""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import game
from game.i18n.card_names import COINS_POINT_FORMS, PRIMIERA_FORMS, SWEEP_FORMS
from game.model.characters import characters
from game.model.keepsakes import keepsakes
from game.model.lessons import lessons
from game.model.places import places
from game.model.set_pieces import set_pieces
from game.model.story import chapters
from game.model.tour import stops
from game.resources import asset
from game.rulesets.catalogue import catalogue

_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_HEADER = "# Scopa. This translation is model-written; corrections are welcome."


def source_messages() -> Catalog:
    template = Catalog()
    root = Path(game.__file__).parent
    found = extract_from_dir(root, [("**.py", "python")], keywords=_KEYWORDS)
    for file, _line, message, _comments, context in found:
        template.add(message, locations=[(Path(file).as_posix(), 0)], context=context)
    for rule_set in catalogue().values():
        place = [(f"rulesets/data/{rule_set.id}.toml", 0)]
        for text in (rule_set.name, rule_set.summary, rule_set.cheer):
            template.add(text, locations=place)
        for word, forms in (
            (rule_set.sweep, SWEEP_FORMS),
            (rule_set.primiera, PRIMIERA_FORMS),
            (rule_set.coins_point, COINS_POINT_FORMS),
        ):
            for context in forms.values():
                template.add(word, locations=place, context=context)
    for lesson in lessons().values():
        for text in lesson.messages():
            template.add(text, locations=[(f"model/data/lessons/{lesson.id}.toml", 0)])
    for setting in places().values():
        for text in (setting.name, setting.about):
            template.add(text, locations=[(f"model/data/places/{setting.id}.toml", 0)])
    for stop in stops().values():
        template.add(stop.fact, locations=[(f"model/data/tour/{stop.place}.toml", 0)])
    for chapter in chapters().values():
        for text in chapter.messages():
            template.add(text, locations=[("model/data/story.toml", 0)])
    for piece in set_pieces().values():
        for text in piece.messages():
            template.add(text, locations=[(f"model/data/set_pieces/{piece.place}.toml", 0)])
    for each in characters().values():
        template.add(each.story, locations=[(f"model/data/characters/{each.id}.toml", 0)])
    for keepsake in keepsakes().values():
        for text in (keepsake.name, keepsake.how):
            template.add(text, locations=[("model/data/keepsakes.toml", 0)])
    return template


def update(path: Path, template: Catalog) -> int:
    """Adds new messages, drops stale ones, and returns how many lack a translation."""
    translated = Catalog(locale=path.stem, project="Scopa", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            translated = read_po(file, locale=path.stem)
    translated.update(template, no_fuzzy_matching=True)
    with path.open("wb") as file:
        file.write(_header(translated).encode())
        write_po(
            file, translated, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False
        )
    return sum(not all(m.string or [""]) for m in translated if m.id)


def _header(translated: Catalog) -> str:
    """Babel's own header has dates and placeholder addresses."""
    fields = {
        "Language": translated.locale_identifier,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": translated.plural_forms,
    }
    lines = [f'"{name}: {value}\\n"' for name, value in fields.items()]
    return "\n".join([_HEADER, 'msgid ""', 'msgstr ""', *lines, "", ""])


def main() -> None:
    folder, template = asset("locale"), source_messages()
    paths = [folder / f"{code}.po" for code in sys.argv[1:]] or sorted(folder.glob("*.po"))
    for path in paths:
        print(f"{path.name}: {update(path, template)} of {len(template)} to translate")


if __name__ == "__main__":
    main()
