"""Letters and digits, each drawn on a sketch with random proportions."""

from generator.bricks.parts import frame, post, stem, tip, uprights
from generator.bricks.sketch import Sketch


def comb(sketch: Sketch) -> None:
    """Bars on a spine: C, E, F and G."""
    spine, y = sketch.limb(2, 0.6), 0
    if sketch.chance(0.7):
        foot = sketch.span(spine + 2, 6)
        y = sketch.box(0, 0, foot)
        if foot > spine + 1 and sketch.chance(0.35):
            tip(sketch, foot, y)
            y = sketch.box(0, y, spine)
    for _ in range(sketch.pick(1, 2, 2, 2, 3)):
        y = sketch.box(0, sketch.box(0, y, spine, sketch.pick(1, 1, 1, 2)), sketch.span(spine + 1, 4))


def zigzag(sketch: Sketch) -> None:
    """Three bars joined at opposite ends: S, 2, 5 and the question mark."""
    middle = sketch.span(3, 4)
    lower, upper = sketch.pick((1, 1), (1, 1), (2, 1), (1, 2))
    y = sketch.box(0, 0, sketch.span(3, 4), sketch.pick(0, 1, 1, 1))
    y = sketch.box(0, post(sketch, 0, y, lower)[1], middle)
    thickness, top = sketch.limb(upper), sketch.span(3, 4)
    y = sketch.box(middle - thickness, y, thickness, upper)
    sketch.box(middle - top, y, top)


def bowl(sketch: Sketch) -> None:
    """A loop with a stroke above or below it: A, P, R, b, 6, 8 and 9."""
    width = sketch.span(3, 5)
    y = frame(sketch, width, 0)
    height = sketch.pick(1, 1, 2)
    form = sketch.pick("A", "P", "P", "b", "b", "8")
    if form == "A":
        uprights(sketch, width, -height, height)
    elif form == "8":
        frame(sketch, width, y - 1)
    else:
        post(sketch, 0, -height if form == "P" else y, height)
        if sketch.chance(0.6):
            sketch.box(0, -height - 1 if form == "P" else y + height, sketch.span(3, 4))


def fork(sketch: Sketch) -> None:
    """A crossbar with strokes up and down: H, Y, h and 4."""
    width = sketch.span(3, 6)
    height = sketch.pick(1, 2, 2, 3)
    form = sketch.pick("H", "Y", "h", "4")
    if form in "Hh":
        y = uprights(sketch, width, 0, sketch.pick(1, 1, 2))
    else:
        y = stem(sketch, width, 0, height) if form == "Y" else post(sketch, 0, 0, height)[1]
    y = sketch.box(0, y, width)
    if form == "h":
        post(sketch, 0, y, height)
    else:
        uprights(sketch, width, y, sketch.pick(1, 1, 2))


LETTERS = (comb, zigzag, bowl, fork)
