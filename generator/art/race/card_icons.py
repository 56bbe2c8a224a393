"""A kind of card in; its small square icon out. Programs are written in these, so they read at 6 mm."""

from collections.abc import Callable
from functools import cache

from generator.art.race.arrows import curved_arrow, straight_arrow
from generator.art.race.brush import ICON_LINE, Brush, around, block, disc
from generator.drawing import outlines
from generator.drawing.items import Drawing

CARD_HUES = {
    "forward": "green",
    "left": "purple",
    "right": "orange",
    "pick": "wood",
    "jump": "blue",
    "compass": "teal",
    "forward2": "green",
    "block": "red",
    "back": "pink",
    "double": "yellow",
}
_HAND = (
    "M29 56V30a5.5 5.5 0 0 1 11 0V23a5.5 5.5 0 0 1 11 0V26a5.5 5.5 0 0 1 11 0V56L68 47"
    "a5.5 5.5 0 0 1 10 5L68 72Q62 83 48 83C34 83 29 72 29 56Z"
)


@cache
def card_icon(kind: str) -> Drawing:
    brush = Brush(weight=ICON_LINE)
    _ICONS[kind](brush)
    return brush.done()


@cache
def compass_icon(heading: str) -> Drawing:
    """The compass card, played to face N, E, S or W."""
    brush = Brush(weight=ICON_LINE)
    _dial(brush)
    degrees, centre = 90 * "NESW".index(heading), (50, 50)
    corners = ((33, 0), (29, 140), (10, 180), (29, 220))
    brush.polygon(*(around(centre, reach, degrees + turn) for reach, turn in corners), radius=2, fill="ink")
    return brush.done()


def stop_hand(brush: Brush) -> None:
    """A raised hand on an octagon, filling a square of 100."""
    corners = [around((50, 50), 50, 22.5 + 45 * index) for index in range(8)]
    brush.solid(outlines.rounded_polygon(corners, 6), "red", 4)
    brush.flat(_HAND, "white")
    brush.mark("M40 30V48M51 26V48")


def _dial(brush: Brush) -> None:
    brush.flat(disc(50, 50, 46), "teal")
    brush.circle(50, 50, 35, fill="white")


def _forward(brush: Brush) -> None:
    brush.solid(straight_arrow((50, 95), (50, 3), 35), CARD_HUES["forward"], 5)


def _left(brush: Brush) -> None:
    # Dark where `right` is light, so that the two differ by more than a mirror, in any ink.
    brush.flat(curved_arrow((48, 58), 29, 185, 5, 20), f"{CARD_HUES['left']}-dark")
    brush.circle(46, 60, 8, fill="ink")


def _right(brush: Brush) -> None:
    brush.flat(curved_arrow((52, 58), 29, -185, -5, 20), CARD_HUES["right"])
    brush.circle(54, 60, 8, fill="ink")


def _pick(brush: Brush) -> None:
    brush.tube("M14 86L70 30", "wood", 11)
    brush.flat("M20 9C62 0 100 38 91 80C74 50 50 26 20 9Z", "stone")


def _jump(brush: Brush) -> None:
    brush.flat(outlines.rounded_polygon([(26, 93), (30, 68), (47, 60), (61, 72), (64, 93)], 6), "stone")
    brush.flat(curved_arrow((44, 50), 31, -100, 80, 17), CARD_HUES["jump"])


def _compass(brush: Brush) -> None:
    _dial(brush)
    points = [around((50, 50), (35, 13)[index % 2], 45 * index) for index in range(8)]
    brush.polygon(*points, fill="ink")
    brush.circle(50, 50, 6, fill="white")


def _forward2(brush: Brush) -> None:
    brush.flat(straight_arrow((50, 95), (50, 33), 31), CARD_HUES["forward2"])
    brush.flat("M50 5L87 42H67L50 25L33 42H13Z", CARD_HUES["forward2"])


def _back(brush: Brush) -> None:
    for tip in (42, 3):
        brush.flat(
            outlines.rounded_polygon([(tip, 50), (tip + 52, 12), (tip + 52, 88)], 7), CARD_HUES["back"]
        )


def _double(brush: Brush) -> None:
    card = Brush(weight=ICON_LINE)
    card.flat(block(26, 14, 48, 72, 8), CARD_HUES["double"])
    card.path("M39 50H61M50 39V61", stroke="ink", width=8)
    drawing = card.done()
    brush.centre(drawing, 35, 46, turn=-13)
    brush.centre(drawing, 66, 55, turn=11)


_ICONS: dict[str, Callable[[Brush], None]] = {
    "forward": _forward,
    "left": _left,
    "right": _right,
    "pick": _pick,
    "jump": _jump,
    "compass": _compass,
    "forward2": _forward2,
    "block": stop_hand,
    "back": _back,
    "double": _double,
}
