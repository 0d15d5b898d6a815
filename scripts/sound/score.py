"""Reads a score from `scores/` into timed notes. docs/sound.md explains the notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from scripts.sound.tuning import pitch

SCORES_FOLDER = Path(__file__).resolve().parent / "scores"
_TOKEN = re.compile(
    r"(?:\((?P<graces>\S+)\))?(?P<what>[^:~'_]+)(?::(?P<length>[\d.]+))?(?P<mark>[~'_]?)"
)
_SHORT = 0.4  # of its written length
_SLOWING_BARS = 2
_LEAD_IN_SECONDS = 0.25
_LAST_CHORD_SECONDS = 1.8  # beyond its written length


class Player(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    instrument: str
    under: float  # decibels below whoever leads
    pan: float
    octave: int = 0
    figures: dict[str, str] = {}


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    play: dict[str, str]  # each player's line; the first leads
    decibels: float = 0
    slows: float = 0.08  # how much longer its last quaver is


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    quavers_a_minute: int
    stresses: list[float]  # one for each quaver of the bar
    form: list[Section]
    players: dict[str, Player]
    chords: dict[str, str]
    lines: dict[str, str]


@dataclass(frozen=True)
class Written:
    """Times are in quavers from the start of the section."""

    hertz: tuple[float, ...]
    start: float
    length: float
    mark: str
    graces: tuple[float, ...]


@dataclass(frozen=True)
class Note:
    written: Written
    start: float  # seconds into the tune
    seconds: float


Passage = dict[str, list[Note]]
"""What each player plays in one section; the first leads."""


def read_score(place_id: str) -> Score:
    return msgspec.toml.decode((SCORES_FOLDER / f"{place_id}.toml").read_bytes(), type=Score)


def _read_token(
    player: Player, token: str, start: float, chord: list[str]
) -> tuple[Written, float]:
    """The note, which has no pitches if it is a rest, and the time when the next begins."""
    found = _TOKEN.fullmatch(token)
    if not found:
        raise ValueError(f"cannot read {token}")
    what, length, mark = found["what"], float(found["length"] or 1), found["mark"]
    names = [chord[int(digit) - 1] for digit in what] if what.isdigit() else what.split("+")
    hertz, graces = (
        tuple(pitch(name) * 2.0**player.octave for name in each if name != "-")
        for each in (names, (found["graces"] or "-").split(","))
    )
    sounding = length * _SHORT if mark == "'" else length
    return Written(hertz, start, sounding, mark, graces), start + length


def _read_figure(
    score: Score, player: Player, token: str, start: float
) -> tuple[list[Written], float]:
    """An unmarked string rings on until it is plucked again or the figure ends."""
    chord, figure = token.split("/")
    notes = []
    for step in player.figures[figure].split():
        note, start = _read_token(player, step, start, score.chords[chord].split())
        notes.append(note)
    for index, note in enumerate(notes):
        again = (later.start for later in notes[index + 1 :] if {*later.hertz} & {*note.hertz})
        if not note.mark:
            notes[index] = replace(note, length=next(again, start) - note.start)
    return notes, start


def _read_line(score: Score, player: Player, line: str) -> Iterator[Written]:
    start = 0.0
    for bar in line.split("|"):
        end = start + len(score.stresses)
        for token in bar.split():
            if "/" in token:
                notes, start = _read_figure(score, player, token, start)
                yield from notes
            else:
                note, start = _read_token(player, token, start, [])
                yield note
        if start != end:
            raise ValueError(f"the bar “{bar.strip()}” is {start - end:+} quavers out")


def _quavers_in(score: Score, section: Section) -> int:
    bars = {score.lines[line].count("|") + 1 for line in section.play.values()}
    if len(bars) != 1:
        raise ValueError(f"the lines of {section.play} differ in length")
    return bars.pop() * len(score.stresses)


def _seconds_into(score: Score, section: Section, quavers: float) -> float:
    """The quavers lengthen steadily through the last bars."""
    whole = _quavers_in(score, section)
    slowing = min(whole, _SLOWING_BARS * len(score.stresses))
    delay = section.slows * max(0, quavers - whole + slowing) ** 2 / (2 * slowing)
    return (quavers + delay) * 60 / score.quavers_a_minute


def passages_of(score: Score) -> list[Passage]:
    """One for each section of the form."""
    passages: list[Passage] = []
    begins = _LEAD_IN_SECONDS
    for section in score.form:
        quavers = _quavers_in(score, section)
        passages.append({name: [] for name in section.play})
        for name, line in section.play.items():
            for note in _read_line(score, score.players[name], score.lines[line]):
                start = _seconds_into(score, section, note.start)
                end = _seconds_into(score, section, note.start + note.length)
                if section is score.form[-1] and note.start + note.length == quavers:
                    end += _LAST_CHORD_SECONDS
                if note.hertz:
                    passages[-1][name].append(Note(note, begins + start, end - start))
        begins += _seconds_into(score, section, quavers)
    return passages
