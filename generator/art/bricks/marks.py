"""A brick's colour or a shape's value in; its hue and the symbol that tells it apart without colour out."""

from functools import cache

from generator.art.symbols import symbol
from generator.drawing.items import Colour, Drawing
from generator.drawing.sketch import Sketch

_COLOUR_SYMBOLS = {"red": "heart", "yellow": "star", "green": "triangle", "blue": "moon"}
BRICK_COLOURS = tuple(_COLOUR_SYMBOLS)

# The usual values, 5 to 8, share nothing with the bricks, lest a card seem to ask for one colour.
# None is yellow or sand, whose silhouettes would be white in `bw`.
_VALUES = {
    2: ("green", "leaf"),
    3: ("blue", "cloud"),
    4: ("red", "mushroom"),
    5: ("teal", "fish"),
    6: ("orange", "sun"),
    7: ("pink", "flower"),
    8: ("purple", "crown"),
    9: ("blue", "moon"),
    10: ("red", "bolt"),
    11: ("green", "flag"),
    12: ("wood", "house"),
    13: ("stone", "diamond"),
    14: ("teal", "drop"),
    15: ("orange", "star"),
    16: ("pink", "heart"),
    17: ("purple", "triangle"),
    18: ("blue", "boat"),
    19: ("red", "bow"),
    20: ("green", "tree"),
}

# There are more values than shared symbols.
_MORE_SYMBOLS = {
    "boat": "M5 64H44V6L86 54H54V64H95L78 91H22Z",
    "bow": "M50 40L8 18V82L50 60L92 82V18Z",
    "tree": "M50 5L78 42H66L90 77H59V95H41V77H10L34 42H22Z",
}


def colour_mark(colour: str) -> Drawing:
    return symbol(_COLOUR_SYMBOLS[colour], f"{colour}-on")


def _value_mark(value: int) -> tuple[str, str]:
    """A drawn shape may be worth 1, or more than any one colour builds: the marks then come round again."""
    return _VALUES[min(_VALUES) + (value - min(_VALUES)) % len(_VALUES)]


def value_hue(value: int) -> str:
    return _value_mark(value)[0]


@cache
def value_symbol(value: int, colour: Colour | None = None) -> Drawing:
    """On a square of 100 units, filled with `colour` or else the value's hue."""
    hue, name = _value_mark(value)
    if name not in _MORE_SYMBOLS:
        return symbol(name, colour or hue)
    sketch = Sketch(100, 100)
    sketch.path(_MORE_SYMBOLS[name], fill=colour or hue, stroke="ink", width=6)
    return sketch.done()
