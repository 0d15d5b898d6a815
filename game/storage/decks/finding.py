"""The decks among a source's pictures: a deck hides those in the folders below it."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from game.engine.cards import PACK
from game.problem import Problem
from game.storage.decks.naming import Named, back_among, identify
from game.storage.decks.orders import USUAL, CardOrder
from game.storage.decks.refusals import MissingCards

_DEEPEST = 12
_NEARLY_ALL = 30


def find_decks(paths: Sequence[str], order: CardOrder = USUAL) -> dict[str, Named]:
    """Return the decks by name, the likeliest first. Raises a `Problem` if there is none."""
    below = _by_folder(paths)
    found: dict[str, list[Named] | MissingCards] = {}
    for folder in sorted(below, key=lambda each: -each.count("/")):
        inner = tuple(each for each in found if each.startswith(folder))
        if deck := _deck_in(folder, below[folder], inner, order):
            found = {each: kept for each, kept in found.items() if each not in inner}
            found[folder] = deck
    whole = {folder: decks for folder, decks in found.items() if isinstance(decks, list)}
    if not whole:
        for missing in found.values():
            if isinstance(missing, MissingCards):
                raise missing
        whole = {"": identify(paths, order)}
    loose = [path for path in paths if not path.startswith(tuple(whole))]
    ranked = sorted(whole, key=lambda each: (whole[each][0].suits_guessed, each.count("/"), each))
    return {
        deck.variant or folder.rstrip("/"): deck._replace(back=deck.back or back_among(loose))
        for folder in ranked
        for deck in whole[folder]
    }


def _by_folder(paths: Sequence[str]) -> dict[str, list[str]]:
    """Everything below each folder that could hold a deck."""
    below = defaultdict(list)
    for path in paths:
        folders = path.split("/")[:-1][:_DEEPEST]
        for depth in range(len(folders) + 1):
            below["".join(f"{name}/" for name in folders[:depth])].append(path)
    return {folder: held for folder, held in below.items() if len(held) >= len(PACK)}


def _deck_in(
    folder: str, paths: list[str], inner: tuple[str, ...], order: CardOrder
) -> list[Named] | MissingCards | None:
    """`inner` are the folders below this one that hold decks of their own."""
    own = [path for path in paths if not path.startswith(inner)]
    direct = [path for path in own if "/" not in path.removeprefix(folder)]
    try:
        return identify(own, order)
    except MissingCards as missing:
        # The top deck is the one that was meant, even if it lacks a card.
        if inner and min(len(direct), len(PACK) - len(missing.cards)) >= _NEARLY_ALL:
            return missing
    except Problem:
        if len(PACK) <= len(direct) < len(own):
            with suppress(Problem):
                return identify(direct, order)  # a subfolder holds some spare or older cards
    if len(inner) == 1 and own:
        with suppress(Problem):
            # Forty pip cards in one folder may have their courts in another.
            if len(decks := identify(paths, order)) == 1 and not decks[0].suits_guessed:
                cards = decks[0].cards.values()
                return None if all(path.startswith(inner) for path in cards) else decks
    return None
