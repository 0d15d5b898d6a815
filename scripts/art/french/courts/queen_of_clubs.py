"""The Queen of Clubs: freckles, long auburn plaits, a crown of trefoils and a lily."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import QUEEN_SHOULDERS, WAIST, bare_throat, set_lady_head
from scripts.art.french.finery import badge
from scripts.art.french.flowers import lily
from scripts.art.french.ladies import Looks, turned_face
from scripts.art.french.suits import CLUBS
from scripts.art.kit import Drawing, along, cord, outline, oval, station, symmetric, turned
from scripts.art.kit.palette import AUBURN, GOLD, GREEN, RED, SKIN, WHITE, Tone
from scripts.art.parts.cloth import brocade, trim
from scripts.art.parts.eyes import DREAMY
from scripts.art.parts.foliage import leaf

CORAL = Tone("#DA6450", "#A8402E", "#F09A84")
LOOKS = Looks(
    SKIN,
    AUBURN,
    "#3F6B3A",
    DREAMY,
    smile=0.5,
    chin=28,
    cheek=14.8,
    brow=8,
    lips=CORAL,
    fullness=0.8,
    freckled=True,
)
LEFT = Arm((-56, 186), (-92, 236), (-56, 228), RED, lady=True)
RIGHT = Arm((56, 184), (92, 214), (58, 196), RED, lady=True)


def figure() -> Drawing:
    art = Drawing()
    art.part(symmetric("0,90! 28,96 28,124 20,146 0,150!"), AUBURN.darker(), 0)
    _gown(art)
    art.place_pair(_plait())
    portrait = turned_face(LOOKS)
    portrait.place(_coronet(), 0, -1)
    set_lady_head(art, portrait, looks_right=True, turn=6)
    LEFT.hold(art, _lily_stem(), -34)
    RIGHT.rest(art, 10)
    return art.pivoted(4, WAIST)


def _gown(art: Drawing) -> None:
    LEFT.upper(art)
    RIGHT.upper(art)
    art.part(QUEEN_SHOULDERS, GREEN, 7)
    bare_throat(art, SKIN)
    art.part(symmetric("0,190! 24,185 44,167! 60,174 58,215 50,280! 0,280!"), GREEN, 6)
    trim(art, "0,192 0,280", 13, GOLD, RED.base)
    trim(art, "-45,167 -25,185 0,191 25,185 45,167", 8, GOLD, GREEN.shade)
    half = Drawing()
    cloak = half.part(
        outline("44,164! 66,170 80,186 88,206! 70,210 52,222! 50,195"), GREEN, 7, cast=3
    )
    brocade(half, cloak, CLUBS.motif(8), GOLD.base, 17)
    trim(half, "46,166 50,195 52,220! 70,209 88,204", 6, RED, GOLD.base)
    art.place_pair(half)
    art.ink("-13,152 -8,165 0,172", "13,152 8,165 0,172", width=1.8, colour=GOLD.shade)
    badge(art, CLUBS, 0, 176, 11)


def _plait() -> Drawing:
    art = Drawing()
    course = "26,112 28,146 34,182 34,218"
    art.part(outline("34,214! 41,226 36,242! 28,228"), AUBURN, 2, edge=1)
    for index in reversed(range(12)):
        x, y, _ = station(course, (index + 0.5) / 12)
        side = 1 if index % 2 else -1
        strand = oval(x + side * 2.8, y, 5.4 - index * 0.1, 10, side * 32)
        art.part(strand, AUBURN, 1.3, edge=0.9)
    trim(art, "28,220 40,220", 5)
    return art


def _coronet() -> Drawing:
    art = Drawing()
    for x, y, size, turn in ((-17, -29, 12, -24), (17, -29, 12, 24), (0, -35, 18, 0)):
        art.part(turned(CLUBS.motif(size, x, y), turn, (x, y)), GOLD, 1.1, edge=0.9)
        art.dots([(x, y)], size * 0.1, RED.base, edge=0.4)
    art.dots([(-9.5, -28), (9.5, -28)], 1.9, WHITE.base, edge=0.7)
    brow = "-17,-20 0,-24 17,-20"
    art.part(cord(brow, 5.6), GOLD, 1.1, edge=0.9)
    art.dots(along(brow, 6), 1.5, GREEN.base, edge=0.4)
    return art


def _lily_stem() -> Drawing:
    art = Drawing()
    art.part(cord("1,22 0,0 -1,-40 0,-76", 3), GREEN, 0, edge=0.8)
    light_green = Tone(GREEN.light, GREEN.base, GREEN.light)
    for spine in ("0,-18 -13,-30 -24,-48", "0,-30 9,-42 13,-58", "0,-46 -10,-56 -15,-72"):
        leaf(art, spine, 4.2, light_green)
    art.place(lily(), 0, -74, 1.1)
    return art
