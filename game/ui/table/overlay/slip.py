"""The one place on the table for words: a slip of paper beside the hand."""

import re
from dataclasses import dataclass, replace

from pygame import Rect

from game.engine.cards import SUIT_LETTERS, parse_card
from game.ui.cards.faces import suit_sign
from game.ui.cards.sprites import GROUP_LOOKS, OUTLINES
from game.ui.draw.paper import draw_paper
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER, Colour, Theme
from game.ui.table.pad_and_piles.lettering import GOLD, draw_badge
from game.ui.table.turn.selection import LETTERS
from game.ui.widgets.base import Paint, Widget

READING_SECONDS = 1.0
# Design units.
_SIZES = (20, 19, 18, 17, 16, 15, 14, 13, 12, 11)
_COMFORTABLE = 15  # a sentence drops the sums rather than be set smaller
_SUM_SIZES = (30, 26, 22, 19, 16, 14, 12, 10)
_ACROSS, _DOWN, _BETWEEN = 10, 6, 5
_SUITED = re.compile(rf"(\d+[{SUIT_LETTERS}])")
_SIGN, _TAG_MARGIN = 0.9, 0.1  # of the sums' size


@dataclass(frozen=True, slots=True)
class Words:
    text: str = ""
    sums: str = ""  # a line to each; a tab parts a capture's letter from its sum
    tone: str = "text"
    is_a_reply: bool = False  # to a press, so that it need not wait its turn
    lit: int | None = None  # the line of the sums whose capture is on show
    brief: str = ""  # stands in for a text that would leave too little room for the sums

    def __bool__(self) -> bool:
        return bool(self.text or self.sums)


class ShownWords:
    """Keeps a sentence long enough to be read. The sums follow the pointer at once."""

    def __init__(self) -> None:
        self.words = Words()
        self._age = 0.0

    def follow(self, wanted: Words, seconds: float = 0) -> bool:
        """Says whether the words changed."""
        old = self.words
        self._age += seconds
        if wanted.text != old.text:
            if old.text and self._age < READING_SECONDS and not wanted.is_a_reply:
                wanted = replace(old, sums=wanted.sums, lit=wanted.lit)
            else:
                self._age = 0.0
        self.words = wanted
        return wanted != old


class Slip(Widget):
    """A sentence on paper, as large as its box allows, and the sums on gold."""

    def __init__(self, words: Words, align: float = 0) -> None:
        super().__init__()
        self.text = words.text
        self.words = words
        self._align = align
        self._sums = [line.rpartition("\t")[::2] for line in words.sums.splitlines()]
        self._paper, self._gold = Rect(), Rect()
        self._type = self._sum_type = Type("text", 1)
        self._columns = 1

    @property
    def areas(self) -> list[Rect]:
        """What it covers."""
        return [each for each in (self._paper, self._gold) if each]

    def holds(self, position: tuple[int, int]) -> bool:
        return any(each.unionall(self.areas).collidepoint(position) for each in self.areas)

    @property
    def rows(self) -> list[Rect]:
        """Of the lettered captures. Between them they fill the box of the sums."""
        if not self._gold or "\t" not in self.words.sums:
            return []
        area, count = self._gold, len(self._sums)
        wide, tall = area.width / self._columns, area.height / -(-count // self._columns)
        places = (divmod(number, self._columns) for number in range(count))
        return [Rect(area.x + wide * x, area.y + tall * y, wide + 1, tall + 1) for y, x in places]

    def row_at(self, position: tuple[int, int]) -> int | None:
        return next((n for n, row in enumerate(self.rows) if row.collidepoint(position)), None)

    def place(self, theme: Theme, rect: Rect) -> None:
        """The sums go under the sentence, or after it where the box is a strip."""
        self.rect, gap = rect, theme.px(_BETWEEN)
        is_strip = rect.width > 6 * rect.height
        text, brief = self.words.text, self.words.brief
        fits = self._set_both(theme, text, 0.55, is_strip=is_strip)
        if brief and not (fits and self._sum_type.pixels >= theme.px(_COMFORTABLE)):
            fits = self._set_both(theme, brief, 0.7, is_strip=is_strip)
            fits = fits or self._set_both(theme, text, 0.55, is_strip=is_strip)
        if not fits:
            self.text = text
            self._gold, self._paper = Rect(), self._set_text(theme, *rect.size)
        gap *= len(self.areas) - 1
        if is_strip:
            x = rect.x + round((rect.w - self._paper.w - self._gold.w - gap) * self._align)
            self._paper.midleft = (x, rect.centery)
            self._gold.midleft = (self._paper.right + gap, rect.centery)
            return
        # A sentence keeps to the top, so that it does not jump when a sum comes and goes.
        self._paper.topleft = rect.topleft
        self._gold.topleft = (rect.x, self._paper.bottom + gap)
        if not self.text:
            self._gold.centery = rect.centery

    def draw(self, paint: Paint) -> None:
        theme, canvas = paint.theme, paint.canvas
        if self._paper:
            draw_paper(canvas, theme, self._paper, 4)
            tone = self.words.tone if self.text == self.words.text else "text"
            colour, (x, y) = getattr(theme.colours, tone), self._paper.topleft
            lines = self._type.wrap(self.text, self._paper.width - 2 * theme.px(_ACROSS))
            for number, line in enumerate(lines):
                picture = self._type.render(line, colour)
                middle = y + theme.px(_DOWN) + (number + 0.5) * _step(self._type)
                canvas.image(picture, (x + theme.px(_ACROSS), middle - picture.height / 2))
        if self._gold:
            self._draw_sums(paint)

    def spoken(self) -> str:
        return self.words.text

    def overflows(self, theme: Theme) -> bool:
        return not all(self.rect.inflate(2, 2).contains(each) for each in self.areas)

    def _set_both(self, theme: Theme, text: str, share: float, *, is_strip: bool) -> bool:
        """Says whether the text is comfortable with the sums, which may have that `share`."""
        rect, gap, self.text, self._paper = self.rect, theme.px(_BETWEEN), text, Rect()
        room = rect.scale_by(*((share - 0.1, 1) if is_strip else (1, share))) if text else rect
        self._gold = self._set_sums(theme, room.size) if self._sums else Rect()
        if not (text and self._gold):
            return not text
        taken = (self._gold.width + gap, 0) if is_strip else (0, self._gold.height + gap)
        self._paper = self._set_text(theme, rect.width - taken[0], rect.height - taken[1])
        return self._type.pixels >= theme.px(_COMFORTABLE)

    def _set_text(self, theme: Theme, width: int, height: int) -> Rect:
        across, down = 2 * theme.px(_ACROSS), 2 * theme.px(_DOWN)
        for size in _SIZES:
            self._type = Type("text", theme.px(size))
            lines = self._type.wrap(self.text, max(1, width - across))
            if len(lines) * _step(self._type) + down <= height:
                break
        wide = max(map(self._type.width, lines)) + across
        return Rect(0, 0, wide, len(lines) * _step(self._type) + down)

    def _set_sums(self, theme: Theme, room: tuple[int, int]) -> Rect:
        for size in _SUM_SIZES[2 * ("=" not in self.words.sums) :]:
            self._sum_type = type_ = Type("serif", theme.px(size))
            for columns in (1, 2)[: len(self._sums)]:
                self._columns = columns
                wide = max(
                    _sum_width(type_, text) + bool(mark) * _step(type_) * 1.1
                    for mark, text in self._sums
                )
                rows = -(-len(self._sums) // self._columns)
                across = self._columns * (wide + type_.pixels * 0.5) + type_.pixels * 0.5
                area = Rect(0, 0, across, rows * _step(type_) + type_.pixels * 0.4)
                if area.width <= room[0] and area.height <= room[1]:
                    return area
        return Rect()

    def _draw_sums(self, paint: Paint) -> None:
        theme, area, type_ = paint.theme, self._gold, self._sum_type
        step, inset = _step(type_), type_.pixels * 0.5
        is_one_sum = self.words.sums.count("=") == 1 and "\t" not in self.words.sums
        fill, ink = (GOLD, INK) if is_one_sum else (theme.colours.panel, theme.colours.text)
        paint.canvas.box(area, fill, round(step * 0.5), INK, theme.px(1))
        for number, (letter, text) in enumerate(self._sums):
            row, column = divmod(number, self._columns)
            x = area.x + inset + column * (area.width - inset) / self._columns
            y = area.y + type_.pixels * 0.2 + (row + 0.5) * step
            is_lit = bool(letter) and number == self.words.lit
            if is_lit:
                paint.canvas.box(
                    self.rows[number].clip(area), GOLD, round(step * 0.5), INK, theme.px(1)
                )
            if letter:
                colour = OUTLINES[GROUP_LOOKS[LETTERS.index(letter)]]
                size = step / theme.unit / 1.6
                draw_badge(paint, letter, (x + step * 0.4, y), colour, size=size)
                x += step * 1.1
            _draw_sum(paint, type_, text, (x, y), INK if is_lit else ink)


def _sum_width(type_: Type, text: str) -> float:
    tag = type_.pixels * (_SIGN + 2 * _TAG_MARGIN)
    return sum(
        type_.width(part[:-1]) + tag if _SUITED.fullmatch(part) else type_.width(part)
        for part in _SUITED.split(text)
    )


def _draw_sum(paint: Paint, type_: Type, text: str, left: tuple[float, float], ink: Colour) -> None:
    """A suited card is a tag with its value, where a chip might show a court card's letter."""
    canvas, (x, y), margin = paint.canvas, left, type_.pixels * _TAG_MARGIN
    for part in filter(None, _SUITED.split(text)):
        width = _sum_width(type_, part)
        if _SUITED.fullmatch(part):
            tag = Rect(x, y - type_.pixels * 0.56, width, type_.pixels * 1.12)
            canvas.box(tag, PAPER, tag.height // 5, INK, 1)
            path = paint.art.deck.sign_path(parse_card(part).suit)
            sign = suit_sign(path, round(type_.pixels * _SIGN))
            canvas.centred(sign, (tag.right - margin - sign.width / 2, y))
            picture = type_.render(part[:-1], INK)
            canvas.image(picture, (x + margin, y - picture.height / 2))
        else:
            picture = type_.render(part, ink)
            canvas.image(picture, (x, y - picture.height / 2))
        x += width


def _step(type_: Type) -> int:
    return round(type_.pixels * 1.22)
