"""The rules of building, written the slow and obvious way, to hold the real code to."""

from collections import Counter
from itertools import chain, groupby, product


def squares(rows):
    return {(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}


def splits(row, start, length, lengths):
    if not length:
        yield ()
    for first in lengths:
        if first <= length:
            for rest in splits(row, start + first, length - first, lengths):
                yield ((row, start, first), *rest)


def every_tiling(rows, lengths):
    stretches = []
    for y, row in enumerate(rows):
        for mark, run in groupby(enumerate(row), key=lambda square: square[1]):
            if mark == "#":
                columns = [x for x, _ in run]
                stretches.append(list(splits(y, columns[0], len(columns), sorted(set(lengths)))))
    return (tuple(chain(*choice)) for choice in product(*stretches))


def in_one_piece(bricks):
    reached, loose = [bricks[0]], list(bricks[1:])
    for y, x, length in reached:
        held = [b for b in loose if abs(b[0] - y) == 1 and b[1] < x + length and x < b[1] + b[2]]
        reached += held
        loose = [b for b in loose if b not in held]
    return not loose


def supplied(bricks, lengths):
    return Counter(length for _, _, length in bricks) <= Counter(lengths)


def builds(bricks, rows, lengths):
    covered = [(y, x + step) for y, x, length in bricks for step in range(length)]
    return sorted(covered) == sorted(squares(rows)) and in_one_piece(bricks) and supplied(bricks, lengths)


def overlap(first, second):
    """The greatest intersection over union, under shifts and mirroring."""
    first, second = squares(first), squares(second)
    shared = max(
        max(Counter([(y - v, x - way * u) for y, x in first for v, u in second]).values()) for way in (1, -1)
    )
    return shared / (len(first) + len(second) - shared)
