"""Option values as people type them, in either language, to the values that Recorta uses."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from generator.errors import InputError, OneOf, Place, refusal
from generator.i18n import language, language_codes
from generator.i18n.language import wording
from generator.units import list_items, parse_length, squeeze

Name = TypeVar("Name", bound=str)
Value = TypeVar("Value")


@contextmanager
def blaming(source: str) -> Iterator[None]:
    """Errors raised within are placed at this option, unless they name a place of their own."""
    try:
        yield
    except InputError as error:
        raise error.at(Place(source)) from None


def parsed(option: str, parse: Callable[[str], Value], text: str) -> Value:
    with blaming(option):
        return parse(text)


def choice(option: str, text: str, names: Sequence[Name]) -> Name:
    """One of `names`. Any language's word for one will do too."""
    for name in names:
        if squeeze(text) == squeeze(name):
            return name
    for name in names:
        words = [language(code).term(name) for code in language_codes()] if name in wording("TERMS") else []
        if squeeze(text) in map(squeeze, words):
            return name
    raise refusal("option-choice", Place(option), text=text, names=OneOf(names))


def choices(option: str, text: str, names: Sequence[Name]) -> tuple[Name, ...]:
    """Those of `names` in a list with commas, in the order of `names`."""
    items = list_items(text) or [text]
    chosen = {choice(option, item, names) for item in items}
    return tuple(name for name in names if name in chosen)


def whole_number(option: str, text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"\+?[0-9]{1,20}", text.strip()) or not least <= int(text) <= most:
        raise refusal("option-number", Place(option), text=text, least=least, most=most)
    return int(text)


def length(option: str, text: str, least: float, most: float) -> float:
    value = parsed(option, parse_length, text)
    if not least <= value <= most:
        raise refusal("option-length", Place(option), text=text, least=least, most=most)
    return value
