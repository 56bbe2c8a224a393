from random import Random

import pytest

from generator.errors import InputError
from generator.i18n import ENGLISH
from generator.race.board import Heading, Square
from generator.race.moves import Crash, Move, Pose, move, start_pose, take_back
from generator.race.programs import parse_program, route, run_program
from tests.race.boards import codes_of, grid, sample


@pytest.mark.parametrize(
    ("row", "letter", "expected"),
    [
        (">..T", "F", "B1 E"),
        (">..T", "L", "A1 N"),
        (">..T", "R", "A1 S"),
        (">..T", "W", "A1 W"),
        (">o.T", "F", "crash-piece B1"),
        (">v.T", "F", "crash-robot B1"),
        ("<..T", "F", "crash-edge A1"),
        (">o.T", "P", "B1 E"),
        (">22T", "P", "B1 E"),
        (">x.T", "P", "crash-sign B1"),
        (">..T", "P", "crash-nothing-to-pick A1"),
        (">v.T", "P", "crash-nothing-to-pick A1"),
        (">o.T", "J", "C1 E"),
        (">v.T", "J", "C1 E"),
        (">x.T", "J", "crash-sign B1"),
        (">22T", "J", "crash-piece C1"),
        (">ovT", "J", "crash-robot C1"),
        ("T.>o", "J", "crash-edge D1"),
        (">T..", "J", "crash-nothing-to-jump A1"),
        ("<..T", "J", "crash-nothing-to-jump A1"),
        (">..T", "2", "C1 E"),
        (">To.", "2", "B1 E"),
        (">o.T", "2", "crash-piece B1"),
        (">.xT", "2", "crash-piece C1"),
        (">.vT", "2", "crash-robot C1"),
    ],
)
def test_each_card(row, letter, expected):
    scenario = grid(row)
    first, *others = sorted(scenario.robots, key=lambda robot: robot.start)
    result = move(scenario, start_pose(first), letter, [robot.start for robot in others])
    if isinstance(result, Crash):
        assert f"{result.reason} {result.square.name}" == expected
        assert result.square.name in ENGLISH.problem(result.problem)
    else:
        assert f"{result.pose.square.name} {result.pose.heading}" == expected


def test_a_move_is_taken_back_only_to_a_free_square():
    earlier = Pose(Square(1, 1), Heading.S)
    assert take_back(earlier, [Square(2, 1)]) == Move(earlier)
    assert take_back(earlier, [Square(1, 1)]).reason == "crash-robot"


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("FF", ("crash", "B1", "E", 2)),
        ("FFRR", ("crash", "B1", "E", 2)),
        ("FR", ("short", "B1", "S", 2)),
        ("FJF", ("treasure", "E1", "E", 3)),
        ("FJFFF", ("treasure", "E1", "E", 3)),
    ],
)
def test_running_the_puzzle(program, expected):
    puzzle = sample("puzzle.txt")
    run = run_program(puzzle, puzzle.robots[0], program)
    assert (run.outcome, run.end.square.name, run.end.heading, len(run.steps)) == expected


def test_a_pick_takes_the_whole_fence():
    scenario = grid(">333T")
    assert [pose.square.name for pose in route(scenario, scenario.robots[0], "PFFF")] == [
        "A1",
        "B1",
        "C1",
        "D1",
        "E1",
    ]


@pytest.mark.parametrize(
    ("text", "program"),
    [
        ("ffrl2pjnesw", "FFRL2PJNESW"),
        ("A A D I O", "FFRLW"),
        ("AADAIA", "FFRFLF"),
        ("↑↑→ ⬅️,↑", "FFRLF"),
        ("F-F-R", "FFR"),
        ("forward, Turn left, right, forward2, forward x2, jump", "FLR22J"),
        ("Adelante giro a la izquierda Adelante ×2 pico", "FL2P"),
        ("avanza, gira a la izquierda y girar a la derecha", "FLR"),
        ("go forward, turn to the left, then move forward and turn right", "FLFR"),
        ("avanza, adelante, anda, avanza hacia delante", "FFFF"),
        ("brújula, oeste", "W"),
        ("brújula oeste, compass N, sur", "WNS"),
    ],
)
def test_programs_as_typed(text, program):
    assert parse_program(text) == program


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" ", "program-empty"),
        ("FF?", "program-unknown"),
        ("forwad", "program-unknown"),
        ("compass forward", "program-compass"),
        ("F block", "program-no-move"),
        ("FF_R", "program-unknown"),
        ("F" * 20_001, "program-too-long"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_programs(text, code):
    with pytest.raises(InputError) as error:
        parse_program(text)
    assert codes_of(error) == [code]


def test_any_words_give_a_program_that_reads_back_and_runs_or_our_error():
    words = [
        *"FLRPJNESW2aid↑←×,.-()\0İ²",
        "\ufe0f",
        "->",
        "x2",
        "compass",
        "norte",
        "gira",
        "a la",
        "left",
        "y",
        "block",
    ]
    chance, board, outcomes = Random(1), grid(">.o./2..x/2.T."), set()
    for _ in range(500):
        text = chance.choice(["", " ", ", "]).join(chance.choices(words, k=chance.randrange(6)))
        try:
            program = parse_program(text)
        except InputError as error:
            assert ENGLISH.problem(error.problems[0])
            outcomes.add("refused")
            continue
        assert parse_program(" ".join(program)) == program
        outcomes.add(run_program(board, board.robots[0], program).outcome)
    assert outcomes >= {"refused", "crash", "short"}
