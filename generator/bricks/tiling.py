"""A silhouette and a supply of bricks in; a way to lay them in one piece out, or proof that there is none.

Bricks are laid in reading order. All that matters about those already laid is which of their cells still
wait for a brick underneath, and which of those are joined: a `Front` has one mask of such cells a part.
"""

from collections.abc import Sequence
from itertools import groupby

from generator.bricks.shape import STRIDE, Brick, bits

NEVER = 10_000  # more bricks than any shape has cells
Front = tuple[int, ...]
State = tuple[int, Front]  # the next cell to cover, by its place in reading order, and the front


class TooIntricateError(Exception):
    """The search ran out of steps."""


class Tiling:
    """The searches of one silhouette with bricks of given lengths. Each learns from the ones before."""

    def __init__(self, cells: int, lengths: Sequence[int], most_steps: int) -> None:
        self.steps = 0
        self._most_steps = most_steps
        self._lengths = sorted(set(lengths), reverse=True)
        self._bits = list(bits(cells))
        self._area = area = len(self._bits)
        # For each cell, the bricks that can start there: length, cells above it, its cells with one below.
        self._moves: list[list[tuple[int, int, int]]] = [[] for _ in range(area)]
        # The fewest bricks that cover all from each cell on, joined or not.
        self._to_cover = to_cover = [NEVER] * area + [0]
        has_above, has_below = cells & cells << STRIDE, cells & cells >> STRIDE
        room = 0
        for index in reversed(range(area)):
            bit = self._bits[index]
            room = room + 1 if cells >> bit & 2 else 1
            for length in self._lengths:
                if length <= room and to_cover[index + length] < NEVER:
                    brick = (1 << length) - 1 << bit
                    above, waiting = (brick & has_above) >> STRIDE, brick & has_below
                    if above or waiting or length == area:
                        self._moves[index].append((length, above, waiting))
                        to_cover[index] = min(to_cover[index], to_cover[index + length] + 1)
        # Lower bounds on the bricks that finish a state. They hold whatever the supply.
        self._bounds: dict[State, int] = {}
        # The largest allowance that has failed from a state with given bricks left.
        self._failed: dict[tuple[State, tuple[int, ...]], int] = {}

    def fewest(self, supply: Sequence[int], most: int) -> tuple[Brick, ...] | None:
        """A build with the fewest bricks of the supply, if `most` are enough."""
        allowance = self._to_cover[0]
        while allowance <= most:
            if build := self.within(supply, allowance):
                return build
            allowance = max(allowance + 1, self._bounds.get((0, ()), 0))
        return None

    def within(self, supply: Sequence[int], allowance: int) -> tuple[Brick, ...] | None:
        """Some build with at most `allowance` bricks of the supply, which lists each brick's length."""
        stock = [0] * (self._lengths[0] + 1)
        for length, same in groupby(supply):
            stock[length] += len(list(same))
        laid: list[Brick] = []
        return tuple(reversed(laid)) if self._lay((0, ()), stock, allowance, laid) else None

    def _lay(self, state: State, stock: list[int], allowance: int, laid: list[Brick]) -> bool:
        """Finishes the build from `state`, adding its bricks to `laid`, last first."""
        index, front = state
        if index == self._area:
            return True
        # Bricks beyond the allowance cannot be used, so supplies that differ only in those are the same.
        attempt = state, tuple([left if left < allowance else NEVER for left in stock])
        if self._failed.get(attempt, 0) >= allowance or not self._can_cover(index, stock, allowance):
            return False
        self.steps += 1
        if self.steps > self._most_steps:
            raise TooIntricateError
        bound = NEVER
        for length, above, waiting in self._moves[index]:
            after = index + length
            joined = _joined(front, above, waiting, last=after == self._area)
            if joined is None:
                continue
            following = after, joined
            needed = self._bounds.get(following, self._to_cover[after])
            if needed < allowance and stock[length]:
                stock[length] -= 1
                if self._lay(following, stock, allowance - 1, laid):
                    laid.append(Brick(*divmod(self._bits[index], STRIDE), length))
                    return True
                stock[length] += 1
                needed = self._bounds.get(following, needed)
            bound = min(bound, needed + 1)
        self._bounds[state] = bound
        self._failed[attempt] = allowance
        return False

    def _can_cover(self, index: int, stock: list[int], allowance: int) -> bool:
        """Whether the longest bricks left have as many studs as there are cells left."""
        uncovered = self._area - index
        for length in self._lengths:
            taken = min(stock[length], allowance)
            uncovered -= taken * length
            if uncovered <= 0:
                return True
            allowance -= taken
        return False


def _joined(front: Front, above: int, waiting: int, *, last: bool) -> Front | None:
    """The joining rule: a brick joins every part that it lies under. None if that seals a part off."""
    others = []
    for part in front:
        if part & above:
            waiting |= part & ~above
        else:
            others.append(part)
    if not waiting:
        return () if last and not others else None
    others.append(waiting)
    others.sort()
    return tuple(others)
