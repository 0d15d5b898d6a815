"""Each day's deal for one person: starting it, and what they may not see until it is played."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from game.controller.matches.history import History
from game.controller.matches.new_match import MatchMaker
from game.controller.today.par import ParFinder
from game.engine.rules import ONE_ROUND, Rules
from game.engine.seating import Seating
from game.engine.shuffle import code_of_the_day
from game.model.faces import cast_for
from game.model.saved import Listed, Player, SavedMatch, day_of, occasion_on
from game.rulesets.catalogue import catalogue

_GAMES = ("scopa", "escoba")  # on even and odd days, counted from the year 1
_LEVEL = "casual"
_FOR_TWO = Seating(2)


def rules_of(day: date) -> Rules:
    return replace(catalogue()[_GAMES[day.toordinal() % len(_GAMES)]].rules, target=ONE_ROUND)


def opponent_on(day: date) -> Player:
    return cast_for([Player(level=_LEVEL)], catalogue()[rules_of(day).id].home)[0]


def is_a_days_deal(saved: SavedMatch) -> bool:
    is_one_round = saved.match.record.rules.target == ONE_ROUND
    return bool(day_of(saved.occasion)) and is_one_round and len(saved.people) == 1


def is_the_usual_table(saved: SavedMatch, day: date) -> bool:
    """Whether it has the day's game and seats. In 1.0.0 each person had their own."""
    is_the_game = saved.match.record.rules == rules_of(day)
    return is_the_game and saved.players[1:] == (opponent_on(day),)


def day_of_the_pack(saved: SavedMatch) -> date | None:
    """Return the day whose pack it uses, even if the code was typed within about a year."""
    code, year = saved.match.record.deal_code, saved.started.year
    typed = (_days_by_code(each).get(code) for each in (year, year - 1, year + 1))
    return day_of(saved.occasion) or next(filter(None, typed), None)


def _code_of(day: date) -> int:
    return code_of_the_day(day.year, day.month, day.day)


@lru_cache(maxsize=8)
def _days_by_code(year: int) -> dict[int, date]:
    first, last = date(year, 1, 1).toordinal(), date(year, 12, 31).toordinal()
    return {_code_of(day): day for day in map(date.fromordinal, range(first, last + 1))}


class Days:
    """One person's daily deals. Catch up the history before asking about finished ones."""

    def __init__(self, history: History, maker: MatchMaker, par: ParFinder) -> None:
        self.catch_up = history.catch_up
        self._history = history
        self._maker = maker
        self._par = par

    def unfinished(self) -> dict[date, Listed]:
        return {
            day: each
            for each in reversed(self._history.unfinished())
            if is_a_days_deal(each.preview) and (day := day_of(each.preview.occasion))
        }

    def is_done(self, day: date) -> bool:
        """Whether the person has finished that day's deal, on any day or computer."""
        return bool(self._history.on_days(day, day))

    def knows_the_cards(self, day: date) -> bool:
        """Whether the person has finished any match on that day's pack."""
        return bool(self._history.on_packs(_code_of(day)))

    def sealed_until(self, saved: SavedMatch) -> date | None:
        """The day whose deal the person must finish before they see this match of someone else."""
        return None if self._history.person.id in saved.owners else self._unplayed_day(saved)

    def spoiled_by(self, saved: SavedMatch) -> date | None:
        """The day whose deal would become aided if the person began this match of their own."""
        is_new = not (saved.match.record.move_count or saved.aided or day_of(saved.occasion))
        return self._unplayed_day(saved) if is_new else None

    def deal(self, day: date) -> SavedMatch:
        """Return the day's unfinished match, or a new one, and start working out its par."""
        begun = self.unfinished().get(day)
        saved = begun.read() if begun else self._start(day)
        self._par.find_ahead(saved)
        return saved

    def _unplayed_day(self, saved: SavedMatch) -> date | None:
        day = day_of_the_pack(saved)
        return day if day and not self.is_done(day) else None

    def _start(self, day: date) -> SavedMatch:
        saved = self._maker.start(
            rules_of(day),
            _FOR_TWO,
            (self._history.person.player, opponent_on(day)),
            deal_code=_code_of(day),
            occasion=occasion_on(day),
        )
        # With one seed, the same moves get the same replies whoever makes them.
        return replace(saved, thinker_seed=day.toordinal(), aided=self.knows_the_cards(day))
