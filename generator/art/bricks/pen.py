"""Pen: a Sketch that draws in the illustrations' style, with ink outlines and two-tone fills.

A pen made with no size draws a part about the origin, which `centre` then places and turns it by.
"""

import math

from generator.drawing import outlines
from generator.drawing.items import Colour, Drawing, Outline
from generator.drawing.outlines import Point, around
from generator.drawing.sketch import Sketch
from generator.units import Box

MILLIMETRES = 0.25  # in each unit of a card-sized scene
LINE = 2.1
_EVENING = 0.75  # at 1, lines would keep their weight exactly, and clog the smallest faces


class Pen(Sketch):
    """`scale` is the size at which the drawing will be placed, so that its lines match its neighbours'."""

    def __init__(self, width: float = 0, height: float = 0, scale: float = 1) -> None:
        super().__init__(width, height)
        self.bold: float = LINE / scale**_EVENING
        self.fine = self.bold * 0.62

    def solid(
        self, outline: Outline | str, fill: Colour, shadow: Colour = "", light: Point = (-3, -3)
    ) -> None:
        """An outlined shape, with a `shadow` along the side away from the `light`."""
        if shadow:
            outline = outlines.as_outline(outline)
            lit = Sketch(0, 0)
            lit.path(outline, fill=fill)
            self.path(outline, fill=shadow)
            self.place(lit.done(), *light, clip=outline)
        self.path(outline, fill=None if shadow else fill, stroke="ink", width=self.bold)

    def slab(
        self, box: tuple[float, float, float, float], radius: float, fill: Colour, shadow: Colour = ""
    ) -> None:
        self.solid(outlines.rectangle(Box(*box), radius), fill, shadow, (-2, -2))

    def ball(self, x: float, y: float, radius: float, fill: Colour, shadow: Colour = "") -> None:
        self.solid(outlines.ellipse(x, y, radius, radius), fill, shadow, (-radius / 6, -radius / 6))

    def tube(self, path: str, thickness: float, fill: Colour) -> None:
        self.path(path, stroke="ink", width=thickness + self.bold)
        self.path(path, stroke=fill, width=thickness - self.bold)

    def stroke(self, path: str, colour: Colour = "ink") -> None:
        self.path(path, stroke=colour, width=self.bold)

    def detail(self, path: str, colour: Colour = "ink") -> None:
        self.path(path, stroke=colour, width=self.fine)

    def inside(self, outline: Outline | str, drawing: Drawing) -> None:
        self.place(drawing, clip=outlines.as_outline(outline))


def scallops(x: float, y: float, across: float, down: float, count: int) -> str:
    """An ellipse with a bumpy edge, for curls and clouds."""
    ring = [around((0, 0), 1, 360 * (index + 0.3) / count) for index in range(count + 1)]
    points = [(x + right * across, y + below * down) for right, below in ring]
    path = "M{:.2f} {:.2f}".format(*points[0])
    for index, end in enumerate(points[1:]):
        radius = math.dist(points[index], end) * 0.6
        path += f"A{radius:.2f} {radius:.2f} 0 0 1 {end[0]:.2f} {end[1]:.2f}"
    return path + "Z"
