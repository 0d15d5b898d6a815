"""Measuring, wrapping and rendering lines, in whichever fonts their letters need."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.ui.draw.font_files import file_for, font_path
from game.ui.draw.runs import Run, has_right_to_left, runs_of
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.theme import Colour, Style, Theme

_SMALLEST_SHRINK = 0.75
_JOINER = "\u200d"


@lru_cache(maxsize=64)
def _font(file: Path, pixels: int, script: str = "", is_reversed: bool = False) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(file, max(pixels, 4))
    if script:
        font.set_script(script)
    if is_reversed:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@dataclass(frozen=True, slots=True)
class Type:
    """A face at a size in pixels."""

    face: str
    pixels: int

    @staticmethod
    def of(theme: Theme, style: Style) -> "Type":
        return Type(style.face, theme.px(style.size))

    @property
    def line_height(self) -> int:
        return round(self.pixels * 1.3)

    def width(self, text: str) -> int:
        return _width(self, text)

    def render(self, text: str, colour: Colour) -> Surface:
        return _render(self, text, colour)

    def wrap(self, text: str, width: int) -> tuple[str, ...]:
        return _wrap(self, text, width)

    def caret_x(self, text: str, place: int) -> int:
        """Where a caret stands after `place` letters: to the left of an Arabic one."""
        return next(self.spans(text, max(0, place - 1), max(1, place)))[place > 0]

    def spans(self, text: str, start: int, stop: int) -> Iterator[tuple[int, int]]:
        """Where these letters begin and end, in each run that has some of them."""
        if _is_plain(self.face, text):
            yield self.width(text[:start]), self.width(text[:stop])
            return
        left = 0
        for run in runs_of(self.face, _drawable(text)):
            first, last = max(0, start - run.start), min(len(run.text), stop - run.start)
            if first < last:
                yield left + _x_in_run(self, run, first), left + _x_in_run(self, run, last)
            left += _font_of(self, run).size(run.text)[0]

    def fitted(self, text: str, width: int) -> "Type":
        """This type, or one a little smaller if that brings the text within `width`."""
        fitting = self
        while fitting.width(text) > width and fitting.pixels > self.pixels * _SMALLEST_SHRINK:
            fitting = Type(self.face, fitting.pixels - max(1, self.pixels // 16))
        return fitting

    def shortened(self, text: str, width: int) -> str:
        if self.width(text) <= width:
            return text
        while text and self.width(text + "…") > width:
            text = text[:-1]
        return text.rstrip() + "…"


def _drawable(text: str) -> str:
    """Paths in messages may hold bytes that are no text, which SDL refuses."""
    return text.encode(errors="replace").decode().replace("\0", " ")


def _is_plain(face: str, text: str) -> bool:
    """Whether the face's own font draws all of it, in one go."""
    own = font_path(face)
    return text.isascii() or (
        all(file_for(face, letter) == own for letter in text) and not has_right_to_left(text)
    )


def _font_of(type_: Type, run: Run) -> pygame.font.Font:
    # Never thickened to match a bold face: that merges the dots that tell Arabic letters apart.
    return _font(run.file, type_.pixels, run.script, run.is_reversed)


def _x_in_run(type_: Type, run: Run, place: int) -> int:
    font, before = _font_of(type_, run), run.text[:place]
    whole = font.size(run.text)[0]
    # The joiner keeps the last letter in the form that it has inside the word.
    is_inside = run.script == "Arab" and before not in ("", run.text)
    part = min(whole, font.size(before + _JOINER * is_inside)[0])
    return whole - part if run.is_reversed else part


@lru_cache(maxsize=4096)
def _width(type_: Type, text: str) -> int:
    text = _drawable(text)
    if _is_plain(type_.face, text):
        return _font(font_path(type_.face), type_.pixels).size(text)[0]
    return sum(_font_of(type_, run).size(run.text)[0] for run in runs_of(type_.face, text))


@cached_surface(megabytes=12)
def _render(type_: Type, text: str, colour: Colour) -> Surface:
    if not type_.width(text):
        return Surface((1, 1), pygame.SRCALPHA)  # SDL refuses text of no width
    text = _drawable(text)
    if _is_plain(type_.face, text):
        return _font(font_path(type_.face), type_.pixels).render(text, True, colour)
    return _render_runs(type_, text, colour)


def _render_runs(type_: Type, text: str, colour: Colour) -> Surface:
    """All on the face's own baseline."""
    own = _font(font_path(type_.face), type_.pixels)
    height, left, spill, pieces = own.size(" ")[1], 0, 0, []
    for run in runs_of(type_.face, text):
        font = _font_of(type_, run)
        if width := font.size(run.text)[0]:
            image, top = font.render(run.text, True, colour), own.get_ascent() - font.get_ascent()
            if ink := image.get_bounding_rect():
                spill = max(spill, -top - ink.top, top + ink.bottom - height)
            pieces.append((image, left, top))
            left += width
    # Tall letters get as much room above as below, so that a centred line does not move.
    line = Surface((left, height + 2 * spill), pygame.SRCALPHA)
    line.blits([(image, (x, y + spill)) for image, x, y in pieces])
    return line


@lru_cache(maxsize=1024)
def _wrap(type_: Type, text: str, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and type_.width(longer) > width:
                lines.append(line)
                longer = word
            # A path or a long name has no space to break at.
            while len(longer) > 1 and type_.width(longer) > width:
                cut = max(1, len(type_.shortened(longer, width)) - 1)
                lines.append(longer[:cut])
                longer = longer[cut:]
            line = longer
        lines.append(line)
    return tuple(lines)
