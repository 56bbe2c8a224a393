"""A word in English or Spanish in; the emoji (or colour) that shows it out, or else suggestions.

A word is looked for in our own list, then among the emoji's names, then among those names without the words
that leave their meaning alone ("red apple", "cara de zorro"). Any looser match is only suggested: a wrong
picture on a flashcard is worse than a question.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from generator.art.pictures import openmoji
from generator.units import fold

_LIST = Path(__file__).parent / "words.txt"
_NO_PICTURE = "-"
_MOST_SUGGESTIONS = 4
_LONGEST_NAME = 80
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}|\U0001f3f4[\U000e0000-\U000e007f]+")
_NOT_A_WORD = re.compile(r"[\W_]+")


@dataclass(frozen=True)
class _Grammar:
    article: str
    trimmings: str  # what a name can lose and still name the same thing
    flag: str  # the ways to say a country's flag
    plurals: tuple[tuple[str, str], ...]  # a plural's ending, and the singular's


_GRAMMARS = {
    "en": _Grammar(
        article="^(?:the|an?|to|some|number|colou?r) ",
        trimmings="^(?:red|green|blue|white|open|closed|small|large|person|slice of|pair of) | face$",
        flag="{0}|{0} flag|flag of {0}",
        plurals=(("(?<!s)s$", ""), ("(?<=[sxzho])es$", ""), ("ies$", "y"), ("ves$", "f"), ("ves$", "fe")),
    ),
    "es": _Grammar(
        article="^(?:el|la|los|las|una?|unos|unas|n[uú]mero|color) ",
        trimmings="^(?:cara de|cara|persona) "
        "|(?<!pelo) (?:roj[oa]|verde|azul|blanc[oa]|abiert[oa]|cerrad[oa]|grande)$",
        flag="{0}|bandera de {0}|bandera {0}",
        plurals=(("(?<=[aeiouáéó])s$", ""), ("(?<=[dlnrsjyíú])es$", ""), ("ces$", "z")),
    ),
}


def emoji_for(text: str, language_code: str) -> str | None:
    for code in _languages(language_code):
        names, unaccented = _index(code)
        for form in _forms(text, code):
            # Accents may be left out, but an ñ that was typed is meant: a moño is no mono.
            found = names.get(form) or (None if "ñ" in form else unaccented.get(fold(form)))
            if found:
                return None if found == _NO_PICTURE else found
    return None


def suggestions(text: str, language_code: str) -> list[str]:
    """Names that have a picture: those that hold the word or are part of the text, then near spellings."""
    wanted = fold(_plain(text))[:_LONGEST_NAME]
    holding: list[str] = []
    spellings: dict[str, str] = {}
    for code in _languages(language_code):
        names = {fold(name): name for name, found in _index(code)[0].items() if found != _NO_PICTURE}
        related = [
            key
            for key in names
            if f" {wanted} " in f" {key} " or (len(key) > 2 and f" {key} " in f" {wanted} ")
        ]
        holding += [names[key] for key in sorted(related, key=lambda key: abs(len(key) - len(wanted)))]
        spellings = names | spellings
    close = [spellings[key] for key in get_close_matches(wanted, spellings, _MOST_SUGGESTIONS, cutoff=0.8)]
    by_picture: dict[str, str] = {}
    for name in holding[: _MOST_SUGGESTIONS - bool(close)] + close:
        if found := emoji_for(name, language_code):
            by_picture.setdefault(found, name)
    return list(by_picture.values())[:_MOST_SUGGESTIONS]


def listed_words(code: str) -> Iterator[tuple[str, str]]:
    """Our own list: each word, and its picture."""
    for line in _LIST.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("# "):
            picture, *columns = (column.strip() for column in line.split("|"))
            picture = chr(int(picture[2:], 16)) if picture.startswith("U+") else picture
            words = columns[list(_GRAMMARS).index(code)]
            yield from ((word, picture) for word in words.split(", ") if word)


def _languages(first: str) -> list[str]:
    return sorted(_GRAMMARS, key=lambda code: code != first)


def _plain(text: str) -> str:
    return _NOT_A_WORD.sub(" ", unicodedata.normalize("NFC", text).casefold()).strip()


def _forms(text: str, code: str) -> Iterator[str]:
    """As typed; then without its article; then in the singular."""
    grammar, typed = _GRAMMARS[code], _plain(text)
    bare = re.sub(grammar.article, "", typed)
    yield from (typed, bare)
    for ending, singular in grammar.plurals:
        words = [re.sub(ending, singular, word) if len(word) > 3 else word for word in bare.split()]
        yield " ".join(words)


@cache
def _index(code: str) -> tuple[dict[str, str], dict[str, str]]:
    """Each name's emoji: by the name as it is written, and by the name without accents."""
    import emoji

    emoji.config.load_language(code)
    grammar = _GRAMMARS[code]
    exact: dict[str, str] = {}
    countries: dict[str, str] = {}
    for sequence, data in emoji.EMOJI_DATA.items():
        usual = data["status"] == emoji.STATUS["fully_qualified"] and not _SKIN_TONE.search(sequence)
        if not (usual and code in data and openmoji.has(sequence)):
            continue
        name = _plain(data[code])
        if _FLAG.fullmatch(sequence):
            countries |= dict.fromkeys(
                grammar.flag.format(name.removeprefix("bandera ")).split("|"), sequence
            )
        else:
            exact[name] = sequence
    names = {
        word: picture
        for word, picture in listed_words(code)
        if picture.isascii() or openmoji.has(picture)  # an older OpenMoji has fewer
    }
    trimmings = re.compile(grammar.trimmings)
    trimmed = [(trimmings.sub("", name), exact[name]) for name in sorted(exact, key=len)]
    for name, sequence in (*exact.items(), *countries.items(), *trimmed):
        names.setdefault(name, sequence)
    return names, {name if name.isascii() else fold(name): names[name] for name in reversed(names)}
