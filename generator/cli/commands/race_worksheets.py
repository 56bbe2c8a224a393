"""`race worksheets`."""

from collections.abc import Sequence
from dataclasses import replace

from generator.cli import reports
from generator.cli.commands.race_mats import LEVEL, MAT, checked_level
from generator.cli.job import Job
from generator.cli.spec import command, number_option, parts_option
from generator.i18n import N_
from generator.race.levels import KINDS, Mat

_MOST_SHEETS = 3000


@command(
    "race worksheets",
    N_(
        "Print programming exercises, a page for each pupil. The sheets differ but are equally hard, and "
        "the answers come after them."
    ),
    N_("recorta race worksheets --level 3 --count 25"),
    LEVEL,
    number_option("--count", N_("How many different worksheets to make."), 1, _MOST_SHEETS, 1),
    replace(
        parts_option(KINDS, N_("Only these exercises: trace, complete, write, debug, shorten."), "--kinds"),
        metavar=N_("LIST"),
    ),
    MAT,
    prints=True,
)
def worksheets(job: Job, level: int, count: int, kinds: Sequence[str] | None, mat: Mat | None) -> None:
    from generator.products.race.worksheets import worksheets_document
    from generator.race import exercises

    path, options = job.target("race-worksheets"), job.options
    checked_level(job, level, mat)
    sheets = []
    for sheet in exercises.worksheets(job.seed, [(None, level)] * count, kinds, mat):
        sheets.append(sheet)
        job.progress(job.say("Making puzzles"), sheet.number, count)
    advice = job.say("The answers are on the last pages: keep those for yourself.")
    printed = job.print(worksheets_document(sheets, options), path, advice)
    if job.wants_json:
        job.report({**printed, "seed": job.seed, "sheets": list(map(reports.worksheet, sheets))})
