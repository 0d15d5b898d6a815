"""What is said of each theme: its name, a clue that gives no card away, and its page."""

from enum import StrEnum
from typing import NamedTuple

from game.coach.themes import MoveTheme
from game.engine.cards import SEVEN
from game.engine.rules import Prime
from game.model.puzzles import Puzzle
from game.problem import N_, with_figures
from game.rulesets.catalogue import catalogue


class BookTheme(StrEnum):
    """The book's themes beyond those that the coach detects in a move."""

    PASSED_UP = "passed-up"
    LAID_RANK = "laid-rank"
    BEST_DEFENCE = "best-defence"
    WORK_IT_OUT = "work-it-out"


class ThemeWords(NamedTuple):
    name: str  # all three are catalogue messages
    clue: str
    page: str


IDEAS: dict[str, ThemeWords] = {
    MoveTheme.ELEVEN: ThemeWords(
        N_("Leave eleven"),
        N_("No card is worth more than ten."),
        N_(
            "No card is worth more than ten, so nobody can sweep a table that adds up to eleven or"
            " more. Before you capture, add up what you would leave. A smaller capture, or none,"
            " is often better than one that hands over the rest."
        ),
    ),
    MoveTheme.DEAD_TOTAL: ThemeWords(
        N_("A dead total"),
        N_("Look for a card that nobody else can still hold."),
        N_(
            "A small table is safe when every card that would sweep it has gone or is in your own"
            " hand. Work out which card the next player needs, then count how many of those four"
            " you have seen."
        ),
    ),
    MoveTheme.LAST_OF_RANK: ThemeWords(
        N_("The last of a rank"),
        N_("One of your cards is the last of its rank."),
        N_(
            "When you hold the last card of a rank, nobody else can pair its match on the table."
            " That capture can often wait, while you do something more urgent. Only a sum can take"
            " it from you."
        ),
    ),
    MoveTheme.SPARIGLIO: ThemeWords(
        N_("Spariglio"),
        with_figures(
            N_("Think about which ranks stay in pairs."),
            plain=N_("Look at who dealt, and think of the last capture."),
        ),
        with_figures(
            N_(
                "While cards are taken only in pairs, the dealer is sure of the last capture."
                " Taking a sum, such as a 3 and a 4 with a 7, unpairs those ranks: that is the"
                " spariglio. Against the dealer, unpair them. On the dealer’s side, pair them"
                " again."
            ),
            plain=N_(
                "While each card takes just one like itself, the dealer is sure of the last"
                " capture. Taking a sum, such as a 3 and a 4 with a 7, upsets that: it is called"
                " the spariglio. Against the dealer, look for a sum. On the dealer’s side, look"
                " for the capture that puts things back."
            ),
        ),
    ),
    MoveTheme.LONG_RANK: ThemeWords(
        N_("Lead from a long rank"),
        N_("Of which rank do you hold the most?"),
        N_(
            "When you have to lay a card, choose a rank of which you hold two or three. Fewer of"
            " them are left for the next player, and if your card stays on the table you can take"
            " it yourself."
        ),
    ),
    MoveTheme.PARTNER_CARD: ThemeWords(
        N_("Your partner’s card"),
        N_("What did your partner just lay?"),
        N_(
            "Players lay what they hold twice, so your partner’s card tells you about their hand."
            " If an opponent has taken it and you hold the same rank, lay yours: your partner"
            " probably has the last one."
        ),
    ),
    MoveTheme.MULINELLO: ThemeWords(
        N_("Mulinello"),
        N_("Leave the next player nothing to take."),
        N_(
            "Capture so that the next player can take nothing and has to lay a card. Your partner"
            " may take that one, the other opponent has to lay in turn, and round it goes like a"
            " little mill. That is the mulinello."
        ),
    ),
    MoveTheme.PRIMIERA: ThemeWords(
        N_("Sevens, then sixes"),
        N_("Count the sevens, then the sixes."),
        N_(
            "The primiera counts your best card in each suit, and sevens are the best. Three sevens"
            " nearly always win it. With two each, the sixes decide, and then the aces: so a six"
            " can be worth more than a handful of cards."
        ),
    ),
    MoveTheme.ENOUGH: ThemeWords(
        N_("Enough is enough"),
        N_("A point is nearly yours. Count your pile."),
        N_(
            "Six of the ten coins win that point, and so do 21 of the 40 cards. More earn nothing."
            " Count your pile: take what makes a point sure, and stop chasing one that is already"
            " won or lost."
        ),
    ),
    MoveTheme.LAST_CAPTURE: ThemeWords(
        N_("The last capture"),
        N_("Who will make the last capture?"),
        N_(
            "Whoever captures last also takes whatever is left on the table. In the last hand it"
            " can pay to keep a sure capture for the end, and to play your other card first."
        ),
    ),
    MoveTheme.SAFE_TOTALS: ThemeWords(
        N_("Under 5, over 14"),
        N_("Some totals cannot be brought to fifteen."),
        N_(
            "In Escoba a card adds between 1 and 10, so only a table of 5 to 14 can be swept. Leave"
            " a total under 5 or over 14 and you are safe, whatever the next player holds."
        ),
    ),
    MoveTheme.LEFTOVERS: ThemeWords(
        N_("Escoba’s leftovers"),
        N_("Who will get the cards that are left over?"),
        N_(
            "Captures make 15 and the pack adds up to 220, so a round of Escoba always leaves 10,"
            " 25 or more on the table. Those cards go to whoever captured last. Plan your last hand"
            " so that it is you."
        ),
    ),
    BookTheme.PASSED_UP: ThemeWords(
        N_("What they left"),
        N_("What could someone have taken, and did not?"),
        N_(
            "Someone who leaves a good capture on the table probably lacks the card that makes"
            " it. Go back through this deal and note what each player passed up. A table that"
            " looks dangerous is safe if the card that they need is not in their hand."
        ),
    ),
    BookTheme.LAID_RANK: ThemeWords(
        N_("What they laid"),
        N_("Players lay what they hold twice."),
        N_(
            "A good player lays from a pair, so a card laid down hints at another like it in the"
            " same hand. Keep that rank away from an opponent who laid it, and leave it for a"
            " partner who did."
        ),
    ),
    BookTheme.BEST_DEFENCE: ThemeWords(
        N_("Against best defence"),
        N_("The cards still unseen are your opponent’s."),
        N_(
            "In the last hand for two, every card that you have not seen is in the other hand."
            " See which points are still open. Then try each of your cards in your head, with the"
            " reply that hurts you most, right to the last capture."
        ),
    ),
    BookTheme.WORK_IT_OUT: ThemeWords(
        N_("Work it out"),
        N_("Follow each move a few cards further."),
        N_(
            "Sometimes every rule of thumb points the wrong way. Count what is still unseen, and"
            " see which points are still open. Then ask, for each of your moves, what the next"
            " player will do and what that leaves for your side."
        ),
    ),
}


def clue_to(puzzle: Puzzle) -> str:
    """Return the theme's clue, unless that names cards which have no part in the answer."""
    theme, answer = puzzle.theme, puzzle.solutions()[0]
    if theme == MoveTheme.PRIMIERA:
        if catalogue()[puzzle.rules_id].rules.prime is Prime.SEVENS:
            return N_("The most sevens win a point.")
        if not {SEVEN, SEVEN - 1} & {card.value for card in (answer.card, *answer.take)}:
            return N_("Think of the primiera: your best card in each suit.")
    return IDEAS[theme].clue
