"""Skin, hair and cloth."""

from scripts.art.kit.palette import INK, Tone, mix


def dyed(colour: str) -> Tone:
    """Cloth or hair, with a cool shade and a warm highlight."""
    return Tone(colour, mix(colour, "#1E1430", 0.3), mix(colour, "#FFF6DC", 0.24))


def _skin(base: str, shade: str) -> Tone:
    return Tone(base, shade, mix(base, "#FFF0DC", 0.2))


def crease(skin: Tone) -> str:
    """The ink for lines inside a face or a hand, where black would look hard."""
    return mix(mix(skin.shade, "#8A3420", 0.45), INK, 0.38)


FAIR = _skin("#FAD8BA", "#EBB392")
ROSY = _skin("#F3C3A0", "#DE9C7C")
OLIVE = _skin("#EABB8C", "#D0976A")
TANNED = _skin("#DDA371", "#BF8054")
BRONZE = _skin("#C68B5C", "#A56A44")
UMBER = _skin("#A56C46", "#855034")
DEEP = _skin("#86553A", "#683D2A")

JET = Tone("#362A2C", "#211819", "#6A5860")
COFFEE = Tone("#523426", "#342018", "#8A5E42")
COPPER = Tone("#C8642C", "#96421C", "#F09C54")
HONEY = Tone("#DDAA52", "#B07C30", "#F8DC92")
PEPPER = Tone("#77716F", "#524C4C", "#B9B3AE")
PEWTER = Tone("#CFCDD2", "#9C99A6", "#FFFFFF")
SNOW = Tone("#F4F0E8", "#C4BDB6", "#FFFFFF")

LINEN = Tone("#FBF4E4", "#D8CBB8", "#FFFFFF")
NAVY = dyed("#2F4670")
SKY = dyed("#9CC3E4")
DENIM = dyed("#4F7FB5")
PLUM = dyed("#8A3560")
TEAL = dyed("#1F8C8C")
MUSTARD = Tone("#E6AC30", "#BC8020", "#F6CE68")
TOMATO = dyed("#D9452F")
MOSS = dyed("#6F8A48")
STRAW = Tone("#EDCB7C", "#C69C50", "#FAE8B0")
