"""What a floor mat needs besides stones: a start and a treasure to cut out, and a challenge's stars."""

from functools import cache

from generator.art.race import objects
from generator.art.race.ground import start_square
from generator.art.symbols import symbol
from generator.drawing.items import Drawing
from generator.drawing.sketch import Sketch
from generator.race.board import Heading

START_COLOUR = "red"


def start_cutout(side: float) -> Drawing:
    return _token(start_square(START_COLOUR, Heading.N), side)


def treasure_cutout(side: float) -> Drawing:
    return _token(objects.treasure(), side)


def _token(picture: Drawing, side: float) -> Drawing:
    token = Sketch(side, side)
    token.rect(token.box.inset(0.15), fill="yellow-tint", stroke="ink", width=0.3)
    token.fit(picture, token.box.inset(side * 0.05))
    return token.done()


@cache
def stars(count: int, most: int) -> Drawing:
    """A level, for those who cannot read it. They keep to the right of room for the `most`."""
    row = Sketch(100 * most, 100)
    for index in range(most - count, most):
        row.fit(symbol("star", "yellow"), (100 * index, 0, 100, 100))
    return row.done()
