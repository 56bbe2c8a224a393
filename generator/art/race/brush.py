"""Brush: a Sketch that paints in the race's style, with one ink outline and light from the top left."""

from dataclasses import replace
from functools import cache

from generator.drawing import outlines
from generator.drawing.items import Colour, Drawing, Item, Outline, Path, Use
from generator.drawing.outlines import Point, around
from generator.drawing.sketch import Sketch
from generator.units import Box

LINE = 2.4  # in design units, of which a character or a square takes about 100
ICON_LINE = 5.5  # the same weight to the eye, on pictures printed a quarter the size
METAL = "stone-soft"


def block(x: float, y: float, width: float, height: float, radius: float) -> Outline:
    return outlines.rectangle(Box(x, y, width, height), radius)


def disc(x: float, y: float, radius: float) -> Outline:
    return outlines.ellipse(x, y, radius, radius)


@cache
def bolder(drawing: Drawing, extra: float) -> Drawing:
    """With its ink lines `extra` units wider, for use at a size where they would be hairs."""

    def widened(item: Item) -> Item:
        if isinstance(item, Use):
            return replace(item, drawing=bolder(item.drawing, extra))
        if isinstance(item, Path) and item.stroke == "ink":
            return replace(item, width=item.width + extra)
        return item

    return replace(drawing, items=tuple(map(widened, drawing.items)))


class Brush(Sketch):
    def __init__(self, width: float = 100, height: float = 100, weight: float = LINE) -> None:
        super().__init__(width, height)
        self.weight = weight

    def flat(self, shape: Outline | str, fill: Colour | None) -> None:
        self.path(shape, fill=fill, stroke="ink", width=self.weight)

    def solid(self, shape: Outline | str, hue: str, depth: float = 3.5) -> None:
        """Outlined, with a shadow `depth` wide along its lower right."""
        outline = outlines.as_outline(shape)
        self.path(outline, fill=f"{hue}-shade")
        lit = Drawing(self.width, self.height, (Path(outline, fill=hue),))
        self.place(lit, -depth, -depth, clip=outline)
        self.flat(outline, None)

    def within(self, shape: Outline | str, pattern: Sketch) -> None:
        """Paints the pattern inside the shape only, and outlines the shape over it."""
        self.place(pattern.done(), clip=outlines.as_outline(shape))
        self.flat(shape, None)

    def mark(self, shape: Outline | str, colour: Colour = "ink") -> None:
        self.path(shape, stroke=colour, width=self.weight)

    def tube(self, shape: Outline | str, fill: Colour, thickness: float) -> None:
        """An outlined limb, rail or handle along a line."""
        self.path(shape, stroke="ink", width=thickness + 2 * self.weight)
        self.path(shape, stroke=fill, width=thickness)

    def eye(self, x: float, y: float, radius: float, look: Point = (0, 0)) -> None:
        """`look` moves the pupil, by up to 1 each way."""
        self.flat(disc(x, y, radius), "white")
        self.pupil(x + look[0] * radius * 0.3, y + look[1] * radius * 0.3, radius * 0.56)

    def pupil(self, x: float, y: float, radius: float) -> None:
        self.circle(x, y, radius, fill="ink")
        self.circle(x - radius * 0.3, y - radius * 0.35, radius * 0.36, fill="white")

    def grin(self, x: float, y: float, half: float, depth: float) -> None:
        """An open smile with a tongue, hanging from (x, y)."""
        low = y + depth * 1.33
        mouth = (
            f"M{x - half} {y}Q{x} {y + 1.5} {x + half} {y}C{x + half} {low} {x - half} {low} {x - half} {y}Z"
        )
        inside = Sketch(self.width, self.height)
        inside.path(mouth, fill="ink")
        inside.ellipse(x, y + depth, half * 0.6, depth * 0.5, fill="pink")
        self.within(mouth, inside)

    def sparkle(self, x: float, y: float, radius: float, fill: Colour = "yellow") -> None:
        tips = [around((x, y), radius, degrees) for degrees in (0, 90, 180, 270, 360)]
        sides = "".join(f"Q{x} {y} {tip[0]:.2f} {tip[1]:.2f}" for tip in tips[1:])
        self.path(f"M{x} {y - radius}{sides}Z", fill=fill, stroke="ink", width=self.weight * 0.6)
