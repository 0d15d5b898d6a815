"""The King of Hearts: an old emperor with a forked beard, an ermine cape and a sword."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import WAIST, set_head
from scripts.art.french.finery import badge, chain, ermine_fur, mantle
from scripts.art.french.suits import HEARTS
from scripts.art.kit import Drawing, limb, outline, symmetric
from scripts.art.kit.palette import BLUE, GOLD, RED, SILVER, STEEL
from scripts.art.parts.cloth import jewel, quilting, trim
from scripts.art.parts.crowns import arches, circlet
from scripts.art.parts.eyes import HOODED
from scripts.art.parts.faces import Face
from scripts.art.parts.heads import head

LEFT = Arm((-76, 182), (-110, 230), (-76, 220), BLUE)
RIGHT = Arm((76, 180), (104, 212), (56, 214), BLUE)


def figure() -> Drawing:
    art = Drawing()
    _robes(art)
    portrait = head(
        Face(nose="hooked", brow="bushy", eyes=HOODED, iris="#4F7396", aged=True, length=1.08),
        SILVER,
        "long",
        "forked",
    )
    portrait.place(_crown())
    set_head(art, portrait, turn=2)
    LEFT.hold(art, _sword(), -6)
    RIGHT.rest(art, 10)
    return art.pivoted(2, WAIST)


def _robes(art: Drawing) -> None:
    mantle(art, HEARTS, RED, GOLD)
    quilting(art, art.part(symmetric("0,170! 32,170! 38,280! 0,280!"), GOLD, 4), 8)
    for side in (-1, 1):
        trim(art, f"{side * 32},190 {side * 35},235 {side * 39},280", 11, BLUE, GOLD.base)
    LEFT.upper(art)
    RIGHT.upper(art)
    cape = symmetric("0,140! 32,139 72,151 94,170 102,188! 60,196 24,204! 0,204!")
    ermine_fur(art, cape, "-101,184 -58,194 0,202 58,194 101,184", 18)
    chain(art, "-56,150 -46,186 0,210 46,186 56,150", 15, RED)
    badge(art, HEARTS, 0, 219, 19)


def _crown() -> Drawing:
    art = Drawing()
    arches(art, RED)
    leaves = symmetric("0,-33! 5,-27 5,-22! 10,-26 13,-33! 17,-27 24,-29! 21,-16! 0,-16!")
    art.part(leaves, GOLD, 1.4, edge=0.9)
    badge(art, HEARTS, 0, -51, 10)
    circlet(art, (BLUE, RED))
    return art


def _sword() -> Drawing:
    art = Drawing()
    art.part(symmetric("0,-188! 9,-166! 10,-24! 0,-24!"), STEEL, 0)
    art.fill(outline("0,-186! 8.4,-166! 9.4,-24! 0,-24!"), STEEL.shade)
    art.hatch(outline("3,-176! 8.4,-166! 9.4,-24! 3,-24!"))
    art.part(symmetric("0,-84! 3,-62 2,-50! 6,-42 5,-24! 0,-24!"), GOLD, 1.2, edge=0.8)
    art.ink("0,-184 0,-140 0,-82", width=1.1)
    art.part(limb("0,-22,4.4 0,18,4.4"), BLUE, 1.5)
    jewel(art, 0, 23, 7.5)
    art.part(limb("-25,-29,4.4 -19,-22,3 0,-23,5 19,-22,3 25,-29,4.4"), GOLD, 2)
    jewel(art, 0, -24, 7.5)
    return art
