import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.errors import InputError
from generator.units import LONGEST, PAPERS, parse_length, parse_size


@pytest.mark.parametrize(
    ("text", "length"),
    [("30", 30), ("30mm", 30), ("2,5cm", 25), ("2.5 CM", 25), ("1in", 25.4), ("-.5", -0.5)],
)
def test_lengths(text, length):
    assert parse_length(text) == pytest.approx(length)


@pytest.mark.parametrize("text", ["", "mm", "nan", "inf", "1e9", "3km", "1,2,3", "999999cm"])
def test_what_is_no_length_is_refused(text):
    with pytest.raises(InputError):
        parse_length(text)


@pytest.mark.parametrize(
    ("text", "size"),
    [("A4", (210, 297)), ("200x300mm", (200, 300)), ("10 × 15cm", (100, 150)), ("2in x 70mm", (50.8, 70))],
)
def test_sizes(text, size):
    assert parse_size(text, PAPERS) == pytest.approx(size)


@given(st.text("0123456789.,-+ xmcin×²٣e", max_size=12))
def test_any_text_gives_a_positive_size_or_our_error(text):
    try:
        assert min(parse_size(text, PAPERS)) > 0
    except InputError as error:
        assert error.problems[0].code in {"size", "length-too-long"}


@given(st.lists(st.sampled_from([*"019.,-+ e²٣\0", "999", "mm", "cm", "in", "PT"]), max_size=6))
def test_any_text_gives_a_length_that_fits_a_page_or_our_error(pieces):
    try:
        assert abs(parse_length("".join(pieces))) <= LONGEST
    except InputError as error:
        assert error.problems[0].code in {"length", "length-too-long"}
