"""Splitting a class."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.classroom import Pupil, split_into_teams
from generator.errors import Place
from tests.tables.files import codes, refused


def pupils_in(groups):
    return [
        Pupil(f"P{row}", group=group, place=Place("list", row=row)) for row, group in enumerate(groups, 1)
    ]


def split(groups, size=4, least=2, most=4, seed=1):
    return split_into_teams(pupils_in(groups), size=size, least=least, most=most, seed=seed)


def sizes(seating):
    return [len(team.pupils) for team in seating.teams]


@pytest.mark.parametrize(("least", "most"), [(2, 4), (2, 8), (3, 6)])
def test_every_class_of_2_to_40(least, most):
    for count in range(2, 41):
        for size in range(least, most + 1):
            seating = split([None] * count, size, least, most)
            found = sizes(seating)
            seated = Counter(pupil for team in seating.teams for pupil in team.pupils)
            assert seated == Counter(pupils_in([None] * count))
            assert max(found) - min(found) <= 1
            assert min(least, count) <= min(found) <= max(found) <= most
            assert bool(seating.notices) == (count < least)
            if any(teams * least <= count <= teams * size for teams in range(1, count)):
                assert len(found) == -(-count // size)


@pytest.mark.parametrize(
    ("count", "size", "expected"), [(5, 4, [3, 2]), (5, 2, [3, 2]), (26, 4, [4] * 5 + [3] * 2)]
)
def test_sizes(count, size, expected):
    assert sizes(split([None] * count, size)) == expected


def test_the_seed_decides_who_sits_together():
    assert split([None] * 20, seed=1) == split([None] * 20, seed=1) != split([None] * 20, seed=2)


def test_pupils_alike_in_everything_are_all_seated():
    assert sizes(split_into_teams([Pupil("Ana")] * 5, size=4, least=2, most=4, seed=0)) == [3, 2]


@given(st.lists(st.integers(1, 4), max_size=5), st.integers(2, 20), st.integers(2, 4), st.randoms())
def test_fixed_groups_stay_together_and_apart(fixed, free, size, random):
    groups = [f"G{number}" for number, members in enumerate(fixed) for _ in range(members)] + [None] * free
    random.shuffle(groups)
    seating = split(groups, size)
    assert sorted(pupil.place.row for team in seating.teams for pupil in team.pupils) == list(
        range(1, len(groups) + 1)
    )
    assert [team.group for team in seating.teams if team.group] == [
        f"G{number}" for number in range(len(fixed))
    ]
    assert all(pupil.group in (None, team.group) for team in seating.teams for pupil in team.pupils)
    assert max(sizes(seating)) <= 4
    if free >= fixed.count(1):
        assert min(sizes(seating)) >= 2
    if free >= sum(max(3 - members, 0) for members in fixed) + 6:
        assert seating.notices == ()


def test_groups_that_break_the_rules_are_kept_and_pointed_out():
    seating = split(["Red", "red.", "RED", "Blue"])
    assert sizes(seating) == [3, 1]
    assert codes(seating.notices) == ["team-outside-game", "teams-uneven"]


def test_groups_too_large_name_the_first_row_that_does_not_fit():
    found = refused(split, ["A"] * 5 + ["B"] * 2 + ["C"] * 6)
    assert [(bad.values["group"], bad.place.row) for bad in found] == [("A", 5), ("C", 12)]


@pytest.mark.parametrize("size", [0, 1, 5])
def test_a_size_that_the_game_does_not_take(size):
    assert codes(refused(split, [None] * 8, size)) == ["team-size"]
