"""A person's form in plain words."""

from game.coach.form import FEWEST_ROUNDS, Form, Trend, levels_at
from game.engine.cards import SEVEN_OF_COINS, Suit
from game.i18n.card_names import CardNames
from game.i18n.language import _, decimal, ngettext
from game.i18n.narration import level_name
from game.model.faults import MistakeKind
from game.problem import N_

_PLAYS_LIKE = {
    "beginner": N_("You are finding your feet"),
    "casual": N_("You play like a Casual player"),
    "expert": N_("You play like an Expert"),
    "master": N_("You play like a Master"),
}
_TRENDS = {
    Trend.UNKNOWN: N_("It is too early to see a trend."),
    Trend.BETTER: N_("You are getting better."),
    Trend.STEADY: N_("No clear change lately."),
    Trend.WORSE: N_("You have been giving more away lately."),
}
# A name, and what to do about it.
_MISTAKES = {
    MistakeKind.LEFT_SWEEP: (
        N_("Leaving a sweep"),
        N_("Before you play, add up what will be left. Could one card take it all?"),
    ),
    MistakeKind.MISSED_SWEEP: (
        N_("Missing a sweep"),
        N_("Add up the whole table first, and keep the card that could clear it."),
    ),
    MistakeKind.SEVEN_OF_COINS: (
        N_("Giving up {seven}"),
        N_("It is a point by itself. Take it when you can, and do not leave it within reach."),
    ),
    MistakeKind.PRIME: (
        N_("Letting sevens and sixes go"),
        N_("Together they decide a point. Take them first, and leave nothing for a seven to take."),
    ),
    MistakeKind.COINS: (
        N_("Letting {coins} go"),
        N_("Of two captures, prefer the one with {coins}. Lay your other suits first."),
    ),
    MistakeKind.CARDS: (
        N_("Taking too little"),
        N_("Try every card in your hand before you choose: a sum may take more."),
    ),
    MistakeKind.LEFT_CAPTURE: (
        N_("Leaving a good capture"),
        N_("Look at the table as the next player will see it. What could they take?"),
    ),
    MistakeKind.WRONG_CARD: (
        N_("Keeping the wrong cards"),
        N_("Think of your next turn too: lay from a pair, and keep a card that can capture."),
    ),
    MistakeKind.LAST_CAPTURE: (
        N_("Missing the last capture"),
        N_("It takes whatever is left. In the last hand, keep a card that will still capture."),
    ),
    MistakeKind.READING: (
        N_("Overlooking earlier moves"),
        N_("What the others laid, and what they left, tells you what they hold."),
    ),
    MistakeKind.SCORE: (
        N_("Forgetting the score"),
        N_("Near the end of a match, play safe when ahead and take chances when behind."),
    ),
    MistakeKind.UNWANTED: (
        N_("Picking up points"),
        N_("Where the lowest total wins, lay what you can and leave the prizes to the others."),
    ),
    MistakeKind.OTHER: (
        N_("Other mistakes"),
        N_("These have no one cause. Play them again, and see what the coach prefers."),
    ),
}


def mistake_name(kind: MistakeKind, names: CardNames) -> str:
    return _with_cards(_MISTAKES[kind][0], names)


def mistake_advice(kind: MistakeKind, names: CardNames) -> str:
    return _with_cards(_MISTAKES[kind][1], names)


def _with_cards(message: str, names: CardNames) -> str:
    return names.fill(_(message), seven=names.card(SEVEN_OF_COINS), coins=names.suit(Suit.COINS))


def mark_name(mark: str) -> str:
    return " / ".join(map(level_name, levels_at(mark)))


def form_headline(form: Form | None) -> str:
    return _(_PLAYS_LIKE[form.level]) if form else _("Too early to tell")


def rounds_wanted(rounds: int) -> str:
    left = FEWEST_ROUNDS - rounds
    return ngettext(
        "Your level appears after {count} more round, in a match finished without aids.",
        "Your level appears after {count} more rounds, in matches finished without aids.",
        left,
    ).format(count=left)


def form_trend(form: Form) -> str:
    return _(_TRENDS[form.trend])


def form_sureness(form: Form) -> str:
    weakest, strongest = form.levels_in_reach
    if weakest == strongest:
        return _("That is fairly sure.")
    return _("Your true level may be anywhere from {weakest} to {strongest}.").format(
        weakest=level_name(levels_at(weakest)[0]), strongest=level_name(strongest)
    )


def form_figures(form: Form) -> str:
    lost, margin = form.root**2, 2 * form.root * form.margin
    return _(
        "Points lost in a typical round, against the best moves: {lost} ± {margin} "
        "over your last {count} unaided rounds."
    ).format(lost=decimal(lost), margin=decimal(margin), count=form.rounds)
