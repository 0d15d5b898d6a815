"""A line of text with a caret and a selection, and what the editing keys do to them."""

import sys
import unicodedata
from dataclasses import dataclass, replace
from typing import Self

import pygame

from game.ui.draw.runs import has_right_to_left
from game.ui.draw.text import Type

NON_JOINER = "\u200c"  # part of the spelling of Persian names
_MEASURE = Type("text", 40)  # any size puts the caret's places in the same order
_ARROWS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_ERASERS = {pygame.K_BACKSPACE: -1, pygame.K_DELETE: 1}


@dataclass(frozen=True, slots=True)
class EditedLine:
    text: str
    caret: int
    anchor: int  # the selection's other end

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.selection)]

    def all_selected(self) -> Self:
        return replace(self, caret=len(self.text), anchor=0)

    def at(self, place: int) -> Self:
        return replace(self, caret=place, anchor=place)

    def typed(self, letters: str, longest: int = sys.maxsize) -> Self:
        """They take the selection's place, as far as there is room."""
        start, stop = self.selection
        before, after = unicodedata.normalize("NFC", self.text[:start] + letters), self.text[stop:]
        before = before[: max(start, longest - len(after))]
        return replace(self, text=before + after).at(len(before))

    def after_key(self, key: int, modifiers: int) -> Self | None:
        """None if the key neither moves nor erases."""
        is_mac, extends = sys.platform == "darwin", modifiers & pygame.KMOD_SHIFT
        by_word = modifiers & (pygame.KMOD_ALT if is_mac else pygame.KMOD_CTRL)
        by_line = is_mac and modifiers & pygame.KMOD_GUI
        if key in _ERASERS:
            way, place = _ERASERS[key], self._within(self.caret + _ERASERS[key])
        elif key in _ARROWS:
            places = self._from_left_to_right()[:: _ARROWS[key]]
            if self.selected and not (extends or by_word or by_line):
                return self.at(max(self.selection, key=places.index))
            place = places[self._within(places.index(self.caret) + 1)]
            way = (place > self.caret) - (place < self.caret)
        elif key in (pygame.K_HOME, pygame.K_END):
            way, place, by_line = (1 if key == pygame.K_END else -1), self.caret, True
        else:
            return None
        if way and by_line:
            place = len(self.text) if way > 0 else 0
        elif way and by_word:
            place = self._past_word(way)
        if key in _ERASERS:
            return (self if self.selected else replace(self, anchor=place)).typed("")
        return replace(self, caret=place) if extends else self.at(place)

    def _within(self, place: int) -> int:
        return max(0, min(len(self.text), place))

    def _from_left_to_right(self) -> list[int]:
        """The arrows move the way that they point, which in Arabic is against the typing."""
        places = list(range(len(self.text) + 1))
        if has_right_to_left(self.text):
            places.sort(key=lambda place: _MEASURE.caret_x(self.text, place))
        return places

    def _past_word(self, way: int) -> int:
        ahead = self.text[self.caret :] if way > 0 else self.text[: self.caret][::-1]
        is_gap = [unicodedata.category(c)[0] not in "LMN" and c != NON_JOINER for c in ahead]
        word = [*is_gap, False].index(False)
        return self._within(self.caret + way * [*is_gap, True, True].index(True, word + 1))
