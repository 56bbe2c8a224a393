"""Any table's file in; its rows out, within the limits."""

import re
from collections.abc import Callable

from generator.errors import InputError, Place, problem, refusal
from generator.i18n import language
from generator.tables.delimited import read_delimited
from generator.tables.rows import LONGEST_CELL, Table, column_letters
from generator.tables.source import Source
from generator.tables.text import decode, is_workbook

_MARKUP = re.compile(r'\s*(<(\?xml|!doctype|html|table|meta|head)\b|\[\s*\{\s*"|\{\s*"[^"\n]*"\s*:)', re.I)


def read_cells(
    source: Source,
    sheet: str | None = None,
    *,
    language_code: str = "en",
    is_header: Callable[[str], bool] = lambda cell: False,
) -> Table:
    """`language_code` spells a workbook's dates and decimals; `is_header` helps to find the separator."""
    if is_workbook(source):
        from generator.tables.workbooks.choose import read_workbook

        table = read_workbook(source, sheet, language(language_code))
    else:
        text = decode(source)
        if _MARKUP.match(text):
            raise refusal("table-markup", source.place)
        if sheet is not None:
            raise refusal("table-no-sheets", source.place)
        table = read_delimited(source.name, text, is_header)
    too_long = [
        problem(
            "table-cell-too-long",
            Place(row.source, row=row.number, column=column_letters(index)),
            most=LONGEST_CELL,
        )
        for row in table.rows
        for index, cell in enumerate(row.cells)
        if len(cell) > LONGEST_CELL
    ]
    if too_long:
        raise InputError(*too_long)
    return table
