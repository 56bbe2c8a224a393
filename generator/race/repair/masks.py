"""Sets of squares as the bits of an integer: listing them, ranking them, and fitting a piece into them."""

from collections.abc import Iterable, Iterator
from random import Random


def bits(mask: int) -> Iterator[int]:
    """The numbers of the bits that are set, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def any_bit(mask: int, chance: Random) -> int:
    skipped = chance.randrange(mask.bit_length())
    return skipped + next(bits(mask >> skipped))


def by_weight(candidates: int, weighted: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Groups the candidates by the summed weights of the masks that hold them: (sum, group), least first."""
    planes: list[int] = []  # each square's sum in binary, a mask for each digit
    for mask, weight in weighted:
        for digit in bits(weight):
            carry = mask & candidates
            while carry:
                planes += [0] * (digit + 1 - len(planes))
                planes[digit], carry = planes[digit] ^ carry, planes[digit] & carry
                digit += 1
    while candidates:
        group, total = candidates, 0
        for plane in reversed(planes):
            lighter = group & ~plane
            group, total = lighter or group, 2 * total + (not lighter)
        yield total, group
        candidates ^= group


class Line:
    """A straight piece, lying one way. Where it lies is told by its first square."""

    def __init__(self, length: int, step: int) -> None:
        self.offsets = range(0, length * step, step)
        self.shape = sum(1 << offset for offset in self.offsets)

    def inside(self, squares: int) -> int:
        """The first squares from which it lies wholly on these."""
        firsts = squares
        for offset in self.offsets:
            firsts &= squares >> offset
        return firsts

    def meeting(self, squares: int) -> int:
        """The first squares from which it covers any of these."""
        firsts = squares
        for offset in self.offsets:
            firsts |= squares >> offset
        return firsts
