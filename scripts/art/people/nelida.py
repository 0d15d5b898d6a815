"""Nélida: silver waves and headphones, elegant, with a gourd of mate."""

from scripts.art.kit import Drawing, along, blend, cord, oval, rectangle, symmetric
from scripts.art.kit.palette import BLACK, BROWN, GOLD, Tone
from scripts.art.people.kit.body import LEFT, Body, Build, Cuff
from scripts.art.people.kit.colours import LINEN, MOSS, PEWTER, UMBER, dyed
from scripts.art.people.kit.face import Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import combed, earrings
from scripts.art.people.kit.hands import CLASPING, FLAT, OPEN
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import SIGHING

_MANNER = Manner(
    # She raises her mate in a toast, and swoons with the back of a hand on her brow.
    Motion(
        Reach((130, 34), 70, CLASPING, carries=True),
        Reach((134, 16), 76, CLASPING, carries=True),
        tempo=1.1,
    ),
    Motion(Reach((48, -34), 8, OPEN, palm=True), Reach((52, -38), 14, OPEN, palm=True), tempo=0.8),
    other_cheer=Reach((104, 110), 124, OPEN, palm=True),
    other_despair=Reach((48, 160), 36, FLAT),
)


def figure() -> Figure:
    return Figure(
        _head(), _body(), _MANNER, stung=SIGHING, size=1.03, tilt=-5, reach=78, medallion=(3, 109)
    )


def _head() -> Head:
    head = Head(
        Face(
            UMBER,
            "#33282A",
            "46,0 46,22 35,48 15,63 0,66",
            iris="#4A2814",
            eye_size=1.05,
            hooded=0.8,
            eye_slant=4,
            lashes=True,
            brow_weight=3,
            brow_arch=3.6,
            nose_length=22,
            nose_width=10,
            mouth_y=41,
            mouth_width=18,
            lips="#A82C3C",
            age=0.6,
            blush=0.35,
            turn=-3,
        )
    )
    combed(
        head.behind,
        "0,-72 44,-62 60,-34 62,-12 73,6 70,22! 72,34 58,48 40,46 0,40 "
        "-40,46 -58,48 -73,34 -71,22! -75,6 -64,-12 -62,-36 -44,-64",
        PEWTER,
        ("-62,-10 -71,8 -66,22 -68,36 -52,45", "-46,-10 -54,8 -48,20 -50,32 -40,40"),
        ("60,-10 69,8 64,22 66,36 52,45", "46,-10 54,8 48,20 50,32 40,40"),
        strands=3,
    )
    silver = Tone("#E8E6EA", "#B0ACBA", "#FFFFFF")
    combed(
        head.hair,
        "-18,-70! -40,-70 -56,-54 -58,-36 -68,-20 -64,-2 -47,10! -49,-6 -41,-20 -38,-38 -20,-50!",
        silver,
        ("-20,-70 -50,-60 -56,-36 -66,-18 -58,2", "-20,-52 -39,-40 -43,-20 -50,-6 -48,8"),
        strands=4,
    )
    combed(
        head.hair,
        "-21,-49! -26,-68 -6,-85 20,-82 36,-72 54,-64 60,-42 "
        "69,-24 64,-4 47,10! 49,-6 42,-20 37,-36 18,-41 0,-52",
        silver,
        (
            "-24,-66 0,-84 32,-72 53,-61 58,-40 67,-22 58,1",
            "-20,-51 -2,-55 18,-43 38,-37 43,-20 50,-6 48,8",
        ),
    )
    earrings(head, 4.6)
    return head


def _body() -> Body:
    body, velvet = (
        Body(
            Build(204, 18, 76, 50, (96, 104), arm=17, slope=12, hand=0.92, lean=-7),
            UMBER,
            "#B8324C",
        ),
        dyed("#A82844"),
    )
    body.trunk(velvet)
    body.panel(symmetric("0,198! 32,198! 20,280 6,340! 0,340!"), LINEN, 4)
    body.neck(42, 6, pointed=True)
    body.pair("26,195! 42,204 48,244 24,300 2,338! 20,270", dyed("#7E1C34"))
    body.art.dots(along("-20,226 -15,262 0,278 15,262 20,226", 17), 3, "#FFF6E6", edge=0.6)
    for side in (-1, 1):
        body.art.part(
            cord(f"{side * 19},186 {side * 32},196 {side * 31},214", 7), BLACK, 2, hatch=None
        )
        body.art.part(oval(side * 23, 222, 14, 18, side * 28), BLACK, 3, hatch=None, cast=3)
        body.art.part(oval(side * 27, 224, 9.5, 13.5, side * 28), dyed("#C8CCD4"), 3, hatch=None)
        body.art.fill(oval(side * 28, 224.5, 4, 6, side * 28), BLACK.base)
    body.settle()
    gourd = Drawing()
    gourd.place(_mate(), -9, 18)
    body.hold_cards(LEFT, (-66, 334), 28, Cuff(GOLD))
    body.rest_hand((120, 286), 68, CLASPING, Cuff(GOLD), holding=gourd)
    body.laid_aside.place(gourd, 148, 354)
    return body


def _mate() -> Drawing:
    art, silver = Drawing(), dyed("#D4D8E0")
    art.part(blend(oval(0, -22, 24, 23), rectangle(-16, -52, 16, -30), radius=6), BROWN, 6)
    art.part(rectangle(-18, -55, 18, -44, 3), silver, 3, hatch=None)
    art.part(oval(0, -55, 18, 5), silver, 0)
    art.fill(oval(0, -55, 14.5, 3.2), MOSS.base)
    art.part(cord("-4,-56 -13,-86 -21,-94", 4), silver, 0, edge=0.9)
    return art
