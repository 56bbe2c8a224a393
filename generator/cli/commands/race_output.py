"""`-o` for the commands that show scenarios and write them only when asked."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from generator.cli.commands.race_advice import suggested
from generator.cli.commands.race_options import NO_DIAGONALS
from generator.cli.job import Job
from generator.cli.shared_options import OUTPUT
from generator.i18n import N_

if TYPE_CHECKING:
    from generator.products.race.fair import FairRace
    from generator.products.race.words import Mending

SCENARIO_OUTPUT = replace(OUTPUT, help=N_("Also write a file: .txt to edit, or .pdf, .svg or .png to print."))
_ANSWERS_A_PAGE = 4

SYMBOL_KEY = N_("Symbols are o (stone), x (no-entry sign), 2 3 4 (fence), T (treasure) and > v < ^ (robots).")
SCENARIO_FORMATS = (".pdf", ".svg", ".png", ".txt")


def check_scenario_output(job: Job, count: int) -> None:
    """Refuses, before the work starts, what `write_races` would refuse after it."""
    if job.output and job.target("races", SCENARIO_FORMATS).suffix.lower() != ".txt":
        from generator.sheets.sheet import check_page_count

        check_page_count(count + count // _ANSWERS_A_PAGE)
        _ = job.options


def write_races(
    job: Job, races: Sequence["FairRace"], stem: str, diagonals: bool = True, mending: "Mending | None" = None
) -> dict[str, object]:
    """As text or as set-up sheets, if `-o` was given. Returns the keys for the JSON."""
    if not job.output:
        return {}
    path = job.target(stem, SCENARIO_FORMATS)
    if path.suffix.lower() == ".txt":
        from generator.race.notation import to_text

        notes = [job.language.translate(SYMBOL_KEY)]
        if any(piece.by for race in races for piece in race.scenario.pieces):
            notes.append(
                job.say("The colours say who placed each piece. Change or delete them if you move one.")
            )
        text = to_text([race.scenario for race in races], job.language.code)
        corners = "" if diagonals else NO_DIAGONALS.name
        written = job.write_text(path, "\n".join([text, *notes, ""]))
        job.line(
            job.say(
                "Edit it if you like. Then check it with “{check}”, or print it with “{print}”.",
                check=suggested("check", corners, str(path)),
                print=suggested("print", corners, str(path)),
            )
        )
        return written
    from generator.products.race.set_up import set_up_document

    return job.print(set_up_document(races, job.options, diagonals, mending), path)
