"""A class list's cell in; what it is out: a header, a title, a school year, or a name as it is printed."""

import re

from generator.errors import refusal
from generator.tables.headers import header_words
from generator.units import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Spain's other languages are here too: their schools' lists are otherwise the same.
_PUPIL = _words("pupil pupils student students child learner alumno alumna alumnos alumnas alumnado alumn")
_PUPIL |= _words("estudiante estudiantes alumne alumnes ikaslea")
_NAME = _words("name names nombre nombres nom nome izena")
_SURNAME = _words(
    "surname surnames lastname apellido apellidos cognom cognoms apelido apelidos abizena abizenak"
)
_GIVEN = _words("firstname forename givenname")
_FIRST = _words("first given primer primero pila 1")
_SECOND = _words("second middle segundo segon materno 2")
_FILLER = _words("de del la el los las y e i and of the s a as o os er r do full completo paterno")
_LAST = _words("last family")
_OTHER_HEADERS = {
    **dict.fromkeys(("level", "nivel", "nivell", "worksheetlevel", "nivelficha", "niveldeficha"), "level"),
    **dict.fromkeys(("team", "equipo", "equip", "table", "mesa"), "team"),
    **dict.fromkeys(("group", "grupo", "grup", "grupoclase"), "group"),
    **dict.fromkeys(("class", "clase", "unidad", "curso"), "class"),
}
NAME_KINDS = ("given", "name", "whole", "middle", "surname", "second surname")

_YEAR_WORDS = _words("primaria infantil eso bachillerato secundaria curso grado anos grade year primary")
_TITLE_WORDS = _YEAR_WORDS | _words(
    "lista listado relacion clase alumnos alumnas alumnado estudiantes grupo equipo colegio escuela centro "
    "ceip ies tutor tutora tutoria profesor profesora maestra fecha total pagina aula "
    "list class roster register pupils students group team school teacher date"
)
# Also people's names, so one of these is not enough.
_ALSO_NAMES = _words("lista list class grade grado eso date register tutor aula")
_CLASS_CODE = re.compile(r"[1-9]\W{0,2}(?:o|a|ro|er|th)?\W{0,3}[a-h]")
_CLASS_OR_YEAR = re.compile(r"\b[1-9](?:\.?[º°ª] ?)?[A-H]\b|(?<![\d/-])20\d\d\b")
_CONTACT = re.compile(r"[(<]?(?:(?<![\w.+-])[\w.+-]++@[\w.-]+|\+?\d[\d ]{6,}+)[)>]?")
_ORDINAL = re.compile(r"\d\.?\s?[º°ª]|\d(?:st|nd|rd|th|ro|do|to|er)\b", re.I)
_TEAM_HEADING = re.compile(r"(?:equipo|grupo|mesa|team|group|table)\s+(\d.{0,10}?|[a-z])\s*:?", re.I)
_NAMED_TEAM_HEADING = re.compile(r"(?:equipo|team)\s+(\w+)\s*:?", re.I)
_NUMBERING = re.compile(r"(?:\d{1,4}(?:\s?[.)º°:,;–-]+\s*|\s+)|[-–•*·]\s*)(?=[^\W\d_]|$)")
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.I)
_LONGEST_HEADER = 60


def header_kind(cell: str) -> str | None:
    """One of NAME_KINDS, `level`, `team`, `group` or `class`. The "mother's name" is none of them."""
    if len(cell) > _LONGEST_HEADER:
        return None
    spelt = header_words(re.sub(r"\([^a-zA-Z]*\)", "", cell))
    if other := _OTHER_HEADERS.get("".join(spelt)):
        return other
    words = set(spelt) - _FILLER
    if not words <= _PUPIL | _NAME | _SURNAME | _GIVEN | _FIRST | _SECOND | _LAST:
        return None
    if (words & _SURNAME and words & (_NAME | _GIVEN)) or (words & _LAST and "first" in words):
        return "whole"
    if words & _SURNAME or (words & _LAST and words & _NAME):
        return "second surname" if words & _SECOND else "surname"
    if words & _GIVEN or (words & _NAME and words & _FIRST):
        return "given"
    if words & _NAME:
        return "middle" if words & _SECOND else "whole" if {"full", "completo"} & set(spelt) else "name"
    return "whole" if words and words <= _PUPIL and not re.search(r"\s\w$", cell) else None  # not "Pupil A"


def is_class_code(text: str) -> bool:
    """`3B`, `3.º B`."""
    return len(text) < _LONGEST_HEADER and bool(_CLASS_CODE.fullmatch(fold(text)))


def is_school_year(text: str) -> bool:
    """`3º Primaria`, `Year 4`."""
    return bool(_ORDINAL.search(text) or _YEAR_WORDS.intersection(header_words(text)))


def is_title(text: str) -> bool:
    """Whether a line cannot be taken for a person's name, wherever it stands."""
    if is_class_code(text) or text.startswith("#") or text.endswith(":"):
        return True
    if not any(map(str.isalpha, text)):
        # A date or a line of dashes, but not a pupil known by a number or an emoji.
        return not text.isdigit() and not text.strip("0123456789/.,:-–—_=* ")
    first, *rest = header_words(without_number(text)) or [""]
    if first in _ALSO_NAMES:
        goes_on = "de" in rest[:1] or any(word in _TITLE_WORDS or word.isdigit() for word in rest)
        return "," not in text and (goes_on or ":" in text)
    return first in _TITLE_WORDS


def may_be_title(text: str) -> bool:
    """Whether a line speaks of a school, a class or a year."""
    words = set(header_words(text.partition(",")[0]))
    marks = words & _TITLE_WORDS
    is_marked = len(marks) > 1 or bool(marks - _ALSO_NAMES or (marks and words & {"my", "our", "s"}))
    return is_marked or bool(_CLASS_OR_YEAR.search(text)) or is_title(text)


def team_heading(text: str) -> str | None:
    """The team that a line such as `Equipo 2` opens."""
    found = _TEAM_HEADING.fullmatch(text) or _NAMED_TEAM_HEADING.fullmatch(text)
    return found[1] if found else None


def without_number(text: str) -> str:
    """`3. Ana` and `- Ana` as `Ana`."""
    return text[found.end() :] if (found := _NUMBERING.match(text)) else text


def is_name(text: str) -> bool:
    """Whether this could be part of a name, and not a number, an address or a remark."""
    words = text.split()
    remark = len(words) > 1 and text.islower()
    return any(map(str.isalpha, text)) and not re.search(r"[\d@:]", text) and not remark


def printed_name(text: str) -> tuple[str, bool]:
    """`García López, María` as `María García López`; and whether something that is no name was left out."""
    text = without_number(text)
    bare = _CONTACT.sub(" ", text) if re.search(r"@|\d\d", text) else text
    if not any(map(str.isalpha, bare)):  # the pupil is known only by a number or an address
        bare = text
    parts = [" ".join(part.split()).strip(" -–;") for part in re.split("[,，]", bare)]
    first, *rest = [part for part in parts if part] or [""]
    suffixes = [part for part in rest if _SUFFIX.fullmatch(part)]
    names = [
        part for part in rest if part not in suffixes and is_name(part.title() if first.islower() else part)
    ]
    if len(names) > 1:
        raise refusal("roster-several-names")
    return " ".join([*names, first, *suffixes]), bare != text or len(names) + len(suffixes) < len(rest)
