"""The inks of the decks: the printer's pure colours, warmed for a screen."""

from typing import NamedTuple


class Tone(NamedTuple):
    """One colour as it looks lit, in shadow and in a highlight."""

    base: str
    shade: str
    light: str

    def darker(self) -> "Tone":
        """The same colour further from the light, for far legs and linings."""
        return Tone(self.shade, mix(self.shade, INK, 0.35), self.base)


def mix(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from `first` to `second`."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex().upper()


INK = "#241A16"
PAPER = "#FBF5E4"
PAPER_EDGE = "#CDBF9F"
CHEEK = "#E8836C"
LIP = "#C8503F"

GOLD = Tone("#F2BC2B", "#C9861A", "#FDE58A")
RED = Tone("#CF2E28", "#8F1A1E", "#EE6A4C")
GREEN = Tone("#2E8648", "#175533", "#6DB560")
BLUE = Tone("#2A62B0", "#1A3C7A", "#74A9E0")
STEEL = Tone("#B4D0EC", "#6C96CC", "#F0F7FD")
WHITE = Tone("#FFFDF6", "#D5CFC4", "#FFFFFF")
BLACK = Tone("#453A38", "#2A211F", "#7C6F6B")
BROWN = Tone("#7A4524", "#4A2815", "#A96C3A")
TAN = Tone("#B97C42", "#85522A", "#DDAA6E")
DUN = Tone("#D9C7AC", "#A89078", "#F5EBDA")

SKIN = Tone("#F6D2AE", "#DDA17C", "#FCE6CE")
OLIVE_SKIN = Tone("#E8BA8C", "#C68D62", "#F5D6B0")
DARK_SKIN = Tone("#C08A5C", "#96613C", "#D9A97C")

BLOND = Tone("#DFAA48", "#A86F22", "#F6DA8A")
AUBURN = Tone("#B2562A", "#7A3418", "#DB8648")
SILVER = Tone("#E9E4DC", "#A9A39C", "#FFFFFF")
