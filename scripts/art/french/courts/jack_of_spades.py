"""The Jack of Spades: a moustached guardsman in morion and breastplate, with a halberd."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import DOUBLET, WAIST, set_head
from scripts.art.french.finery import badge
from scripts.art.french.suits import SPADES
from scripts.art.kit import Drawing, Sheet, along, disc, limb, outline, oval, symmetric
from scripts.art.kit.palette import BLACK, BLUE, BROWN, GOLD, OLIVE_SKIN, RED, STEEL
from scripts.art.parts.cloth import pleats, trim
from scripts.art.parts.eyes import FIERCE
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import plume
from scripts.art.parts.heads import head

LEFT = Arm((-64, 182), (-112, 214), (-84, 180), BLUE, GOLD, OLIVE_SKIN)
RIGHT = Arm((64, 180), (110, 198), (78, 218), BLUE, GOLD, OLIVE_SKIN)


def figure() -> Drawing:
    art = Drawing()
    _armour(art)
    features = Face(
        jaw="square", brow="stern", mouth="firm", eyes=FIERCE, iris="#4F7396", skin=OLIVE_SKIN
    )
    portrait = head(features, BLACK, "cropped", "moustache")
    portrait.place(_morion())
    set_head(art, portrait, looks_right=True)
    art.part(symmetric("0,157! 14,154 23,146! 30,158 20,170 0,174!"), STEEL, 2.4, cast=3)
    art.dots(along("-24,158 -16,166 0,169 16,166 24,158", 7), 1.5, GOLD.base, edge=0.5)
    LEFT.hold(art, _halberd(), 1, grip=(0, -72))
    RIGHT.rest(art, 20)
    return art.pivoted(3, WAIST)


def _armour(art: Drawing) -> None:
    LEFT.upper(art)
    RIGHT.upper(art)
    art.part(DOUBLET, STEEL, 9, cast=3)
    turned_away = outline("0,172! 10,200 12,240 8,280! 0,280!")
    art.fill(turned_away, STEEL.shade)
    art.hatch(turned_away)
    for side in (-1, 1):
        trim(art, f"{side * 44},160 {side * 46},200 {side * 36},280", 6, GOLD, BLUE.shade)
    art.ink("0,172 0,215 0,260", width=1.4)
    art.ink("-26,180 -32,200 -30,226", width=5, colour=STEEL.light)
    sash = Sheet("-48,158 -10,206 44,262", "-28,152 10,194 60,240")
    pleats(art, art.part(sash.stripe(), RED, 3, cast=3), sash, RED, 2)
    badge(art, SPADES, 27, 187, 16)
    plate = Drawing()
    plate.part(outline("46,160! 68,159 86,172 92,188! 72,186 56,192! 52,176"), STEEL, 4.5)
    trim(plate, "56,190 72,185 92,187", 4.5)
    pauldron = Drawing()
    for step in (1, 0):
        pauldron.place(plate, step * 4.5, step * 11)
    art.place_pair(pauldron)


def _morion() -> Drawing:
    art = Drawing()
    plume(art, "12,-22 13,-39 21,-48 31,-46", 7, RED)
    art.part(outline("-20,-16! -17,-31 -7,-43 3,-51! 11,-41 19,-30 22,-16!"), STEEL, 5)
    art.ink("-14,-25 -11,-33 -6,-39", width=2.4, colour=STEEL.light)
    trim(art, "-5,-20 -3,-35 2,-47", 4.5)
    art.part(disc(3, -50, 3.2), GOLD, 1, edge=0.9)
    trim(art, "-19,-21 1,-20 21,-21", 5)
    art.part(outline("-35,-28! -20,-19 1,-17.5 22,-19 37,-28! 26,-13 1,-11.5 -24,-13"), BLUE, 1.8)
    return art


def _halberd() -> Drawing:
    art = Drawing()
    art.part(limb("0,26,3.4 0,-150,3.4"), BROWN, 2)
    art.part(outline("0,-140! -12,-141 -27,-152! -22,-134 -28,-112! -12,-124 0,-124!"), STEEL, 2.6)
    art.part(outline("0,-138! 10,-137 19,-124! 9,-128 0,-126!"), STEEL, 1.5)
    art.part(symmetric("0,-200! 8,-166 2.6,-152! 3.6,-112! 0,-112!"), STEEL, 2.6)
    art.ink("0,-192 0,-172 0,-154", width=0.9)
    art.fill(SPADES.motif(9, -14, -133))
    tassel = art.part(symmetric("0,-110! 5,-110! 9,-98 10,-84! 0,-82!"), RED, 2)
    art.hatch(tassel, 90, 3, 0.7)
    art.part(oval(0, -110, 7, 3.6), GOLD, 1.2)
    return art
