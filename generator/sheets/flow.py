"""Blocks in; Sheets of flowing text out."""

from collections.abc import Mapping, Sequence

from generator.drawing.sketch import Sketch
from generator.errors import refusal
from generator.sheets.blocks import Block, Blocks, Figure, stacked
from generator.sheets.options import PrintOptions
from generator.sheets.prose import page_blocks
from generator.sheets.sheet import Sheet
from generator.units import Box

_EDGE = 11.0  # text keeps this far from the paper's edge, where there is room
_FULL_WIDTH = 200.0  # on wider paper the page is enlarged, to keep lines short enough to read


def text_area(options: PrintOptions) -> Box:
    body = options.body
    extra = max(0.0, (_EDGE if min(options.paper) >= _FULL_WIDTH else _EDGE - 3) - options.margin)
    return Box(body.x + extra, body.y + extra, body.width - 2 * extra, body.height - extra - 2)


def _zoom(area: Box) -> float:
    return max(1.0, min(area.width, area.height / 1.4) / _FULL_WIDTH)


def page_column(options: PrintOptions, hue: str) -> Blocks:
    area = text_area(options)
    return Blocks(options.typesetter, area.width / _zoom(area), hue)


def page_height(options: PrintOptions) -> float:
    """In the units of `page_column`."""
    area = text_area(options)
    return area.height / _zoom(area)


def prose_sheets(
    page: str,
    label: str,
    options: PrintOptions,
    hue: str,
    figures: Mapping[str, Figure] | None = None,
    **values: object,
) -> list[Sheet]:
    """The pages of `templates/pages/<language>/<page>.md`."""
    blocks = page_blocks(page, options.language.code, values, figures or {}, page_column(options, hue))
    return flow_sheets(blocks, label, options)


def flow_sheets(blocks: Sequence[Block | None], label: str, options: PrintOptions) -> list[Sheet]:
    """None stands for a page break."""
    area = text_area(options)
    zoom = _zoom(area)
    sheets = []
    for page in _paginate(blocks, page_height(options)):
        sketch = Sketch(*options.paper)
        sketch.place(stacked(page), area.x, area.y, zoom)
        sheets.append(Sheet(sketch.done(), label))
    return sheets


def _paginate(blocks: Sequence[Block | None], height: float) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    for block in blocks:
        page = pages[-1]
        if block is None:
            pages.append([])
        elif stacked([*page, block]).height <= height:
            page.append(block)
        else:
            carried = [block]
            while page and page[-1].keep_with_next and stacked([page[-1], *carried]).height <= height:
                carried.insert(0, page.pop())
            if block.heading_row and len(carried) == 1:
                carried.insert(0, block.heading_row)
            if stacked(carried).height > height:
                raise refusal("paper-too-small")
            pages.append(carried)
    return [page for page in pages if page]
