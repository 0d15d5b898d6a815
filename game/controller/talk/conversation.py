"""Whether anyone speaks at a moment, who, and which line."""

import random
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.controller.play.sight import Remark
from game.controller.talk.cues import TalkCues
from game.engine.seating import Seat
from game.model.talk import Occasion, Part, Said, Texts, line_id, lines_of
from game.storage.recent_lines import RecentLines

_MOVES_BETWEEN_LINES = 4


@dataclass(frozen=True, slots=True)
class _Pace:
    chances: Mapping[Part, float]
    lines_a_round: int
    lines_a_speaker: int  # in one match's play, so that a long match leaves some for the next


_PACES = {
    "often": _Pace({"start": 1, "play": 0.6, "end": 1}, lines_a_round=2, lines_a_speaker=2),
    "rarely": _Pace({"start": 0.3, "play": 0.15, "end": 0.5}, lines_a_round=1, lines_a_speaker=1),
    "never": _Pace({"start": 0, "play": 0, "end": 0}, lines_a_round=0, lines_a_speaker=0),
}


class Conversation:
    """One match's talk, counted in `heard` so that Undo and Continue add no lines."""

    def __init__(
        self,
        match: str,
        seed: int,
        cast: Mapping[Seat, str],
        heard: RecentLines,
        setting: Callable[[], str],
    ) -> None:
        self._match = match
        self._seed = seed
        self._cast = cast
        self._heard = heard
        self._setting = setting

    def join(self) -> bool:
        """Start following the match, and return True if it is the first time."""
        is_new = not self._heard.knows(self._match)
        if self._cast:
            self._heard.note(self._match)
        return is_new

    def remark(self, moment: TalkCues, part: Part, round_number: int, move: int) -> Remark | None:
        pace = _PACES[self._setting()]
        said = [each for each in self._heard.said_in(self._match) if each.part == part]
        chance = random.Random(f"{self._seed} {part} {round_number} {move}")
        has_room = _has_room(said, pace, round_number, move) if part == "play" else not said
        if not has_room or chance.random() >= pace.chances[part]:
            return None
        spoken = Counter(each.speaker for each in said)
        for cues in moment.cues:
            choices = [
                (seat, texts)
                for seat, occasion in cues
                if seat in self._cast and spoken[self._cast[seat]] < pace.lines_a_speaker
                for texts in self._fresh(self._cast[seat], occasion)
            ]
            if choices:
                seat, texts = chance.choice(self._from_the_quietest(choices))
                line = Said(self._cast[seat], line_id(texts), part, round_number, move)
                self._heard.note(self._match, line)
                return Remark(seat, texts)
        return None

    def _fresh(self, character: str, occasion: Occasion) -> list[Texts]:
        stale = {each.line for each in self._heard.lately() if each.speaker == character}
        return [
            texts for texts in lines_of(character).get(occasion, []) if line_id(texts) not in stale
        ]

    def _from_the_quietest(self, choices: list[tuple[Seat, Texts]]) -> list[tuple[Seat, Texts]]:
        spoken = Counter(each.speaker for each in self._heard.said_in(self._match))
        least = min(spoken[self._cast[seat]] for seat, _ in choices)
        return [(seat, texts) for seat, texts in choices if spoken[self._cast[seat]] == least]


def _has_room(said: list[Said], pace: _Pace, round_number: int, move: int) -> bool:
    # A move that is taken back and played again is no later than the line that it earned.
    is_later = all(move >= each.move + _MOVES_BETWEEN_LINES for each in said)
    return is_later and sum(each.round == round_number for each in said) < pace.lines_a_round
