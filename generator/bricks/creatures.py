"""Living things, each drawn on a sketch with random proportions. Animals face left."""

from generator.bricks.parts import frame, left_tip, legs, pedestal, post, roof, stem, tip, uprights
from generator.bricks.sketch import Sketch


def _neck_and_head(sketch: Sketch, x: int, y: int, neck: int) -> None:
    back, y = post(sketch, x, y, neck)
    if not neck:
        back = x + sketch.pick(1, 2)
    length = sketch.span(back - x + 1, 4 if back - x > 1 else 3)
    top = sketch.box(back - length, y, length)
    if sketch.chance(0.35):
        ear = sketch.limb()
        sketch.box(back - ear, top, ear)
    elif neck and length > back - x + 1 and sketch.chance(0.3):
        left_tip(sketch, back - length, y - 1)


def beast(sketch: Sketch) -> None:
    """A dog, a giraffe, a camel or an elephant."""
    body = sketch.span(3, 6)
    y = uprights(sketch, body, 0, sketch.pick(1, 1, 2))
    tail = sketch.pick(0, 0, 0, 1, 2)
    y = sketch.box(0, y, body + tail)
    if sketch.chance(0.15):
        y = sketch.box(0, y, sketch.span(body, body + 1))
    _neck_and_head(sketch, 0, y, sketch.pick(0, 1, 1, 1, 2, 2, 3))
    if sketch.chance(0.65):
        tip(sketch, body + tail, y, sketch.pick(1, 1, 2))
    elif body > 4:
        sketch.box(sketch.between(2, 3), y, 2)


def bird(sketch: Sketch) -> None:
    """A duck or a swan afloat, or a hen or a heron on one leg."""
    body, y = sketch.span(3, 6), 0
    if sketch.chance(0.6):
        x = sketch.between(1, body // 2)
        y = sketch.pick(0, 1, 1)
        heel, top = post(sketch, x, y, sketch.pick(1, 1, 2))
        foot = sketch.span(heel - x + 1, 4)
        sketch.box(heel - foot + sketch.pick(0, 0, foot // 3), 0, foot, y)
        y = top
    if body > 4 or sketch.chance(0.3):
        y = sketch.box(sketch.pick(0, 1, 1), y, sketch.span(body - 2, body - 1))
    y = sketch.box(0, y, body)
    _neck_and_head(sketch, 0, y, sketch.pick(0, 1, 1, 2, 2))
    if sketch.chance(0.75):
        tip(sketch, body, y)


def snake(sketch: Sketch) -> None:
    """It lies along the ground, humps its back or coils, and rears its head."""
    length = sketch.span(3, 4)
    y = sketch.box(0, 0, length)
    if sketch.chance(0.4):
        hump = sketch.span(3, 4)
        sketch.box(length - 1, 1, hump)
        sketch.box(length + hump - 2, 0, sketch.span(1, 3))
    elif sketch.chance(0.5):
        tip(sketch, length, y, sketch.pick(1, 2))
    _neck_and_head(sketch, 0, y, sketch.between(1, 3))


def robot(sketch: Sketch) -> None:
    """Legs, a body, arms that may wave, and a head."""
    hips = sketch.span(2, 4)
    y = sketch.box(0, legs(sketch, hips), hips) if hips > 2 else sketch.box(0, sketch.pair(2, 0, 2, 1, 1), 2)
    y = stem(sketch, hips, y, sketch.pick(0, 1, 1))
    arms = sketch.matching(hips, 3, 7)
    start = (hips - arms) // 2
    y = sketch.box(start, y, arms)
    if arms > 3 and sketch.chance(0.5):
        tip(sketch, start + arms, y)
        if sketch.chance(0.6):
            left_tip(sketch, start, sketch.pick(y, y - 2))
    y = stem(sketch, hips, y, 1)
    if sketch.chance(0.4):
        sketch.centred(hips, y, sketch.matching(hips, 2, 4))


def monster(sketch: Sketch) -> None:
    """A face or a crab, with legs below and horns above."""
    body = sketch.span(3, 6)
    y = legs(sketch, body) if sketch.chance(0.7) else pedestal(sketch, body)
    if sketch.chance(0.3):
        y = frame(sketch, body, y)
    else:
        y = sketch.box(0, y, body)
        if sketch.chance(0.5):
            y = sketch.box(0, stem(sketch, body, y, 1), body)
    uprights(sketch, body, y)


def tree(sketch: Sketch) -> None:
    """A fir, a round tree or a mushroom."""
    crown = sketch.span(3, 7)
    y = pedestal(sketch, crown)
    if crown > 4 and sketch.chance(0.6):
        y = sketch.centred(crown, y, crown - 2)
    y = roof(sketch, crown, y, crown, sketch.between(2, 3))
    if sketch.chance(0.45):
        roof(sketch, crown, y, sketch.matching(crown, 3, crown), sketch.between(1, 2))


def cactus(sketch: Sketch) -> None:
    """A trunk with an arm to each side: also a signpost."""
    trunk = sketch.limb(2, 0.6)
    y = sketch.centred(trunk, 0, sketch.matching(trunk, 3, 4)) if sketch.chance(0.5) else 0
    y = sketch.box(0, y, trunk)
    for side in range(sketch.pick(2, 2, 3)):
        arm = sketch.span(trunk + 1, 4)
        start = trunk - arm if side % 2 else 0
        y = sketch.box(start, y, arm)
        if arm > trunk + 1 and sketch.chance(0.6):
            left_tip(sketch, start, y) if side % 2 else tip(sketch, arm, y)
            y = sketch.box(0, y, trunk, sketch.pick(0, 1))
    sketch.box(0, y, trunk, sketch.pick(0, 1, 1))


# A family that is listed again is drawn, and chosen, that much more often.
CREATURES = (beast, beast, beast, bird, bird, snake, robot, robot, monster, tree, cactus)
