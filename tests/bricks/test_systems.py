import pytest

from generator.bricks.sets import parse_set, parse_values
from generator.bricks.shape import Shape
from generator.bricks.systems import CUBES, DUPLO, LEGO, parse_system
from generator.errors import InputError
from generator.i18n import ENGLISH
from generator.units import Size


def test_the_largest_shape_on_a_card():
    assert [system.largest(system.card) for system in (LEGO, DUPLO, CUBES)] == [(7, 7), (8, 8), (6, 8)]
    assert LEGO.largest(Size(60, 84.9)) == (7, 7)
    assert LEGO.largest(Size(59.9, 84.8)) == (6, 6)
    assert LEGO.largest(Size(3, 3)) == (0, 0)
    assert LEGO.largest(Size(900, 900)) == (24, 24)


def test_a_shape_too_large_is_told_the_card_that_it_needs():
    wide = Shape.from_rows(["#" * 8] * 2)
    found = LEGO.misfit(wide, LEGO.card)
    assert "68 × 88 mm" in ENGLISH.problem(found)
    assert LEGO.misfit(wide, found.values["needed"]) is None


def test_options_as_people_type_them():
    assert parse_system(" DÚPLO") is DUPLO
    assert parse_system("cubos") is CUBES
    assert parse_set("4, 2;2 1,").lengths == (1, 2, 2, 4)
    for text, values in {"5-8": (5, 6, 7, 8), "7, 5,5": (5, 7), "6": (6,), "2,9 – 8": (2, 8, 9)}.items():
        assert parse_values(text, LEGO.default_set) == values


@pytest.mark.parametrize(
    ("parse", "code", "texts"),
    [
        (parse_system, "brick-system", ["", "mega"]),
        (parse_set, "brick-set", ["", "2x4", "1,-2", "1.5,2", "9" * 5000]),
        (parse_set, "brick-set-size", ["4", "112223344", "2," * 21]),
        (parse_set, "brick-length", ["0,2", "2,25"]),
        (
            lambda text: parse_values(text, LEGO.default_set),
            "brick-values",
            ["", "five", "5-", "5-6-7", "5.5"],
        ),
        (lambda text: parse_values(text, LEGO.default_set), "brick-value-range", ["1", "10", "5-999999999"]),
    ],
)
def test_refusals(parse, code, texts):
    for text in texts:
        with pytest.raises(InputError) as raised:
            parse(text)
        assert [found.code for found in raised.value.problems] == [code]
        assert "{" not in ENGLISH.problem(raised.value.problems[0])
