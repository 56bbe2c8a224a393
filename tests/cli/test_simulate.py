"""`race simulate`, as people type it."""

import re
from pathlib import Path

import pytest

from tests.race.boards import SAMPLES

LEGAL = SAMPLES / "legal.txt"


def test_bars_show_the_figures_of_the_json(recorta):
    arguments = ("race", "simulate", LEGAL, "--games", 600, "--seed", 1, "--jobs", 1)
    shown, data = recorta(*arguments), recorta(*arguments, "--json").json
    assert (shown.status, shown.errors) == (0, "")
    assert (data["games"], sum(data["wins"].values()), data["unfinished"]) == (600, 600, 0)
    bars = re.findall(r"(\w+) +(█+)░+ +([\d.]+)% ± ([\d.]+)", shown.out)
    assert [colour for colour, *_ in bars] == list(data["wins"]) == ["red", "blue", "green", "yellow"]
    for colour, bar, share, margin in bars:
        assert float(share) == pytest.approx(data["wins"][colour] / 6, abs=0.051)
        assert len(bar) == pytest.approx(float(share) * 0.48, abs=0.6)
        assert 2.5 < float(margin) < 4
    *_, last_bar, mark = (line for line in shown.out.splitlines() if "█" in line or "↑" in line)
    assert mark.index("↑") == last_bar.index("█") + 11
    assert f"lasts {data['rounds']} rounds" in shown.out


@pytest.mark.parametrize(
    ("grid", "options", "status", "said"),
    [
        ("> T <", "", 0, "This race is fair."),
        ("> T <", "--games 20", 0, "Too few games"),
        ("> T <", "--games 200 --first red", 0, "leave out --first"),
        ("> T <", "--games 200 --first rojo --lang es", 0, "favorece al robot rojo"),
        ("> T . . . <", "--games 200", 0, "race fix --fair"),
        ("> . T", "--games 20", 0, "nobody to race"),
        ("> . T . ^/. . . . .", "--games 20 --cards forward=0,forward2=0", 1, "no Forward cards"),
        ("> . T . ^", "--cards left=0,right=0,compass=0", 1, "treasure for blue"),
        ("> x T . <", "", 1, "The red robot cannot reach"),
    ],
)
def test_verdicts(recorta, grid, options, status, said):
    result = recorta(
        "race", "simulate", "-", "--seed", 1, *options.split(), stdin=grid.replace("/", "\n").encode()
    )
    assert (result.status, result.errors) == (status, "")
    assert said in result.out


def test_a_walled_in_robot_in_json(recorta):
    result = recorta("race", "simulate", SAMPLES / "walled-in.txt", "--json")
    assert (result.status, result.json["games"], result.json["rounds"]) == (1, 0, None)
    assert result.json["problems"][0]["squares"] == ["C1", "C2", "A3", "B3"]


def test_unfinished_games_are_shown(recorta):
    cards = "forward=1,left=1,right=0,pick=0,jump=0,compass=0,forward2=0,block=0,back=0,double=0"
    result = recorta("race", "simulate", LEGAL, "--games", 5, "--cards", cards)
    assert result.status == 1
    assert "5 games went on too long" in result.out


@pytest.mark.parametrize(
    "options", ["--games 0", "--first pink", "--first green", "--jobs 0", "--cards fly=1"]
)
def test_options_that_cannot_be_used(recorta, options):
    result = recorta("race", "simulate", "-", *options.split(), stdin=b"> T <")
    assert (result.status, result.out) == (2, "")
    assert options.split()[0] in result.errors


def test_a_few_games_are_counted_without_percentages(recorta):
    out = recorta("race", "simulate", LEGAL, "--games", 1).out
    assert (out.count("1 win"), out.count("0 wins")) == (1, 3)
    assert not {"%", "±"} & set(out)


def test_equal_routes_get_advice_that_keeps_the_design(recorta):
    Path("mine.txt").write_text("> o T x <\n. . . . .")
    arguments = ("race", "simulate", "mine.txt", "--games", 400, "--seed", 1, "--cards", "jump=30")
    out, wins = recorta(*arguments).out, recorta(*arguments, "--json").json["wins"]
    assert f"red wins {round(wins['red'] / 4)} and blue wins {round(wins['blue'] / 4)}." in out
    assert "put a piece in the red robot's way, or take one out of the blue robot's way" in out
    assert "“recorta race simulate mine.txt --first blue --cards jump=30”" in out


def test_broken_rules_are_noted(recorta):
    assert (
        "not legal (adjacent)" in recorta("race", "simulate", SAMPLES / "corner-touch.txt", "--games", 1).out
    )
    assert "not legal" not in recorta("race", "simulate", LEGAL, "--games", 1).out
    assert "recorta race fix " in recorta("race", "simulate", SAMPLES / "walled-in.txt").out
