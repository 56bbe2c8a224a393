"""The back of a deck that brings none of its own."""

from functools import cache

from generator.drawing.items import Drawing
from generator.drawing.sketch import Sketch


def _spark(size: float, colour: str) -> Drawing:
    sketch = Sketch(size, size)
    half, near = size / 2, size * 0.43
    far = size - near
    tips = [
        (half, 0),
        (far, near),
        (size, half),
        (far, far),
        (half, size),
        (near, far),
        (0, half),
        (near, near),
    ]
    sketch.polygon(*tips, radius=size * 0.2, fill=colour, stroke=colour, width=size * 0.07)
    return sketch.done()


@cache
def pattern(hue: str) -> Drawing:
    """One tile, with no ground of its own."""
    tile = Sketch(20, 20)
    for x, y in ((5, 5), (15, 15)):
        tile.centre(_spark(6.5, f"{hue}-shade"), x, y)
        tile.circle(20 - x, y, 1, fill=f"{hue}-soft")
    return tile.done()


@cache
def emblem(hue: str) -> Drawing:
    from generator.art.symbols import symbol

    sketch = Sketch(100, 100)
    sketch.circle(50, 50, 48, fill="white", stroke="ink", width=2.2)
    sketch.circle(50, 50, 41, fill=f"{hue}-tint", stroke=f"{hue}-dark", width=2, dash=(0.01, 5.15))
    sketch.fit(symbol("star", "yellow"), (21, 19, 58, 58))
    return sketch.done()
