"""What the sensible player chooses, and the distances behind it."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.race.bitboard import shortest_lengths
from generator.race.play.charts import NO_WAY, Atlas, View, route_letters
from generator.race.play.course import Course
from generator.race.play.players import Sensible
from generator.race.play.table import Play, Table
from tests.race.boards import grid, scenarios


def seated(rows, seed=0):
    course = Course(grid(rows))
    return Sensible(Table(course), 0, Atlas(course)[View("FLR")], random.Random(seed).random, False)


@pytest.mark.parametrize(
    ("rows", "hand", "choice"),
    [
        ("> . . . T", "left forward", Play("forward", "F")),
        ("> . . . T", "forward forward2", Play("forward2", "2")),
        ("> T . . .", "double forward2 forward", Play("forward", "F")),
        ("^ . . . T", "compass right", Play("right", "R")),
        ("< . . . T", "compass right", Play("compass", "E")),
        ("> o . T/. . . .", "right pick", Play("pick", "P")),
        ("> o . T/. . . .", "right pick jump", Play("jump", "J")),
        ("> . . . T", "double forward forward", Play("double")),
        ("> . . . T", "double forward left", Play("forward", "F")),
        ("> . . T <", "forward block", Play("block", rival=1)),
        ("> . T . . . <", "forward block", Play("forward", "F")),
        ("> . T . . . <", "left block", Play("block", rival=1)),
        ("> . ./. . T", "left right left pick forward2", Play("forward2", "2")),
        ("> . ./. . T", "left right left pick compass", ["left", "left", "pick"]),
    ],
)
def test_choices(rows, hand, choice):
    assert seated(rows).choose(hand.split()) == choice


def test_a_step_back_is_played_only_if_it_costs_the_rival():
    for letter, choice in (("F", Play("back", rival=1)), ("L", ["back"])):
        player = seated("> . . . T . . <")
        player.table.move(1, letter)
        assert player.choose(["back"]) == choice


@pytest.mark.parametrize(("rows", "hand"), [("> . . ./. . > T/. . . ^", "block"), ("< . T", "left right")])
def test_ties_are_broken_at_random(rows, hand):
    player = seated(rows)
    choices = Counter(player.choose(hand.split()) for _ in range(400))
    assert len(choices) == 2
    assert min(choices.values()) > 160


def test_a_player_waits_a_turn_behind_a_robot_and_then_goes_round_it():
    player = seated("> ^ . T/. . . .")
    hand = ["forward", "forward", "forward", "left", "right"]
    assert len(player.choose(hand)) == 1
    while player.table.winner is None and len(player.table.trails[0]) < 20:
        player.table.move(0, player.choose(hand).letter)
    assert len(player.table.trails[0]) == len("RFLFFFLF")


@pytest.mark.parametrize(
    ("deck", "letters"),
    [
        ({"forward": 56, "left": 24, "right": 24, "compass": 4}, "FLR"),
        ({"forward": 56, "left": 1, "right": 24}, "FR"),
        ({"forward2": 4, "compass": 4}, "2NESW"),
        ({"block": 1}, ""),
    ],
)
def test_routes_are_planned_with_the_cards_that_will_come(deck, letters):
    assert route_letters(deck) == letters


@given(scenarios(side=7), st.randoms(use_true_random=True))
def test_distances_agree_with_the_solver_before_and_after_picks(scenario, chance):
    course = Course(scenario)
    chart = Atlas(course)[View("FLR")]
    for piece in chance.sample(range(len(scenario.pieces)), min(4, len(scenario.pieces))):
        chart = chart.atlas.after_pick(chart, piece)
        left = tuple(
            piece for number, piece in enumerate(scenario.pieces) if number not in chart.view.removed
        )
        lengths = shortest_lengths(replace(scenario, pieces=left)).values()
        assert [chart.distances[start] for start in course.starts] == [length or NO_WAY for length in lengths]


@given(scenarios(side=7), st.sampled_from(["FLR", "FL", "2LR", "2NESW"]))
def test_correcting_a_chart_after_a_pick_gives_what_a_new_one_would(scenario, letters):
    course = Course(scenario)
    chart = Atlas(course)[View(letters)]
    for piece in range(min(4, len(scenario.pieces))):
        chart = chart.atlas.after_pick(chart, piece)
        assert chart.distances == Atlas(course)[chart.view].distances
