"""The arguments and options that several race commands take."""

import os
import re
import shlex
from collections.abc import Sequence
from functools import partial

from generator.cli.job import Job
from generator.cli.spec import Argument, Option
from generator.i18n import N_
from generator.race.board import DEFAULT_SIZE, SIZES, Scenario
from generator.race.cards import parse_deck
from generator.settings.choices import choice, length, parsed

_SIZE_NAMES = tuple(map(str, SIZES))
_UNQUOTED = re.compile(r"[\w.,=:+/-]+")
_LIVE_IN_DOUBLE_QUOTES = re.compile(r'[$`"\\!]')

SCENARIO = Argument(
    "scenario", N_("SCENARIO"), N_("A text file or spreadsheet, a scenario code, or - for standard input.")
)
SIZE = Option(
    "--size",
    N_("Squares along each side of the board."),
    "|".join(_SIZE_NAMES),
    str(DEFAULT_SIZE),
    lambda option, text: int(choice(option, text, _SIZE_NAMES)),
    _SIZE_NAMES,
)
SQUARE = Option(
    "--square", N_("The side of one square."), N_("LENGTH"), "30mm", partial(length, least=12, most=1000)
)
CARDS = Option(
    "--cards",
    N_("Other numbers of cards, as in forward=70,jump=6."),
    N_("LIST"),
    read=lambda option, text: parsed(option, parse_deck, text),
)
BALANCED = Option(
    "--balanced",
    N_(
        "Also play each race 10,000 times, so that every robot wins about as often. Takes some seconds a "
        "race."
    ),
)
TEMPLATE = Option(
    "--template", N_("Your own look for the cards. Start from “recorta templates”."), N_("FILE")
)
NO_DIAGONALS = Option("--no-diagonals", N_("Let stones and fences touch by a corner."))


def suggested(command: str, *words: str) -> str:
    """A race command to copy. Files keep their folders, so that it works from where this one was typed."""
    return " ".join(["recorta race", command, *(_quoted(word) for word in words if word)])


def _quoted(word: str) -> str:
    if _UNQUOTED.fullmatch(word):
        return word
    return shlex.quote(word) if os.name != "nt" and _LIVE_IN_DOUBLE_QUOTES.search(word) else f'"{word}"'


def named_again(argument: str, scenario: Scenario, is_alone: bool = True) -> str:
    """How a later command can name this scenario: as it was typed, unless that is spent or holds others
    too."""
    from generator.race.codes import to_code

    if not is_alone or (argument == "-" and scenario.is_standard):
        return to_code(scenario)
    return argument


def suggested_fix(name: str, *, fair: bool = False, diagonals: bool = True) -> str:
    return suggested("fix", "--fair" * fair, NO_DIAGONALS.name * (not diagonals), name)


def advise_equal_routes(job: Job, name: str, diagonals: bool = True) -> None:
    job.line(
        job.say(
            "The routes are not equally long. To even them out: “{command}”.",
            command=suggested_fix(name, fair=True, diagonals=diagonals),
        )
    )


def advise_repair(job: Job, name: str, diagonals: bool = True) -> None:
    job.line(
        job.say(
            "To mend it by moving the fewest pieces: “{command}”.",
            command=suggested_fix(name, diagonals=diagonals),
        )
    )


def whole_codes(arguments: Sequence[str]) -> Sequence[str]:
    """One code, if that is what the shell split at its spaces."""
    from generator.race.codes import looks_like_code

    in_parts = len(arguments) > 1 and all(len(word) <= 5 and not os.path.lexists(word) for word in arguments)
    return ["-".join(arguments)] if in_parts and looks_like_code("-".join(arguments)) else arguments


def read_scenarios(job: Job, argument: str) -> tuple[Scenario, ...]:
    from generator.inputs import scenarios

    reading = scenarios.read_scenarios(argument)
    job.warn(reading.warnings)
    return reading.scenarios


def read_scenario(job: Job, argument: str) -> Scenario:
    """Refuses a file of several."""
    from generator.inputs import scenarios

    reading = scenarios.read_scenarios(argument)
    job.warn(reading.warnings)
    return reading.only()
