"""Another reading of a rule in a sentence, and what it would have made of this round."""

from collections.abc import Mapping
from dataclasses import replace

from game.engine.board import Board
from game.engine.cards import KING_OF_COINS, Suit
from game.engine.rules import AcePower, Bonuses, Category, Leftovers, Prime, Rules, UnderTen
from game.engine.scoring import score_round
from game.i18n.card_names import CardNames
from game.i18n.house_words import describe_changes, switch_help
from game.i18n.language import _, capitalised, decimal
from game.i18n.narration import Cast, points
from game.i18n.score_words import category_rule
from game.problem import N_
from game.rulesets.house import SWITCHES, Value
from game.rulesets.readings import RuleReading, read_as

_CHANGE_PLAY = ("leftovers", "last_card_sweeps", "ace", "opening_fifteen", "win_by_two")
_SENTENCES: dict[tuple[str, Value], str] = {
    ("under_ten", UnderTen.NONE): N_("There is no bonus for fewer than ten cards."),
    ("cards_point", False): N_("The most cards scores nothing."),
    ("leftovers", Leftovers.DEALER): N_(
        "Cards left at the end go to the dealer’s side, whoever captured last."
    ),
    ("leftovers", Leftovers.LAST_CAPTURER): N_(
        "Cards left at the end go to the side that captured last."
    ),
    ("bonuses", Bonuses.ADD): N_(
        "All ten {coins} and all four sevens score on top of the ordinary points."
    ),
    ("bonuses", Bonuses.REPLACE): N_(
        "All ten {coins} and all four sevens score in place of the ordinary points."
    ),
    ("napola", False): N_("A run of {coins} scores nothing."),
    ("re_bello", False): N_("{king} scores no point of its own."),
    ("prime", Prime.PRIMIERA): N_("Primiera: the best card of each suit, added up."),
    ("prime", Prime.SETENTA): N_("Setenta: the best card of each suit, compared one by one."),
    ("prime", Prime.BARMILA): N_("Barmila: the most sevens, and then the most sixes."),
    ("prime", Prime.SEVENS): N_("Only sevens count: 1 point for the most."),
    ("three_suit_prime", False): N_("A side that lacks a suit cannot compete."),
    ("last_card_sweeps", True): N_("A sweep with the round’s last card counts."),
    ("last_card_sweeps", False): N_("A sweep with the round’s last card does not count."),
    ("ace", AcePower.NONE): N_("An ace captures like any other card."),
    ("ace", AcePower.TAKES_ALL): N_("An ace takes the whole table, but scores no sweep for it."),
    ("ace", AcePower.SWEEPS): N_("An ace takes the whole table, and scores a sweep."),
    ("ace", AcePower.ALWAYS): N_(
        "An ace takes the whole table and scores a sweep, even if an ace lies there."
    ),
    ("opening_fifteen", False): N_("An opening table of 15 or 30 stays, and scores nothing."),
    ("win_by_two", False): N_("Past the target, a lead of one point is enough."),
}


def tell_reading(reading: RuleReading, rules: Rules, names: CardNames) -> str:
    key, value = reading.key, reading.value
    if sentence := _SENTENCES.get((key, value)):
        coins, king = names.suit(Suit.COINS), names.card(KING_OF_COINS)
        return capitalised(names.fill(_(sentence), coins=coins, king=king))
    if key == "under_ten":
        return category_rule(Category.UNDER_TEN, read_as(rules, {key: value}), names)
    if key == "under_ten_points":
        return _("The under-ten bonus is worth {points}.").format(points=points(int(value)))
    return switch_help(key, names)


def tell_effect(reading: RuleReading, board: Board, cast: Cast, names: CardNames) -> str:
    """Only its name as a house rule, for a reading that the piles alone cannot judge."""
    if reading.key in _CHANGE_PLAY:
        return describe_changes({reading.key: reading.value}, names)[0]
    other = replace(board, rules=read_as(board.rules, {reading.key: reading.value}))
    pairs = zip(score_round(board).points, score_round(other).points, strict=True)
    changes = [
        f"{cast.side(side)}\N{NO-BREAK SPACE}{decimal(new - old, 0, signed=True)}"
        for side, (old, new) in enumerate(pairs)
        if new != old
    ]
    if not changes:
        return _("It would have changed nothing this round.")
    return _("This round it would have made: {changes}.").format(changes=", ".join(changes))


def tell_next_rules(rules: Rules, readings: Mapping[str, Value], names: CardNames) -> str:
    """Empty if the next match will be played as this one."""
    coming = read_as(rules, readings)
    changes = {
        e.key: e.value_in(coming) for e in SWITCHES if e.value_in(coming) != e.value_in(rules)
    }
    if not changes:
        return ""
    return _("Next match — {changes}").format(changes=" · ".join(describe_changes(changes, names)))
