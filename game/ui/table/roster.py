"""Who is playing, as the table shows it."""

from dataclasses import dataclass

from game.controller.activities.activity import Activity
from game.controller.play.sight import Unentered
from game.engine.seating import Seat, deal_plan
from game.i18n.match_words import cast_of
from game.i18n.narration import Cast, level_under_name
from game.model.faces import as_seated
from game.ui.table.layout.areas import Sitting


@dataclass(frozen=True, slots=True)
class Roster:
    cast: Cast
    sitting: Sitting
    levels: tuple[str, ...]  # by seat, in words; empty for a person
    totals: tuple[int, ...]  # by side
    house_name: str = ""
    unentered: Unentered = Unentered.NOTHING

    def is_partner(self, seat: Seat) -> bool:
        return seat != self.cast.you and self.cast.is_yours(self.cast.seating.side_of(seat))


def roster_of(activity: Activity) -> Roster:
    saved = activity.saved
    record, players = saved.match.record, as_seated(saved.players)
    sitting = Sitting(
        record.seating,
        record.rules.clockwise,
        tuple(each.face for each in players),
        activity.own_seat,
        frozenset(saved.people or range(len(players))),
        max(deal_plan(record.rules, record.seating)[1]),
    )
    levels = tuple(level_under_name(each.level) if each.level else "" for each in players)
    return Roster(
        cast_of(saved), sitting, levels, activity.totals, saved.house_name, activity.unentered()
    )
