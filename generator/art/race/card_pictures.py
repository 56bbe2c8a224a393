"""A kind of card in; its large picture out, for a white or very pale ground. Also the art of the backs.

The cards' icons and the kit's cover are offered here too, so that pages need one import.
"""

from collections.abc import Callable
from functools import cache

from generator.art.race.arrows import curved_arrow, straight_arrow
from generator.art.race.brush import METAL, Brush, block, bolder, disc
from generator.art.race.card_icons import CARD_HUES, card_icon, compass_icon, stop_hand
from generator.art.race.figures import standing
from generator.art.race.objects import compass, pickaxe, stone, treasure
from generator.art.race.robots import robot_side, robot_top
from generator.art.race.scene import cover
from generator.drawing import outlines
from generator.drawing.items import Drawing, Outline
from generator.drawing.outlines import around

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
    brush.centre(treasure(), 50, 49, 0.6)
    return brush.done()


@cache
def back_pattern() -> Drawing:
    """Marks with no ground of their own, to repeat over a field of any hue."""
    brush = Brush()
    for x, y, turn in ((25, 25, 0), (75, 75, 90)):
        arrow = straight_arrow(around((x, y), 15, turn + 225), around((x, y), 17, turn + 45), 11)
        brush.path(arrow, fill="sand", stroke="sand-edge", width=1.2)
    brush.circle(75, 25, 5, fill="sand", stroke="sand-edge", width=1.2)
    brush.path(
        "M25 63Q27 73 37 75Q27 77 25 87Q23 77 13 75Q23 73 25 63Z", fill="sand", stroke="sand-edge", width=1.2
    )
    return brush.done()


def _floor(brush: Brush, shape: Outline) -> None:
    """A patch of the board, seen from above."""
    brush.path(shape, fill="sand-soft", stroke="sand-shade", width=brush.weight)
    brush.path(shape, stroke="wood-edge", width=brush.weight / 2)


def _ground(brush: Brush, squares: int) -> None:
    """A row of squares, seen from the side."""
    width = 99 / squares
    for index in range(squares):
        brush.solid(block(2.5 + index * width, 88, width - 1, 9, 3), "sand", 2)


def _forward(brush: Brush) -> None:
    for y in (1, 51):
        _floor(brush, block(22.5, y, 58, 48, 5))
    brush.solid(straight_arrow((51.5, 47), (51.5, 2), 21), CARD_HUES["forward"])
    brush.centre(robot_top(_ANYONE), 51.5, 73.5, 0.49)
    brush.mark("M14 62V84M7 72V88M89 62V84M96 72V88", "green-dark")


def _turn(brush: Brush, kind: str) -> None:
    """A robot on a turntable, which has just swung it to face that side."""
    side, hue = (-1 if kind == "left" else 1), CARD_HUES[kind]
    centre = (51.5 + 4 * side, 66.5)
    _floor(brush, disc(*centre, 32))
    arrow = curved_arrow(centre, 45, -side * 112, side * 6, 17)
    brush.solid(arrow, hue, 2.5)
    pattern = Brush()
    if kind == "left":  # dark, as its icon is
        pattern.path(arrow, fill=f"{hue}-dark")
    for degrees in range(-104, 10, 17):
        if kind == "left":
            band = [around(centre, reach, -degrees) for reach in (35, 55)]
            pattern.line(*band, stroke=f"{hue}-soft", width=5, sharp=True)
        else:
            pattern.circle(*around(centre, 45, degrees), 3, fill="white", stroke="ink", width=1)
    brush.within(arrow, pattern)
    brush.centre(robot_top(_ANYONE), centre[0] + 3 * side, centre[1], 0.53, turn=90 * side)


def _pick(brush: Brush) -> None:
    _ground(brush, 1)
    brush.solid(
        outlines.rounded_polygon([(44, 88), (46, 62), (62, 50), (68, 62), (61, 72), (67, 88)], 3), "stone"
    )
    brush.solid(
        outlines.rounded_polygon([(75, 88), (71, 73), (79, 63), (76, 51), (94, 62), (99, 88)], 3), "stone"
    )
    brush.polygon((48, 64), (59, 55.5), (58, 64), (48, 72), radius=2, fill="stone-soft")
    brush.polygon((82, 64), (81, 58), (90, 64), (89, 70), radius=2, fill="stone-soft")
    brush.mark("M53 88L55 81L51 77M90 88L87 81")
    burst = [around((71, 47), (17, 8)[index % 2], 22.5 * index) for index in range(16)]
    brush.flat(outlines.polygon(burst), "yellow")
    for x, y, turn in ((93, 36, 20), (85, 21, -30)):
        brush.flat(
            outlines.rounded_polygon([around((x, y), 5.5, turn + 72 * n) for n in range(5)], 1.5), "stone"
        )
    brush.centre(pickaxe(), 39, 38, 0.76, turn=18)


def _jump(brush: Brush) -> None:
    _ground(brush, 3)
    brush.centre(bolder(stone(), 1.6), 51.5, 75, 0.32)
    for x, y, radius in ((13, 82, 2), (13.5, 73, 2.4), (15.5, 63, 2.8), (19.5, 53, 3.2), (26, 44, 3.4)):
        brush.flat(disc(x, y, radius), CARD_HUES["jump"])
    brush.solid(curved_arrow((51.5, 73), 37, 48, 86, 11), CARD_HUES["jump"], 2)
    brush.centre(bolder(robot_side("green"), 0.6), 53, 30, 0.47, turn=12)


def _compass(brush: Brush) -> None:
    for degrees in range(0, 360, 90):
        arrow = straight_arrow(around((51.5, 50), 20, degrees), around((51.5, 50), 49.5, degrees), 12)
        brush.solid(arrow, CARD_HUES["compass"], 2)
    brush.centre(compass(), 51.5, 50, 0.66, clip=disc(51.5, 54, 28))


def _forward2(brush: Brush) -> None:
    for y in (1, 34.5, 68):
        _floor(brush, block(28.5, y, 46, 31, 5))
    for tail, tip in ((31, 1), (64.5, 34.5)):
        brush.solid(straight_arrow((51.5, tail), (51.5, tip), 15), CARD_HUES["forward2"], 2.5)
    brush.centre(robot_top(_ANYONE), 51.5, 82.5, 0.33)
    brush.mark("M20 54V88M12 68V94M83 54V88M91 68V94", "green-dark")
    brush.sparkle(14, 24, 8)
    brush.sparkle(89, 34, 7)


def _block(brush: Brush) -> None:
    _ground(brush, 1)
    brush.centre(robot_side("blue"), 25, 57, 0.53, turn=-9)
    brush.solid(block(70.5, 52, 7, 36, 1), "wood", 2)
    hand = Brush(weight=_PICTURE_LINE / 0.6)
    stop_hand(hand)
    brush.centre(hand.done(), 74, 30, 0.57)
    brush.mark("M8 20L4 14M18 17L17 10M28 18L31 12")


def _back(brush: Brush) -> None:
    _ground(brush, 2)
    brush.centre(robot_side("red"), 73, 52, 0.6, turn=-5)
    brush.solid(straight_arrow((46, 58), (3, 58), 17), CARD_HUES["back"], 2.5)
    brush.ellipse(27, 82.5, 15, 3, stroke="ink", width=brush.weight, dash=(2, 3.4))
    brush.mark("M88 15L92 9M94 22L100 19")


def _double(brush: Brush) -> None:
    for x, turn, kind in ((21, -10, "forward"), (82, 10, "right")):
        card = Brush(34, 50, _PICTURE_LINE)
        card.flat(block(1, 1, 32, 48, 5), f"{CARD_HUES[kind]}-field")
        card.rect((4.5, 9, 25, 32), 4, fill="white")
        card.centre(card_icon(kind), 17, 25, 0.22)
        brush.centre(card.done(), x, 28, turn=turn)
    for side in (-1, 1):
        brush.tube(f"M{51.5 + side * 10} 79Q{51.5 + side * 28} 79 {51.5 + side * 28} 55", METAL, 2.8)
        brush.solid(disc(51.5 + side * 28, 53, 4.2), "yellow", 1)
    brush.centre(standing("yellow", "front", arms=False), 51.5, 65, 0.57)
    brush.sparkle(51.5, 14, 9)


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
