"""Which picture is which card: each naming scheme is tried, and the one that fits best wins."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.cards import ACE, KING, KNAVE, KNIGHT, PACK, SEVEN, Card, Suit
from game.model.names import one_line
from game.problem import N_, Problem
from game.storage.decks.clues import Clues, Tokens, clues_of
from game.storage.decks.vocabulary import BACK_NAMES, FRENCH_SUIT_WORDS, Court

_HALF_A_PACK = len(PACK) // 2
_HALF_A_SUIT = 5


class Placed(NamedTuple):
    suit: Suit
    rank: int  # as the file numbers it, or a `Court`
    path: str


@dataclass(frozen=True, slots=True)
class Fit:
    paths: dict[Card, list[str]]
    suits_guessed: bool = False
    spare: tuple[str, str] | None = None  # a run has one picture too many, at either end


class MissingCards(Problem):
    def __init__(self, cards: Sequence[Card]) -> None:
        if len(cards) == 1:
            super().__init__(N_("The deck has no picture for {card}."), card=cards[0])
        else:
            template = N_("The deck has no picture for {card}, and lacks {count} cards in all.")
            super().__init__(template, card=cards[0], count=len(cards))
        self.cards = cards


def identify(paths: Sequence[str]) -> tuple[dict[Card, str], str | None, bool]:
    """The picture of each card, that of the back, and whether the suits are a guess."""
    everything = clues_of(paths)
    faces = [clues for clues in everything if not clues.is_back]
    fit = _best_fit(faces)
    if fit.suits_guessed or any(len(fit.paths.get(card, ())) != 1 for card in PACK):
        _refuse_french_suits(faces)
    _check_complete(fit)
    cards = {card: fit.paths[card][0] for card in PACK}
    used = set(cards.values())
    return cards, _back([each for each in everything if each.path not in used]), fit.suits_guessed


def _best_fit(faces: list[Clues]) -> Fit:
    """The one that finds the most cards, and the earliest of those."""
    numbered = [numbers for clues in faces if (numbers := clues.numbers)]
    # Ranks repeat from suit to suit, and serial numbers do not.
    ends = sorted((0, -1), key=lambda end: len({n[end] for n in numbered}) > _HALF_A_PACK)
    fits = [_by_name(faces, end) for end in ends]
    found = Counter(card.suit for card in fits[0].paths)
    # Where the names give every suit, a guess could only hide a missing card.
    if any(found[suit] < _HALF_A_SUIT for suit in Suit):
        fits += _in_four_rows(faces), _in_one_run(faces)
    return max(fits, key=lambda fit: len(fit.paths))


def _by_name(faces: list[Clues], which_number: int) -> Fit:
    """Each path gives its suit. A serial number may stand before or after the rank."""
    rank_first = sum(c.name[0].isdecimal() for c in faces if c.name) > len(faces) / 2
    worded, numbered = [], []
    for clues in faces:
        suit = clues.suit
        if suit is not None and (rank := clues.named_rank):
            worded.append(Placed(suit, rank, clues.path))
        elif not any(map(str.isdecimal, clues.name)) and (found := clues.lettered(rank_first)):
            worded.append(Placed(*found, clues.path))
        elif suit is not None and clues.numbers:
            numbered.append(Placed(suit, clues.numbers[which_number], clues.path))
    return Fit(_as_cards(worded + _counted_from_one(numbered)))


def _in_four_rows(faces: list[Clues]) -> Fit:
    """Four groups with names that are no known suits, such as `suit2/7` or `2-07`."""
    rows = [row for row in _numbered_groups(faces) if len(row) >= _HALF_A_SUIT]
    if len(rows) != len(Suit):
        return Fit({})
    named = [row[0][1].suit for row in rows]
    known = [suit if named.count(suit) == 1 else None for suit in named]
    free = (suit for suit in Suit if suit not in known)
    suits = [next(free) if suit is None else suit for suit in known]
    placed = [
        Placed(suit, number, clues.path)
        for suit, row in zip(suits, rows, strict=True)
        for number, clues in row
    ]
    return Fit(_as_cards(_counted_from_one(placed)), suits_guessed=True)


def _in_one_run(faces: list[Clues]) -> Fit:
    """Numbers alone, running through one suit after another."""
    run = max(_numbered_groups(faces), key=len, default=[])
    if len(run) < _HALF_A_PACK:
        return Fit({})
    paths = {number: clues.path for number, clues in run}
    first, length = _extent(paths)
    placed = [
        Placed(Suit((number - first) // length), (number - first) % length + 1, clues.path)
        for number, clues in run
        if number < first + len(Suit) * length
    ]
    past_the_end = paths.get(len(Suit) * length) if first == 0 else None
    return Fit(_as_cards(placed), True, (paths[0], past_the_end) if past_the_end else None)


def _numbered_groups(faces: list[Clues]) -> list[list[tuple[int, Clues]]]:
    """Paths that differ only in the last number of the file's name."""
    groups: defaultdict[Tokens, list[tuple[int, Clues]]] = defaultdict(list)
    for clues in faces:
        if places := [place for place, token in enumerate(clues.name) if token.isdecimal()]:
            rest = clues.name[: places[-1]] + clues.name[places[-1] + 1 :]
            groups[(*clues.folders, "/", *rest)].append((int(clues.name[places[-1]]), clues))
    return [groups[key] for key in sorted(groups)]


def _extent(numbers: Collection[int]) -> tuple[int, int]:
    """The first number of a run through the whole pack, and the length of a suit in it."""
    lowest = min(numbers)
    first = 1 if 0 < lowest <= KING else lowest
    # Packs of 40, 48 and 52 may each have a joker or a back after them.
    count = sum(number < first + 52 for number in numbers)
    return first, 13 if count > 50 else 12 if count > 44 else 10


def _counted_from_one(placed: list[Placed]) -> list[Placed]:
    """Ranks within each suit, from numbers that run through the pack or start at zero."""
    numbers = {each.rank for each in placed}
    if len(numbers) > _HALF_A_PACK:
        first, length = _extent(numbers)
        return [each._replace(rank=(each.rank - first) % length + 1) for each in placed]
    # With 0 to 10 there are eleven pictures to a suit, and the 0 is taken for a cover.
    if 0 in _usual_ranks(placed) and max(numbers) != KING:
        return [each._replace(rank=each.rank + 1) for each in placed]
    return placed


def _usual_ranks(placed: Iterable[Placed]) -> set[int]:
    """Those in more than one suit, so that a single stray file decides nothing."""
    suits_with = Counter(rank for _, rank in {(each.suit, each.rank) for each in placed})
    return {rank for rank, suits in suits_with.items() if suits > 1}


def _as_cards(placed: list[Placed]) -> dict[Card, list[str]]:
    values = {rank: rank for rank in range(ACE, SEVEN + 1)} | _courts(placed)
    paths = defaultdict(list)
    for suit, rank, path in placed:
        if rank in values:
            paths[Card(values[rank], suit)].append(path)
    return dict(paths)


def _courts(placed: list[Placed]) -> dict[int, int]:
    """The value of each rank that is a court in this deck."""
    usual = _usual_ranks(placed)
    named: dict[int, int] = {Court.KNAVE: KNAVE, Court.KNIGHT: KNIGHT, Court.KING: KING}
    if Court.KNIGHT not in usual:
        named[Court.QUEEN] = KNIGHT
    elif Court.KNAVE not in usual:
        named[Court.QUEEN] = KNAVE  # Sicily's "donna"
    if {Court.KNAVE, Court.KING} <= usual and usual & {8, 9}:
        return named  # the numbers past seven are pip cards
    if 14 in usual:
        numbers = 11, 12, 14  # a tarot pack has a Queen too
    elif usual & {11, 12}:
        numbers = (11, 12, 13) if any(each.rank == 13 for each in placed) else (10, 11, 12)
    else:
        numbers = 8, 9, 10
    return named | dict(zip(numbers, (KNAVE, KNIGHT, KING), strict=True))


def _refuse_french_suits(faces: list[Clues]) -> None:
    if sum(any(t in FRENCH_SUIT_WORDS for t in each.tokens) for each in faces) >= _HALF_A_SUIT:
        raise Problem(
            N_("These cards are French-suited, and a deck needs coins, cups, swords and batons.")
        )


def _check_complete(fit: Fit) -> None:
    if not fit.paths:
        raise Problem(N_("No picture is named like a card, such as “7d.png” or “Re di coppe.jpg”."))
    if fit.spare:
        raise Problem(
            N_("There is one picture too many: remove {file} or {other}, or name it “back”."),
            file=one_line(fit.spare[0]),
            other=one_line(fit.spare[1]),
        )
    for card in PACK:
        if len(paths := fit.paths.get(card, [])) > 1:
            raise Problem(
                N_("The deck has two pictures for {card}: {file} and {other}."),
                card=card,
                file=one_line(paths[0]),
                other=one_line(paths[1]),
            )
    if missing := [card for card in PACK if card not in fit.paths]:
        raise MissingCards(missing)


def _back(unused: list[Clues]) -> str | None:
    """Of several, the one with the plainest name."""
    backs = [each for each in unused if each.is_back]
    backs = backs or [each for each in unused if "".join(each.name) in BACK_NAMES]
    return min(backs, key=lambda each: (len(each.tokens), each.path)).path if backs else None
