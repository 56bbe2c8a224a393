"""A workbook in; the rows of its first sheet with data out."""

import io

from python_calamine import CalamineWorkbook

from generator.tables.rows import Row, Table
from generator.tables.source import Source


def read_workbook(source: Source, sheet: str | None, language_code: str) -> Table:
    book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
    sheets = (
        book.get_sheet_by_name(name).to_python(False) for name in ([sheet] if sheet else book.sheet_names)
    )
    rows = [
        Row(
            tuple(f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in cells),
            source.name,
            number,
        )
        for number, cells in enumerate(next(filter(None, sheets), []), 1)
    ]
    return Table(source.name, tuple(rows))
