"""The race commands that one command suggests as the next step."""

from generator.cli.commands.race_options import NO_DIAGONALS
from generator.cli.job import Job
from generator.cli.quoting import for_shell
from generator.race.board import Scenario


def suggested(command: str, *words: str) -> str:
    """A race command to copy. Files keep their folders, so that it works from where this one was typed."""
    return " ".join(["recorta race", command, *(for_shell(word) for word in words if word)])


def named_again(argument: str, scenario: Scenario, is_alone: bool = True) -> str:
    """How a later command can name this scenario: as it was typed, unless that is spent or holds others
    too."""
    from generator.race.codes import to_code

    if not is_alone or (argument == "-" and scenario.is_standard):
        return to_code(scenario)
    return argument


def _suggested_fix(name: str, *, fair: bool = False, diagonals: bool = True) -> str:
    return suggested("fix", "--fair" * fair, NO_DIAGONALS.name * (not diagonals), name)


def advise_equal_routes(job: Job, name: str, diagonals: bool = True) -> None:
    job.line(
        job.say(
            "The routes are not equally long. To even them out: “{command}”.",
            command=_suggested_fix(name, fair=True, diagonals=diagonals),
        )
    )


def advise_repair(job: Job, name: str, diagonals: bool = True) -> None:
    job.line(
        job.say(
            "To mend it by moving the fewest pieces: “{command}”.",
            command=_suggested_fix(name, diagonals=diagonals),
        )
    )
