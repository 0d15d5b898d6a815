"""Which picture is which card: each naming scheme is tried, and the one that fits best wins."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.engine.cards import ACE, KING, KNAVE, KNIGHT, PACK, SEVEN, Card, Suit
from game.storage.decks.clues import Clues, Tokens
from game.storage.decks.orders import ORDERS, SUIT_BY_SUIT, USUAL, CardOrder
from game.storage.decks.vocabulary import FRENCH, LATIN, LEXICONS, Court, Lexicon

_HALF_A_PACK = len(PACK) // 2
_HALF_A_SUIT = 5
_LONGEST_SUIT = 14


class Placed(NamedTuple):
    suit: Suit
    rank: int  # as the file numbers it, or a `Court`
    path: str


Paths = dict[Card, list[str]]


@dataclass(frozen=True, slots=True)
class Fit:
    paths: Paths
    suits_guessed: bool = False
    lexicon: Lexicon = LATIN
    faces: Sequence[Clues] = ()  # as they were read, where the names gave the suits
    # Where the numbers only count the pictures, `paths` as each order would have them.
    by_order: dict[CardOrder, Paths] = field(default_factory=dict)
    left_over: str | None = None  # the one picture after the end of a run


def best_fit(faces: list[Clues]) -> Fit:
    """Return the fit of the first naming scheme among those that find the most cards."""
    fits = []
    for fit in _named_fits(faces):
        if len(fit.paths) == len(PACK):
            return fit
        fits.append(fit)
    found = Counter(card.suit for card in max(fits, key=lambda fit: len(fit.paths)).paths)
    # Where the names give every suit, a guess could only hide a missing card.
    if any(found[suit] < _HALF_A_SUIT for suit in Suit):
        fits += _in_four_rows(faces), _in_one_run(faces), *_with_numbered_suits(faces)
    return max(fits, key=lambda fit: len(fit.paths))


def _named_fits(faces: list[Clues]) -> Iterator[Fit]:
    """Exact spellings first, so that a stray file's name is never bent into a card's."""
    numbered = [numbers for clues in faces if (numbers := clues.numbers)]
    # Ranks repeat from suit to suit, and serial numbers do not.
    ends = sorted((0, -1), key=lambda end: len({n[end] for n in numbered}) > _HALF_A_PACK)
    for is_exact in True, False:
        spelled = faces if is_exact else [clues.respelled() for clues in faces]
        if not is_exact and spelled == faces:
            return
        for lexicon in LEXICONS:
            read = [replace(clues, lexicon=lexicon) for clues in spelled]
            for end in ends if any(len(numbers) > 1 for numbers in numbered) else ends[:1]:
                yield replace(_by_name(read, end), lexicon=lexicon, faces=read)


def _by_name(faces: list[Clues], which_number: int) -> Fit:
    """Each path gives its suit. A serial number may stand before or after the rank."""
    first, last = (sum(c.name[end].isdecimal() for c in faces if c.name) for end in (0, -1))
    rank_first = first >= max(last, _HALF_A_SUIT)
    worded, numbered = [], []
    unknown: defaultdict[Tokens, dict[Suit, str]] = defaultdict(dict)
    for clues in faces:
        suit = clues.suit
        if suit is not None and (rank := clues.named_rank):
            worded.append(Placed(suit, rank, clues.path))
        elif not any(map(str.isdecimal, clues.name)) and (found := clues.lettered(rank_first)):
            worded.append(Placed(*found, clues.path))
        elif suit is not None and clues.numbers:
            numbered.append(Placed(suit, clues.numbers[which_number], clues.path))
        elif suit is not None:
            word = tuple(token for token in clues.name if token not in clues.lexicon.words)
            unknown[word][suit] = clues.path
    fit = _from_numbers(numbered, worded)
    return replace(fit, paths=fit.paths | _by_elimination(fit.paths, unknown))


def _by_elimination(cards: Collection[Card], unknown: dict[Tokens, dict[Suit, str]]) -> Paths:
    """One strange word in every suit stands for the one rank that every suit lacks."""
    lacking = {card.value for card in PACK} - {card.value for card in cards}
    words = [paths for word, paths in unknown.items() if len(word) == 1 and len(paths) == len(Suit)]
    if len(lacking) != 1 or len(words) != 1:
        return {}
    return {Card(min(lacking), suit): [path] for suit, path in words[0].items()}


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
    return replace(_from_numbers(placed), suits_guessed=True)


def _in_one_run(faces: list[Clues]) -> Fit:
    """Numbers alone, running through the whole pack."""
    run = max(_numbered_groups(faces), key=len, default=[])
    if len(run) < _HALF_A_PACK:
        return Fit({})
    first, length = _extent({number for number, _ in run})
    size = len(Suit) * length
    places = [(number - first, clues.path) for number, clues in run]
    by_order = {
        order: _as_cards(
            [Placed(*order.card_at(n, length), path) for n, path in places if n < size]
        )
        for order in ORDERS.values()
    }
    beyond = {place: path for place, path in places if place >= size}
    left_over = beyond.get(size) if len(beyond) == 1 else None
    lexicon = FRENCH if length == 13 else LATIN
    return Fit(by_order[USUAL], True, lexicon, by_order=by_order, left_over=left_over)


def _with_numbered_suits(faces: list[Clues]) -> Iterator[Fit]:
    """One digit at either end is the suit, as in `307`, `123` or `12_3`."""
    digits = {clues.path: "".join(filter(str.isdecimal, clues.name)) for clues in faces}
    for suit_at, rank_at in (0, slice(1, None)), (-1, slice(None, -1)):
        split = [(d[suit_at], int(d[rank_at]), path) for path, d in digits.items() if len(d) > 1]
        rows = sorted(row for row, n in Counter(each[0] for each in split).items() if n >= KING)
        if len(rows) == len(Suit):
            placed = [
                Placed(Suit(rows.index(s)), rank, path) for s, rank, path in split if s in rows
            ]
            if len((fit := _from_numbers(placed)).paths) == len(PACK):
                yield replace(fit, suits_guessed=True)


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


def _from_numbers(numbered: list[Placed], worded: Sequence[Placed] = ()) -> Fit:
    """Numbers that start at zero or run through the pack are only places, in some order."""
    counted = _counted_from_one(numbered)
    fit = Fit(_as_cards([*worded, *counted]))
    is_renumbered = any(each.rank != 14 for each in set(numbered) - set(counted))  # not a high Ace
    if _usual_ranks(worded) or not is_renumbered:
        return fit
    length = min(max(_usual_ranks(counted), default=0), _LONGEST_SUIT)

    def read_in(order: CardOrder) -> Paths:
        ranks = dict(enumerate(order.ranks(length), 1))
        moved = [each._replace(rank=ranks.get(each.rank, each.rank)) for each in counted]
        return _as_cards([*worded, *moved])

    return replace(fit, by_order={order: read_in(order) for order in SUIT_BY_SUIT})


def _counted_from_one(placed: list[Placed]) -> list[Placed]:
    """Ranks within each suit, from numbers that run through the pack or start at zero."""
    numbers = {each.rank for each in placed}
    if len(numbers) > _HALF_A_PACK:
        first, length = _extent(numbers)
        return [each._replace(rank=(each.rank - first) % length + 1) for each in placed]
    usual = _usual_ranks(placed)
    if 14 in usual and ACE not in usual:  # the ace is high, as in poker
        return [each._replace(rank=ACE) if each.rank == 14 else each for each in placed]
    # With 0 to 10 there are eleven pictures to a suit, and the 0 is taken for a cover.
    if {0, 1} <= usual and max(numbers) != KING:
        return [each._replace(rank=each.rank + 1) for each in placed]
    return placed


def _usual_ranks(placed: Iterable[Placed]) -> set[int]:
    """Those in more than one suit, so that a single stray file decides nothing."""
    suits_with = Counter(rank for _, rank in {(each.suit, each.rank) for each in placed})
    return {rank for rank, suits in suits_with.items() if suits > 1}


def _as_cards(placed: list[Placed]) -> Paths:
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
