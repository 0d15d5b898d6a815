"""What the score pad says of a round: its lines, their notes, and who leads."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.engine.cards import KING, SEVEN_OF_CUPS, Card, Cards, Suit
from game.engine.match import Match
from game.engine.rules import Bonuses, Paid, Rules, UnderTen, cards_named
from game.engine.scoring import (
    ALL_COINS_POINTS,
    ALL_SEVENS_POINTS,
    PRIME_VALUES,
    Category,
    Line,
    RoundScore,
)
from game.engine.seating import Side
from game.i18n.card_names import CardNames
from game.i18n.language import _
from game.i18n.narration import Cast, points
from game.i18n.score_words import category_name

CANNOT_COMPETE = "\N{MULTIPLICATION SIGN}"
PRIMES = (Category.PRIMIERA, Category.SETENTA)
_BONUSES = (Category.ALL_COINS, Category.ALL_SEVENS)
_RARE = (Category.NAPOLA, Category.DECLARATIONS)  # listed only when scored, as is a set of cards
CONTESTS = (Category.CARDS, Category.COINS, Category.SEVENS, Category.BARMILA, *PRIMES)
_COUNTED = (
    *(Category.CARDS, Category.COINS, Category.SEVENS),
    *(Category.BARMILA, Category.PRIMIERA, Category.SWEEPS),
)


@dataclass(frozen=True, slots=True)
class SideEntry:
    """What one side has on one line."""

    points: int
    figure: str
    cards: Cards
    values: tuple[int, ...] = ()  # what each card is worth, in a primiera
    wild: tuple[Card, int] | None = None  # a card that stood for another value


@dataclass(frozen=True, slots=True)
class PadLine:
    """A line with no entries is included in a bonus, and its note says which."""

    category: Category
    name: str
    entries: tuple[SideEntry, ...] = ()  # by side
    notes: tuple[str, ...] = ()
    gloss: str = ""  # what is compared, where the name does not say


def pad_lines(
    rules: Rules, score: RoundScore, names: CardNames, wild: int | None = None
) -> list[PadLine]:
    """The game's ordinary points, and those of its bonuses that were scored.

    `wild` is the value that the seven of cups took in a declaration.
    """
    scored = {line.category: line for line in score.lines}
    rare = {*_RARE, *(each.category for each in rules.holdings if each.is_a_set)}
    lines = []
    for category in Category:
        name = category_name(category, rules, names)
        if (line := scored.get(category)) is None:
            if reason := _included_in(category, rules, score, names):
                lines.append(PadLine(category, name, notes=(reason,)))
        elif any(line.points) or category not in rare:
            entries = tuple(_entry(line, side, wild) for side in range(len(line.points)))
            notes = tuple(_notes(line, rules, score, names, wild))
            gloss = _("best of each suit: 7, 6, ace, 5…") if category in PRIMES else ""
            lines.append(PadLine(category, name, entries, notes, gloss))
    return lines


def leaders(match: Match) -> tuple[Side, ...]:
    """Whoever has won or is best placed; nobody while all are level."""
    totals = match.totals
    best = min(totals) if match.record.rules.lowest_wins else max(totals)
    ahead = match.winners or tuple(side for side, total in enumerate(totals) if total == best)
    return ahead if len(ahead) < len(totals) else ()


def tell_count(lines: list[PadLine], match: Match, cast: Cast) -> str:
    sentences = []
    for line in lines:
        sentences.append(_told(line.name, tuple(entry.points for entry in line.entries), cast))
        sentences += [note for note in line.notes if not note.startswith(CANNOT_COMPETE)]
    return ". ".join(sentence.rstrip(".") for sentence in (*sentences, tell_totals(match, cast)))


def tell_totals(match: Match, cast: Cast) -> str:
    totals = _told(_("Total"), match.totals, cast)
    if ahead := "; ".join(map(cast.side, leaders(match))):
        totals += ". " + _("{name}: {value}").format(name=_("In the lead"), value=ahead)
    return f"{totals}."


def _told(name: str, figures: tuple[int, ...], cast: Cast) -> str:
    scorers = [f"{cast.side(side)}, {points(won)}" for side, won in enumerate(figures) if won]
    return _("{name}: {value}").format(name=name, value="; ".join(scorers) or points(0))


def tell_line(line: PadLine, cast: Cast) -> str:
    """With each side's figure, which `tell_count` leaves out."""
    sentences = [line.name]
    for side, entry in enumerate(line.entries):
        figure = _("lacks a suit") if entry.figure == CANNOT_COMPETE else entry.figure
        if told := ", ".join(filter(None, [figure, points(entry.points) if entry.points else ""])):
            sentences.append(_("{name}: {value}").format(name=cast.side(side), value=told))
    sentences += [note for note in line.notes if not note.startswith(CANNOT_COMPETE)]
    return " ".join(f"{sentence.rstrip('.')}." for sentence in sentences)


def _entry(line: Line, side: Side, wild: int | None) -> SideEntry:
    count, cards = line.counts[side], line.cards[side]
    entry = SideEntry(line.points[side], str(count) if line.category in _COUNTED else "", cards)
    if count is None:
        return replace(entry, figure=CANNOT_COMPETE)
    if line.category is Category.PRIMIERA:
        return replace(entry, values=tuple(PRIME_VALUES[card.value] for card in cards))
    if line.category is Category.DECLARATIONS and wild and SEVEN_OF_CUPS in cards:
        return replace(entry, wild=(SEVEN_OF_CUPS, wild))
    return entry


def _notes(
    line: Line, rules: Rules, score: RoundScore, names: CardNames, wild: int | None
) -> Iterator[str]:
    category, counts = line.category, [count or 0 for count in line.counts]
    if category in CONTESTS and not any(line.points) and any(counts):
        yield _("a tie: no point")
    elif category is Category.BARMILA and any(line.points) and counts.count(max(counts)) > 1:
        yield _("sixes decide")
    elif line is _winning_line(rules, score):
        is_suit = category is Category.COINS and max(counts) == KING
        yield _("all ten win the match") if is_suit else _("together they win the match")
    elif extra := _per_sweep(rules, category):
        yield names.fill(_("{points} more for each sweep"), points=points(extra))
    elif category in _BONUSES and rules.bonuses is Bonuses.ADD:
        yield _("added to the above")
    elif category is Category.UNDER_TEN:
        yield _why_under_ten(rules, counts)
    elif category is Category.DECLARATIONS and wild:
        yield names.fill(_("{wild} is wild: {value}"), wild=names.card(SEVEN_OF_CUPS), value=wild)
    if None in line.counts:
        yield CANNOT_COMPETE + " " + _("lacks a suit")


def _winning_line(rules: Rules, score: RoundScore) -> Line | None:
    """The first that shows just the cards that have won outright."""
    if (side := score.outright_winner) is None:
        return None
    cards = set(cards_named(rules.outright))
    return next((e for e in score.lines if e.points[side] and set(e.cards[side]) == cards), None)


def _per_sweep(rules: Rules, category: Category) -> int:
    held = (each for each in rules.holdings if each.category is category)
    return sum(each.points for each in held if each.paid is Paid.PER_SWEEP)


def _why_under_ten(rules: Rules, piles: list[int]) -> str:
    if rules.under_ten is UnderTen.ALL_OPPONENTS:
        return _("the others hold {count}").format(count=sum(piles) - max(piles))
    if rules.under_ten is UnderTen.ANY_OPPONENT:
        return _("another side holds {count}").format(count=min(piles))
    return _("in its own pile")


def _included_in(category: Category, rules: Rules, score: RoundScore, names: CardNames) -> str:
    """Empty unless a bonus stands in the place of this ordinary point."""
    scored = {line.category for line in score.lines}
    if rules.bonuses is Bonuses.REPLACE:
        if category is Category.COINS and Category.ALL_COINS in scored:
            sentence = _("Included in the {points} for all ten {coins}.")
            return names.fill(
                sentence, points=points(ALL_COINS_POINTS), coins=names.suit(Suit.COINS)
            )
        if category in (Category.SEVEN_OF_COINS, rules.prime) and Category.ALL_SEVENS in scored:
            sentence = _("Included in the {points} for all four sevens.")
            return sentence.format(points=points(ALL_SEVENS_POINTS))
    return ""
