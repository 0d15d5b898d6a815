"""Hands, drawn at the origin. Place them with a turn and a flip to suit the arm."""

from scripts.art.kit import Drawing, blend, limb, outline
from scripts.art.kit.palette import SKIN, Tone


def fist(skin: Tone = SKIN) -> Drawing:
    """A hand closed round an upright shaft at x = 0, its wrist to the right at (13, 3)."""
    art = Drawing()
    art.part(outline("-5,-9 4,-10.6 11,-6 15,-2 15,7 8,10.6 -4,10"), skin, 2.2, edge=1.05)
    for tip, y in ((-5.6, 8), (-7, 3.6), (-7.6, -0.9), (-7, -5.4)):
        art.part(limb(f"{tip},{y},2.4 -2,{y + 0.3},2.6 3,{y - 0.3},2.3"), skin, 0.9, edge=0.75)
    art.part(limb("9,-5,3.6 3.6,-9.6,3 -3.4,-8.6,2.2"), skin, 0.9, edge=0.8)
    art.fill(outline("7,-6.4 12,-4.4 12,1 7,0"), skin.base)
    return art


def offering_hand(skin: Tone = SKIN) -> Drawing:
    """A hand held palm up like a tray, fingers to the left. The wrist is at the origin."""
    art = Drawing()
    art.part(limb("2,-7,3.6 8,-13,2.9 11,-19,2.1"), skin, 1, edge=0.9)
    palm = blend(limb("0,2,5.4 -1,-6,6 -9,-10,4.6 -19,-11,3.2 -28,-15,1.9"), radius=2)
    art.part(palm, skin, 1.8, edge=1.05)
    art.ink("-27,-13.6 -19,-10 -12,-8.6", "-22,-14 -16,-12.2 -11,-11.6", width=0.65)
    return art


def cupped_hand(skin: Tone = SKIN) -> Drawing:
    """A raised hand seen from the back, fingers spread on a thing. The wrist is at the origin."""
    art = Drawing()
    fingers = (
        "-6,-13,2.6 -12,-17,2.3 -15,-23,1.9",
        "-4,-16,2.8 -9,-22,2.5 -11,-29,2",
        "0,-17,2.8 -3.6,-24,2.6 -4.6,-32,2.1",
        "4,-16,2.8 2.4,-23,2.6 2,-30,2.1",
        "5,-8,3.8 11,-14,2.9 13.4,-21,2.1",
    )
    back = outline("-5.4,3! -5.6,-5 -8.6,-13 -2,-18 6,-17 8,-8 5.4,3!")
    art.part(blend(back, *(limb(finger) for finger in fingers), radius=0.4), skin, 1.2, edge=0.95)
    art.ink("-6.4,-15.4 -10.4,-20", "-2.6,-17 -6.4,-24", "1.6,-17 -0.6,-24", width=0.75)
    return art


def resting_hand(skin: Tone = SKIN) -> Drawing:
    """A relaxed hand lying flat, fingers to the left. The wrist is at the origin."""
    art = Drawing()
    thumb = limb("-5,-3,3.4 -11,-7.4,2.6 -17,-8.6,1.9")
    back = outline("2,-5! -8,-5.4 -17,-4.6 -26,-2 -27.4,1.6 -25,5 -20,8 -9,7.4 2,5!")
    art.part(blend(back, thumb, radius=0.8), skin, 1.6, edge=1)
    art.ink("-26.6,0 -20,-1.4 -14,-1.8", "-26,3.4 -20,1.8 -14,1.2", "-23,6.4 -14,4.2", width=0.7)
    return art


def slender_hand(skin: Tone = SKIN) -> Drawing:
    """A lady's fingers on an upright stem at x = 0, her wrist below at (15, 16)."""
    art = Drawing()
    art.part(limb("9,0,3 8,-7,2.3 3.6,-12,1.7"), skin, 0.9, edge=0.8)
    fingers = (
        "5,-3,2.4 -2,-8,2.1 -8,-7.4,1.6",
        "3,0,2.4 -4,-3.6,2.1 -10.4,-2,1.6",
        "3,4,2.3 -4,0.8,2 -9.6,3,1.5",
        "4,8,2.2 -2.6,5.6,1.8 -7.4,9,1.3",
    )
    back = outline("1,-5 8,-4 13,4 19,14! 11,19! 6,12 0,7")
    art.part(blend(back, *(limb(finger) for finger in fingers), radius=0.3), skin, 1.2, edge=0.9)
    art.ink("2,-3 -3,-5.8 -8,-5.2", "1,1 -4,-1.4 -9,0.3", "1,5 -3,3.2 -7,4.4", width=0.65)
    return art
