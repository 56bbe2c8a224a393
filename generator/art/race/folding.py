"""A stand-up robot being folded, in two pictures."""

from functools import cache

from generator.art.race.arrows import straight_arrow
from generator.art.race.robots import robot_front
from generator.art.symbols import glue
from generator.drawing import outlines
from generator.drawing.items import Drawing, Use
from generator.drawing.outlines import Point
from generator.drawing.sketch import Sketch

_DEPTH = (40, -13)  # from the strip's near edge to its far one


@cache
def folding_steps() -> tuple[Drawing, Drawing]:
    """Nearly closed, with the tab about to go in; then standing."""
    half_open = _tent(ridge=(30, 14), heel=(2, 76), tab=((30, 86), (28, 68)), foot=(60, 74), toe=(70, 94))
    half_open.fit(glue(), (29, 60, 18, 18))
    standing = _tent(ridge=(28, 14), heel=(6, 74), tab=((40, 86), (37.5, 68)), foot=(42, 86), toe=(68, 96))
    return half_open.done(), standing.done()


def _tent(ridge: Point, heel: Point, tab: tuple[Point, Point], foot: Point, toe: Point) -> Sketch:
    sketch = Sketch(112, 98)
    for start, end, fill in ((heel, ridge, "stone-soft"), (heel, tab[0], "stone-tint"), (*tab, "white")):
        sketch.polygon(start, end, _far(end), _far(start), fill=fill, stroke="ink", width=1.2)
    sketch.polygon(ridge, foot, _far(foot), _far(ridge), fill="red-field", stroke="ink", width=1.2)
    front = Sketch(100, 130)
    front.rect(front.box.inset(6), 12, fill="white")
    front.fit(robot_front("red"), front.box.inset(9))
    sketch.add([_slanted(front.done(), ridge, foot)])
    arrow = Sketch(100, 60)
    point = [(0, 0), (100, 0), (100, 12), (50, 60), (0, 12)]
    arrow.path(outlines.polygon(point), fill="red-field", stroke="ink", width=2.6)
    arrow.path(straight_arrow((50, 7), (50, 50), 20), fill="red-on")
    sketch.add([_slanted(arrow.done(), foot, toe)])
    return sketch


def _far(point: Point) -> Point:
    return point[0] + _DEPTH[0], point[1] + _DEPTH[1]


def _slanted(panel: Drawing, top: Point, bottom: Point) -> Use:
    """The panel laid on the part of the strip between two points of its near edge."""
    across = (_DEPTH[0] / panel.width, _DEPTH[1] / panel.width)
    down = ((bottom[0] - top[0]) / panel.height, (bottom[1] - top[1]) / panel.height)
    return Use(panel, (*across, *down, *top))
