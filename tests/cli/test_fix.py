"""`race fix`, as a teacher runs it."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.paper import Printed
from tests.race.boards import SAMPLES

BROKEN = ["bent-fence", "corner-touch", "five-signs", "own-field", "stone-by-treasure", "walled-in"]


@pytest.mark.parametrize("fair", [[], ["--fair"]])
@pytest.mark.parametrize("name", BROKEN)
def test_the_written_file_passes_the_check(recorta, name, fair):
    result = recorta("race", "fix", SAMPLES / f"{name}.txt", *fair, "-o", "mended.txt", "--json")
    assert result.status == 0
    assert result.json["changes"]
    assert recorta("race", "check", "mended.txt").status == 0
    solved = recorta("race", "solve", "mended.txt", "--json").json
    assert (solved["pieces"], solved["robots"]) == (result.json["pieces"], result.json["robots"])
    assert not fair or len({robot["cards"] for robot in solved["robots"]}) == 1


def test_a_change_is_reported_with_its_owner(recorta):
    report = recorta("race", "fix", SAMPLES / "own-field.txt", "--json").json
    assert report["changes"] == [
        {
            "action": "moved",
            "kind": "stone",
            "by": "red",
            "from": ["C4"],
            "to": [["C6"]],
            "distance": 2,
            "message": "Move the stone from C4 to C6 (2 squares).",
        }
    ]
    assert (report["valid"], report["fewest"], report["exhaustive"]) == (True, True, True)


@pytest.mark.parametrize(("columns", "side_by_side"), [(80, True), (60, False)])
def test_both_boards_are_shown_and_nothing_is_written(recorta, monkeypatch, columns, side_by_side):
    monkeypatch.setenv("COLUMNS", str(columns))
    lines = recorta("race", "fix", SAMPLES / "own-field.txt").out.splitlines()
    assert (lines[0].split() == ["Before", "After"]) == side_by_side
    assert [line.split()[0] for line in lines if "[o]" in line] == ["4", "6"]
    assert max(len(line) for line in lines if " . " in line) <= columns
    assert not list(Path().iterdir())


def test_a_legal_layout_is_said_to_be_so(recorta):
    result = recorta("race", "fix", SAMPLES / "corner-touch.txt", "--no-diagonals")
    assert result.status == 0
    assert "Already legal: nothing was changed." in result.out
    assert "After" not in result.out


def test_no_repair_says_what_to_try_and_writes_nothing(recorta):
    Path("mended.txt").write_text("earlier")
    result = recorta("race", "fix", "-", "-o", "mended.txt", stdin=b"> o T")
    assert result.status == 1
    assert "No repair exists" in result.out
    assert "Take away some pieces" in result.out
    assert Path("mended.txt").read_text() == "earlier"
    report = recorta("race", "fix", "-", "--fair", "--json", stdin=b"> T . . <").json
    assert (report["valid"], report["changes"], report["grid"]) == (False, [], [">T..<"])
    assert "Leave out --fair" in report["message"]


def test_the_input_is_never_replaced(recorta):
    shutil.copy(SAMPLES / "walled-in.txt", "mine.txt")
    assert recorta("race", "fix", "mine.txt", "-o", "mine.txt").status == 2
    assert Path("mine.txt").read_bytes() == (SAMPLES / "walled-in.txt").read_bytes()


@pytest.mark.parametrize("name", ["mistyped.txt", "short-row.txt"])
def test_an_unreadable_file_is_refused(recorta, name):
    result = recorta("race", "fix", SAMPLES / name)
    assert result.status == 2
    assert name in result.errors


def test_it_prints_a_set_up_sheet(recorta):
    assert recorta("race", "fix", SAMPLES / "bent-fence.txt", "-o", "mended.pdf").status == 0
    assert Path("mended.pdf").read_bytes().startswith(b"%PDF")


def test_it_speaks_spanish(recorta):
    result = recorta("race", "fix", SAMPLES / "own-field.txt", "--lang", "es")
    assert "Mueve la piedra de C4 a C6 (2 casillas)." in result.out


def follow(recorta, out):
    """Runs the last command that was suggested."""
    return recorta(*shlex.split(re.findall("“recorta (.*?)”", out)[-1]))


@pytest.mark.parametrize("name", ["3A/Ana's race.txt", "3A/$HOME.txt", "-"])
def test_suggested_commands_can_be_copied(recorta, name):
    Path("3A").mkdir()
    if name != "-":
        Path(name).write_text("stone: E1 E2")
    mended = follow(recorta, recorta("race", "check", name, stdin=b"stone: E1 E2").out)
    assert "Legal after 1 change." in mended.out
    assert "equally long routes" in follow(recorta, mended.out).out


def test_fair_claims_only_equal_lengths_and_says_when_nobody_is_hindered(recorta):
    result = recorta("race", "fix", "-", "--fair", "-o", "even.txt", stdin=b"stone: E1")
    assert "no piece hinders the robots" in result.out
    assert "“recorta race simulate even.txt”" in result.out
    assert "fair" not in result.out
    code = recorta("race", "new", "--seed", 1, "--json").json["scenarios"][0]["code"]
    assert "no piece hinders" not in recorta("race", "fix", code, "--fair").out
    assert recorta("race", "fix", code, "--fair", "--json").json["hinders_nobody"] is False


def test_a_heap_is_summed_up_in_the_text_and_whole_in_the_json(recorta):
    Path("heap.txt").write_text(
        "stone: " + " ".join(f"{column}{row}" for column in "CDEFGHI" for row in "123")
    )
    lines = recorta("race", "check", "heap.txt").out.splitlines()
    faults = [line.strip() for line in lines if line.startswith("  [")]
    problems = recorta("race", "check", "heap.txt", "--json").json["results"][0]["problems"]
    assert faults[0].startswith("[supply] There are 21 stones")
    assert (len(faults), len(problems)) == (6, 57)
    assert "And 52 more like these, at " in faults[-1]
    assert [line for line in lines if "not checked" in line.lower()] == [
        "Rules not checked: own-field (nothing says who placed each piece) and dice (add --dice)."
    ]


def test_removals_share_a_sentence_and_the_sheet_lists_them(recorta):
    result = recorta("race", "fix", "-", "-o", "mended.pdf", stdin=b"sign: C4 C5 C7 I4 I5 I7")
    (sentence,) = (line.strip() for line in result.out.splitlines() if "Take away" in line)
    assert sentence.startswith("Take away 2 no-entry signs, since the box holds only 4: ")
    page = " ".join(Printed("mended.pdf").text(1).split())
    assert sentence in page
    assert "Before" in page
