"""A file's name, or `-` for standard input, in; its bytes out."""

import os
import stat
import sys
from dataclasses import dataclass, field
from pathlib import Path

from generator.errors import InputError, Place, refusal
from generator.units import fold

MOST_MEGABYTES = 50
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
STANDARD_INPUT = "-"


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes = field(repr=False)

    @property
    def place(self) -> Place:
        return Place(self.name)


def read_source(name: str | Path) -> Source:
    name = str(name)
    place = Place(name)
    try:
        data = _standard_input() if name == STANDARD_INPUT else _file(Path(name))
    except (FileNotFoundError, NotADirectoryError, ValueError):  # ValueError: a name that no file can have
        raise _missing(name) from None
    except PermissionError:
        raise refusal("source-forbidden", place) from None
    except OSError as error:
        raise refusal("source-unreadable", place, reason=error.strerror or str(error)) from None
    except InputError as error:
        raise error.at(place) from None
    if len(data) > MOST_BYTES:
        raise refusal("source-too-large", place, most=MOST_MEGABYTES)
    return Source(name, data)


def _standard_input() -> bytes:
    return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""


def _file(path: Path) -> bytes:
    kind = path.stat().st_mode
    if stat.S_ISDIR(kind):
        raise refusal("source-folder")
    if not (stat.S_ISREG(kind) or stat.S_ISFIFO(kind)):
        raise refusal("source-device")
    with open(path, "rb", opener=_open_at_once) as file:
        return file.read(MOST_BYTES + 1)


def _open_at_once(name: str, flags: int) -> int:
    """Opening a pipe that nobody writes to would wait for ever; this way it is simply empty."""
    no_waiting = getattr(os, "O_NONBLOCK", 0)
    descriptor = os.open(name, flags | no_waiting)
    if no_waiting:
        os.set_blocking(descriptor, True)
    return descriptor


def _missing(name: str) -> InputError:
    from difflib import get_close_matches

    path = Path(name)
    try:
        neighbours = {fold(file.name): file for file in sorted(path.parent.iterdir())}
    except (OSError, ValueError):
        neighbours = {}
    # Windows hides endings, so people leave them out.
    near = [key for key, file in neighbours.items() if fold(file.stem) in (fold(path.name), fold(path.stem))]
    near = near or get_close_matches(fold(path.name), neighbours, n=1, cutoff=0.8)
    if near:
        return refusal("source-missing-near", Place(name), near=str(neighbours[near[0]]))
    return refusal("source-missing", Place(name))
