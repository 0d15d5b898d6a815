"""A rule set in plain words, built from its data. The engine works out every example."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from game.engine.cards import KING, KNAVE, KNIGHT, PACK, SEVEN_OF_CUPS, Card, Cards, Suit, without
from game.engine.cards import parse_cards as cards
from game.engine.moves import captures
from game.engine.rules import ONE_ROUND, AcePower, Capture, Leftovers, Rules
from game.engine.scoring import PRIME_VALUES, Category, holdings_of, score_piles
from game.engine.seating import Seating, deal_plan
from game.i18n.card_names import CardNames
from game.i18n.holding_words import set_name
from game.i18n.house_words import describe_changes, switch_help
from game.i18n.language import _, capitalised
from game.i18n.score_words import category_name, category_rule
from game.rulesets.house import SWITCHES, can_sweep_last

_MOST_PICTURED = 10
_SCORING_PICTURES = {
    Category.COINS: "2D 4D 5D 6D 9D 10D",
    Category.BARMILA: "7C 7S 6D 6S 6B",
    Category.SEVENS: "7C 7S 7B",
    Category.ALL_SEVENS: "7D 7C 7S 7B",
    Category.NAPOLA: "1D 2D 3D 4D",
    Category.DECLARATIONS: "1S 3B 5C",
}


@dataclass(frozen=True, slots=True)
class Example:
    """A card played on a table, with one capture that it may make."""

    card: Card
    table: Cards
    take: Cards


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    title: str = ""
    cards: Cards = ()
    captions: tuple[str, ...] = ()
    examples: tuple[Example, ...] = ()


def rulebook(rules: Rules, seating: Seating, names: CardNames) -> dict[str, list[Paragraph]]:
    """The paragraphs of each chapter, by its heading."""
    chapters = _chapters(rules, seating, names)
    untold = [
        Paragraph(switch_help(key, names), describe_changes({key: value}, names)[0])
        for key, value, usual in _turned(rules)
        if _chapters(usual, seating, names) == chapters
    ]
    return chapters | ({_("House rules"): untold} if untold else {})


def _turned(rules: Rules) -> Iterator[tuple[str, object, Rules]]:
    """Each switch that is off its default: its key, its value, and the rules without it."""
    for switch in SWITCHES:
        value: object = switch.value_in(rules)
        default: Any = switch.value_in(Rules(rules.id))
        if switch.applies(rules) and value != default:
            yield switch.key, value, replace(rules, **{switch.key: default})


def _chapters(rules: Rules, seating: Seating, names: CardNames) -> dict[str, list[Paragraph]]:
    """A switch that makes no difference to them is told afterwards, in its own words."""
    return {
        _("The cards"): list(the_pack(names)),
        _("The deal"): [Paragraph(text) for text in _deal(rules, seating, names)],
        _("Capturing"): list(_capturing(rules, names)),
        _("Scoring"): list(the_scoring(rules, names)),
        _("Winning"): [Paragraph(text) for text in the_winning(rules, names)],
    }


def scored_categories(rules: Rules) -> list[Category]:
    """Found by scoring a split without bonuses and a whitewash, so that none can be forgotten."""
    splits = [(PACK[::3], without(PACK, PACK[::3])), (PACK, ())]
    found = {line.category for piles in splits for line in score_piles(rules, piles, (0, 0)).lines}
    if rules.declarations:
        found.add(Category.DECLARATIONS)
    return [category for category in Category if category in found]


def the_pack(names: CardNames) -> Iterator[Paragraph]:
    yield Paragraph(
        _("There are forty cards in four suits. The suit that scores is {coins}.").format(
            coins=names.suit(Suit.COINS)
        ),
        cards=cards("4D 4C 4S 4B"),
        captions=tuple(capitalised(names.suit(suit)) for suit in Suit),
    )
    courts = tuple(Card(value, Suit.CUPS) for value in (KNAVE, KNIGHT, KING))
    eight, nine, ten = map(names.rank, courts)
    yield Paragraph(
        _(
            "The ace counts 1, and 2 to 7 count their number. Then {eight} counts 8, "
            "{nine} 9 and {ten} 10."
        ).format(eight=eight, nine=nine, ten=ten),
        cards=courts,
        captions=tuple(str(card.value) for card in courts),
    )


def _deal(rules: Rules, seating: Seating, names: CardNames) -> Iterator[str]:
    table, hands = deal_plan(rules, seating)
    if table:
        yield _("Each player gets {hand} cards, and {table} go face up on the table.").format(
            hand=hands[0], table=table
        )
    else:
        yield _("Each player gets {hand} cards, and the table starts bare.").format(hand=hands[0])
    if len(hands) > 1:
        yield _(
            "When all hands are empty each player gets {hand} more, and the table gets none. "
            "The round ends when the pack is played out."
        ).format(hand=hands[1])
    if seating.teams:
        yield _("Partners sit alternately and pool their captures.")
    if rules.clockwise:
        yield _("Play starts on the dealer’s left and runs clockwise, as does the deal.")
    else:
        yield _("Play starts on the dealer’s right and runs anticlockwise, as does the deal.")
    if rules.redeal_kings and table:
        yield _("An opening table with three or more Kings is dealt again.")
    if rules.redeal_aces:
        yield _("An opening table with two or more aces is dealt again.")
    if rules.opening_fifteen:
        yield names.fill(
            _("The dealer takes an opening table of 15 for one sweep, or of 30 for two.")
        )
    if rules.declarations:
        yield _(
            "A fresh hand that totals 9 or less, or holds three of a kind, is declared "
            "for you. It scores, and stays face up."
        )
        yield capitalised(
            _(
                "{wild} is wild only to complete a declaration or the dealer’s 15 or 30. "
                "It keeps its new value until it is captured."
            ).format(wild=names.card(SEVEN_OF_CUPS))
        )


def _shown(text: str, rules: Rules, card: str, table: str) -> Paragraph:
    played, lying = cards(card)[0], cards(table)
    takes = captures(rules, played, lying)
    return Paragraph(text, examples=tuple(Example(played, lying, take) for take in takes))


def _capturing(rules: Rules, names: CardNames) -> Iterator[Paragraph]:
    yield Paragraph(
        _(
            "On your turn, play one card. If it can capture it must, and it goes to your pile "
            "with what it takes. Otherwise it stays on the table."
        )
    )
    if rules.capture is Capture.EQUAL_OR_SUM and rules.free_capture:
        text = _("A card takes one table card of the same value, or cards that add up to it.")
        yield _shown(text, rules, "4D", "4S 3C 1B 9C")
    elif rules.capture is Capture.EQUAL_OR_SUM:
        text = _("A card takes one table card of the same value, even if a sum is there too.")
        yield _shown(text, rules, "4D", "4S 3C 1B 9C")
        text = _("If there is no equal card, it takes cards that add up to its value.")
        yield _shown(text, rules, "7C", "2S 5B 10C 6D")
    elif rules.capture is Capture.FIFTEEN:
        text = _("A card takes table cards that make 15 with it. Equal cards mean nothing.")
        yield _shown(text, rules, "5D", "5S 7C 3B 9C")
    else:
        text = _(
            "A card takes an equal card, cards that add up to it, or cards that make 15 with it."
        )
        yield _shown(text, rules, "6D", "6S 2C 4B 9C")
    if rules.capture_limit:
        text = _("A card takes at most {count} table cards. With no such capture, it is laid down.")
        yield Paragraph(text.format(count=rules.capture_limit))
    if rules.fewest_cards:
        yield Paragraph(_("A card with several captures must make one with the fewest cards."))
    else:
        yield Paragraph(_("Where a card has several captures, you choose."))
    if rules.must_capture:
        yield Paragraph(_("A player who can capture may not lay down another card instead."))
    else:
        yield Paragraph(_("You may keep a capture back by playing another card."))
    if rules.ace is not AcePower.NONE:
        yield from _the_ace(rules, names)
    yield from (Paragraph(names.fill(text)) for text in _sweeps_and_leftovers(rules))


def _the_ace(rules: Rules, names: CardNames) -> Iterator[Paragraph]:
    if not rules.sweeps:
        text = _("An ace takes the whole table.")
    elif rules.ace is AcePower.TAKES_ALL:
        text = _("An ace takes the whole table, but scores no sweep for it.")
    else:
        text = _("An ace takes the whole table, and scores a sweep.")
    is_always = rules.ace is AcePower.ALWAYS
    yield _shown(names.fill(text), rules, "1B", "1S 6C 10D" if is_always else "3S 6C 10D")
    yield Paragraph(
        _("It does so even if an ace lies there. On a bare table it stays.")
        if is_always
        else _(
            "If an ace lies on the table, yours captures like any card. On a bare table it stays."
        )
    )
    if not rules.opening_ace:
        yield Paragraph(_("As the round’s first card, an ace has no special power."))


def _sweeps_and_leftovers(rules: Rules) -> Iterator[str]:
    if rules.sweeps:
        yield _("Taking every card on the table is a sweep.")
    else:
        yield _("Clearing the table scores nothing.")
    if can_sweep_last(rules) and rules.last_card_sweeps:
        yield _("A sweep with the round’s last card counts.")
    elif can_sweep_last(rules):
        yield _("A sweep with the round’s last card does not count.")
    if rules.leftovers is Leftovers.DEALER:
        yield _("Cards left at the end go to the dealer’s side, whoever captured last.")
    elif rules.sweeps:
        yield _("Cards left at the end go to the side that captured last. That is no sweep.")
    else:
        yield _("Cards left at the end go to the side that captured last.")


def the_scoring(rules: Rules, names: CardNames) -> Iterator[Paragraph]:
    for category in scored_categories(rules):
        paragraph = Paragraph(
            category_rule(category, rules, names),
            category_name(category, rules, names),
            _picture(category, rules),
        )
        if category not in (Category.PRIMIERA, Category.SETENTA):
            yield paragraph
            continue
        ranked = cards("7D 6C 1S 5B 4D 3C 2S 8B 9D 10C")
        values = tuple(str(PRIME_VALUES[card.value]) for card in ranked)
        is_summed = category is Category.PRIMIERA
        yield replace(paragraph, cards=ranked, captions=values if is_summed else ())
        suits = (
            _("A side needs at least three suits to compete.")
            if rules.three_suit_prime
            else _("A side that lacks a suit cannot compete.")
        )
        courts = _("The three courts rank alike.")
        yield _worked_primiera(suits) if is_summed else Paragraph(f"{courts} {suits}")
    if rules.cards_point or rules.coins_point or rules.prime_point or rules.sevens_point:
        yield Paragraph(_("“Most” means more than each other side. A tie scores for nobody."))


def _picture(category: Category, rules: Rules) -> Cards:
    held = [c for each in holdings_of(rules) if each.category is category for c in each.cards]
    if len(held) > _MOST_PICTURED:  # one of each rank, in changing suits
        values = sorted({card.value for card in held})
        ranks = [[card for card in held if card.value == value] for value in values]
        held = [rank[place % len(rank)] for place, rank in enumerate(ranks)]
    return tuple(held) or cards(_SCORING_PICTURES.get(category, ""))


def _worked_primiera(note: str) -> Paragraph:
    best = cards("7D 7C 6S 1B")
    values = [PRIME_VALUES[card.value] for card in best]
    example = _("For example, these four make {total}.").format(total=sum(values))
    return Paragraph(f"{example} {note}", cards=best, captions=tuple(map(str, values)))


def the_winning(rules: Rules, names: CardNames) -> Iterator[str]:
    if rules.target == ONE_ROUND and rules.lowest_wins:
        yield _("The match is one round. The lowest total wins, and a draw is possible.")
    elif rules.target == ONE_ROUND:
        yield _("The match is one round. The highest total wins, and a draw is possible.")
    elif rules.lowest_wins:
        yield _(
            "Once a side has reached {target} at the end of a round, the lowest total wins. "
            "If the bottom is level, another round is played."
        ).format(target=rules.target)
    else:
        yield _(
            "Once a side has reached {target} at the end of a round, the highest total wins. "
            "If the top is level, another round is played."
        ).format(target=rules.target)
    if rules.tie_break and rules.target == ONE_ROUND:
        yield _("Of sides that share the best total, the one that took {card} wins.").format(
            card=set_name(cards(rules.tie_break), names)
        )
    if rules.outright:
        yield _("A side that takes {cards} in a round wins the match outright.").format(
            cards=set_name(cards(rules.outright), names)
        )
