"""Parts that many things share. Each is drawn on a sketch, over or under a body that starts at x = 0."""

from generator.bricks.sketch import Sketch


def uprights(sketch: Sketch, body: int, y: int, height: int = 1) -> int:
    """Two legs, walls or horns, with a gap between them. Gives the `y` above them."""
    thickness = sketch.limb(2 * height, 0.6)
    flush = max((2 * thickness + 2 - body) // 2, 0)
    out = max(flush, sketch.pick(0, 0, thickness - 1, -1 if body > 2 * thickness + 2 else 0))
    return sketch.pair(body, y, thickness, height, out)


def legs(sketch: Sketch, body: int) -> int:
    """Two legs from the ground up, at times with feet."""
    if sketch.chance(0.2):
        thickness = sketch.limb(2, 1)
        out = max((2 * thickness + 2 - body) // 2, 0)
        sketch.pair(body, 0, sketch.pick(2, 2, 3) if thickness == 1 else 2, 1, out + 1)
        return sketch.pair(body, 1, thickness, 1, out)
    return uprights(sketch, body, 0, sketch.pick(1, 1, 1, 2))


def stem(sketch: Sketch, body: int, y: int, height: int) -> int:
    """A trunk or a neck, centred on the body."""
    if not height:
        return y
    thickness = 2 if body % 2 == 0 else 1 if sketch.limb(height, 0.9) == 1 else 3
    return sketch.centred(body, y, thickness, height)


def pedestal(sketch: Sketch, body: int) -> int:
    """A stem from the ground up, usually on a foot."""
    y = sketch.centred(body, 0, sketch.matching(body, 3, 6)) if sketch.chance(0.7) else 0
    return stem(sketch, body, y, sketch.pick(1, 1, 2))


def roof(sketch: Sketch, body: int, y: int, width: int, tiers: int) -> int:
    """Up to so many tiers, narrowing from `width`."""
    for tier in range(width, max(width - 2 * tiers, 0), -2):
        y = sketch.centred(body, y, tier)
    return y


def frame(sketch: Sketch, width: int, y: int) -> int:
    """A sill, two walls and a lintel, around a window."""
    return sketch.box(0, uprights(sketch, width, sketch.box(0, y, width), sketch.pick(1, 1, 1, 1, 2)), width)


def post(sketch: Sketch, x: int, y: int, height: int) -> tuple[int, int]:
    """An upright. Gives the `x` on its right and the `y` above it."""
    thickness = sketch.limb(height) if height else 1
    return x + thickness, sketch.box(x, y, thickness, height)


def flag(sketch: Sketch, x: int, y: int) -> None:
    """A pole with a pennant to its right."""
    _, y = post(sketch, x, y, sketch.pick(1, 1, 2))
    length = sketch.span(2, 4)
    y = sketch.box(x, y, length)
    if sketch.chance(0.4):
        sketch.box(x, y, sketch.span(max(length - 2, 1), length))


def tip(sketch: Sketch, end: int, y: int, height: int = 1) -> None:
    """A hook, a tail or a hand at the right-hand `end` of a bar."""
    thickness = sketch.limb(height, 0.8)
    sketch.twig(end - sketch.pick(1, thickness), y, thickness, height)


def left_tip(sketch: Sketch, start: int, y: int, height: int = 1) -> None:
    """The same, at the left-hand `start` of a bar."""
    thickness = sketch.limb(height, 0.8)
    sketch.twig(start - sketch.pick(0, thickness - 1), y, thickness, height)
