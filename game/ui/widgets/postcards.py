"""The places as postcards, and the choice among them."""

from collections.abc import Callable
from functools import partial

from game.i18n.language import _
from game.model.places import Felt, Place, places
from game.model.settings import HOME, PLAIN, Settings
from game.ui.draw.scenery import Scenery, postcard
from game.ui.draw.theme import Style, Theme
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Tile
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Grid, Row

_HEIGHT = 150


class Postcard(Widget):
    """A view of a place, or a swatch of felt. With no width it takes what it is given."""

    def __init__(self, scenery: Scenery, width: float, height: float) -> None:
        super().__init__()
        self._scenery = scenery
        self._size = (width, height)

    def width(self, theme: Theme) -> int:
        return theme.px(self._size[0])

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._size[1])

    def draw(self, paint: Paint) -> None:
        paint.canvas.image(postcard(self._scenery, self.rect.size), self.rect.topleft)


def place_choice(settings: Settings, home: Place, change: Callable[..., object]) -> Widget:
    """`change` takes fields of `Settings`. `home` is that of the game in hand."""

    def card(key: str, picture: Widget, name: str, about: str) -> Tile:
        caption = Label(name, Style.SMALL_BOLD, align=CENTRE)
        return Tile(
            Column([picture, caption], 5),
            partial(change, place=key),
            f"place:{key}",
            selected=settings.place == key,
            padding=(7, 7),
            name=f"{name}. {about}",
        )

    def swatch(felt: Felt) -> Tile:
        return Tile(
            Postcard(felt, 0, _HEIGHT - 6),
            partial(change, place=PLAIN, felt=felt),
            f"felt:{felt}",
            selected=settings.place == PLAIN and settings.felt is felt,
            padding=(5, 7),
            name=_("{name}: {value}").format(name=_("Plain table"), value=_(felt.label)) + ".",
        )

    swatches = Row([swatch(felt).growing() for felt in Felt], 6)
    glimpses = [home, *(each for each in places().values() if each != home)][:3]
    homes = Row([Postcard(each, 0, _HEIGHT).growing() for each in glimpses], 3)
    cards = [
        card(HOME, homes, _("Each game’s home"), _(home.name) + "."),
        *(
            card(key, Postcard(each, 0, _HEIGHT), _(each.name), _(each.about))
            for key, each in places().items()
        ),
        Column([swatches, Label(_("Plain table"), Style.SMALL_BOLD, align=CENTRE)], 5),
    ]
    return Grid(cards, 190, 14)
