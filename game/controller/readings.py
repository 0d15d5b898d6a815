"""The readings of a rule that a person has chosen at the count, for their next matches."""

from game.controller.preferences import Preferences
from game.controller.setup import Setup
from game.engine.rules import Rules
from game.rulesets.catalogue import catalogue
from game.rulesets.readings import Reading, known


class Readings:
    def __init__(self, preferences: Preferences, rules: Rules) -> None:
        """`rules` are those of the match under way, which no choice changes."""
        self._preferences = preferences
        self._rules = rules

    def is_chosen(self, reading: Reading) -> bool:
        chosen = known(self._preferences.current().readings.get(self._rules.id, {}))
        return chosen.get(reading.key) == reading.value

    def toggle(self, reading: Reading) -> None:
        """Choose it, or go back to the way that this match is played."""
        settings, game, key = self._preferences.current(), self._rules.id, reading.key
        chosen = dict(settings.readings.get(game, {}))
        if not self.is_chosen(reading):
            chosen[key] = reading.value
        else:
            chosen[key] = getattr(self._rules, key)
            unread = Setup(settings.last_game)
            unread.choose_game(game)
            if chosen[key] in (getattr(unread.rules, key), getattr(catalogue()[game].rules, key)):
                del chosen[key]
        readings = {each: own for each, own in (settings.readings | {game: chosen}).items() if own}
        self._preferences.remember(readings=readings)
