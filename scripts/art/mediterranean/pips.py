"""The twos to sevens, in the layouts that players know them by."""

from scripts.art.kit import Drawing, Spot, oval
from scripts.art.kit.palette import GOLD, GREEN, RED, Tone
from scripts.art.mediterranean import ornaments
from scripts.art.mediterranean.suits import baton, coin, cup, sword
from scripts.art.parts.foliage import flower, sprig
from scripts.art.parts.ribbons import bow, ribbon

MIDDLE = 150


def _rows(inset: float, *heights: float) -> list[Spot]:
    return [(x, y) for y in heights for x in (inset, 300 - inset)]


# Where the signs go, and their scale. The top row starts below the index so that it can spread.
COIN_LAYOUTS: dict[int, tuple[list[Spot], float]] = {
    2: ([(MIDDLE, 126), (MIDDLE, 374)], 1.98),
    3: ([(176, 102), (106, 250), (176, 398)], 1.5),
    4: (_rows(94, 124, 376), 1.14),
    5: (_rows(92, 118, 382), 1.08),
    6: (_rows(92, 126, 250, 374), 1.17),
    7: ([*_rows(90, 114, 286, 386), (MIDDLE, 200)], 1.02),
}
CUP_LAYOUTS: dict[int, tuple[list[Spot], float]] = {
    2: ([(MIDDLE, 126), (MIDDLE, 378)], 1.92),
    3: ([(120, 106), (198, 250), (120, 396)], 1.44),
    4: (_rows(94, 132, 380), 1.2),
    5: (_rows(92, 122, 384), 1.08),
    6: (_rows(92, 126, 255, 384), 1.12),
    7: ([*_rows(90, 110, 298, 410), (MIDDLE, 204)], 0.97),
}


def _laid_out(sign: Drawing, spots: list[Spot], scale: float) -> Drawing:
    art = Drawing()
    for x, y in spots:
        art.place(sign, x, y, scale)
    return art


def coins(rank: int) -> Drawing:
    art = _laid_out(coin(), *COIN_LAYOUTS[rank])
    if rank == 2:
        art.place(ornaments.garland(), MIDDLE, 250, 1.2)
    elif rank == 4:
        art.place(ornaments.bay_shield(), MIDDLE, 253, 0.88)
    elif rank == 5:
        art.place(coin(), MIDDLE, 250, 1.66)
    elif rank == 7:
        art.place_pair(_settebello_laurel(), MIDDLE, 200)
    return art


def _settebello_laurel() -> Drawing:
    """The one card worth a point by itself wears laurels."""
    art = Drawing()
    for stem in ("52,3 72,-4 90,-14 104,-26", "52,-1 72,6 90,16 104,28"):
        sprig(art, stem, 3, 19, Tone(GREEN.light, GREEN.base, GREEN.light), 30)
    flower(art, 60, 1, 9, RED)
    return art


def cups(rank: int) -> Drawing:
    art = _laid_out(cup(), *CUP_LAYOUTS[rank])
    if rank == 2:
        art.place(ornaments.garland(), MIDDLE, 253, 1.2)
    elif rank == 4:
        art.place(ornaments.posy(), MIDDLE, 248)
    elif rank == 5:
        art.place(cup(), MIDDLE, 253, 1.36)
    return art


def swords(rank: int) -> Drawing:
    if rank <= 3:
        return _long_swords(rank)
    art = Drawing()
    if rank == 4:
        for x, turn in ((84, 11), (216, -11)):
            _head_to_head(art, sword(152, 15), x, 434, turn, 1.04)
        art.place(ornaments.posy(), MIDDLE, 250, 0.74)
        return art
    sign = sword(176 if rank == 6 else 154, 14.5)
    for x in (88, 212) if rank == 5 else (86, MIDDLE, 214):
        _head_to_head(art, sign, x, 438)
    if rank != 6:
        art.place(sword(200, 14.5), 66, 250, turn=90)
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
