import pytest

from generator.race.notation import parse_text
from tests.paper import SAMPLES, Printed


def test_a_mat_comes_with_pieces_cards_and_answers(recorta):
    result = recorta("race", "board", "--mat", "4x6", "--seed", 1, "--json").json
    printed = Printed(result["files"][0])
    marks = printed.bookmarks()
    assert list(marks) == [
        "Contents",
        "Floor mat",
        "Start, treasure and stones",
        "Challenge cards",
        "Answers",
    ]
    assert "a floor robot, or a child" in printed.text(1)
    tiles = range(marks["Floor mat"], marks["Start, treasure and stones"])
    names = [f"{column}{row}" for row in range(1, 7) for column in "ABCD"]
    assert all(name in printed.text(page) for name, page in zip(names, tiles, strict=True))
    assert marks["Challenge cards"] - tiles.stop == (2 + 8) / 2
    assert len(result["cards"]) == len(result["scenarios"]) == 12
    assert max(len(scenario["pieces"]) for scenario in result["scenarios"]) <= 8


def test_a_mat_takes_another_square(recorta):
    result = recorta("race", "board", "--mat", "3x3", "--level", 1, "--square", "4cm", "--json").json
    marks = Printed(result["files"][0]).bookmarks()
    assert marks["Start, treasure and stones"] - marks["Floor mat"] == 1


@pytest.mark.parametrize(
    "options", [(), ("--card-size", "poker"), ("--paper", "letter", "--backs", "duplex")]
)
def test_challenge_cards_carry_their_puzzle_but_not_its_answer(recorta, options):
    asked = ("--mat", "4x6", "--level", 3, "--count", 5, "-o", "cards.pdf", "--json", *options)
    result, printed = recorta("race", "new", *asked).json, Printed("cards.pdf")
    for number, (card, scenario) in enumerate(zip(result["cards"], result["scenarios"], strict=True), 1):
        text, (robot,) = printed.text(card["page"], card["box"]), scenario["robots"]
        assert all(part in text for part in (f"Challenge {number}", "Level 3", scenario["code"]))
        assert f"in {robot['cards']} steps" in text
        assert (
            recorta("race", "solve", scenario["code"], "--json").json["robots"][0]["cards"] == robot["cards"]
        )
        assert card["page"] < printed.bookmarks()["Answers"]
    assert not printed.outside_margin()
    assert printed.smallest_text() >= 5.99


def test_puzzles_are_written_only_when_asked(recorta, tmp_path):
    shown = recorta("race", "new", "--mat", "5x3", "--count", 2)
    assert "Challenge 2 of 2" in shown.out
    assert not list(tmp_path.iterdir())
    recorta("race", "new", "--mat", "5x3", "--count", 2, "-o", "mine.txt")
    scenarios = parse_text((tmp_path / "mine.txt").read_text()).scenarios
    assert [(each.width, each.height, each.is_puzzle) for each in scenarios] == [(5, 3, True)] * 2


def test_worksheets_say_when_a_mat_shortens_a_level(recorta):
    result = recorta("race", "worksheets", "--mat", "4x6", "--level", 5, "--json").json
    assert "up to 16 cards" in result["warnings"][0]
    for exercise in result["sheets"][0]["exercises"]:
        assert list(map(len, exercise["grid"])) == [4] * 6


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("new", "--mat", "4x6", "--players", 3), "--players"),
        (("new", "--mat", "4x6", "--difficulty", "medium"), "--difficulty"),
        (("new", "--level", 3), "--mat 4x6"),
        (("new", "--mat", "4x4", "--level", 5), "up to 3"),
        (("board", "--mat", "4x6", "--size", 9), "--size"),
        (("board", "--mat", "4x600"), "from 3 to 12"),
        (("board", SAMPLES / "race" / "puzzle.txt", "--mat", "4x6"), "own size"),
    ],
)
def test_clashing_options_are_refused(recorta, arguments, said):
    result = recorta("race", *arguments)
    assert result.status == 2
    assert said in " ".join(result.errors.split())
