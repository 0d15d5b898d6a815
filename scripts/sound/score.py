"""Reads a score from `scores/` into timed notes. docs/sound.md explains the notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from scripts.sound.tuning import pitch

SCORES_FOLDER = Path(__file__).resolve().parent / "scores"
_TOKEN = re.compile(r"(?:\((?P<grace>\S+)\))?(?P<what>[^:~']+)(?::(?P<length>[\d.]+))?(?P<mark>.?)")
_SHORT = 0.4  # of its written length


class Player(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    instrument: str
    decibels: float
    pan: float


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    quavers_a_minute: int
    stresses: list[float]  # one for each quaver of the bar
    form: list[list[str]]  # in each section, the parts that sound together
    players: dict[str, Player]
    chords: dict[str, str]
    figures: dict[str, str]
    parts: dict[str, dict[str, str]]


@dataclass(frozen=True)
class Note:
    """Times are in quavers."""

    player: str
    hertz: tuple[float, ...]
    start: float
    length: float
    is_tremolo: bool = False
    grace: float | None = None


def read_score(place_id: str) -> Score:
    return msgspec.toml.decode((SCORES_FOLDER / f"{place_id}.toml").read_bytes(), type=Score)


def _read_token(player: str, token: str, start: float, chord: list[str]) -> tuple[Note, float]:
    """The note, which has no pitches if it is a rest, and the time when the next begins."""
    found = _TOKEN.fullmatch(token)
    if not found or found["mark"] not in "~'":
        raise ValueError(f"{player}: cannot read {token}")
    what, length = found["what"], float(found["length"] or 1)
    names = [chord[int(digit) - 1] for digit in what] if what.isdigit() else what.split("+")
    hertz = tuple(pitch(name) for name in names if name != "-")
    sounding = length * _SHORT if found["mark"] == "'" else length
    grace = pitch(found["grace"]) if found["grace"] else None
    return Note(player, hertz, start, sounding, found["mark"] == "~", grace), start + length


def _read_figure(score: Score, player: str, token: str, start: float) -> tuple[list[Note], float]:
    """A string rings on until it is plucked again or the figure ends."""
    chord, figure = token.split("/")
    steps, notes = score.figures[figure].split(), []
    for step in steps:
        note, start = _read_token(player, step, start, score.chords[chord].split())
        notes.append(note)
    for index, (step, note) in enumerate(zip(steps, notes, strict=True)):
        again = (later.start for later in notes[index + 1 :] if {*later.hertz} & {*note.hertz})
        if not step.endswith("'"):
            notes[index] = replace(note, length=next(again, start) - note.start)
    return notes, start


def _read_line(score: Score, player: str, line: str, start: float) -> Iterator[Note]:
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
            raise ValueError(f"{player}: the bar “{bar.strip()}” is {start - end:+} quavers out")


def notes_of(score: Score) -> tuple[list[Note], int]:
    """Every note, and the length of the piece."""
    notes: list[Note] = []
    start = 0
    for section in score.form:
        lines = {player: line for part in section for player, line in score.parts[part].items()}
        bars = {line.count("|") + 1 for line in lines.values()}
        if len(bars) != 1:
            raise ValueError(f"the lines of {section} differ in length")
        for player, line in lines.items():
            notes += _read_line(score, player, line, start)
        start += bars.pop() * len(score.stresses)
    return [note for note in notes if note.hertz], start
