"""`race run`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from generator.cli.commands.race_options import SCENARIO, read_scenario
from generator.cli.job import Job
from generator.cli.spec import Argument, choice_option, command
from generator.cli.status import DONE, NO
from generator.errors import InputError, OneOf, Place, Term, refusal
from generator.i18n import N_
from generator.race.board import COLOURS, Robot, Scenario
from generator.race.cards import MOVING_HELPS

if TYPE_CHECKING:
    from generator.race.moves import Pose
    from generator.race.programs import Run

_TRAIL = "*"


@command(
    "race run",
    N_(
        "Step through a pupil's program, card by card. Exit status 1 means that it does not reach the "
        "treasure."
    ),
    N_("recorta race run my-race.txt FFRFF --robot blue"),
    SCENARIO,
    Argument(
        "program",
        N_("PROGRAM"),
        N_("The cards in order: letters (F forward, L left, R right), arrows or names."),
        many=True,
    ),
    choice_option("--robot", N_("Whose program it is. By default, red's, or the only robot's."), COLOURS),
)
def run(job: Job, scenario: str, program: Sequence[str], robot: str | None) -> int:
    from generator.race.programs import parse_program, run_program

    layout = read_scenario(job, scenario)
    runner, letters = _robot(layout, robot), parse_program(" ".join(program))
    result = run_program(layout, runner, letters)
    if not job.wants_json:
        _show_steps(job, runner, result)
        _show_trail(job, layout, runner, result)
    verdict, *more = _verdict(job, layout, runner, result, len(letters))
    job.line((verdict, "bold green" if result.outcome == "treasure" else "bold red"))
    for sentence in more:
        job.line(sentence)
    job.report(
        {
            "outcome": result.outcome,
            "square": result.end.square.name,
            "heading": result.end.heading.value,
            "step": len(result.steps),
            "robot": runner.colour,
            "program": letters,
            "shortest": _plain_shortest(layout, runner),
            "message": " ".join([verdict, *more]),
        }
    )
    return DONE if result.outcome == "treasure" else NO


def _robot(scenario: Scenario, colour: str | None) -> Robot:
    for robot in scenario.robots:
        if colour in {None, robot.colour}:
            return robot
    present = OneOf(Term(robot.colour) for robot in scenario.robots)
    raise refusal("run-no-such-robot", Place("--robot"), colour=Term(colour), colours=present)


def _where(job: Job, pose: "Pose") -> str:
    return job.say("{square}, facing {heading}", square=pose.square.name, heading=Term(pose.heading.word))


def _show_steps(job: Job, robot: Robot, result: "Run") -> None:
    from generator.cli.board_view import robot_label
    from generator.products.race.words import card_words

    words = [card_words(step.letter, job.language) for step in result.steps]
    width, digits = max(map(len, words)), len(str(len(words)))
    name = robot_label(job, robot.colour)
    job.line(name, " ", job.say("starts on {place}", place=_where(job, result.start)))
    for number, (step, card) in enumerate(zip(result.steps, words, strict=True), 1):
        start = f"  {number:>{digits}}. {card:<{width}}  "
        if result.crash and number == len(words):
            job.line(start, (job.say("cannot be played"), "bold red"))
        else:
            removed = step.removed and job.say("(removes the {piece})", piece=Term(step.removed.kind))
            job.line(start, _where(job, step.pose), " ", (removed or "", "dim"))
    job.line()


def _show_trail(job: Job, scenario: Scenario, robot: Robot, result: "Run") -> None:
    from generator.cli.board_view import ROBOT_STYLES, show_board

    style, end = ROBOT_STYLES[robot.colour], result.end
    trail = {pose.square: (_TRAIL, style) for pose in result.route}
    for (before, after), step in zip(pairwise(result.route), result.steps, strict=False):
        if step.card == "forward2":
            trail[before.square.ahead(after.heading)] = (_TRAIL, style)
    trail[end.square] = (end.heading.symbol, style)
    show_board(job, _afterwards(scenario, result), [result.crash.square.name] if result.crash else [], trail)
    key = [
        job.say("{mark} its trail", mark=_TRAIL),
        job.say("{mark} where it stops", mark=end.heading.symbol),
    ]
    job.line((" · ".join(key + [job.say("[ ] where it goes wrong")] * bool(result.crash)), "dim"))
    job.line()


def _afterwards(scenario: Scenario, result: "Run") -> Scenario:
    """Without what the picks removed."""
    removed = {step.removed for step in result.steps}
    return replace(scenario, pieces=tuple(piece for piece in scenario.pieces if piece not in removed))


def _plain_shortest(scenario: Scenario, robot: Robot) -> int | None:
    from generator.race.bitboard import shortest_lengths

    return shortest_lengths(scenario)[robot.colour]


def _verdict(job: Job, scenario: Scenario, robot: Robot, result: "Run", typed: int) -> list[str]:
    """What happened, then whatever else is worth knowing."""
    count, played = job.language.count, len(result.steps)
    if result.crash:
        reason = job.language.sentence(result.crash.problem)
        return [job.say("Card {number} cannot be played.", number=played), reason]
    if result.outcome == "short":
        there = Robot(robot.colour, *result.end)
        more = _plain_shortest(replace(_afterwards(scenario, result), robots=(there,)), there)
        return [
            job.say("The cards run out before the treasure, on {place}.", place=_where(job, result.end)),
            count("From there it needs {count} more card.", "From there it needs {count} more cards.", more)
            if more
            else job.say("From there, forward and turn cards cannot reach it."),
        ]
    sentences = [
        count(
            "The robot reaches the treasure with {count} card.",
            "The robot reaches the treasure with {count} cards.",
            played,
        ),
        *_comparison(job, scenario, robot, result),
    ]
    if spare := typed - played:
        sentences.append(
            count("The last card is not needed.", "The last {count} cards are not needed.", spare)
        )
    return sentences


def _comparison(job: Job, scenario: Scenario, robot: Robot, result: "Run") -> list[str]:
    """A program with help cards is measured against the best that the same ones allow."""
    from generator.race.search import solve

    count, played, plain = job.language.count, len(result.steps), _plain_shortest(scenario, robot)
    helps = Counter(step.card for step in result.steps if step.card in MOVING_HELPS)
    without = (
        count(
            "Without help cards, the shortest has {count} card.",
            "Without help cards, the shortest has {count} cards.",
            plain,
        )
        if plain
        else job.say("Without help cards there is no way.")
    )
    if any(times > 1 for times in helps.values()):
        return [
            job.say("It plays a help card more than once, so it is not compared with others that use help."),
            without,
        ]
    try:
        solution = solve(scenario, robot, helps) if helps else None
    except InputError:  # too many ways to search, which does not make the program any less right
        return [without]
    best = len(solution.program) if solution else plain or played
    if best == played:
        sentence = (
            job.say("No program with the same help cards is shorter.")
            if helps
            else job.say("No program without help cards is shorter.")
        )
    elif helps:
        sentence = job.say(
            "That is {extra} more than the shortest with the same help cards, which has {best}.",
            extra=played - best,
            best=best,
        )
    else:
        sentence = job.say(
            "That is {extra} more than the shortest, which has {best}.", extra=played - best, best=best
        )
    return [sentence, without] if helps else [sentence]
