"""`race simulate`."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from generator.cli.commands.race_options import CARDS, SCENARIO, read_scenario
from generator.cli.job import Job
from generator.cli.spec import choice_option, command, number_option
from generator.cli.status import DONE, NO
from generator.errors import Problem, Term
from generator.i18n import N_
from generator.race.board import COLOURS, Scenario
from generator.settings.choices import blaming

if TYPE_CHECKING:
    from generator.race.play.results import Result

_BAR = 40  # characters


@command(
    "race simulate",
    N_("Play the whole card game many times, to see how often each robot wins."),
    N_("recorta race simulate my-race.txt --games 10000"),
    SCENARIO,
    number_option("--games", N_("How many games to play."), 1, 10_000_000, 2000),
    choice_option(
        "--first",
        N_("Who starts: each robot in turn, one drawn by lot, or always the same colour."),
        ("rotate", "random", *COLOURS),
        "rotate",
    ),
    CARDS,
    number_option("--jobs", N_("The most processor cores to use. By default, all of them."), 1, 1000),
)
def simulate(
    job: Job, scenario: str, games: int, first: str, cards: Mapping[str, int] | None, jobs: int | None
) -> int:
    from generator.race.play import simulation

    layout = read_scenario(job, scenario)
    with blaming("--first"):
        simulation.check_first(layout, first)
    if hindrances := simulation.hindrances(layout, cards):
        _show_hindrances(job, layout, hindrances)
        _report(job, simulation.no_games(layout), first, hindrances)
        return NO
    progress = partial(job.progress, job.say("Playing games"))
    result = simulation.simulate(
        layout, job.seed, games, first=first, deck=cards, jobs=jobs, progress=progress
    )
    _show_figures(job, layout, result, first)
    job.line()
    _show_verdict(job, layout, result, first)
    _report(job, result, first)
    return DONE if result.finished else NO


def _show_hindrances(job: Job, scenario: Scenario, hindrances: Sequence[Problem]) -> None:
    from generator.cli.board_view import show_board

    if marked := {square for found in hindrances for square in found.squares}:
        show_board(job, scenario, marked)
    job.line((job.say("No games were played."), "bold red"))
    for found in hindrances:
        job.line(job.language.sentence(found))


def _show_figures(job: Job, scenario: Scenario, result: "Result", first: str) -> None:
    count = job.language.count
    games = count("{count} game, seed {seed}.", "{count} games, seed {seed}.", result.games, seed=job.seed)
    job.line((games, "bold"), " ", "" if scenario.is_puzzle else _who_starts(job, first))
    if result.finished and not scenario.is_puzzle:
        _show_bars(job, result)
    if result.rounds:
        job.line(
            count(
                "A typical game lasts {count} round.", "A typical game lasts {count} rounds.", result.rounds
            )
        )
    if result.unfinished:
        stopped = count(
            "{count} game went on too long and was stopped. It is left out of the other figures.",
            "{count} games went on too long and were stopped. They are left out of the other figures.",
            result.unfinished,
        )
        job.line((stopped, "yellow"))
    else:
        job.line(job.say("Every game finished."))


def _who_starts(job: Job, first: str) -> str:
    if first == "rotate":
        return job.say("The robots take turns to start.")
    if first == "random":
        return job.say("Lots are drawn for who starts.")
    return job.say("The {colour} robot always starts.", colour=Term(first))


def _show_bars(job: Job, result: "Result") -> None:
    from generator.cli.board_view import ROBOT_STYLES

    shares, margins, term = result.shares, result.margins, job.language.term
    width = max(len(term(colour)) for colour in shares)
    full = 50 if max(shares.values()) <= 50 else 100
    job.line()
    for colour, share in shares.items():
        filled, style = round(_BAR * share / full), ROBOT_STYLES[colour]
        percent = job.say("{share}%", share=_tenths(job, share))
        job.line(
            (f" {term(colour):<{width}} ", style),
            " ",
            ("█" * filled, style.rpartition(" ")[2]),
            ("░" * (_BAR - filled), "dim"),
            (f" {percent:>7}", "bold"),
            f" ± {_tenths(job, margins[colour])}",
        )
    job.line(
        (job.say("Share of wins. 19 times in 20, the true share is within the margin shown (±)."), "dim")
    )
    job.line()


def _tenths(job: Job, value: float) -> str:
    """Always with one decimal, so that a column lines up."""
    whole, _, fraction = f"{value:.1f}".partition(".")
    return job.say("{whole}.{fraction}", whole=whole, fraction=fraction)


def _show_verdict(job: Job, scenario: Scenario, result: "Result", first: str) -> None:
    from generator.race.play.results import FAIR_GAP, GAMES_TO_BE_SURE

    say = job.say
    gap = say(
        "The best and the worst robot are {gap} points apart; up to {most} counts as fair.",
        gap=_tenths(job, result.gap),
        most=FAIR_GAP,
    )
    more = say("For a surer answer, add --games {games}.", games=GAMES_TO_BE_SURE)
    match result.verdict:
        case "fair":
            job.line((say("This race is fair."), "bold green"), " ", gap)
            job.line(more if result.games < GAMES_TO_BE_SURE else say("Print it with “recorta race print”."))
        case "favoured":
            favoured = tuple(map(Term, result.favoured))
            favours = job.language.count(
                "This race favours the {colours} robot.",
                "This race favours the {colours} robots.",
                len(favoured),
                colours=favoured,
            )
            job.line((favours, "bold red"), " ", gap)
            job.line(_cure(job, scenario, first))
        case "unsure":
            job.line((say("Too few games to tell whether this race is fair."), "bold yellow"))
            job.line(more)
        case "stalls":
            job.line((say("Too many games never end."), "bold red"))
            job.line(say("Use more Forward and turn cards, or give the robots more room to pass each other."))
        case "alone":
            job.line(say("With one robot there is nobody to race. Add another to compare their chances."))


def _cure(job: Job, scenario: Scenario, first: str) -> str:
    from generator.race.bitboard import shortest_lengths

    if first in COLOURS:
        return job.say("Starting is an advantage. To judge the layout alone, leave out --first.")
    if len(set(shortest_lengths(scenario).values())) > 1:
        return job.say(
            "Even out the routes with “recorta race fix --fair”, or try “recorta race new --balanced”."
        )
    return job.say("The routes are equally long, but not equally easy. Try “recorta race new --balanced”.")


def _report(job: Job, result: "Result", first: str, hindrances: Sequence[Problem] = ()) -> None:
    def rounded(figures: Mapping[str, float]) -> dict[str, float] | None:
        return {colour: round(figure, 2) for colour, figure in figures.items()} if result.finished else None

    job.report(
        {
            "games": result.games,
            "wins": result.wins,
            "unfinished": result.unfinished,
            "rounds": result.rounds,
            "shares": rounded(result.shares),
            "margins": rounded(result.margins),
            "gap": round(result.gap, 2) if result.finished else None,
            "verdict": "unplayable" if hindrances else result.verdict,
            "favoured": result.favoured if result.verdict == "favoured" else [],
            "first": first,
            "seed": job.seed,
            "problems": [
                {"rule": found.code, "squares": found.squares, "message": job.language.sentence(found)}
                for found in hindrances
            ],
        }
    )
