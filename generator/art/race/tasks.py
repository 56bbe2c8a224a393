"""What worksheets are drawn with: a card, a box to draw one in, and a pictogram for each kind of exercise."""

from functools import cache

from generator.art import symbols
from generator.art.race import objects
from generator.art.race.brush import Brush, block, bolder
from generator.art.race.card_icons import CARD_HUES, card_icon
from generator.art.race.robots import robot_top
from generator.drawing.items import Drawing

_PITCH = 108  # from one card to the next in a pictogram


@cache
def card_tile(kind: str) -> Drawing:
    brush, hue = Brush(), CARD_HUES[kind]
    brush.path(block(1.5, 1.5, 97, 97, 15), fill=f"{hue}-tint", stroke="line", width=2)
    brush.fit(card_icon(kind), (13, 13, 74, 74))
    return brush.done()


@cache
def empty_box() -> Drawing:
    brush = Brush()
    brush.path(block(1.5, 1.5, 97, 97, 15), fill="white", stroke="ink", width=3)
    return brush.done()


@cache
def highlight() -> Drawing:
    """Goes behind a card's icon. Its heavy line is what shows on a photocopy."""
    brush = Brush()
    brush.path(block(0, 0, 100, 100, 20), fill="yellow-soft", stroke="ink", width=9)
    return brush.done()


@cache
def crossed_card() -> Drawing:
    """Any card, crossed out."""
    brush = Brush()
    brush.path(block(1.5, 1.5, 97, 97, 15), fill="stone-tint", stroke="line", width=3)
    brush.path("M22 22L78 78M78 22L22 78", stroke="red-dark", width=11)
    return brush.done()


@cache
def _any_card() -> Drawing:
    """Too pale to be taken for one of the program's."""
    brush = Brush()
    brush.path(block(6, 6, 88, 88, 15), fill="white", stroke="line", width=4)
    brush.path("M50 74V28M32 45L50 26L68 45", stroke="line", width=10)
    return brush.done()


@cache
def _end_mark() -> Drawing:
    """The ring that a pupil draws on the square where the robot stops."""
    brush = Brush()
    brush.circle(50, 50, 36, stroke="ink", width=9)
    return brush.done()


@cache
def then_arrow() -> Drawing:
    brush = Brush()
    brush.path("M14 50H84M62 28L86 50L62 72", stroke="muted", width=9)
    return brush.done()


@cache
def pictogram(kind: str) -> Drawing:
    """Three squares wide, and read from left to right."""
    brush = Brush(2 * _PITCH + 124, 100, weight=5)
    first, middle, last = ((index * _PITCH, 0, 100, 100) for index in range(3))
    if kind in {"complete", "debug"}:
        for box in (first, last):
            brush.fit(_any_card(), box)
    else:
        brush.fit(bolder(robot_top("red"), 1.4), first, turn=90)
    if kind in {"write", "shorten"}:
        brush.fit(bolder(objects.treasure(), 1.4), last)
    if kind in {"write", "complete"}:
        brush.fit(empty_box(), middle)
        brush.fit(symbols.pencil(), (_PITCH + 14, 8, 78, 78))
    elif kind == "debug":
        brush.circle(_PITCH + 50, 50, 46, fill="white", stroke="ink", width=9)
        brush.path(f"M{_PITCH + 84} 84l26 22", stroke="ink", width=17)
        brush.path(f"M{_PITCH + 26} 26l48 48m0 -48l-48 48", stroke="red-dark", width=8)
    elif kind == "trace":
        brush.path("M112 50H205", stroke="ink", width=10, dash=(0.01, 21))
        brush.fit(empty_box(), last)
        brush.fit(_end_mark(), last)
        brush.fit(symbols.pencil(), (2 * _PITCH + 62, -8, 62, 62))
    else:
        wander = "M104 62C128 62 100 8 130 8S140 44 158 44S160 8 186 8S190 62 212 62"
        brush.path(wander, stroke="muted", width=6, dash=(0.01, 12))
        brush.path("M106 80H208M190 64L210 80L190 96", stroke="green-dark", width=10)
    return brush.done()
