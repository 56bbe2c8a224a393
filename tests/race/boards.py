"""Scenarios for the race's tests."""

from pathlib import Path

from hypothesis import strategies as st

from generator.race.notation import parse_scenario

SAMPLES = Path(__file__).parent.parent / "samples" / "race"


def sample(name):
    return parse_scenario((SAMPLES / name).read_text(encoding="utf-8"))


def grid(rows):
    """A grid on one line, with `/` between its rows."""
    return parse_scenario(rows.replace("/", "\n"))


def codes_of(error):
    return [found.code for found in error.value.problems]


@st.composite
def scenarios(draw, side=6, robots=4):
    """Any grid that can be typed: legal or not, with misshapen fences and walled-in robots."""
    width, height = draw(st.integers(2, side)), draw(st.integers(1, side))
    chance = draw(st.randoms(use_true_random=True))
    cells = chance.choices("..........ooxx22334", k=width * height)
    count = chance.randint(1, min(robots, len(cells) - 1))
    for place, symbol in zip(
        chance.sample(range(len(cells)), count + 1), ["T", *chance.choices("><^v", k=count)], strict=True
    ):
        cells[place] = symbol
    return parse_scenario(
        "\n".join(" ".join(cells[row * width : (row + 1) * width]) for row in range(height))
    )
