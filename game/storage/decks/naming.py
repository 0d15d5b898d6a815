"""What a set of file names makes: a deck, several versions of one, or a refusal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.engine.cards import KNIGHT, PACK, Card, Suit
from game.storage.decks.clues import Clues, clues_of
from game.storage.decks.fitting import Fit, Paths, best_fit
from game.storage.decks.orders import USUAL, CardOrder
from game.storage.decks.refusals import check_complete, doubled
from game.storage.decks.vocabulary import BACK_NAMES, SPANISH_LETTERS, Court, Suits

_DOUBLED_ON_PURPOSE = 8  # fewer are stray copies; a second set of courts is twelve


class Named(NamedTuple):
    cards: dict[Card, str]
    back: str | None
    suits_guessed: bool
    suits: Suits
    likely_suits: Suits
    variant: str | None = None  # a picture that tells this version from the others
    by_order: Mapping[CardOrder, dict[Card, str]] = {}  # see `Fit`
    back_guessed: bool = False


def identify(paths: Sequence[str], order: CardOrder = USUAL) -> list[Named]:
    """Return the deck that the names make, or each version if many cards come twice."""
    everything = clues_of(paths)
    faces = [clues for clues in everything if not clues.is_back]
    fit = best_fit(faces)
    fit = replace(fit, paths=fit.by_order.get(order, fit.paths))
    check_complete(fit, len(faces))
    twice = [card for card in PACK if len(fit.paths[card]) > 1]
    if 0 < len(twice) < _DOUBLED_ON_PURPOSE:
        raise doubled(twice[0], fit)
    used = {path for each in fit.paths.values() for path in each}
    back = _back([each for each in everything if each.path not in used])
    likely = Suits.FRENCH if fit.lexicon.is_french else Suits.LATIN
    suits = likely if _names_tell_the_signs(fit) else Suits.UNKNOWN
    count = sorted(map(len, fit.paths.values()))[-_DOUBLED_ON_PURPOSE]
    telling = next(card for card in PACK if len(fit.paths[card]) >= count)
    return [
        Named(
            _version(fit.paths, nth),
            back or fit.left_over,
            fit.suits_guessed,
            suits,
            likely,
            _version(fit.paths, nth)[telling] if twice else None,
            {each: _version(paths, nth) for each, paths in fit.by_order.items()},
            back_guessed=not back and fit.left_over is not None,
        )
        for nth in range(count)
    ]


def back_among(paths: Sequence[str]) -> str | None:
    return _back(clues_of(paths))


def _version(paths: Paths, nth: int) -> dict[Card, str]:
    """Each card's nth picture, shortest name first, or its first if it has too few."""
    versions = {
        card: sorted(paths[card], key=lambda p: (len(p), p)) for card in PACK if card in paths
    }
    return {card: each[nth if nth < len(each) else 0] for card, each in versions.items()}


def _names_tell_the_signs(fit: Fit) -> bool:
    """Programs put either kind of picture under initials and numbers, such as `01c` or `1d`."""
    if fit.suits_guessed:
        return False
    nine = next(each for each in fit.faces if each.path in fit.paths[Card(KNIGHT, Suit.COINS)])
    if any(token in fit.lexicon.words for token in nine.tokens):
        return True
    lettered = nine.lettered(rank_first=True), nine.lettered(rank_first=False)
    ranks = {nine.named_rank, *(found[1] for found in lettered if found)}
    if fit.lexicon.is_french:
        return Court.QUEEN in ranks
    return Court.KNIGHT in ranks or any(token in SPANISH_LETTERS for token in nine.tokens)


def _back(unused: list[Clues]) -> str | None:
    """Of several, the one with the plainest name."""
    backs = [each for each in unused if each.is_back]
    backs = backs or [each for each in unused if "".join(each.name) in BACK_NAMES]
    return min(backs, key=lambda each: (len(each.tokens), each.path)).path if backs else None
