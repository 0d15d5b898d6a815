"""Decks and backs, each offered as a picture of itself."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.engine.cards import parse_cards
from game.i18n.language import _
from game.model.places import places
from game.model.settings import Settings
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Style
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Icon, Tile
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Grid, Padded, Sized
from game.ui.widgets.pictures import CardRow

_SAMPLE = parse_cards("1C 7D 10B")
ArtFor = Callable[[Settings], CardArt]


def deck_choice(
    settings: Settings,
    own: list[str],
    art_for: ArtFor,
    change: Callable[..., object],
    add: Callable[[], object],
    *,
    is_tight: bool,
) -> Widget:
    """The game's decks and the way to `add` one come before the player's own."""
    height, padding = (60 if is_tight else 88), (4, 10)

    def tile(key: str, name: str, is_chosen: bool, **changes: Any) -> Tile:
        changes.setdefault("large_cards", False)
        art = art_for(replace(settings, **changes))
        sample = _SAMPLE[1:] if art.deck.is_large_print else _SAMPLE  # which is never fanned
        fan = CardRow(art, sample, height, align=CENTRE, spread=1.24 / (len(sample) - 1), fan=8)
        content = Column([fan, Label(name, Style.SMALL_BOLD, align=CENTRE)], 0)
        choose = partial(change, **changes)
        return Tile(content, choose, key, selected=is_chosen, padding=padding, name=f"{name}.")

    names = {
        "auto": _("As the game is played"),
        "italian": _("Neapolitan"),
        "spanish": _("Spanish"),
        "french": _("French"),
    }
    folder = Padded(Flow([Icon("folder", height / 2, "accent")], align=CENTRE), 0, height / 4)
    invitation = Label(_("Your own cards…"), Style.SMALL_BOLD, align=CENTRE)
    chosen = "large" if settings.large_cards else settings.deck
    in_use = settings.own_deck if chosen == "own" else None
    usual_zoom = settings.with_large_print(False).zoom
    large = {"large_cards": True, "zoom_before_large_print": usual_zoom}
    tiles = [
        *(tile(f"deck:{key}", name, chosen == key, deck=key) for key, name in names.items()),
        tile("deck:large", _("Large print"), chosen == "large", **large),
        Tile(Column([folder, invitation], 0), add, "import", padding=padding),
        *(tile(f"deck:own/{n}", n, n == in_use, deck="own", own_deck=n) for n in own),
    ]
    return Grid(tiles, 100 if is_tight else 132, 10)


def back_choice(
    settings: Settings, backs: Sequence[str], art_for: ArtFor, change: Callable[..., object]
) -> Widget:
    def tile(key: str, name: str, art: CardArt, choose: Callable[[], object]) -> Widget:
        words = _("{name}: {value}").format(name=_("Card back"), value=name)
        card = CardRow(art, [None], 84, align=CENTRE)
        button = Tile(
            card, choose, f"back:{key}", selected=key == chosen, padding=(6, 8), name=f"{words}."
        )
        return Sized(button, max(74, art.deck.width(84) + 20))

    own = art_for(replace(settings, own_back=True))
    has_own = own.deck.shows_own_back
    drawn = settings.back if settings.back in backs else backs[0]
    chosen = "own" if has_own and settings.own_back else drawn
    names = {"red": _("Red"), "blue": _("Blue"), "green": _("Green")}
    names |= {key: _(place.name) for key, place in places().items()}
    tiles = [
        tile(
            key,
            names[key],
            art_for(replace(settings, back=key, deck="auto")),
            partial(change, back=key, own_back=settings.own_back and not has_own),
        )
        for key in backs
    ]
    if has_own:
        tiles.insert(0, tile("own", settings.own_deck, own, partial(change, own_back=True)))
    return Flow(tiles, 14)
