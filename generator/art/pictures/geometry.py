"""Matrices and outlines in; moved outlines and their bounds out."""

from itertools import pairwise

from generator.drawing.items import Matrix, Outline, Segment
from generator.units import Box

_MOST_TESTS = 200_000  # of a point against an edge


def multiplied(outer: Matrix, inner: Matrix) -> Matrix:
    """The matrix that does `inner`, then `outer`."""
    a, b, c, d, e, f = outer
    g, h, i, j, x, y = inner
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * x + c * y + e, b * x + d * y + f


def inverted(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    area = a * d - b * c
    return d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area


def magnification(matrix: Matrix) -> float:
    return float(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]) ** 0.5)


def keeps_circles(matrix: Matrix) -> bool:
    a, b, c, d = matrix[:4]
    return a * a + b * b + c * c + d * d <= 2.002 * magnification(matrix) ** 2


def moved(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, e, f = matrix
    segments: list[Segment] = []
    for segment in outline:
        numbers: list[float] = []
        points = segment[1:]
        for x, y in zip(points[::2], points[1::2], strict=True):
            numbers += a * x + c * y + e, b * x + d * y + f
        segments.append((segment[0], *numbers))
    return tuple(segments)


def bounds(outline: Outline) -> Box:
    """Of its points, a curve's control points among them."""
    numbers = [number for segment in outline for number in segment[1:]]
    across, down = numbers[::2], numbers[1::2]
    return Box(min(across), min(down), max(across) - min(across), max(down) - min(down))


def with_holes(outline: Outline) -> Outline:
    """An even-odd outline as a clip needs it: each ring runs against the one around it."""
    starts = [index for index, segment in enumerate(outline) if segment[0] == "M"]
    if len(starts) < 2 or len(starts) * len(outline) > _MOST_TESTS:
        return outline
    rings = [outline[start:end] for start, end in pairwise([*starts, len(outline)])]
    edges = [_edges(ring) for ring in rings]
    segments: list[Segment] = []
    for ring, own in zip(rings, edges, strict=True):
        is_hole = sum(_encloses(other, own[0][0]) for other in edges if other is not own) % 2 == 1
        clockwise = sum((start.conjugate() * end).imag for start, end in own) > 0
        segments += _reversed(ring) if clockwise == is_hole else ring
    return tuple(segments)


def _edges(ring: Outline) -> list[tuple[complex, complex]]:
    numbers = [number for segment in ring for number in segment[1:]]
    points = list(map(complex, numbers[::2], numbers[1::2]))
    return list(pairwise([*points, points[0]]))


def _encloses(edges: list[tuple[complex, complex]], point: complex) -> bool:
    crossings = sum(
        point.real < start.real + (end - start).real * (point - start).imag / (end - start).imag
        for start, end in edges
        if (start.imag > point.imag) != (end.imag > point.imag)
    )
    return crossings % 2 == 1


def _reversed(ring: Outline) -> Outline:
    drawn = [(segment[0], segment[1:]) for segment in ring if segment[0] != "Z"]
    back: list[Segment] = [("M", *drawn[-1][1][-2:])]
    for (letter, numbers), (_, before) in pairwise(reversed(drawn)):
        controls = (*numbers[2:4], *numbers[:2]) if letter == "C" else ()
        back.append((letter, *controls, *before[-2:]))
    return (*back, ("Z",))
