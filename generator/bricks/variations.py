"""A thing in; the same thing out, taller, longer or with one more part. Symmetry is kept."""

from generator.bricks.shape import ROW, STRIDE, Shape, block, trimmed
from generator.bricks.sketch import Dice

_MARGIN = 4  # columns left free for a part that is wider than the shape


def taller(shape: Shape, dice: Dice) -> Shape:
    """One row of a neck, a trunk or the legs, twice."""
    thin = [number for number, row in enumerate(shape.rows) if "###" not in row]
    if not thin:
        return shape
    cut = dice.pick(*thin) * STRIDE
    return Shape(shape.cells & (1 << cut + STRIDE) - 1 | shape.cells >> cut << cut + STRIDE)


def longer(shape: Shape, dice: Dice) -> Shape:
    """One column that crosses only bars, twice or three times."""
    solid = shape.cells & shape.cells >> STRIDE
    columns = [shape.width // 2] if shape.mirrored().cells == shape.cells else range(shape.width)
    thin = [
        column for column in columns if not any(solid & block(row, column, 1) for row in range(shape.height))
    ]
    if not thin:
        return shape
    cut, times = dice.pick(*thin), dice.pick(1, 2)
    return Shape.from_rows(row[:cut] + row[cut] * times + row[cut:] for row in shape.rows)


def on_a_base(shape: Shape, dice: Dice) -> Shape:
    """A plinth under a narrow foot, or two legs or a stem under a wide one."""
    return _with_row(shape, shape.height - 1, shape.height, dice)


def crowned(shape: Shape, dice: Dice) -> Shape:
    """A cap on a narrow top, or two horns or a knob on a wide one."""
    return _with_row(shape, 0, -1, dice)


def _with_row(shape: Shape, outer: int, new: int, dice: Dice) -> Shape:
    edge = shape.cells >> outer * STRIDE & ROW
    start = (edge & -edge).bit_length() - 1
    width = edge.bit_length() - start
    start += _MARGIN
    if edge.bit_count() < width:  # across two legs or horns
        change = dice.pick(0, -1)
        part = block(new + 1, start - change, width + 2 * change)
    elif width < 3:
        part = block(new + 1, start - 1, width + 2)
    elif dice.chance(0.5):
        part = block(new + 1, start + (width - 1) // 2, 2 - width % 2)
    else:
        thickness = dice.pick(1, 2)
        out = thickness - 1
        part = block(new + 1, start - out, thickness) | block(new + 1, start + width - 1, thickness)
    return Shape(trimmed(shape.cells << STRIDE + _MARGIN | part))


# Each with how far it takes a thing from its drawing: a new part can hide what the thing was.
VARIATIONS = ((taller, 1), (longer, 2), (longer, 2), (on_a_base, 5), (crowned, 5))
