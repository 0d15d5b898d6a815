"""What every knight needs on horseback: a saddle, a cloth under it and a booted leg."""

from scripts.art.kit import Drawing, Shape, band, blend, limb, outline, rim
from scripts.art.kit.palette import BROWN, GOLD, TAN, Tone


def saddle(art: Drawing, cloth: Shape, tone: Tone, border: Tone = GOLD) -> None:
    art.part(cloth, tone, 5, cast=4)
    art.fill(rim(cloth, 5.5), border.base, edge=0.9)
    art.fill(rim(cloth.buffer(-2.3), 0.9), border.shade)
    art.part(outline("138,242! 150,254 186,254 200,236! 205,244 199,270! 142,270!"), BROWN, 2.8)


def booted_leg(art: Drawing, breeches: Tone, leather: Tone = BROWN, cuff: Tone = TAN) -> None:
    """The near leg, from the seat down to the stirrup."""
    art.part(limb("170,248,17.5 152,270,14.5 139,289,10.5"), breeches, 5, cast=4)
    art.ink("166,266 156,272 150,280", "150,258 146,266 140,272", width=0.9)
    foot = outline("149,336! 162,336! 165,359! 156,360! 155,357! 144,360 127,360! 133,354 146,347")
    art.part(blend(limb("140,291,9.4 148,312,11 155,342,6.2"), foot), leather, 4, cast=4)
    art.part(outline("126,285! 139,285 153,277! 160,294! 146,302 132,301!"), cuff, 2)
    art.part(band("148,344 142,362! 153,362! 152,343", 2.6), GOLD, 0, edge=0.8)
    spur = outline(
        "163,350! 170,349! 173,344! 174,349! 179,351! 174,353! 173,357! 170,353! 163,353!"
    )
    art.part(spur, GOLD, 0, edge=0.6)
