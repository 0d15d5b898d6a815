"""A terrace over the bay at dusk: Vesuvius, Castel dell'Ovo, an umbrella pine and lemons."""

from scripts.art.kit import along, blend, cord, disc, limb, merge, moved, outline, oval, rim
from scripts.art.kit.palette import Tone, mix
from scripts.art.places import motifs, plants, table
from scripts.art.places.poster import TOP, WIDTH, Fade, Poster, below, box, polygon

HORIZON = 226
LEMON = Tone("#F9D63C", "#D49A24", "#FFF4B0")
LEAVES = "#16343A #1F4E44 #35704C #5E9450"
LIGHT = table.light(0.44, (140, 136, 168))
BORDER = merge(
    blend(oval(0, 13, 8, 5.5), disc(-8.5, 13, 1.5), disc(8.5, 13, 1.5), radius=2),
    *(oval(side * 18, 13 + up * 3, 5.5, 2, side * up * -30) for side in (-1, 1) for up in (-1, 1)),
    box(-24, 0, 48, 1.6),
    box(-24, 24, 48, 1.6),
)


def view(art: Poster) -> None:
    art.wash(Fade(TOP, HORIZON, "#252C62 #363C7C #585096 #A06C9E #EE9486 #FFD08E"))
    for _ in range(70):
        art.fill(
            disc(art.between(0, WIDTH), art.between(TOP, 10), art.between(0.6, 1.4)), "#D8D0F0"
        )
    art.glow(690, 214, 620, "#FFB060", 0.7, flat=2.4)
    art.fill(disc(690, 206, 38), Fade(168, 230, "#FFF8D2 #FFDC8C"))
    for x, y, width in ((560, 128, 230), (860, 160, 170), (940, 84, 240), (1640, 120, 220)):
        motifs.streak(art, x, y, width, "#FFC4A0", 0.42)
    _vesuvius(art)
    art.fill(below(HORIZON), Fade(HORIZON, 350, "#E2A498 #8C7CA8 #4A6098 #2E4A7E"))
    art.glow(690, 236, 260, "#FFB860", 0.6, flat=2.6)
    motifs.ripples(art, 690, 36, (HORIZON + 2, 325), "#FFE6AC", 80)
    motifs.ripples(art, 1300, 380, (HORIZON + 6, 325), "#9C8CBC", 90)
    motifs.sailing_boat(art, 1160, 284, 46, "#FBD9BC", "#35305A")
    motifs.sailing_boat(art, 1262, 256, 24, "#F4C8B4", "#463E6C")
    motifs.sailing_boat(art, 1660, 272, 34, "#F0C4B4", "#35305A")
    motifs.birds(art, [(770, 112, 12), (800, 98, 9), (738, 92, 8)], "#54406E")
    _castle(art)
    _town(art)
    _pine(art)
    _terrace(art)
    _lemons(art)


def _vesuvius(art: Poster) -> None:
    art.fill(outline("770,227! 800,214 822,200! 846,210 880,206! 930,227!"), "#C88C9C")
    plume = limb("1228,96,5 1240,80,8 1280,68,11 1350,64,12 1440,66,8 1540,62,1")
    art.fill(plume, "#F4B8B0", 0.55, blur=2.5)
    mountain = outline(
        "880,227! 1020,202 1120,160 1200,96! 1222,101 1250,93! 1290,128 1322,140! 1362,116! "
        "1384,122! 1480,166 1640,198 1920,208! 1920,227!"
    )
    art.fill(mountain, Fade(90, HORIZON, "#54467E #66548C #8C6C9C"))
    with art.inside(mountain):
        sunny = "1214,92! 1196,130! 1204,132! 1160,176! 1182,170! 1130,227! 860,227! 1100,80!"
        art.fill(outline(sunny), Fade(90, HORIZON, "#82588E #946498 #B07C9C"))
        art.fill(outline("1362,114! 1346,150! 1354,148! 1316,190! 1322,140!"), "#90669A")
        for gully in ("1232,104,1 1236,150,3 1220,196,.3", "1252,102,1 1276,156,3 1320,204,.3"):
            art.fill(limb(gully), "#483C72", 0.35)
    for _ in range(260):
        x, y = art.between(990, WIDTH), HORIZON - 1 - art.between(0, 1) ** 2.5 * 17
        art.fill(disc(x, y, art.between(0.6, 1.3)), "#FFE2A0", 0.9)


def _castle(art: Poster) -> None:
    art.fill(box(380, 276, 250, 18), "#3A4678", 0.35, blur=3)
    walls = polygon(
        420,
        276,
        428,
        240,
        470,
        240,
        470,
        226,
        528,
        226,
        528,
        216,
        562,
        216,
        562,
        236,
        596,
        236,
        606,
        276,
    )
    teeth = [box(x, 222, 5, 5) for x in range(470, 526, 9)]
    teeth += [box(x, 212, 5, 5) for x in range(529, 560, 9)]
    art.fill(merge(walls, *teeth, box(300, 268, 130, 8)), Fade(212, 276, "#8A5E7C #5A4870"))
    art.fill(walls.difference(moved(walls, -8, 0)), "#E29C7C")
    art.fill(merge(*(box(x, 246, 3, 6) for x in range(442, 590, 19))), "#FFD890")
    art.fill(oval(510, 277, 112, 4), "#3E3C66")


def _town(art: Poster) -> None:
    art.fill(outline("0,110! 90,122 200,168 310,222 380,290 420,340! 0,340!"), "#3E4468")
    for row in range(7):
        y, x = 150 + row * 26, art.between(-20, 0)
        while x < 110 + row * 44:
            width, top = art.between(30, 50), y + art.between(-10, 8) + x * 0.03
            wall = mix(
                art.one_of("#F2B27C #E0846C #F6D09C #C8645C #E8A090"), "#5A4C84", 0.42 - row * 0.05
            )
            art.fill(box(x, top, width, 50), mix(wall, "#3C3868", 0.42))
            art.fill(box(x + width * 0.3, top, width * 0.7, 50), wall)
            art.fill(
                polygon(
                    x - 2, top + 1, x + 5, top - 5, x + width - 5, top - 5, x + width + 2, top + 1
                ),
                "#7C4252",
            )
            for at in range(int(x + width * 0.3) + 4, int(x + width) - 5, 9):
                for down in (6, 19):
                    art.fill(box(at, top + down, 4, 7), art.one_of("#FFE9A0 #54405E #54405E"))
            x += width + art.between(-2, 6)
        plants.crown(art, x + 4, y + 26, 20, 15, "#2C4456 #3C5C5C")
        if row == 2:
            art.fill(
                merge(box(170, 164, 44, 44), box(188, 122, 8, 14), disc(192, 121, 4)), "#E2B694"
            )
            dome = motifs.arch(192, 134, 24, 166)
            art.fill(dome, "#4C8478")
            art.fill(dome.difference(moved(dome, -14, 2)), "#D8BC60")
            art.fill(merge(*(motifs.arch(x, 172, 3, 188) for x in (179, 192, 205))), "#54405E")


def _pine(art: Poster) -> None:
    wood = (
        "70,380,17 92,250,13 130,140,11 190,60,7",
        "124,152,8 96,96,6 50,56,4",
        "150,108,6 240,78,5 330,44,3",
        "170,82,5 160,40,4",
    )
    art.fill(merge(*map(limb, wood)), Fade(40, 340, "#2A2238 #4A3040"))
    for x, y, width in ((150, -20, 210), (30, 30, 130), (330, 22, 130), (190, 26, 150)):
        plants.crown(art, x, y, width, 44, "#182E3C #22464A #3A624E")


def _terrace(art: Poster) -> None:
    art.fill(below(326), Fade(326, 430, "#C99684 #8E6470"))
    art.fill(box(0, 314, WIDTH, 14), Fade(314, 328, "#FAD6AC #E0AC8C"))
    art.fill(box(0, 328, WIDTH, 5), "#5A3C5A", 0.4)
    art.fill(box(0, 362, WIDTH, 40), "#D8BCA0")
    for x in range(0, WIDTH + 1, 40):
        art.fill(rim(polygon(x, 364, x + 18, 382, x, 400, x - 18, 382), 4), "#44608E")
        art.fill(disc(x, 382, 5), "#D8A040")
    motifs.paving(art, 436, "#8C5050", "#7C464C")
    clay = Tone("#C4684C", "#8A4444", "#E8946C")
    plants.flowerpot(art, 1830, 318, 58, clay, "#A82C44 #E8504C #FF8C70", LEAVES)


def _lemons(art: Poster) -> None:
    motifs.festoon(art, "430,22 680,18 880,-46 980,-150", 9, "#FFD890", 0.55)
    motifs.festoon(art, "940,-150 1060,-40 1300,18 1600,10", 10, "#FFD890", 0.55)
    clumps = [
        (1900, 20, 110),
        (1760, -30, 100),
        (1620, -50, 85),
        (1860, -110, 110),
        (1700, -130, 80),
    ]
    plants.foliage(art, list(clumps), LEAVES, 42)
    for branch in ("1930,120 1850,92 1770,84", "1850,30 1700,46 1560,14"):
        plants.bough(art, branch, LEAVES, 44, 7)
        for x, y in along(branch, 3):
            y += art.between(30, 50)
            art.fill(cord(f"{x},{y - 40} {x},{y}", 2), "#1F4E44")
            lemon = blend(oval(x, y, 15, 19), disc(x, y + 19.5, 3.4), radius=5)
            plants.fruit(art, lemon, LEMON)
            plants.leaf(art, x, y - 20, 30, art.between(100, 125), "#5E9450")
