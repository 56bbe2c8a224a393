"""`race new`, `race check` and `race solve`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from generator.cli import reports
from generator.cli.commands.race_advice import advise_equal_routes, advise_repair, named_again
from generator.cli.commands.race_mats import (
    LEVEL,
    MAT,
    challenge_template,
    check_mat_options,
    mat_puzzles,
    puzzles_report,
)
from generator.cli.commands.race_options import (
    BALANCED,
    NO_DIAGONALS,
    SCENARIO,
    SIZE,
    TEMPLATE,
    read_scenario,
    read_scenarios,
    whole_codes,
)
from generator.cli.commands.race_output import (
    SCENARIO_FORMATS,
    SCENARIO_OUTPUT,
    SYMBOL_KEY,
    check_scenario_output,
    write_races,
)
from generator.cli.job import Job
from generator.cli.spec import Option, choice_option, command, number_option
from generator.cli.status import DONE, NO
from generator.errors import InputError, Problem
from generator.i18n import N_
from generator.race.board import Scenario
from generator.race.cards import MOVING_HELPS, parse_helps
from generator.race.levels import Mat
from generator.settings.choices import parsed

if TYPE_CHECKING:
    from generator.products.race.fair import FairRace

_MOST_SHOWN = 10  # when they are in a file too


@command(
    "race new",
    N_("Make fair layouts. Every robot's shortest program is equally long, except with --difficulty dice."),
    N_("recorta race new --difficulty hard --count 3 -o races.pdf"),
    number_option("--players", N_("How many robots race: 2, 3 or 4."), 2, 4, 4),
    choice_option(
        "--difficulty",
        N_("1, 2 or 3 cards more than on an empty board, or whatever the dice give."),
        ("easy", "medium", "hard", "dice"),
        "medium",
    ),
    number_option("--count", N_("How many different layouts to make."), 1, 100_000, 1),
    SIZE,
    BALANCED,
    MAT,
    LEVEL,
    TEMPLATE,
    SCENARIO_OUTPUT,
    prints=True,
)
def new(
    job: Job,
    players: int,
    difficulty: str,
    count: int,
    size: int,
    balanced: bool,
    mat: Mat | None,
    level: int,
    template: str | None,
) -> None:
    from generator.products.race.fair import fair_races

    check_mat_options(job, mat)
    check_scenario_output(job, count)
    if mat:
        _new_challenges(job, mat, level, count, template)
        return
    races = fair_races(
        job.seed,
        count,
        players=players,
        size=size,
        difficulty=difficulty,
        balanced=balanced,
        language=job.language,
        progress=job.progress,
    )
    _show_all(job, races, N_("Race {number} of {total}"))
    written = write_races(job, races, "races")
    if not job.output:
        job.line(
            job.say(
                "Seed {seed}. To print, add --seed {seed} -o races.pdf, or give a code to “recorta race "
                "print”.",
                seed=job.seed,
            )
        )
    if job.wants_json:
        job.report({"seed": job.seed, "scenarios": [reports.fair_race(*race) for race in races], **written})


def _new_challenges(job: Job, mat: Mat, level: int, count: int, template: str | None) -> None:
    from generator.products.race.fair import FairRace

    puzzles = mat_puzzles(job, mat, level, count)
    races = [FairRace(puzzle.scenario) for puzzle in puzzles]
    _show_all(job, races, N_("Challenge {number} of {total}"))
    if job.output and (path := job.target("challenges", SCENARIO_FORMATS)).suffix.lower() != ".txt":
        from generator.products.race.mats import challenges_document

        written = job.print(
            challenges_document(mat, level, puzzles, job.options, challenge_template(template)), path
        )
    else:
        written = write_races(job, races, "challenges")
    if not job.output:
        job.line(
            job.say("Seed {seed}. To print challenge cards, add --seed {seed} -o cards.pdf.", seed=job.seed)
        )
    if job.wants_json:
        job.report({**puzzles_report(job, puzzles), **written})


def _show_all(job: Job, races: Sequence["FairRace"], title: str) -> None:
    if not job.wants_json:
        for number, race in enumerate(races[: _MOST_SHOWN if job.output else None], 1):
            _show_new(job, race, job.say(title, number=number, total=len(races)))
        job.line((job.language.translate(SYMBOL_KEY), "dim"))


def _show_new(job: Job, race: "FairRace", title: str) -> None:
    from generator.cli.board_view import ROBOT_STYLES, show_board
    from generator.products.race.fair import rates_line
    from generator.products.race.words import lengths_line, squares_of
    from generator.race.codes import to_code

    scenario = race.scenario
    job.line((title, "bold"))
    job.line(job.say("Code:"), " ", (to_code(scenario), "bold"))
    show_board(job, scenario)
    for robot in scenario.robots:
        if placed := [squares_of(piece) for piece in scenario.pieces if piece.by == robot.colour]:
            name = (f" {job.language.term(robot.colour)} ", ROBOT_STYLES[robot.colour])
            job.line(name, " ", job.say("placed {pieces}", pieces=placed))
    job.line(lengths_line(scenario, job.language))
    if race.rates:
        job.line(rates_line(race.rates, job.language))
    job.line()


@command(
    "race check",
    N_("Say which rules a layout breaks, and where. Exit status 1 means that one is broken."),
    N_("recorta race check my-race.txt"),
    replace(SCENARIO, many=True),
    Option("--dice", N_("Also check that the dice could have given these pieces.")),
    NO_DIAGONALS,
)
def check(job: Job, scenario: Sequence[str], dice: bool, no_diagonals: bool) -> int:
    results: list[dict[str, object]] = []
    unreadable: list[Problem] = []
    for argument in whole_codes(scenario):
        try:
            layouts = read_scenarios(job, argument)
        except InputError as error:  # one pupil's slip must not stop the rest of the class being checked
            unreadable += error.problems
            continue
        for number, layout in enumerate(layouts, 1):
            title = " · ".join(filter(None, [argument, str(number) * (len(layouts) > 1), layout.name]))
            name = named_again(argument, layout, len(layouts) == 1)
            judged = _judge(job, layout, title, name, dice, not no_diagonals)
            results.append({"source": argument, "number": number, **judged})
    if unreadable:
        raise InputError(*unreadable)
    job.report({"results": results})
    return DONE if all(result["valid"] for result in results) else NO


def _judge(
    job: Job, scenario: Scenario, title: str, name: str, dice: bool, diagonals: bool
) -> dict[str, object]:
    from generator.cli.board_view import show_board
    from generator.products.race.words import fault_lines, lengths_line
    from generator.race import rules

    verdict, sentence = rules.check(scenario, dice=dice, diagonals=diagonals), job.language.sentence
    job.line((title, "bold"))
    show_board(job, scenario, {square for found in verdict.problems for square in found.squares})
    if verdict.valid:
        job.line((job.say("Legal."), "bold green"), " ", lengths_line(scenario, job.language))
    else:
        faults = job.language.count(
            "Not legal: {count} fault.", "Not legal: {count} faults.", len(verdict.problems)
        )
        job.line((faults, "bold red"))
    for rule, line in fault_lines(verdict.problems, job.language):
        job.line((f"  [{job.language.term(rule)}] ", "red"), line)
    if any(found.code != "dice" for found in verdict.problems):  # a repair does not look at the dice
        advise_repair(job, name, diagonals)
    elif verdict.valid and not rules.has_equal_routes(scenario):
        advise_equal_routes(job, name, diagonals)
    if skipped := [replace(found, code=f"{found.code}-brief") for found in verdict.not_applied]:
        job.line((job.say("Rules not checked: {rules}.", rules=skipped), "dim"))
    job.line()
    return {
        "valid": verdict.valid,
        "problems": [
            {"rule": found.code, "squares": found.squares, "message": sentence(found)}
            for found in verdict.problems
        ],
        "not_applied": [
            {"rules": found.values["rules"], "message": sentence(found)} for found in verdict.not_applied
        ],
    }


@command(
    "race solve",
    N_("Find a shortest program for each robot. Exit status 1 means that one has no path."),
    N_("recorta race solve my-race.txt --with pick,jump"),
    SCENARIO,
    Option(
        "--with",
        N_("Help cards that may each be played once: pick, jump, compass, forward2."),
        N_("CARDS"),
        read=lambda option, text: parsed(option, parse_helps, text),
        suggestions=MOVING_HELPS,
        rename="helps",
    ),
)
def solve(job: Job, scenario: str, helps: Sequence[str] | None) -> int:
    from generator.cli.board_view import show_board, show_programs
    from generator.race.search import shortest_programs

    layout = read_scenario(job, scenario)
    programs = shortest_programs(layout, helps or ())
    show_board(job, layout)
    show_programs(job, programs)
    job.report(reports.scenario(layout, programs))
    return NO if None in programs.values() else DONE
