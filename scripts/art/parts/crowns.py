"""Crowns that fit a head drawn at the origin."""

from scripts.art.kit import (
    Drawing,
    along,
    cord,
    disc,
    limb,
    merge,
    oval,
    rectangle,
    symmetric,
)
from scripts.art.kit.palette import BLUE, GOLD, GREEN, RED, WHITE, Tone
from scripts.art.parts.cloth import ermine


def pointed_crown(cap: Tone = RED) -> Drawing:
    """Five rays tipped with pearls."""
    art = Drawing()
    art.part(symmetric("0,-14! 21,-14! 21,-33 0,-42!"), cap, 2.6)
    rays = symmetric("0,-52! 7.5,-30! 15,-47! 19.5,-29! 30,-41! 21,-14! 0,-16!")
    art.part(rays, GOLD, 2.2, edge=1.1)
    art.ink("0,-44 0,-24", "14.4,-39 12,-23", "-14.4,-39 -12,-23", width=0.8)
    for x, y in ((-30, -42), (-15, -48), (0, -53), (15, -48), (30, -42)):
        art.part(disc(x, y, 2.8), WHITE, 0.9, edge=0.85)
    circlet(art, (RED, GREEN))
    return art


def arched_crown(cap: Tone = RED) -> Drawing:
    """A closed crown over a velvet cap, with an orb and a fur brim."""
    art = Drawing()
    arches(art, cap)
    art.part(merge(rectangle(-1.6, -63, 1.6, -52), rectangle(-5, -60, 5, -57)), GOLD, 0, edge=0.8)
    art.part(disc(0, -50, 4.4), GOLD, 1.4, edge=0.9)
    brim = "-20,-15 0,-18 20,-15"
    art.part(cord(brim, 10), WHITE, 1.8, edge=1.05)
    ermine(art, along(brim, 4))
    return art


def leafy_crown(cap: Tone = GREEN) -> Drawing:
    """An open crown of trefoil leaves."""
    art = Drawing()
    art.part(symmetric("0,-14! 20,-14! 19,-30 0,-37!"), cap, 2.6)
    trefoil = Drawing()
    leaves = symmetric("0,0! 8,0! 3,-8 3,-12! 8,-12 10,-17 4,-18! 4,-23 0,-29!")
    trefoil.part(leaves, GOLD, 1.5, edge=1)
    trefoil.dots([(0, -15)], 1.8, RED.base, edge=0.5)
    for x, y, turn in ((-16, -17, -20), (16, -17, 20), (0, -20, 0)):
        art.place(trefoil, x, y, 1 if turn else 1.08, turn)
    circlet(art, (GREEN, RED))
    return art


def helmet_crown() -> Drawing:
    """A warrior's circlet of spikes round a steel-blue skull cap."""
    art = Drawing()
    art.part(limb("0,-42,3 0,-54,.6"), GOLD, 1, edge=0.9)
    art.part(symmetric("0,-14! 21,-14! 19,-31 9,-41 0,-45!"), BLUE, 3.4)
    spikes = symmetric("0,-43! 6.5,-25! 16,-41! 17.6,-24! 30,-38! 21,-14! 0,-16!")
    art.part(spikes, GOLD, 1.8, edge=1)
    circlet(art, (BLUE, RED))
    return art


def circlet(art: Drawing, stones: tuple[Tone, Tone], y: float = -17, width: float = 8) -> None:
    """The jewelled band of a crown."""
    brow = f"-19,{y + 2} 0,{y - 1} 19,{y + 2}"
    art.part(cord(brow, width), GOLD, width * 0.2, edge=1.05)
    for index, (left, top) in enumerate(along(brow, 5)):
        art.part(oval(left, top, width * 0.33, width * 0.26), stones[index % 2], 0.7, edge=0.6)


def arches(art: Drawing, cap: Tone) -> None:
    """Three pearled hoops over a velvet cap."""
    art.part(symmetric("0,-16! 20,-16! 27,-34 18,-45 0,-44!"), cap, 4)
    for arch in ("-20,-18 -28,-35 -18,-47 0,-44", "20,-18 28,-35 18,-47 0,-44", "0,-20 0,-46"):
        art.part(cord(arch, 5.4), GOLD, 1.3, edge=0.95)
        art.dots(along(arch, 4 if arch.startswith("0") else 8), 1.3, WHITE.base, edge=0.4)
