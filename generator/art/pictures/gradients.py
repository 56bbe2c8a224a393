"""A gradient and the outline that it fills in; bands of flat colour out, too fine to tell apart on a card."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise

from generator.art.pictures import geometry
from generator.drawing import outlines
from generator.drawing.items import Matrix, Outline, Path

Rgba = tuple[float, float, float, float]

_BANDS_A_UNIT = 1.0  # a picture is 100 units across
_MOST_BANDS = 48
_FEWEST_BANDS = 4


@dataclass(frozen=True)
class Gradient:
    """In its own space it runs from 0 to 1: along x, or outwards from the origin if it is radial."""

    radial: bool
    matrix: Matrix
    positions: tuple[float, ...]
    colours: tuple[Rgba, ...]

    def colour_at(self, position: float) -> Rgba:
        after = bisect_right(self.positions, position)
        if after in (0, len(self.positions)):
            return self.colours[0 if after == 0 else -1]
        start, end = self.positions[after - 1 : after + 1]
        share = (position - start) / (end - start)
        pairs = zip(self.colours[after - 1], self.colours[after], strict=True)
        red, green, blue, alpha = (one + (other - one) * share for one, other in pairs)
        return red, green, blue, alpha


def hex_colour(red: float, green: float, blue: float) -> str:
    return "#" + bytes(round(min(1, max(0, part)) * 255) for part in (red, green, blue)).hex()


def bands(gradient: Gradient, outline: Outline) -> list[Path]:
    """Paths that cover the outline, to be clipped by it."""
    box = geometry.bounds(geometry.moved(outline, geometry.inverted(gradient.matrix)))
    if gradient.radial:
        start, end = 0.0, 1.01 * math.hypot(max(-box.x, box.right), max(-box.y, box.bottom))
    else:
        start, end = box.x, box.right
    first, last = max(start, gradient.positions[0]), min(end, gradient.positions[-1])
    length = (last - first) * math.hypot(*gradient.matrix[:2])
    count = min(_MOST_BANDS, max(_FEWEST_BANDS, round(length * _BANDS_A_UNIT)))
    cuts = {first + (last - first) * step / count for step in range(count + 1)}
    cuts.update(gradient.positions[:_MOST_BANDS])
    edges = [start, *sorted(cut for cut in cuts if start < cut < end), end]
    # Solid bands lie on top of each other, or the paper would show between them as hairlines.
    solid = all(colour[3] == 1 for colour in gradient.colours)
    paths = []
    for near, far in reversed(list(pairwise(edges))):
        red, green, blue, alpha = gradient.colour_at((near + far) / 2)
        near = start if solid else near
        if gradient.radial:
            band = outlines.ellipse(0, 0, far, far) + (outlines.ellipse(0, 0, near, near) if near else ())
        else:
            # Pointed, as viewers widen true rectangles to whole pixels, and the overlaps show.
            tip = (near + far) / 2, box.bottom + box.height / 10
            band = outlines.polygon([(near, box.y), (far, box.y), (far, box.bottom), tip, (near, box.bottom)])
        fill = hex_colour(red, green, blue)
        paths.append(Path(geometry.moved(band, gradient.matrix), fill, even_odd=True, opacity=alpha))
    return paths
