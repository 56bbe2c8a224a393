"""An xls file in; its sheets out. calamine reads the values, once a survey has shown that they will fit."""

import json
import subprocess
import sys
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from generator.i18n import Language
from generator.tables.source import MOST_BYTES
from generator.tables.workbooks.biff import SheetSurvey, survey
from generator.tables.workbooks.formats import Formats, serial_of
from generator.tables.workbooks.sheet import Broken, Cells, Sheet, too_large

_PATIENCE = 20  # seconds; only a damaged file that sends calamine in circles gets near it


def xls_sheets(data: bytes, language: Language) -> list[Sheet]:
    found = survey(data)
    formats = Formats(found.codes, found.styles, found.from_1904, language)
    return [
        Sheet(name, visible, bool(values), partial(_cells, values, sheet, formats))
        for (name, visible, values), sheet in zip(_values(data), found.sheets, strict=True)
    ]


def _values(data: bytes) -> Any:
    command = [sys.executable, "-P", str(Path(__file__).with_name("xls_values.py"))]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_PATIENCE, check=True)
    except subprocess.SubprocessError:
        raise Broken from None
    if len(done.stdout) > MOST_BYTES:
        raise too_large()
    return json.loads(done.stdout)


def _cells(values: list[tuple[int, int, Any]], sheet: SheetSurvey, formats: Formats) -> Cells:
    cells = Cells(merged_down=sheet.merged_down)
    for row, column, value in values:
        style = sheet.styles.get((row, column), 0)
        match value:
            case str():
                text = value
            case bool():
                text = formats.truth(value)
            case {"date": moment}:
                text = formats.show(serial_of(datetime.fromisoformat(moment), formats.from_1904), style)
            case [number] | number:
                text = formats.show(number, style)
        cells.put(row, column, text)
    return cells
