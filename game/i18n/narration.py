"""Who is who at the table, and each event as a whole sentence."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.cards import SEVEN_OF_CUPS
from game.engine.events import Dealt, Declared, Event, OpeningTaken, Played, RoundEnded
from game.engine.seating import Seat, Seating, Side
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised, listed, ngettext
from game.model.characters import Habit
from game.model.lessons import TEACHING
from game.model.people import Seated
from game.model.saved import GUEST
from game.problem import N_

MOST_CARDS_NAMED = 3
LEVEL_NAMES = {
    "gentle": N_("Gentle"),
    "beginner": N_("Beginner"),
    "casual": N_("Casual"),
    "expert": N_("Expert"),
    "master": N_("Master"),
}
_LEVEL_SUMMARIES = {
    "gentle": N_("For a young child: the computer misses most sums."),
    "beginner": N_("The computer takes what it sees, and looks no further."),
    "casual": N_("The computer plays a fair game, with the odd slip."),
    "expert": N_("The computer counts the cards, and seldom slips."),
    "master": N_("The computer thinks ahead, and gives nothing away."),
}
_HABIT_NAMES = {
    Habit.COINS: N_("Hunts coins"),
    Habit.SEVENS: N_("Keeps sevens"),
    Habit.CARDS: N_("Grabs cards"),
    Habit.SWEEPS: N_("Loves to clear the table"),
    Habit.CAUTION: N_("Plays it safe"),
}


@dataclass(frozen=True, slots=True)
class Cast:
    """The names at a table. `you` is the seat addressed directly, when one person plays."""

    names: tuple[str, ...]
    seating: Seating
    you: Seat | None

    def is_yours(self, side: Side) -> bool:
        return self.you is not None and self.seating.side_of(self.you) == side

    def is_called_you(self, seat: Seat) -> bool:
        """A verb under a name agrees with the name, so one who gave theirs is a third person."""
        return seat == self.you and self.names[seat] == _("You")

    def side(self, side: Side) -> str:
        if self.seating.teams and self.is_yours(side):
            return _("Your team")
        return listed([self.names[seat] for seat in self.seating.seats_of(side)])

    def brief_side(self, side: Side) -> str:
        """For a place too short for a team's usual name."""
        if self.seating.teams and self.is_yours(side):
            return _("Us")
        if self.seating.teams == 2 and self.is_yours(1 - side):
            return _("Them")
        return self.side(side)


def default_name(seat: Seat, *, is_only_person: bool) -> str:
    """For a person who has given none."""
    return _("You") if is_only_person else _("Player {number}").format(number=seat + 1)


def seat_names(seats: Sequence[Seated]) -> tuple[str, ...]:
    """The nameless first person is Player 1 in any seat, as on the menu. No number comes twice."""
    names, alone = [each.name for each in seats], sum(not each.level for each in seats) == 1
    nameless = [seat for seat, name in enumerate(names) if not name]
    for seat in sorted(nameless, key=lambda seat: seats[seat].person in ("", GUEST)):
        numbers = [seat if seats[seat].person in ("", GUEST) else 0, *range(len(seats))]
        offers = [default_name(number, is_only_person=alone) for number in numbers]
        names[seat] = next((each for each in offers if each not in names), offers[0])
    return tuple(names)


def level_name(level: str) -> str:
    if level == TEACHING:
        return _("Your teacher")
    return _(LEVEL_NAMES.get(level, LEVEL_NAMES["casual"]))


def level_under_name(level: str) -> str:
    """Alone under a woman's name, “Experto” would seem to describe her."""
    name = level_name(level)
    if level == TEACHING:
        return name
    return capitalised(_("{level} level").format(level=name.lower()))


def level_summary(level: str) -> str:
    return _(_LEVEL_SUMMARIES.get(level, _LEVEL_SUMMARIES["casual"]))


def habit_name(habit: Habit) -> str:
    return _(_HABIT_NAMES[habit])


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def tell(event: Event, cast: Cast, names: CardNames) -> str:
    match event:
        case Dealt():
            is_last = event.is_last and event.deal > 0
            return _("The last cards are dealt.") if is_last else _("The cards are dealt.")
        case Played():
            return _tell_move(event, cast, names)
        case OpeningTaken():
            sentence = (
                _("The table makes {total}: as the dealer, you take it.")
                if event.seat == cast.you
                else _("The table makes {total}: {name} takes it as the dealer.")
            )
            return names.fill(sentence, total=15 * event.sweeps, name=cast.names[event.seat])
        case Declared():
            return _tell_declaration(event, cast, names)
        case RoundEnded():
            if not event.leftovers or event.taker is None:
                return _("The round is over.")
            if event.to_dealer:
                sentence = (
                    _("Your side dealt, so the cards left over are yours.")
                    if cast.is_yours(event.taker)
                    else _("The cards left over go to the dealer’s side: {side}.")
                )
                return sentence.format(side=cast.side(event.taker))
            if cast.is_yours(event.taker):
                return _("Your side captured last, so the cards left over are yours.")
            return _("The cards left over go to the last to capture: {side}.").format(
                side=cast.side(event.taker)
            )


def _tell_move(event: Played, cast: Cast, names: CardNames) -> str:
    take, yours = event.move.take, event.seat == cast.you
    if event.sweep:
        sentence = (
            _("You sweep the table with {card}!")
            if yours
            else _("{name} sweeps the table with {card}!")
        )
    elif take:
        sentence = (
            _("You take {cards} with {card}.") if yours else _("{name} takes {cards} with {card}.")
        )
    else:
        sentence = _("You lay down {card}.") if yours else _("{name} lays down {card}.")
    cards = names.cards(take) if len(take) <= MOST_CARDS_NAMED else card_count(len(take))
    return names.fill(
        sentence, name=cast.names[event.seat], card=names.card(event.move.card), cards=cards
    )


def _tell_declaration(event: Declared, cast: Cast, names: CardNames) -> str:
    sentence = (
        _("You declare {cards} for {points}.")
        if event.seat == cast.you
        else _("{name} declares {cards} for {points}.")
    )
    told = sentence.format(
        name=cast.names[event.seat], cards=names.cards(event.cards), points=points(event.points)
    )
    return f"{told} {tell_wild(event.wild, names)}" if event.wild else told


def tell_wild(value: int, names: CardNames) -> str:
    sentence = _("{card} counts {value}.")
    return capitalised(sentence.format(card=names.card(SEVEN_OF_CUPS), value=value))


def tell_result(winners: tuple[Side, ...], cast: Cast) -> str:
    if len(winners) > 1:
        return _("The match is a draw.")
    if cast.is_yours(winners[0]):
        return _("Your team wins!") if cast.seating.teams else _("You win!")
    members = len(cast.seating.seats_of(winners[0]))
    sentence = ngettext("{names} wins.", "{names} win.", members)
    return capitalised(sentence.format(names=cast.side(winners[0])))
