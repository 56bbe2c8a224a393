"""Sketch: collects shapes and other drawings, back to front, into a Drawing."""

import math
from collections.abc import Iterable
from typing import TypedDict, Unpack

from generator.drawing import outlines
from generator.drawing.items import Colour, Drawing, Item, Outline, Path, Use
from generator.drawing.outlines import Point
from generator.units import Box


class Paint(TypedDict, total=False):
    fill: Colour | None
    stroke: Colour | None
    width: float
    dash: tuple[float, ...]
    sharp: bool
    even_odd: bool


class Sketch:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.items: list[Item] = []

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def add(self, items: Iterable[Item]) -> None:
        self.items.extend(items)

    def path(self, outline: Outline | str, **paint: Unpack[Paint]) -> None:
        """An outline, or SVG path data."""
        self.items.append(Path(outlines.as_outline(outline), **paint))

    def rect(self, box: tuple[float, float, float, float], radius: float = 0, **paint: Unpack[Paint]) -> None:
        self.path(outlines.rectangle(Box(*box), radius), **paint)

    def circle(self, x: float, y: float, radius: float, **paint: Unpack[Paint]) -> None:
        self.path(outlines.ellipse(x, y, radius, radius), **paint)

    def ellipse(self, x: float, y: float, across: float, down: float, **paint: Unpack[Paint]) -> None:
        self.path(outlines.ellipse(x, y, across, down), **paint)

    def line(self, *points: Point, **paint: Unpack[Paint]) -> None:
        self.path(outlines.polyline(points), **paint)

    def polygon(self, *points: Point, radius: float = 0, **paint: Unpack[Paint]) -> None:
        self.path(
            outlines.rounded_polygon([*points], radius) if radius else outlines.polygon(points), **paint
        )

    def place(
        self, drawing: Drawing, x: float = 0, y: float = 0, scale: float = 1, clip: Outline | None = None
    ) -> None:
        """By its top left corner."""
        self.items.append(Use(drawing, (scale, 0, 0, scale, x, y), clip))

    def centre(
        self,
        drawing: Drawing,
        x: float,
        y: float,
        scale: float = 1,
        turn: float = 0,
        mirror: bool = False,
        clip: Outline | None = None,
    ) -> None:
        """By its centre; mirrored left to right, then turned clockwise by `turn` degrees."""
        cos, sin = (round(wave(math.radians(turn)), 9) * scale for wave in (math.cos, math.sin))
        a, b, c, d = (-cos, -sin, -sin, cos) if mirror else (cos, sin, -sin, cos)
        half_x, half_y = drawing.width / 2, drawing.height / 2
        matrix = (a, b, c, d, x - a * half_x - c * half_y, y - b * half_x - d * half_y)
        self.items.append(Use(drawing, matrix, clip))

    def fit(
        self, drawing: Drawing, box: tuple[float, float, float, float], turn: float = 0, mirror: bool = False
    ) -> None:
        """As large as fits in the middle of `box`, keeping its proportions."""
        room = Box(*box)
        width, height = (
            (drawing.height, drawing.width) if turn % 180 == 90 else (drawing.width, drawing.height)
        )
        self.centre(drawing, *room.centre, min(room.width / width, room.height / height), turn, mirror)

    def done(self) -> Drawing:
        return Drawing(self.width, self.height, tuple(self.items))


def scaled(drawing: Drawing, scale: float) -> Drawing:
    sketch = Sketch(drawing.width * scale, drawing.height * scale)
    sketch.place(drawing, scale=scale)
    return sketch.done()


def turned(drawing: Drawing) -> Drawing:
    """A quarter turn clockwise."""
    sketch = Sketch(drawing.height, drawing.width)
    sketch.centre(drawing, *sketch.box.centre, turn=90)
    return sketch.done()
