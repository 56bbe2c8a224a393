"""A picture's path as someone typed it in; the file out, found as Windows or a Mac would find it."""

import re
import unicodedata
from pathlib import Path

from generator.errors import InputError, refusal
from generator.units import fold

MOST_MEGABYTES = 50
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
ENDINGS = (".png", ".jpg", ".jpeg", ".svg")

_LONGEST_PATH = 1000
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|//|www\.|data:|=(?:image|imagen)\(", re.IGNORECASE)
_FILE_LIKE = re.compile(r"[/\\]|\.[a-z][a-z0-9]{1,3}$", re.IGNORECASE)
_XML_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*<|\xff\xfe<|\xfe\xff\x00<")


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._listings: dict[Path, dict[str, Path]] = {}

    def find(self, reference: str) -> Path | None:
        """The file of that name, or of that name and a picture's ending. Refuses web addresses."""
        typed = _typed(reference)
        if _ADDRESS.match(typed):
            raise refusal("picture-address", name=reference)
        folder = self._parent(typed)
        if folder is None:
            return None
        name = Path(typed).name
        # Windows hides endings, so people leave them out, or type one more.
        names = [name + ending for ending in ENDINGS]
        for candidate in [name, *names] if names_a_file(name) else names:
            path = self._child(folder, candidate)
            if path and _is_file(path):
                return path.resolve()
        return None

    def missing(self, reference: str) -> InputError:
        if near := self.near(reference):
            return refusal("picture-missing-near", name=reference, near=near[0])
        return refusal("picture-missing", name=reference, folder=str(self._path.absolute()))

    def near(self, reference: str) -> list[str]:
        """The picture file that was most likely meant, if any, as it should be typed."""
        from difflib import get_close_matches

        typed = Path(_typed(reference))
        for folder, prefix in ((self._parent(str(typed)), typed.parent), (self._path, Path())):
            paths = self._listing(folder).values() if folder else ()
            stems = {fold(path.stem): path.name for path in paths if path.suffix.lower() in ENDINGS}
            stem = fold(typed.stem)
            if close := [stem] if stem in stems else get_close_matches(stem, stems, n=1, cutoff=0.8):
                return [(prefix / stems[close[0]]).as_posix()]
        return []

    def _parent(self, typed: str) -> Path | None:
        if len(typed) > _LONGEST_PATH:
            return None
        path = Path(typed)
        folder = self._path / path.anchor
        for part in path.parent.parts[bool(path.anchor) :]:
            child = self._child(folder, part)
            if child is None:
                return None
            folder = child
        return folder

    def _child(self, folder: Path, name: str) -> Path | None:
        try:
            (folder / name).stat()
        except (OSError, ValueError):  # ValueError: a name that no file can have
            return self._listing(folder).get(_caseless(name))
        return folder / name

    def _listing(self, folder: Path) -> dict[str, Path]:
        if folder not in self._listings:
            try:
                paths = sorted(folder.iterdir())
            except OSError:
                paths = []
            self._listings[folder] = {_caseless(path.name): path for path in paths}
        return self._listings[folder]


def names_a_file(reference: str) -> bool:
    """Whether it has a folder or an ending, and so is no word."""
    return bool(_FILE_LIKE.search(_typed(reference)))


def is_svg(path: Path, data: bytes) -> bool:
    """By its contents, since endings are often wrong; compressed SVG only by its ending."""
    return bool(_XML_START.match(data)) or (data[:2] == b"\x1f\x8b" and "svg" in path.suffix.lower())


def read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise refusal("picture-too-heavy", name=path.name, most=MOST_MEGABYTES)
        with path.open("rb") as file:
            return file.read(MOST_BYTES)
    except OSError:
        raise refusal("picture-unreadable", name=path.name) from None


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _typed(reference: str) -> str:
    """Windows puts quotes round a path that is copied."""
    return reference.strip('"').replace("\\", "/")


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
