"""The result as a card on the cloth: a ribbon, and the sides in their order with the tally."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.controller.ending.prizes import Prize
from game.controller.phrases import Phrase
from game.engine.seating import Side
from game.i18n.language import _
from game.i18n.narration import points
from game.model.characters import Mood
from game.ui.draw.canvas import Recording
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.text import Type
from game.ui.draw.theme import Colour, Style, Theme
from game.ui.table.count.festivity import draw_ribbon, laurel, rays
from game.ui.table.count.placing import FACES, HANDS, fitting, lying, width_for
from game.ui.table.count.prizes import PrizeRow
from game.ui.table.count.side_tags import FACE_STEP, Faces, SideTag
from game.ui.table.count.stationery import crown, draw_sheets, ink_of, swollen
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Padded, Row, Space

_FACES = (124, 108, 92, 78, 64, 52, 40, 0)  # a winner's, in design units, as room shrinks
_LARGE_FROM = 78
_WORDS_FROM = 170  # a narrower column has the total without its word, but no smaller
_WINNER_SHARE = 1.5
_WREATH = 1.4  # of a face
_LETTERING: Colour = (0xFF, 0xF8, 0xE4)
_NEUTRAL: Colour = (0x5E, 0x50, 0x42)


@dataclass(frozen=True, slots=True)
class SideResult:
    side: Side
    name: str
    faces: Sequence[str]
    total: int
    matches_won: int
    has_won: bool


@dataclass(frozen=True, slots=True)
class MatchResult:
    title: str
    standings: Sequence[SideResult]  # the best first
    notes: Sequence[str]
    is_festive: bool
    swell: Callable[[], float]
    prizes: Sequence[Prize]
    say: Callable[[Phrase], str]
    album: Callable[[], object]


def podium_for(theme: Theme, verdict: MatchResult, buttons: Sequence[Widget | None]) -> "Podium":
    width = width_for(theme, 380 + 125 * len(verdict.standings))
    versions = [partial(Podium, verdict, buttons, face, width, theme) for face in _FACES]
    keeps_clear = {HANDS: _FACES.index(0), FACES: len(versions)}
    return fitting(theme, width, versions, keeps_clear)


class _Ribbon(Widget):
    def __init__(self, verdict: MatchResult, size: float) -> None:
        super().__init__()
        self.text = verdict.title
        self._verdict = verdict
        self._size = size

    def height(self, theme: Theme, width: int) -> int:
        type_, lines = self._set(theme, width)
        return len(lines) * type_.line_height + theme.px(12)

    def spoken(self) -> str:
        return self.text

    def draw(self, paint: Paint) -> None:
        theme, verdict = paint.theme, self._verdict
        type_, lines = self._set(theme, self.rect.width)
        band = Rect(0, 0, max(map(type_.width, lines)) + theme.px(70), self.rect.height)
        band.width = max(band.width, self.rect.width // 2)
        band.center = self.rect.center
        winners = [each.side for each in verdict.standings if each.has_won]
        draw_ribbon(paint, band, SIDE_COLOURS[winners[0]] if len(winners) == 1 else _NEUTRAL)
        for number, line in enumerate(lines):
            y = band.centery + (number - (len(lines) - 1) / 2) * type_.line_height
            words = swollen(type_.render(line, _LETTERING), verdict.swell())
            paint.canvas.centred(words, (band.centerx, y))

    def _set(self, theme: Theme, width: int) -> tuple[Type, tuple[str, ...]]:
        room = width - theme.px(150)
        type_ = Type("serif-italic", theme.px(self._size)).fitted(self.text, room)
        return type_, type_.wrap(self.text, room)


class _Portrait(Widget):
    """A side's faces, in laurels and under a crown if it has won."""

    def __init__(self, standing: SideResult, face: float, height: float, *, is_alone: bool) -> None:
        mood = Mood.LAUGHING if is_alone else Mood.PLEASED if standing.has_won else Mood.STUNG
        super().__init__([Faces(standing.faces, standing.side, face, mood)])
        self._is_crowned = is_alone
        self._face = face
        self._height = height

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._height)

    def draw(self, paint: Paint) -> None:
        theme, canvas, (x, y) = paint.theme, paint.canvas, self.rect.center
        face = theme.px(self._face)
        if self._is_crowned:
            apart = (self.children[0].width(theme) - face) / 2
            for right in (False, True):
                branch = laurel(round(face * _WREATH), right=right)
                left = x + apart if right else x - apart - branch.width
                canvas.image(branch, (left, y - branch.height * 0.46))
        super().draw(paint)
        if self._is_crowned:
            canvas.centred(crown(round(face * 0.3)), (x, y - face * 0.54))


class _Tally(Widget):
    def __init__(self, standing: SideResult) -> None:
        super().__init__()
        self.text = str(standing.matches_won)
        self._standing = standing

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(24)

    def draw(self, paint: Paint) -> None:
        theme, won = paint.theme, self._standing.matches_won
        ink = ink_of(self._standing.side, theme)
        figure = Type.of(theme, Style.HEADING).render(self.text, ink)
        badge, gap = crown(theme.px(15)), theme.px(5)
        fits = figure.width + gap + won * badge.width <= self.rect.width
        count, (x, y) = won if fits else 1, self.rect.center
        x -= (figure.width + gap * bool(count) + count * badge.width) // 2
        paint.canvas.image(figure, (x, y - figure.height / 2))
        for number in range(count):
            left = x + figure.width + gap + number * badge.width
            paint.canvas.image(badge, (left, y - badge.height / 2))


class Podium(Widget):
    def __init__(
        self,
        verdict: MatchResult,
        buttons: Sequence[Widget | None],
        face: float,
        width: int,
        theme: Theme,
    ) -> None:
        self._verdict = verdict
        self._width = width
        is_large, standings = face >= _LARGE_FROM, verdict.standings
        winners = sum(each.has_won for each in standings)
        shares = [_WINNER_SHARE if each.has_won and winners == 1 else 1 for each in standings]
        column = (width / theme.unit - 32) / sum(shares)

        def across(cells: Sequence[Widget]) -> Row:
            pairs = zip(cells, shares, strict=True)
            return Row([Padded(cell, 3, 0).growing(share) for cell, share in pairs], 0)

        sizes = [
            min(face * 0.68, column * 0.8 / (1 + FACE_STEP * (len(each.faces) - 1)))
            if share == 1
            else min(face, (column * share - 12) / (1.6 + FACE_STEP * (len(each.faces) - 1)))
            for each, share in zip(standings, shares, strict=True)
        ]
        portraits = [
            _Portrait(each, size, max(sizes) * _WREATH + 2, is_alone=share > 1)
            for each, size, share in zip(standings, sizes, shares, strict=True)
        ]
        self._winner = portraits[0] if face and winners == 1 else None
        style = Style.SMALL_BOLD if column > 125 else Style.TINY_BOLD
        told: Callable[[int], str] = points if column > _WORDS_FROM else str
        names = across([SideTag(each.name, each.side, style) for each in standings])
        totals = across([Label(told(e.total), Style.TITLE, align=CENTRE) for e in standings])
        # A tally of one match says nothing, so it gives its room to what was earned.
        has_tally = not verdict.prizes or sum(each.matches_won for each in standings) > 1
        caption = _("Matches won") if has_tally else _("New in the album")
        self._caption = Label(caption, Style.TINY_BOLD, "quiet", CENTRE)
        self._ribbon = _Ribbon(verdict, 40 if verdict.is_festive and is_large else 30)
        room, size = width / theme.unit - 32, 56 if is_large else 40
        self._prizes = (
            PrizeRow(verdict.prizes, verdict.say, room, size, verdict.album)
            if verdict.prizes
            else None
        )
        rows = [
            self._ribbon,
            Space(height=4 if is_large else 0),
            across(portraits) if face else Space(height=11),  # clear of the ribbon's tails
            names,
            totals,
            Space(height=3 if is_large else 0),
            self._caption,
            across([_Tally(each) for each in standings]) if has_tally else None,
            self._prizes,
            *(Label(note, Style.SMALL, "quiet", CENTRE) for note in verdict.notes),
            Padded(Flow(buttons, 12, CENTRE), 0, 10 if is_large else 6),
        ]
        self._rows = Column(rows, 3 if is_large else 1)
        self._drawn = Recording()
        super().__init__([Padded(self._rows, 16, 0)])

    def place(self, theme: Theme, rect: Rect) -> None:
        height = self.height(theme, self._width)
        super().place(theme, lying(theme, (self._width, height)))
        spare = (self.rect.height - height) // max(1, len(self._rows.children) - 1)
        for number, row in enumerate(self._rows.children):
            row.place(theme, row.rect.move(0, number * spare))

    def overflows(self, theme: Theme) -> bool:
        return not Rect((0, 0), theme.size).contains(self.rect)

    def spoken(self) -> str:
        entry, won, verdict = _("{name}: {value}"), _("Matches won"), self._verdict
        sides = [
            entry.format(name=each.name, value=points(each.total))
            + f". {entry.format(name=won, value=each.matches_won)}."
            for each in verdict.standings
        ]
        prizes = [self._prizes.spoken()] if self._prizes else []
        return " ".join([verdict.title, *sides, *prizes, *verdict.notes])

    def draw(self, paint: Paint) -> None:
        subject = (tuple(self.rect), self._verdict.swell(), paint.focused, paint.hovered)
        self._drawn.play(
            paint.canvas, (*subject, paint.art.masters.version), partial(self._draw, paint)
        )

    def _draw(self, paint: Paint) -> None:
        theme, paper = paint.theme, self.rect.copy()
        paper.top, paper.height = (
            self._ribbon.rect.centery,
            paper.bottom - self._ribbon.rect.centery,
        )
        draw_sheets(paint, paper, sheets=1)
        if self._verdict.is_festive and self._winner and not theme.high_contrast:
            with paint.canvas.clipped(paper.inflate(-2, -2)):
                paint.canvas.centred(rays(self._winner.rect.height * 2), self._winner.rect.center)
        caption = self._caption.rect
        reach = (caption.width - self._caption.width(theme)) // 2 - theme.px(10)
        for x in (caption.left, caption.right - reach):
            paint.canvas.fill(Rect(x, caption.centery, reach, theme.px(1)), theme.colours.edge)
        super().draw(paint)
