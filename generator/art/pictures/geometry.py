"""Matrices and outlines in; moved outlines and their bounds out."""

from generator.drawing.items import Matrix, Outline, Segment
from generator.units import Box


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
