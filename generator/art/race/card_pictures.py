"""A kind of card in; its large picture out, for a white or very pale ground. Also the art of the backs.

The cards' icons and the kit's cover are offered here too, so that pages need one import.
"""

from collections.abc import Callable
from functools import cache

from generator.art.race.arrows import curved_arrow, straight_arrow
from generator.art.race.brush import Brush, around, block, disc
from generator.art.race.card_icons import CARD_HUES, card_icon, compass_icon, stop_hand
from generator.art.race.objects import compass, pickaxe, stone, treasure
from generator.art.race.robots import robot_front, robot_side, robot_top
from generator.art.race.scene import cover
from generator.drawing import outlines
from generator.drawing.items import Drawing

__all__ = [
    "CARD_HUES",
    "back_pattern",
    "card_back_emblem",
    "card_icon",
    "card_picture",
    "compass_icon",
    "cover",
]

_ANYONE = "teal"  # no player's colour: the movement cards are everybody's
_PICTURE_LINE = 1.7  # what the characters' outlines come to at their size in a picture


@cache
def card_picture(kind: str) -> Drawing:
    brush = Brush(103, 100, _PICTURE_LINE)
    _PICTURES[kind](brush)
    return brush.done()


@cache
def card_back_emblem() -> Drawing:
    brush = Brush(weight=_PICTURE_LINE)
    teeth = [
        around((50, 50), reach, 30 * tooth + turn)
        for tooth in range(12)
        for reach, turn in ((43, -10), (49, -6), (49, 6), (43, 10))
    ]
    brush.solid(outlines.rounded_polygon(teeth, 1.5), "yellow", 2)
    brush.flat(disc(50, 50, 37), "white")
    brush.centre(treasure(), 50, 49, 0.56)
    return brush.done()


@cache
def back_pattern() -> Drawing:
    """Marks with no ground of their own, to repeat over a field of any hue."""
    brush = Brush()
    for x, y, turn in ((25, 25, 0), (75, 75, 90)):
        arrow = straight_arrow(around((x, y), 15, turn + 225), around((x, y), 17, turn + 45), 11)
        brush.path(arrow, fill="sand")
    brush.circle(75, 25, 7, stroke="sand", width=4.5)
    brush.path("M25 63Q27 73 37 75Q27 77 25 87Q23 77 13 75Q23 73 25 63Z", fill="sand")
    return brush.done()


def _tile(brush: Brush, x: float, y: float, width: float, height: float, fill: str = "sand-soft") -> None:
    brush.path(block(x, y, width, height, 5), fill=fill, stroke="sand-shade", width=brush.weight)


def _ground(brush: Brush, squares: int) -> None:
    """A row of squares, seen from the side."""
    width = 99 / squares
    for index in range(squares):
        brush.solid(block(2.5 + index * width, 88, width - 1, 9, 3), "sand", 2)


def _forward(brush: Brush) -> None:
    for y in (2, 51):
        _tile(brush, 25, y, 53, 47)
    brush.solid(straight_arrow((51.5, 56), (51.5, 5), 21), CARD_HUES["forward"])
    brush.centre(robot_top(_ANYONE), 51.5, 73, 0.46)


def _turn(brush: Brush, kind: str) -> None:
    side, hue, centre = (-1 if kind == "left" else 1), CARD_HUES[kind], (51.5, 60)
    _tile(brush, 22.5, 36, 58, 58)
    arrow = curved_arrow(centre, 39, -side * 100, side * 10, 16)
    brush.solid(arrow, hue, 2.5)
    pattern = Brush()
    for degrees in range(-88, 10, 18):
        if kind == "left":
            band = [around(centre, reach, -degrees) for reach in (29, 49)]
            pattern.line(*band, stroke=f"{hue}-dark", width=6, sharp=True)
        else:
            pattern.circle(*around(centre, 39, degrees), 2.8, fill="white", stroke="ink", width=1)
    brush.within(arrow, pattern)
    brush.centre(robot_top(_ANYONE), 51.5, 65, 0.5, turn=90 * side)


def _pick(brush: Brush) -> None:
    _ground(brush, 1)
    brush.solid(
        outlines.rounded_polygon([(44, 88), (46, 62), (62, 50), (68, 62), (61, 72), (67, 88)], 3), "stone"
    )
    brush.solid(
        outlines.rounded_polygon([(75, 88), (71, 73), (79, 63), (76, 51), (94, 62), (99, 88)], 3), "stone"
    )
    burst = [around((71, 47), (17, 8)[index % 2], 22.5 * index) for index in range(16)]
    brush.flat(outlines.polygon(burst), "yellow")
    for x, y, turn in ((93, 36, 20), (85, 21, -30)):
        brush.flat(
            outlines.rounded_polygon([around((x, y), 5.5, turn + 72 * n) for n in range(5)], 1.5), "stone"
        )
    brush.centre(pickaxe(), 39, 38, 0.76, turn=18)


def _jump(brush: Brush) -> None:
    _ground(brush, 3)
    brush.centre(stone(), 51.5, 74, 0.34)
    brush.solid(curved_arrow((50, 76), 35, -100, 70, 9.5), CARD_HUES["jump"], 2)
    brush.centre(robot_side("green"), 50, 29, 0.46, turn=10)
    brush.mark("M14 36Q18 28 25 23M19 43Q22 38 27 35", "blue-dark")


def _compass(brush: Brush) -> None:
    for degrees in range(0, 360, 90):
        arrow = straight_arrow(around((51.5, 50), 20, degrees), around((51.5, 50), 49.5, degrees), 12)
        brush.solid(arrow, CARD_HUES["compass"], 2)
    brush.centre(compass(), 51.5, 50, 0.66, clip=disc(51.5, 54, 28))


def _forward2(brush: Brush) -> None:
    for y in (1.5, 34.5, 67.5):
        _tile(brush, 31, y, 41, 31)
    for tail, tip in ((42, 3), (72, 34)):
        brush.solid(straight_arrow((51.5, tail), (51.5, tip), 15), CARD_HUES["forward2"], 2.5)
    brush.centre(robot_top(_ANYONE), 51.5, 81, 0.36)
    brush.mark("M22 60V86M14 70V92M81 60V86M89 70V92", "green-dark")


def _block(brush: Brush) -> None:
    _ground(brush, 1)
    brush.centre(robot_side("blue"), 25, 59, 0.5, turn=-9)
    brush.solid(block(69, 52, 7, 36, 1), "wood", 2)
    hand = Brush(weight=_PICTURE_LINE / 0.6)
    stop_hand(hand)
    brush.centre(hand.done(), 72, 33, 0.6)
    brush.mark("M10 22L6 16M20 19L19 12M30 20L33 14")


def _back(brush: Brush) -> None:
    _ground(brush, 2)
    brush.centre(robot_side("red"), 74, 59, 0.5, turn=-7)
    brush.solid(curved_arrow((47, 44), 28, 40, -65, 14), CARD_HUES["back"], 2.5)
    brush.ellipse(26, 80, 17, 5, stroke="ink", width=brush.weight, dash=(2.5, 3.5))


def _double(brush: Brush) -> None:
    for x, turn, kind in ((22, -14, "forward"), (81, 14, "right")):
        card = Brush(34, 48, _PICTURE_LINE)
        card.flat(block(1, 1, 32, 46, 5), CARD_HUES[kind])
        card.flat(block(5, 9, 24, 30, 4), "white")
        card.centre(card_icon(kind), 17, 24, 0.21)
        brush.centre(card.done(), x, 30, turn=turn)
    brush.centre(robot_front("yellow"), 51.5, 65, 0.56)
    brush.sparkle(51.5, 15, 9)


_PICTURES: dict[str, Callable[[Brush], None]] = {
    "forward": _forward,
    "left": lambda brush: _turn(brush, "left"),
    "right": lambda brush: _turn(brush, "right"),
    "pick": _pick,
    "jump": _jump,
    "compass": _compass,
    "forward2": _forward2,
    "block": _block,
    "back": _back,
    "double": _double,
}
