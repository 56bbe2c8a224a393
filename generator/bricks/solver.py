"""A shape and a set in; its value and one way to build it out, or the reason that there is none."""

import re
from collections import Counter
from dataclasses import dataclass

from generator.bricks.sets import COLOURS, BrickSet
from generator.bricks.shape import FILLED, Brick, Shape, count_parts
from generator.bricks.tiling import Tiling, TooIntricateError
from generator.errors import OneOf, Problem, problem

MOST_STEPS = 200_000  # about two seconds


@dataclass(frozen=True)
class Solution:
    """With `bricks`, a `problem` is only a warning. Without them, it says why there are none."""

    shape: Shape
    bricks: tuple[Brick, ...] | None
    problem: Problem | None = None

    @property
    def value(self) -> int | None:
        return len(self.bricks) if self.bricks else None


def solve(shape: Shape, bricks: BrickSet, most_steps: int = MOST_STEPS) -> Solution:
    """The fewest bricks of all four colours that make the shape in one piece: of one colour, if it can."""
    if flaw := _evident_flaw(shape, bricks):
        return Solution(shape, None, flaw)
    tiling = Tiling(shape.cells, bricks.lengths, most_steps)
    try:
        if not tiling.within(bricks.lengths * shape.area, shape.area):
            return Solution(shape, None, problem("shape-not-joined", longest=max(bricks.lengths)))
        build = fewest_bricks(tiling, bricks, min(len(bricks) * len(COLOURS), shape.area))
        if not build:
            return Solution(shape, None, problem("shape-lacks-bricks", set=str(bricks)))
        if single := one_colour_build(tiling, bricks, build):
            return Solution(shape, single)
    except TooIntricateError:
        return Solution(shape, None, problem("shape-too-intricate"))
    short = tuple(sorted(_shortage(build, bricks)))
    return Solution(shape, build, problem("shape-needs-colours", value=len(build), lengths=short))


def fewest_bricks(tiling: Tiling, bricks: BrickSet, most: int) -> tuple[Brick, ...] | None:
    """The build that gives a shape its value, unless that is over `most`."""
    return tiling.fewest(bricks.lengths * len(COLOURS), most)


def one_colour_build(tiling: Tiling, bricks: BrickSet, build: tuple[Brick, ...]) -> tuple[Brick, ...] | None:
    """A build as short as `build` that one colour has the bricks for."""
    return tiling.within(bricks.lengths, len(build)) if _shortage(build, bricks) else build


def _shortage(build: tuple[Brick, ...], bricks: BrickSet) -> set[int]:
    """The lengths that one colour has too few of."""
    used = Counter(brick.length for brick in build)
    return {length for length, number in used.items() if number > bricks.lengths.count(length)}


def _evident_flaw(shape: Shape, bricks: BrickSet) -> Problem | None:
    """A reason that needs no search."""
    if (parts := count_parts(shape.cells, corners=True)) > 1:
        return problem("shape-in-parts", parts=parts)
    if count_parts(shape.cells) > 1:
        return problem("shape-corner-only")
    if shape.area > (studs := sum(bricks.lengths) * len(COLOURS)):
        return problem("shape-too-many-cells", cells=shape.area, studs=studs)
    totals = {0}
    for length in bricks.lengths:
        totals = {total + length * times for total in totals for times in range(shape.width // length + 1)}
    for number, row in enumerate(shape.rows, 1):
        for run in re.findall(f"{FILLED}+", row):
            if len(run) not in totals:
                lengths = OneOf(sorted(set(bricks.lengths)))
                return problem("shape-stretch", number=number, count=len(run), lengths=lengths)
    return None
