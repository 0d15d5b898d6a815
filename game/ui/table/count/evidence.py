"""The cards behind an entry on the pad: whole, or as chips where a line has no room for them."""

from pygame import Rect, Surface

from game.engine.rules import Category
from game.i18n.count_lines import PadLine, SideEntry
from game.ui.cards.faces import chip
from game.ui.cards.sprites import CardArt, Look
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.widgets.base import Paint, Widget

_SIGN = 0.88  # of a chip's height, the width of its suit sign and the margin after it
_SMALLEST_CARD = 45  # design units; a smaller one gives way to a chip, and sooner with large text
_LARGEST_CHIP = 28
_LEAST_SHOWN = 0.5  # of an overlapped card's width, which holds its index and suit
_VALUES, _FOUR_VALUES = 17, 100  # the height and least width of a primiera's values


def evidence_for(
    theme: Theme, art: CardArt, line: PadLine, height: float, room: float
) -> list[Widget | None]:
    """By side: whole cards, at most `height` high, if all can be read within `room`, or chips."""
    if not height:
        return [None] * len(line.entries)
    if line.category is Category.CARDS:
        return [EntryCards(art, each, min(height, 45), face_down=True) for each in line.entries]
    shown = 1 if art.deck.is_large_print else _LEAST_SHOWN
    has_values = any(entry.values for entry in line.entries)
    across = 1 + (max(len(entry.cards) for entry in line.entries) - 1) * shown
    whole = min(height, room / across / art.deck.ratio) if across > 1 else height
    if whole >= _SMALLEST_CARD * theme.zoom and not (has_values and room < _FOUR_VALUES):
        return [EntryCards(art, each, whole, face_down=False) for each in line.entries]
    return [
        Chips(art, each, min(height, _LARGEST_CHIP, max(22, room / 7))) for each in line.entries
    ]


class EntryCards(Widget):
    """The cards behind an entry, overlapping as they must."""

    def __init__(self, art: CardArt, entry: SideEntry, height: float, *, face_down: bool) -> None:
        super().__init__()
        self._art = art
        self._entry = entry
        self._height = height
        self._face_down = face_down

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._height + _VALUES * bool(self._entry.values or self._entry.wild))

    def draw(self, paint: Paint) -> None:
        theme, entry, height = paint.theme, self._entry, paint.theme.px(self._height)
        width, small = self._art.deck.width(height), Type.of(theme, Style.SMALL_BOLD)
        step = width * (0.16 if self._face_down else 1.08)
        step = min(step, (self.rect.width - width) / max(1, len(entry.cards) - 1))
        top = self.rect.centery - self.height(theme, self.rect.width) / 2
        wild, worth = entry.wild or (None, 0)
        for place, card in enumerate(entry.cards):
            x = self.rect.x + width / 2 + place * step
            look = Look.PICKED if card == wild else Look.PLAIN
            sprite = self._art.resting(None if self._face_down else card, height, 0, look)
            paint.canvas.centred(sprite, (x, top + height / 2))
            if card == wild or entry.values:
                value = f"={worth}" if wild else str(entry.values[place])
                text = small.render(value, theme.colours.quiet)
                paint.canvas.centred(text, (x, top + height + theme.px(_VALUES / 2 + 2)))


class Chips(Widget):
    """Each card's value and suit, on as many rows as it takes to hide no value."""

    def __init__(self, art: CardArt, entry: SideEntry, height: float) -> None:
        super().__init__()
        self._art = art
        self._entry = entry
        self._height = height
        self.pieces: list[tuple[Surface, Rect, bool]] = []  # each, its place, and if it is a chip

    def height(self, theme: Theme, width: int) -> int:
        return max((area.bottom for _, area, _ in self._arranged(theme, width)), default=0)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, top = rect, rect.centery - self.height(theme, rect.width) // 2
        self.pieces = [
            (picture, area.move(rect.x, top), is_chip)
            for picture, area, is_chip in self._arranged(theme, rect.width)
        ]

    def overflows(self, theme: Theme) -> bool:
        return any(area.right > self.rect.right for _, area, _ in self.pieces)

    def draw(self, paint: Paint) -> None:
        for picture, area, is_chip in self.pieces:
            paint.canvas.centred(picture, area.center)
            if is_chip:
                paint.canvas.box(area, None, area.height // 5, paint.theme.colours.brass, 1)

    def _arranged(self, theme: Theme, width: int) -> list[tuple[Surface, Rect, bool]]:
        entry, height, gap = self._entry, theme.px(self._height), theme.px(1.5)
        chips = [chip(self._art.deck, card, height) for card in entry.cards]
        spare = width - sum(each.width + gap for each in chips)
        worths = self._worths(theme, spare)
        # Cards of one suit need show its sign only at the end of a row.
        shares_sign = spare < 0 and not entry.wild and len({card.suit for card in entry.cards}) == 1
        may_overlap = shares_sign and not self._art.deck.is_large_print
        overlap = round(height * _SIGN * 0.8) if may_overlap else 0
        pieces, x, y = [], 0, 0
        for picture, worth in zip(chips, worths, strict=True):
            across = picture.width + (worth.width + 3 * gap if worth else 0)
            if x and x + across > width:
                x, y = 0, y + height + gap
            pieces.append((picture, Rect(x, y, picture.width, height), True))
            if worth:
                pieces.append((worth, Rect(x + picture.width + gap, y, worth.width, height), False))
            x += across + gap - overlap
        return pieces

    def _worths(self, theme: Theme, spare: int) -> list[Surface | None]:
        """What a wild card stood for, and primiera values if one row can take them."""
        entry, small = self._entry, Type.of(theme, Style.SMALL_BOLD)
        worths = dict([entry.wild] if entry.wild else [])
        if entry.values and spare >= len(entry.values) * (small.width("=18") + 3 * theme.px(1.5)):
            worths = dict(zip(entry.cards, entry.values, strict=True))
        return [
            small.render(f"={worths[card]}", theme.colours.quiet) if card in worths else None
            for card in entry.cards
        ]
