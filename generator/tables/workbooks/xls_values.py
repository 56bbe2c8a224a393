"""A script: an xls file on standard input; its sheets' names, visibility and cells as JSON out.

It has a process of its own because a damaged file can make calamine abort, which no `except` catches.
"""

import contextlib
import io
import json
import sys
from datetime import date, datetime, time, timedelta

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MOST_MEMORY = 768 * 1024 * 1024


def _plain(value: object) -> list[float] | dict[str, str]:
    """A length of time as `[days]`, and a date as `{"date": ISO text}`."""
    if isinstance(value, time):
        value = datetime.combine(date.min, value) - datetime.min
    return [value / timedelta(days=1)] if isinstance(value, timedelta) else {"date": str(value)}


def _main() -> None:
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # already lower, or not supported
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = []
    for index, sheet in enumerate(book.sheets_metadata):
        rows = book.get_sheet_by_index(index).to_python(False) if sheet.typ == SheetTypeEnum.WorkSheet else []
        cells = [
            (row, column, value)
            for row, values in enumerate(rows)
            for column, value in enumerate(values)
            if value != ""
        ]
        sheets.append((sheet.name, sheet.visible == SheetVisibleEnum.Visible, cells))
    sys.stdout.write(json.dumps(sheets, default=_plain))


if __name__ == "__main__":
    _main()
