"""Made things, each drawn on a sketch with random proportions."""

from generator.bricks.parts import flag, frame, left_tip, legs, pedestal, post, roof, stem, tip, uprights
from generator.bricks.sketch import Sketch


def totem(sketch: Sketch) -> None:
    """Bars parted by stems and windows, the same on both sides: a trophy, a pagoda or a chess piece."""
    axis = sketch.span(3, 4)
    y = legs(sketch, axis) if sketch.chance(0.3) else stem(sketch, axis, 0, sketch.pick(0, 0, 1))
    for _ in range(sketch.pick(1, 2, 2)):
        if sketch.chance(0.3):
            y = uprights(sketch, axis, sketch.box(0, y, axis))
        else:
            y = sketch.centred(axis, y, sketch.matching(axis, 3, 8))
            y = stem(sketch, axis, y, sketch.pick(1, 1, 2))
    y = roof(sketch, axis, y, sketch.matching(axis, 3, 6), sketch.pick(1, 1, 2))
    if sketch.chance(0.25):
        uprights(sketch, axis, y)


def chair(sketch: Sketch) -> None:
    """Legs, a seat and a back; or a desk with a lamp."""
    seat = sketch.span(3, 6)
    y = legs(sketch, seat) if sketch.chance(0.7) else pedestal(sketch, seat)
    y = sketch.box(0, y, seat)
    back, top = post(sketch, 0, y, sketch.between(1, 3))
    if sketch.chance(0.4):
        sketch.box(0, top, sketch.span(back + 1, 4))
    elif sketch.chance(0.3):
        tip(sketch, seat, y)


def key(sketch: Sketch) -> None:
    """A ring, and a shaft with teeth: upright, or lying down."""
    ring = sketch.span(3, 4)
    y = frame(sketch, ring, 0)
    if sketch.chance(0.3):
        end = ring + sketch.between(2, 4)
        sketch.box(ring - 1, 1, end - ring + 1)
        tip(sketch, end, sketch.pick(0, 2))
        return
    x = sketch.between(0, ring - 2)
    way, y = sketch.pick((1, y), (-1, -1))
    for _ in range(sketch.pick(1, 1, 2)):
        height = sketch.pick(1, 1, 2)
        right, _ = post(sketch, x, y if way > 0 else y - height + 1, height)
        sketch.box(x, y + way * height, sketch.span(right - x + 1, 4))
        y += way * (height + 1)


def crane(sketch: Sketch) -> None:
    """A base, a mast and a jib with a hook: also a street lamp, a tap or a shower."""
    base = sketch.span(2, 4)
    y = sketch.box(0, legs(sketch, base) if base > 2 and sketch.chance(0.25) else 0, base)
    x = sketch.between(0, base // 2)
    right, y = post(sketch, x, y, sketch.between(2, 3))
    start = x - sketch.pick(0, 0, 1, 2)
    end = start + sketch.span(right - start + 2, 7)
    sketch.box(start, y, end - start)
    tip(sketch, end, y - 1)
    if sketch.chance(0.25):
        sketch.twig(end - 2, y - 2, sketch.span(2, 4))
    if end - start > 4 or sketch.chance(0.2):
        sketch.box(x + sketch.pick(0, 1), y + 1, sketch.span(1, 4))


def boat(sketch: Sketch) -> None:
    """A hull with a sail, or with a cabin and a funnel."""
    deck = sketch.span(4, 8)
    keel = sketch.matching(deck, min(deck - 2, 3), deck - 2)
    y = sketch.box(0, sketch.centred(deck, 0, keel), deck)
    x = sketch.between(1, deck // 2)
    if sketch.chance(0.6):
        flag(sketch, x, y)
    else:
        cabin = sketch.span(2, min(deck - x, 4))
        post(sketch, x + sketch.between(0, cabin - 2), sketch.box(x, y, cabin), sketch.pick(1, 2))
    if sketch.chance(0.3):
        left_tip(sketch, 0, y)


def engine(sketch: Sketch) -> None:
    """Wheels, a chassis, a cab and a funnel: a locomotive, a lorry or a pram."""
    chassis = sketch.span(4, 7)
    y = sketch.box(0, uprights(sketch, chassis, 0), chassis)
    if chassis > 4 and sketch.chance(0.4):
        y = sketch.box(sketch.pick(0, 1), y, sketch.span(4, chassis))
    _, top = post(sketch, sketch.pick(0, 0, 1), y, sketch.pick(1, 1, 2))
    if sketch.chance(0.7):
        sketch.box(sketch.pick(0, 0, -1), top, sketch.span(2, 4))
    tip(sketch, chassis - sketch.pick(0, 1), y)


def house(sketch: Sketch) -> None:
    """A door or a window under a roof, with a chimney or a flag."""
    walls = sketch.span(3, 6)
    y = uprights(sketch, walls, sketch.box(0, 0, walls, sketch.pick(0, 1, 1)), sketch.pick(1, 1, 2))
    eaves = sketch.matching(walls, walls, walls + 2)
    if sketch.chance(0.5):
        top = roof(sketch, walls, y, eaves, sketch.between(2, 3))
        if sketch.chance(0.5):
            post(sketch, sketch.between(0, 1), top - 1, sketch.pick(1, 2))
    else:
        flag(sketch, sketch.between(0, walls - 2), sketch.centred(walls, y, eaves))


def tower(sketch: Sketch) -> None:
    """Storeys on legs or on a pedestal, under a spire or battlements: also a rocket or a lantern."""
    width = sketch.span(3, 5)
    y = legs(sketch, width) if sketch.chance(0.5) else pedestal(sketch, width)
    if sketch.chance(0.6):
        y = frame(sketch, width, y)
    else:
        y = stem(sketch, width, sketch.box(0, y, width), sketch.pick(1, 2))
        y = sketch.centred(width, y, sketch.matching(width, 3, 6))
    top = sketch.pick(0, 1, 2, 3)
    if top == 1:
        stem(sketch, width, y, sketch.pick(1, 2))
    elif top == 2:
        flag(sketch, sketch.between(0, width - 2), y)
    elif top == 3:
        post(sketch, 0, y, sketch.pick(1, 2))


def bridge(sketch: Sketch) -> None:
    """An arch on two piers, with a tower, a flag or a ramp."""
    deck = sketch.span(3, 4)
    y, out = 0, sketch.pick(1, 1, 2)
    if sketch.chance(0.6):
        y = sketch.pair(deck, y, sketch.limb(2), 1, out)
    y = sketch.box(0, sketch.pair(deck, y, out + 1, 1, out), deck)
    top = sketch.pick(0, 1, 2, 3)
    if top == 1:
        stem(sketch, deck, y, sketch.pick(1, 2))
    elif top == 2:
        flag(sketch, sketch.between(0, deck - 2), y)
    elif top == 3:
        uprights(sketch, deck, y)


def cup(sketch: Sketch) -> None:
    """A goblet, a candlestick or an anchor."""
    bowl = sketch.span(3, 6)
    y = pedestal(sketch, bowl)
    if bowl > 4:
        y = sketch.centred(bowl, y, bowl - 2, sketch.pick(0, 1))
    y = sketch.box(0, y, bowl)
    if sketch.chance(0.6):
        uprights(sketch, bowl, y, sketch.pick(1, 1, 2))
    else:
        tip(sketch, bowl, y, sketch.pick(1, 2))
        left_tip(sketch, 0, sketch.pick(y, y - 2))


def teapot(sketch: Sketch) -> None:
    """A hollow body with a spout and a lid: also a watering can or a snail."""
    body = sketch.span(3, 4)
    y = frame(sketch, body, 0)
    level = sketch.between(0, y - 1)
    end = body + sketch.between(1, 3)
    sketch.box(body - 1, level, end - body + 1)
    tip(sketch, end, level + 1, sketch.pick(1, 1, 2))
    if sketch.chance(0.4):
        stem(sketch, body, y, 1)


def umbrella(sketch: Sketch) -> None:
    """A canopy, perhaps fringed, on a crook or a foot: also a pair of scales."""
    canopy = sketch.span(4, 7)
    x = (canopy - 1) // 2
    right, y = post(sketch, x, 1, sketch.between(1, 3))
    crook = sketch.span(right - x + 1, 4)
    sketch.box(sketch.pick(x, (canopy - crook) // 2), 0, crook)
    roof(sketch, canopy, y, canopy, sketch.pick(1, 2, 2))
    if y > 2 and sketch.chance(0.7):
        left_tip(sketch, 0, y - 1)
        if sketch.chance(0.6):
            tip(sketch, canopy, sketch.pick(y - 1, y + 1))


OBJECTS = (totem, chair, key, crane, boat, engine, house, tower, bridge, cup, teapot, umbrella)
