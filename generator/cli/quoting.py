"""A command's word in; that word as it is shown out: to copy from the terminal, or printed on a page."""

import os
import re
import shlex
from pathlib import Path

_PLAIN = re.compile(r"[\w.,=:+/-]+")
_LIVE_IN_DOUBLE_QUOTES = re.compile(r'[$`"\\!]')


def for_shell(word: str) -> str:
    """Safe to paste on this system."""
    if _PLAIN.fullmatch(word):
        return word
    return shlex.quote(word) if os.name != "nt" and _LIVE_IN_DOUBLE_QUOTES.search(word) else f'"{word}"'


def for_page(word: str) -> str:
    """The same on any system, and a file without its folders, so that a seed gives the same page anywhere."""
    word = Path(word).name if os.path.lexists(word) else word
    return word if _PLAIN.fullmatch(word) and "/" not in word else f'"{word}"'
