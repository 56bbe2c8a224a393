"""An xls file in; what calamine does not tell out: the cells' number formats and how far the sheets reach."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.errors import refusal
from generator.tables.workbooks.sheet import Broken, check_extent

_LAST_SECTOR = 0xFFFFFFFA
_SMALL_STREAM = 4096
_SMALL_SECTOR = 64
_EXCEL_97 = 0x600

_BEGIN, _END, _PASSWORD, _SHEET, _FROM_1904, _FORMAT, _STYLE = 0x809, 0x0A, 0x2F, 0x85, 0x22, 0x41E, 0xE0
_NUMBERS, _MERGED = 0xBD, 0xE5
# A formula, a number in two sizes, text in three ways, and a truth value or an error.
_CELLS = (0x06, 0x203, 0x27E, 0xFD, 0x204, 0xD6, 0x205)


@dataclass
class SheetSurvey:
    styles: dict[tuple[int, int], int] = field(default_factory=dict)
    merged_down: list[tuple[int, int, int]] = field(default_factory=list)


@dataclass
class Survey:
    codes: dict[int, str] = field(default_factory=dict)
    styles: list[int] = field(default_factory=list)
    from_1904: bool = False
    sheets: list[SheetSurvey] = field(default_factory=list)


def survey(data: bytes) -> Survey:
    stream = _workbook_stream(data)
    found = Survey()
    starts = []
    unicode = True
    for kind, body in _records(stream, 0):
        if kind == _BEGIN:
            unicode = _short(body) == _EXCEL_97
        elif kind == _PASSWORD:
            raise refusal("workbook-password")
        elif kind == _FROM_1904:
            found.from_1904 = bool(_short(body))
        elif kind == _FORMAT and unicode:
            found.codes[_short(body)] = body[5:].decode("utf-16-le" if body[4] & 1 else "latin-1")
        elif kind == _FORMAT:
            found.codes[_short(body)] = body[3:].decode("cp1252", "replace")
        elif kind == _STYLE:
            found.styles.append(_short(body, 2))
        elif kind == _SHEET:
            starts.append(int.from_bytes(body[:4], "little"))
    if len(set(starts)) < len(starts):
        raise Broken
    found.sheets = [_survey_sheet(stream, start) for start in starts]
    return found


def _survey_sheet(stream: bytes, start: int) -> SheetSurvey:
    sheet = SheetSurvey()
    height = width = 0
    for kind, body in _records(stream, start):
        if kind in _CELLS or kind == _NUMBERS:
            row, first = _short(body), _short(body, 2)
            offsets = range(4, len(body) - 2, 6) if kind == _NUMBERS else range(4, 5)
            for column, offset in enumerate(offsets, first):
                height, width = max(height, row + 1), max(width, column + 1)
                check_extent(height, width, row, column)
                sheet.styles[row, column] = _short(body, offset)
        elif kind == _MERGED:
            areas = struct.iter_unpack("<4H", body[2:])
            sheet.merged_down += [(top, left, bottom) for top, bottom, left, _ in areas]
    return sheet


def _short(body: bytes, offset: int = 0) -> int:
    return int.from_bytes(body[offset : offset + 2], "little")


def _records(stream: bytes, position: int) -> Iterator[tuple[int, bytes]]:
    """The records of one part, up to its end or its first chart's."""
    while True:
        kind, size = struct.unpack_from("<HH", stream, position)
        if kind == _END:
            return
        if not kind:
            raise Broken
        position += 4 + size
        yield kind, stream[position - size : position]


def _workbook_stream(data: bytes) -> bytes:
    """An xls file is a small disk: chains of sectors, a table of the links, and a directory."""
    size = 1 << _short(data, 30)
    if size not in (512, 4096):
        raise Broken
    disk = data[size:]
    directory_start, _, _, small_links_start, _, more, more_count = struct.unpack_from("<7I", data, 48)
    link_sectors = _longs(data[76:512])
    for _ in range(min(more_count, len(disk) // size)):
        *listed, more = _longs(disk[more * size : (more + 1) * size])
        link_sectors += listed
    links = _longs(b"".join(disk[at * size : (at + 1) * size] for at in link_sectors[: len(disk) // size]))
    directory = _chain(disk, size, links, directory_start)
    streams = {
        name[: max(length - 2, 0)].decode("utf-16-le", "replace"): (start, total)
        for name, length, start, total in struct.iter_unpack("<64sH50xII4x", directory)
    }
    if "EncryptedPackage" in streams:
        raise refusal("workbook-password")
    start, total = streams.get("Workbook") or streams["Book"]
    if total < _SMALL_STREAM:
        small_disk = _chain(disk, size, links, struct.unpack_from("<I", directory, 116)[0])
        return _chain(small_disk, _SMALL_SECTOR, _longs(_chain(disk, size, links, small_links_start)), start)
    return _chain(disk, size, links, start)


def _longs(data: bytes) -> list[int]:
    return list(struct.unpack_from(f"<{len(data) // 4}I", data))


def _chain(disk: bytes, size: int, links: list[int], sector: int) -> bytes:
    parts: list[bytes] = []
    while sector < _LAST_SECTOR:
        if len(parts) * size > len(disk):  # the chain runs in a circle
            raise Broken
        parts.append(disk[sector * size : (sector + 1) * size])
        sector = links[sector]
    return b"".join(parts)
