"""The forty cards to pick from, each sealed with where it is."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect
from pygame.event import Event

from game.controller.position.draft import CardLocation, Place
from game.engine.cards import PACK, Card
from game.i18n.language import _, capitalised
from game.ui.cards.sprites import CardArt, Look
from game.ui.draw.icons import icon
from game.ui.draw.sides import SIDE_COLOURS, side_mark
from game.ui.draw.theme import INK, PAPER, RED_INK, Colour, Style, Theme
from game.ui.scenes.position.typing_cards import CardKeys, suit_letters
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Icon, draw_focus
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Row, Sized
from game.ui.widgets.pictures import Drawing

_GAP = 5
_ROOMY = 600  # design units of height, under which a page is low
_PACK_CARD, _LOW_PACK_CARD = 102, 60  # heights
_SEALS: dict[CardLocation, tuple[str, Colour]] = {
    CardLocation.HAND: ("hand", RED_INK),
    CardLocation.TABLE: ("table", (0x1C, 0x6B, 0x3C)),
    CardLocation.OUT: ("eye", (0x8A, 0x5A, 0x12)),
    CardLocation.GONE: ("cards", INK),
}


def _draw_seal(place: Place, paint: Paint, area: Rect) -> None:
    if isinstance(place, CardLocation):
        symbol, fill = _SEALS[place]
        mark = icon(symbol, round(area.height * 0.66), PAPER)
    else:
        fill, mark = SIDE_COLOURS[place], side_mark(place, round(area.height * 0.5), PAPER)
    paint.canvas.box(area, fill, area.height // 2, PAPER, paint.theme.px(1.5))
    paint.canvas.centred(mark, area.center)


def seal(place: Place) -> Widget:
    return Drawing(28, 28, partial(_draw_seal, place))


class PackCard(Widget):
    """As wide as it is given room for."""

    def __init__(
        self,
        art: CardArt,
        card: Card,
        pick: Callable[[Card], object],
        *,
        place: Place | None,
        where: str,
        look: Look,
        tallest: float,
    ) -> None:
        super().__init__(key=f"card:{card}")
        self._art = art
        self._card = card
        self._pick = pick
        self._place = place
        self._where = where
        self._look = look
        self._tallest = tallest

    def height(self, theme: Theme, width: int) -> int:
        return max(1, min(theme.px(self._tallest), int(width / self._art.deck.ratio)))

    def activate(self, position: tuple[int, int] | None = None) -> None:
        self._pick(self._card)

    def spoken(self) -> str:
        name = capitalised(self._art.deck.names.card(self._card))
        return _("{name}: {value}").format(name=name, value=self._where) if self._where else name

    def draw(self, paint: Paint) -> None:
        area, is_raised = self.rect, paint.hovered is self
        picture = self._art.resting(self._card, area.height, 0, self._look, is_raised)
        paint.canvas.centred(picture, (area.centerx, area.centery - paint.theme.px(2 * is_raised)))
        if self._place is not None:
            size = round(area.height * 0.36)
            spot = Rect(0, 0, size, size)
            spot.midbottom = (area.centerx, area.bottom - paint.theme.px(3))
            _draw_seal(self._place, paint, spot)
        draw_focus(paint, self)


class PackPage(Page):
    """A page on which cards are picked from the pack, or typed."""

    widest = 1060

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._keys = CardKeys(self.pick)
        self._to_say = ""

    def pick(self, card: Card) -> None:
        raise NotImplementedError

    @property
    def is_low(self) -> bool:
        theme = self.display.theme
        return theme.size[1] < theme.px(_ROOMY)

    @property
    def tallest(self) -> float:
        """The height of a card of the pack."""
        return _LOW_PACK_CARD if self.is_low else _PACK_CARD

    def enter(self) -> None:
        self.display.prepare_cards(self.rules_id)
        super().enter()

    def update(self, seconds: float) -> None:
        if self._to_say:
            self.voice.speech.say(self._to_say, interrupt=True)
            self._to_say = ""

    def say(self, text: str) -> None:
        """Once the press is over, or the name of the card pressed would cut it short."""
        self._to_say = text

    def on_editing_key(self, event: Event) -> bool:
        self.layer.forget_pointer()
        return self._keys.press(event, self.display.art(self.rules_id).deck)

    def pack(self, cell: Callable[[Card], Widget]) -> Widget:
        """A row to a suit, beside the letter that types it."""
        rows = []
        for suit, letter in suit_letters(self.display.art(self.rules_id).deck).items():
            cards = [cell(card).growing() for card in PACK if card.suit is suit]
            key = Sized(Label(letter, Style.TINY_BOLD, "quiet", CENTRE, one_line=True), 13)
            rows.append(Row([*cards, key], 3 if self.is_low else _GAP))
        return Column(rows, _GAP + 1)

    def status_line(self, text: str, ways: Sequence[Widget | None], is_wrong: bool) -> Widget:
        style = Style.SMALL_BOLD if is_wrong else Style.SMALL
        words = Label(text, style, "warning" if is_wrong else "text")
        return Row([Icon("warning", 24, "warning") if is_wrong else None, words.growing(), *ways])

    def way_on(
        self, text: str, action: Callable[[], object] | None, key: str, *, primary: bool = True
    ) -> Button:
        style, padding = (Style.SMALL_BOLD, (10, 8)) if self.is_low else (Style.BOLD, (18, 9))
        return Button(text, action, key, primary=primary, style=style, padding=padding)
