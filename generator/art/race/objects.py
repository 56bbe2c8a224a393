"""The things on the board and on the help cards, as Drawings. A square of the board is 100 units."""

from functools import cache
from itertools import pairwise

from generator.art.race.brush import Brush, around, block, disc
from generator.drawing import outlines
from generator.drawing.items import Drawing

# Each stone's outline, lit facet, cracks, and where its moss grows.
_STONES = (
    (
        [(6, 84), (10, 48), (32, 16), (66, 13), (89, 44), (95, 84), (50, 90)],
        [(19, 47), (35, 23), (62, 20), (55, 40), (34, 52)],
        "M72 42L64 55L71 65M64 55L55 58",
        22,
    ),
    (
        [(5, 86), (14, 42), (44, 8), (70, 22), (78, 46), (92, 56), (95, 86), (50, 90)],
        [(22, 43), (44, 17), (60, 26), (46, 37), (38, 54)],
        "M78 47L66 58L67 70M28 68L36 73",
        74,
    ),
    (
        [(4, 66), (16, 28), (50, 16), (84, 24), (97, 62), (84, 89), (18, 89)],
        [(16, 52), (23, 33), (50, 24), (72, 29), (48, 43)],
        "M46 88L50 73L42 63M50 73L61 67",
        76,
    ),
)
STONE_VARIANTS = len(_STONES)


@cache
def treasure() -> Drawing:
    brush = Brush()
    brush.solid("M15 52L10 26Q9 10 26 10H74Q91 10 90 26L85 52Z", "wood")
    brush.flat("M22 52L18 27Q18 18 27 18H73Q82 18 82 27L78 52Z", "wood-shade")
    brush.solid(
        "M14 58C12 46 22 42 27 43C27 33 38 30 42 33C46 23 60 25 62 34C70 31 76 37 75 43C84 42 88 50 86 58Z",
        "yellow",
        2,
    )
    for x, y in ((32, 50), (52, 39), (45, 52)):
        _coin(brush, x, y)
    brush.flat("M60 43H73L78 49L66.5 60L55 49Z", "teal")
    brush.mark("M62 48H67", "white")
    brush.solid("M12 58H88L85 87Q84 93 78 93H22Q16 93 15 87Z", "wood")
    brush.mark("M14 78H86")
    for x in (22, 68):
        brush.solid(block(x, 60, 10, 33, 1), "yellow", 2)
        for y in (72, 85):
            brush.circle(x + 4.7, y, 1.4, fill="ink")
    brush.solid(block(9, 55, 82, 10, 4), "yellow", 2.5)
    brush.solid("M40 58H60V72Q60 82 50 83Q40 82 40 72Z", "yellow", 2)
    brush.circle(50, 68, 3.3, fill="ink")
    brush.mark("M50 68V75")
    for x, y, radius in ((29, 27, 8), (90, 10, 8), (7, 44, 6)):
        brush.sparkle(x, y, radius, "white")
    return brush.done()


def _coin(brush: Brush, x: float, y: float) -> None:
    brush.flat(disc(x, y, 6.5), "yellow-soft")
    brush.mark(f"M{x} {y - 2}v4", "yellow-shade")


def stone(variant: int = 0) -> Drawing:
    return _stone(variant % STONE_VARIANTS)


@cache
def _stone(variant: int) -> Drawing:
    corners, facet, cracks, moss = _STONES[variant]
    brush = Brush()
    brush.solid(outlines.rounded_polygon([*corners], 11), "stone", 9)
    brush.polygon(*facet, radius=5, fill="stone-soft")
    brush.mark(cracks)
    for x, y, radius in ((24, 61, 1.8), (30, 64, 1.2), (77, 34 + 16 * variant, 1.4)):
        brush.circle(x, y, radius, fill="stone-dark")
    brush.flat(f"M{moss - 10} 92l-4 -13l8 5l4 -12l6 12l8 -6l-2 14Z", "green")
    return brush.done()


@cache
def sign() -> Drawing:
    brush = Brush()
    brush.solid(block(45, 66, 10, 26, 1), "wood", 2.5)
    brush.solid("M29 96C31 83 69 83 71 96Z", "stone", 2)
    brush.flat(disc(50, 40, 37), "white")
    brush.solid(disc(50, 40, 32), "red", 4)
    brush.flat(block(26, 33, 48, 14, 3), "white")
    return brush.done()


def fence(length: int, upright: bool = False) -> Drawing:
    """`length` squares wide and one tall, or the other way about."""
    return _fence_going_down(length) if upright else _fence_going_across(length)


@cache
def _fence_going_across(length: int) -> Drawing:
    brush = Brush(100 * length, 100)
    for y in (36, 64):
        brush.solid(block(4, y, brush.width - 8, 12, 3), "wood", 4)
    for index in range(2 * length):
        brush.centre(
            _picket(index % 2), 50 * index + (28, 22)[index % 2], 50, turn=(-1.5, 1, 2, -1)[index % 4]
        )
    return brush.done()


@cache
def _picket(grain: int) -> Drawing:
    brush = Brush()
    brush.solid(outlines.rounded_polygon([(36, 91), (36, 25), (50, 8), (64, 25), (64, 91)], 4), "wood", 4.5)
    brush.mark("M41.5 34V27L48 19", "wood-soft")
    brush.mark(("M44 51V62M54 78V85", "M53 50Q48 56 53 62M44 78V84")[grain], "wood-shade")
    for y in (42, 70):
        brush.circle(49, y, 1.9, fill="ink")
    return brush.done()


@cache
def _fence_going_down(length: int) -> Drawing:
    """It zigzags away from the eye: seen end on, a straight fence would be a mere stick."""
    brush = Brush(100, 100 * length)
    count = 2 * length + (length > 1)
    pitch = (brush.height - 70) / (count - 1)
    posts = [((23, 77)[index % 2], 35 + index * pitch) for index in range(count)]
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(posts)):
        for drop in (-7, 14):
            brush.tube(f"M{x} {y + drop:.1f}L{next_x} {next_y + drop:.1f}", "wood", 7.5)
        brush.centre(_picket(index % 2), x, y, 0.76)
    brush.centre(_picket(0), *posts[-1], 0.76)
    return brush.done()


@cache
def pickaxe() -> Drawing:
    upright = Brush()
    upright.solid(block(44, 6, 12, 98, 6), "wood", 3)
    upright.solid(block(42.5, 76, 15, 22, 4), "red", 3)
    upright.mark("M43 85L57 82M43 92L57 89")
    upright.solid("M3 40C18 4 82 4 97 40C72 26 28 26 3 40Z", "stone", 3)
    upright.mark("M21 26Q28 20 36 18.5", "white")
    upright.solid(block(41, 10, 18, 23, 4), "stone", 3)
    upright.circle(49.5, 21, 2.2, fill="ink")
    brush = Brush()
    brush.centre(upright.done(), 51, 46, 0.98, turn=40)
    return brush.done()


@cache
def compass() -> Drawing:
    brush, centre = Brush(), (50, 56)
    brush.tube(disc(50, 11, 6.5), "yellow", 3)
    brush.solid(disc(*centre, 41), "yellow")
    brush.flat(disc(*centre, 32), "white")
    for degrees in range(0, 360, 90):
        point = (
            around(centre, 29, degrees),
            around(centre, 10, degrees + 45),
            around(centre, 10, degrees - 45),
        )
        brush.polygon(*point, fill="blue-soft")
        brush.mark(outlines.polyline(around(centre, reach, degrees + 45) for reach in (25, 28)), "line")
    for degrees, fill in ((30, "red"), (210, "white")):
        tips = (around(centre, 28, degrees), around(centre, 9, degrees + 90), around(centre, 9, degrees - 90))
        brush.flat(outlines.polygon(tips), fill)
    brush.flat(disc(*centre, 4), "yellow")
    return brush.done()
