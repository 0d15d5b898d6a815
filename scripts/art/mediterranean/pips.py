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
    7: ([*_rows(98, 294, 404), (MIDDLE, 196)], 1.02),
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
        art.place_pair(_settebello_laurel(), MIDDLE, 196)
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
        art.place(sign, x, y + 3, scale * (0.95 if rank == 7 else 1.02))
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
        for x, turn in ((83, 12), (217, -12)):
            _head_to_head(art, sword(146, 13), x, 434, turn, 1.04)
        art.place(ornaments.posy(), MIDDLE, 250, 0.86)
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
    if count == 2:
        sign = sword(290, 14)
        ribbon(art, "228,206 196,232 104,268 72,294", 19, RED.darker())
        _head_to_head(art, sign, 106, 422, scale=1.33)
        sash = Drawing()
        ribbon(sash, "78,-44 46,-66 -40,-66 -84,-72 -96,-96 -116,-112", 19, forked=True)
        for turn in (0, 180):
            art.place(sash, MIDDLE, 250, turn=turn)
        return art
    sign = sword(290)
    art.place(sign, MIDDLE, 426, 1.3)
    for x in (88, 212):
        art.place(sign, x, 76, 1.3, 180, flip=True)
    ribbon(art, "70,241 104,248 196,248 230,241", 17)
    art.place(bow(), MIDDLE, 250, 1.3, contour=0.4)
    return art


def batons(rank: int) -> Drawing:
    art = Drawing()
    if rank == 2:
        for x, flip in ((104, True), (196, False)):
            art.place(baton(330, 26), x, 466, 1.3, flip=flip)
        ribbon(art, "85,283 116,290 184,290 215,283", 14)
        art.place(bow(), MIDDLE, 291, 0.86, contour=0.4)
    elif rank == 3:
        art.place(baton(380, 26, RED, GREEN, knotty=False), MIDDLE, 470, 1.16)
        for x, turn in ((78, 21.5), (222, -21.5)):
            art.place(baton(358, 25.5, knotty=False), x, 462, 1.14, turn, contour=0.6)
        art.place(ornaments.mask(), MIDDLE, 288, 1.14, contour=0.8)
    elif rank == 4:
        for x, turn in ((129, -11.5), (171, 11.5)):
            _head_to_head(art, baton(196, 25), x, 228, turn)
        art.part(oval(MIDDLE, 250, 8, 8), GREEN, 0)
        flower(art, MIDDLE, 250, 17, GOLD, 8, RED)
    else:
        _ranked_batons(art, rank)
    return art


def _ranked_batons(art: Drawing, rank: int) -> None:
    if rank == 5:
        for x, turn in ((110, -5), (190, 5)):
            _head_to_head(art, baton(180, 24), x, 211, turn)
    else:
        length, grip = (206, 238) if rank == 6 else (180, 211)
        for x, head, handle in ((90, GREEN, RED), (MIDDLE, RED, GREEN), (210, GREEN, RED)):
            _head_to_head(art, baton(length, 21.5, head, handle), x, grip)
    if rank != 6:
        art.place(baton(224, 22), 38, 250, turn=90)


def _head_to_head(
    art: Drawing, sign: Drawing, x: float, y: float, turn: float = 0, scale: float = 1
) -> None:
    """Place a sign, and its twin across the centre of the card, lit from the same side."""
    art.place(sign, x, y, scale, turn)
    art.place(sign, 300 - x, 500 - y, scale, turn + 180, flip=True)
