"""The twos to sevens, in the layouts that players know them by."""

from scripts.art.kit import Drawing, Spot, oval
from scripts.art.kit.palette import GOLD, GREEN, RED
from scripts.art.mediterranean import ornaments
from scripts.art.mediterranean.suits import baton, coin, cup, sword
from scripts.art.parts.foliage import flower, sprig
from scripts.art.parts.ribbons import bow, ribbon

LEFT, MIDDLE, RIGHT = 97, 150, 203


def _rows(*heights: float) -> list[Spot]:
    return [(x, y) for y in heights for x in (LEFT, RIGHT)]


# For coins and cups: where the signs go, and their scale.
ROUND_LAYOUTS: dict[int, tuple[list[Spot], float]] = {
    2: ([(MIDDLE, 130), (MIDDLE, 370)], 1.72),
    3: ([(116, 110), (190, 250), (116, 390)], 1.3),
    4: (_rows(108, 392), 1.05),
    5: (_rows(100, 400), 1.02),
    6: (_rows(108, 250, 392), 1.05),
    7: ([*_rows(98, 290, 402), (MIDDLE, 194)], 1.02),
}


def coins(rank: int) -> Drawing:
    art = Drawing()
    spots, scale = ROUND_LAYOUTS[rank]
    sign = coin()
    for x, y in spots:
        art.place(sign, 300 - x if rank == 3 else x, y, scale)
    if rank == 2:
        art.place(ornaments.garland(), MIDDLE, 250)
    elif rank == 4:
        art.place(ornaments.bay_shield(), MIDDLE, 253)
    elif rank == 5:
        art.place(sign, MIDDLE, 250, 1.7)
    elif rank == 7:
        art.place_pair(_settebello_laurel(), MIDDLE, 194)
    return art


def _settebello_laurel() -> Drawing:
    """The one card worth a point by itself wears a wreath."""
    art = Drawing()
    sprig(art, "44,32 62,20 71,0 70,-20", 4, 17, GREEN, 36)
    art.dots([(82, 14), (58, -2)], 2.6, RED.base, edge=0.8)
    return art


def cups(rank: int) -> Drawing:
    art = Drawing()
    spots, scale = ROUND_LAYOUTS[rank]
    sign = cup()
    for x, y in spots:
        art.place(sign, x, y + 4, scale * (0.96 if rank == 7 else 1.02))
    if rank == 2:
        art.place(ornaments.garland(), MIDDLE, 252)
    elif rank == 4:
        art.place(ornaments.posy(), MIDDLE, 248)
    elif rank == 5:
        art.place(sign, MIDDLE, 250, 1.4)
    return art


def swords(rank: int) -> Drawing:
    if rank <= 3:
        return _long_swords(rank)
    art = Drawing()
    if rank == 4:
        for x, turn in ((86, 13), (214, -13)):
            _head_to_head(art, sword(150, 13), x, 428, turn, 1.04)
        art.place(ornaments.garland(), MIDDLE, 250, 1.1)
        art.place(ornaments.posy(), MIDDLE, 84, 0.66)
        art.place(ornaments.posy(), MIDDLE, 416, 0.66, 180)
        return art
    sign = sword(176 if rank == 6 else 154)
    for x in (88, 212) if rank == 5 else (86, MIDDLE, 214):
        _head_to_head(art, sign, x, 438)
    if rank != 6:
        art.place(sword(200), 66, 250, turn=90)
    if rank == 5:
        art.place(ornaments.hound(), MIDDLE, 178, 1.25)
        art.place(ornaments.hare(), MIDDLE, 366, 1.25)
    return art


def _long_swords(count: int) -> Drawing:
    art = Drawing()
    sign = sword(290, 12.5 if count == 3 else 14)
    if count == 2:
        ribbon(art, "236,196 150,222 62,236", 17, RED.darker())
        art.place(sign, 106, 422, 1.33)
        art.place(sign, 194, 78, 1.33, 180)
        ribbon(art, "62,236 76,254 150,262 226,268 246,296 236,326 256,352", 17, forked=True)
        ribbon(art, "236,196 222,180 170,176 100,182 56,168 52,142 36,124", 17, forked=True)
        return art
    art.place(sign, MIDDLE, 426, 1.3)
    for x in (88, 212):
        art.place(sign, x, 76, 1.3, 180)
    ribbon(art, "64,238 100,248 200,248 236,238", 17)
    art.place(bow(), MIDDLE, 250, 1.25, contour=0.4)
    return art


def batons(rank: int) -> Drawing:
    art = Drawing()
    if rank == 2:
        for x, flip in ((104, True), (196, False)):
            art.place(baton(330, 26), x, 466, 1.3, flip=flip)
        ribbon(art, "84,306 116,314 184,314 216,306", 14)
        art.place(bow(), MIDDLE, 316, 1.05, contour=0.4)
    elif rank == 3:
        art.place(baton(380, 28, RED, GREEN), MIDDLE, 470, 1.16)
        for x, turn in ((86, 19.5), (214, -19.5)):
            art.place(baton(364, 28), x, 462, 1.14, turn, flip=turn < 0, contour=0.6)
        art.place(ornaments.mask(), MIDDLE, 276, 1.05, contour=0.8)
    elif rank == 4:
        for x, turn in ((128, -13), (172, 13)):
            _head_to_head(art, baton(196, 25), x, 228, turn)
        art.part(oval(MIDDLE, 250, 8, 8), GREEN, 0)
        flower(art, MIDDLE, 250, 17, GOLD, 8, RED)
    else:
        _ranked_batons(art, rank)
    return art


def _ranked_batons(art: Drawing, rank: int) -> None:
    if rank == 5:
        for x, turn in ((112, -6), (188, 6)):
            _head_to_head(art, baton(182, 24), x, 214, turn)
    else:
        length, grip = (206, 238) if rank == 6 else (182, 214)
        for x, head, handle in ((90, GREEN, RED), (MIDDLE, RED, GREEN), (210, GREEN, RED)):
            _head_to_head(art, baton(length, 21.5, head, handle), x, grip)
    if rank != 6:
        art.place(baton(224, 22), 38, 250, turn=90)


def _head_to_head(
    art: Drawing, sign: Drawing, x: float, y: float, turn: float = 0, scale: float = 1
) -> None:
    """Place a sign, and its twin across the centre of the card."""
    art.place(sign, x, y, scale, turn)
    art.place(sign, 300 - x, 500 - y, scale, turn + 180)
