"""The two lessons: what is played, and what is said before each of the learner's moves."""

from dataclasses import dataclass

from game.engine.cards import Suit
from game.engine.moves import Move
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised
from game.problem import N_


@dataclass(frozen=True, slots=True)
class Lesson:
    rules_id: str
    table: str
    moves: str  # the learner's and the teacher's in turn
    sayings: tuple[str, ...]

    def saying(self, step: int, move: Move, names: CardNames) -> str:
        values = {"card": names.card(move.card), "rank": names.rank(move.card)}
        return capitalised(_(self.sayings[step]).format(coins=names.suit(Suit.COINS), **values))


LESSONS = (
    Lesson(
        "scopa",
        "5C 2S 4B 10S 9D 9S",
        "5D 5C, 3B, 6C 2S 4B, 2C, 9B 9D, 9C 9S, 1C, 10B 10S, 3D 3B, 4C, 7D 2C 1C 4C, 8B",
        (
            N_("A card takes a table card of the same value. Play {card} to take the other 5."),
            N_("With no equal card there, it takes a sum. Play {card}: 2 and 4 make 6."),
            N_("{rank} counts 9 and can take either 9. Play it, then pick the outlined one."),
            N_("A card that takes nothing stays on the table. Play {card} to see."),
            N_("2 and 1 make 3, but an equal card always comes first. Play {card}."),
            N_("Taking every card on the table is a sweep, worth a point. Play {card}!"),
        ),
    ),
    Lesson(
        "escoba",
        "10C 2S 4B 7S",
        "5D 10C, 10S, 9B 2S 4B, 3D, 3C, 5S 10S, 5C 7S 3D, 1S, 2B, 2C, 7D 3C 1S 2B 2C, 10B",
        (
            N_("A card takes whatever makes 15 with it. The King counts 10, so play {card}."),
            N_("It can take several cards: {rank} counts 9, and 9 + 2 + 4 is 15. Play it."),
            N_("Equal cards mean nothing here. Play {card}: it makes no 15, so it stays."),
            N_("Play {card} and pick the 7 and a 3. Choose the outlined one: {coins} score."),
            N_("Nothing makes 15 now. Lay down {card}, and keep your seven for later."),
            N_("Taking every card on the table is a sweep, worth a point. Play {card}!"),
        ),
    ),
)
