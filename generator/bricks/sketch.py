"""A grid to draw a thing on, with random proportions that suit a set. Strokes in, cells out."""

from functools import cache
from random import Random
from typing import TypeVar

from generator.bricks.sets import BrickSet
from generator.bricks.shape import block, trimmed
from generator.bricks.systems import Extent

T = TypeVar("T")
_ORIGIN_ROW, _ORIGIN_COLUMN = 20, 12


class Dice:
    """Choices made from `Random.random` alone, whose numbers are the same in every Python."""

    def __init__(self, seed: str) -> None:
        self.fraction = Random(seed).random

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def between(self, low: int, high: int) -> int:
        """Both ends included; `low` if there is nothing between them."""
        return low + int(self.fraction() * max(high - low + 1, 0))

    def pick(self, *options: T) -> T:
        return options[int(self.fraction() * len(options))]


class Sketch:
    """`x` runs right and `y` up, from the thing's own origin; either may be negative."""

    def __init__(self, dice: Dice, bricks: BrickSet, room: Extent) -> None:
        self.chance, self.between, self.pick = dice.chance, dice.between, dice.pick
        self._lengths = bricks.lengths
        self._room = room
        self._singles = bricks.lengths.count(1)
        self._cells = 0

    @property
    def cells(self) -> int:
        return trimmed(self._cells)

    def span(self, low: int, high: int) -> int:
        """A width that the set can make and the card can hold; `low` if there is none."""
        return self.pick(*_spans(self._lengths, low, min(high, self._room.studs), None) or (low,))

    def matching(self, width: int, low: int, high: int) -> int:
        """A span that can be centred on one of `width`."""
        spans = _spans(self._lengths, low, min(high, self._room.studs), width % 2)
        return self.pick(*spans or (low + (low + width) % 2,))

    def limb(self, bricks: int = 1, thin: float = 0.7) -> int:
        """The thickness of an upright of so many bricks: 1, by chance, while one-stud bricks last, or 2."""
        if bricks <= self._singles and self.chance(thin):
            self._singles -= bricks
            return 1
        return 2

    def box(self, x: int, y: int, width: int, height: int = 1) -> int:
        """Fills a rectangle from its bottom left cell, and gives the `y` above it."""
        self._cells |= _rectangle(x, y, width, height)
        return y + height

    def twig(self, x: int, y: int, width: int, height: int = 1) -> None:
        """A box, unless it would run into something beside it and so stop being a part of its own."""
        if not self._cells & _rectangle(x - 1, y, width + 2, height):
            self.box(x, y, width, height)

    def centred(self, on: int, y: int, width: int, height: int = 1) -> int:
        """A box centred on the width `on`, which starts at x = 0."""
        return self.box((on - width) // 2, y, width, height)

    def pair(self, on: int, y: int, thickness: int, height: int = 1, out: int = 0) -> int:
        """A box at each end of the width `on`, both moved `out` from it."""
        self.box(-out, y, thickness, height)
        return self.box(on + out - thickness, y, thickness, height)


@cache
def _rectangle(x: int, y: int, width: int, height: int) -> int:
    return sum(block(_ORIGIN_ROW - level, _ORIGIN_COLUMN + x, width) for level in range(y, y + height))


@cache
def _spans(lengths: tuple[int, ...], low: int, high: int, parity: int | None) -> tuple[int, ...]:
    """The widths of one brick, twice over since they need no joint, and those of two."""
    single = sorted(set(lengths))
    double = sorted({first + second for first in single for second in single} - set(single))
    return tuple(
        width for width in single * 2 + double if low <= width <= high and parity in (None, width % 2)
    )
