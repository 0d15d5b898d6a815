"""Whether someone new to the game has yet to be told how a match is played and won."""

from dataclasses import dataclass

from game.controller.matches.history import History
from game.controller.people.preferences import Preferences
from game.engine.rules import Capture
from game.model.lessons import Lesson, lessons
from game.model.saved import SavedMatch
from game.rulesets.catalogue import catalogue


@dataclass(frozen=True, slots=True)
class FirstMatch:
    """A newcomer's first match with one way of capturing."""

    capture: Capture
    _preferences: Preferences

    @property
    def lesson(self) -> Lesson:
        """The one that teaches these captures: a tutorial's first chapter, if there is one."""
        teaching = (e for e in lessons().values() if _capture_of(e.rules_id) is self.capture)
        return min(teaching, key=lambda each: not each.course)

    @property
    def is_learnt(self) -> bool:
        return self.capture in self._learnt()

    @property
    def is_different(self) -> bool:
        """Whether they know only other ways of capturing."""
        known = self._learnt() or self._preferences.current().captures_met
        return bool(known) and not self.is_learnt

    def note_told(self) -> None:
        met = {*self._preferences.current().captures_met, self.capture.value}
        self._preferences.remember(captures_met=tuple(sorted(met)))

    def note_learnt(self) -> None:
        self._preferences.note_lesson_done(self.lesson.id)

    def _learnt(self) -> set[Capture | None]:
        done = self._preferences.current().lessons_done
        return {_capture_of(each.rules_id) for each in lessons().values() if each.id in done}


def first_match(saved: SavedMatch, preferences: Preferences, history: History) -> FirstMatch | None:
    """Return None unless the person at the screen said that they are new, and sits in it."""
    settings, record = preferences.current(), saved.match.record
    capture = record.rules.capture
    if settings.experience != "new" or capture in settings.captures_met:
        return None
    has_played = any(_capture_of(each.summary.rules) is capture for each in history.kinds())
    is_under_way = record.move_count >= record.seating.players
    if has_played or is_under_way or history.person.id not in saved.owners:
        return None
    return FirstMatch(capture, preferences)


def _capture_of(rules_id: str) -> Capture | None:
    return catalogue()[rules_id].rules.capture if rules_id in catalogue() else None
