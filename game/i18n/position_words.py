"""What the position editor says of a place, of a guess and of what cannot be."""

from game.controller.play.sight import Unentered
from game.controller.position.draft import CardLocation, Place
from game.controller.position.known import OWN_SEAT, KnownPosition
from game.controller.position.verdict import Obstacle, ObstacleKind
from game.engine.seating import Seat, Seating, Side
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised, listed
from game.problem import N_

_MOST_NAMED = 4  # cards; more are only outlined
_UNENTERED = {
    Unentered.DEAL: N_("which deal it is"),
    Unentered.DEALER: N_("who dealt"),
    Unentered.CARDS_GONE: N_("which cards have gone"),
    Unentered.PILES: N_("who took them"),
    Unentered.LAST_CAPTURE: N_("the last capture"),
}
_OBSTACLES = {
    ObstacleKind.NO_HAND: N_(
        "It is your turn. Pick the cards in your hand, then those on the table."
    ),
    ObstacleKind.HAND_TOO_BIG: N_("A hand holds at most {most} cards here, and yours has {count}."),
    ObstacleKind.WOULD_HAVE_TAKEN: N_(
        "This table cannot be: whichever card came last would have captured. "
        "For example, {card} takes {cards}."
    ),
    ObstacleKind.TOO_MANY_GONE: N_(
        "Too many cards are on the table or taken: {count}, "
        "when at this point there can be at most {most}."
    ),
    ObstacleKind.TOO_MANY_OUT: N_(
        "Too many cards are still out: {count}, when at this point there can be at most {most}."
    ),
    ObstacleKind.STILL_OUT: N_(
        "With those cards still out, the others do not make whole captures."
    ),
    ObstacleKind.MATCH_WAS_OVER: N_("At that score the match would already be over."),
    ObstacleKind.THROWN_IN: N_("A round cannot open with {cards}: the cards would be dealt again."),
    ObstacleKind.OPENING_NOT_TAKEN: N_(
        "The dealer would have taken {cards} before the first move."
    ),
    ObstacleKind.SWEEPS: N_(
        "The sweeps do not fit the table and the cards taken. Change them in Details."
    ),
    ObstacleKind.LAST_CAPTURE: N_(
        "That side cannot have captured last and left this table. Change it in Details."
    ),
    ObstacleKind.WILD: N_("No declared hand fits that value for {card}. Change it in Details."),
    ObstacleKind.PILE: N_(
        "{side}: the cards taken do not make whole captures in the turns played so far."
    ),
    ObstacleKind.NOT_CAPTURES: N_(
        "The cards marked as taken do not make whole captures. One may be wrong or missing."
    ),
    ObstacleKind.DEALER: N_(
        "With that dealer, no play leads to these cards. Change it in Details."
    ),
    ObstacleKind.DEAL: N_("In that deal, no play leads to these cards. Change it in Details."),
    ObstacleKind.NO_PLAY: N_(
        "No play leads to this table and this hand: the other cards do not make whole captures."
    ),
}


def seat_name(seat: Seat, seating: Seating) -> str:
    """By where they sat: the computer's characters were not at the real table."""
    if seat == OWN_SEAT:
        return _("You")
    if seating.players == 2:
        return _("Your opponent")
    if seat == 1:
        return _("The player after you")
    if seat == seating.players - 1:
        return _("The player before you")
    if list(seating.seats_of(seating.side_of(OWN_SEAT))) == [OWN_SEAT, seat]:
        return _("Your partner")
    return _("{count} seats after you").format(count=seat)


def side_name(side: Side, seating: Seating) -> str:
    if not seating.teams:
        return seat_name(side, seating)
    if side == seating.side_of(OWN_SEAT):
        return _("Your team")
    if seating.teams == 2:
        return _("The other team")
    return _("The team after yours") if side == 1 else _("The team before yours")


def place_name(place: Place, seating: Seating) -> str:
    if isinstance(place, CardLocation):
        names = {
            CardLocation.HAND: _("In your hand"),
            CardLocation.TABLE: _("On the table"),
            CardLocation.OUT: _("Still out"),
        }
        return names.get(place, _("Already taken"))
    return _("Pile: {side}").format(side=side_name(place, seating))


def sweeps_title(side: Side, seating: Seating, names: CardNames) -> str:
    return names.fill(_("Sweeps: {side}"), side=side_name(side, seating))


def tell_obstacle(obstacle: Obstacle, seating: Seating, names: CardNames) -> str:
    cards = obstacle.cards
    named = cards[1:] if obstacle.snag is ObstacleKind.WOULD_HAVE_TAKEN else cards
    sentence = names.fill(
        _(_OBSTACLES[obstacle.snag]),
        card=names.cards(cards[:1]),
        cards=names.cards(named),
        count=len(cards),
        most=obstacle.most,
        side=side_name(obstacle.side, seating),
    )
    if (
        obstacle.snag in (ObstacleKind.PILE, ObstacleKind.NOT_CAPTURES)
        and len(cards) <= _MOST_NAMED
    ):
        sentence += " " + _("Check {cards}.").format(cards=names.cards(cards))
    return capitalised(sentence)


def tell_unentered(known: KnownPosition) -> str:
    """Each thing that the advice is averaged over, but for the hidden hands."""
    if said := [_(_UNENTERED[each]) for each in known.unentered]:
        return _("Not entered, and so averaged over: {things}.").format(things=listed(said))
    return _("Only the cards that you could not see are guessed.")


def deal_name(deal: int, deals: int) -> str:
    return _("Deal {number} of {count}").format(number=deal + 1, count=deals)
