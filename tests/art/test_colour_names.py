import pytest

from generator.art import palette
from generator.art.colour_names import parse_colour
from generator.errors import InputError
from generator.i18n.language import language


@pytest.mark.parametrize(
    ("typed", "colour"),
    [
        ("red", "red"), (" ROJA ", "red"), ("azules", "blue"), ("marron", "wood"), ("Marrón", "wood"),
        ("gris", "stone"), ("gray", "stone"), ("morado", "purple"), ("turquesa", "teal"), ("beis", "sand"),
        ("negro", "#000000"), ("white", "#ffffff"), ("azul marino", "#000080"), ("Sky-Blue", "#87ceeb"),
        ("#F80", "#ff8800"), ("f80", "#ff8800"), ("1A2b3C", "#1a2b3c"), ("#000000", "#000000"),
        ("rebeccapurple", "#663399"), ("Hot Pink", "#ff69b4"), ("darkslategray", "#2f4f4f"),
        ("lightsalmon", "#ffa07a"),
    ],
)  # fmt: skip
def test_reads(typed, colour):
    assert parse_colour(typed) == colour


@pytest.mark.parametrize("hue", palette.HUES)
def test_every_hue_has_its_own_name_and_a_lighter_and_darker_form(hue):
    light, plain, dark = (parse_colour(f"{word} {hue}") for word in ("light", "", "dark"))
    assert plain == hue
    brightness = [sum(palette.resolve(colour, "colour")) for colour in (light, plain, dark)]
    assert brightness[0] > brightness[1] > brightness[2]


def test_both_languages_agree():
    assert parse_colour("azul claro") == parse_colour("light blue")
    assert parse_colour("roja oscura") == parse_colour("dark red")


@pytest.mark.parametrize(
    "typed", ["", "#12", "#12345", "#ggg", "claro", "red-shade", "x" * 10_000, "１２３４"]
)
def test_refuses(typed):
    with pytest.raises(InputError):
        parse_colour(typed)


def test_suggests():
    with pytest.raises(InputError) as error:
        parse_colour("amarilo")
    assert "¿Querías decir amarillo" in language("es").problem(error.value.problems[0])
