from random import Random

import pytest
from hypothesis import given

from generator.errors import InputError
from generator.race.codes import ALPHABET, _checksum, looks_like_code, parse_code, to_code
from generator.race.notation import parse_scenario
from tests.race.boards import sample, scenarios

# Codes like these are on paper: they must read the same in every later version.
PRINTED = {
    "legal.txt": "58E5R-2T3JM-1A64C-1QS",
    "own-field.txt": "5ZTZT-1007V",
    "puzzle.txt": "CGB0Y-3JMZX-K6",
    "bent-fence.txt": "C2XF1-DV0EJ-SKRT7-PDMG2-4S",
}


@pytest.mark.parametrize(("name", "code"), PRINTED.items())
def test_printed_codes(name, code):
    assert to_code(sample(name)) == code
    for typed in (
        code,
        code.lower().replace("-", " "),
        code.replace("-", "").replace("0", "O").replace("1", "l"),
    ):
        assert parse_code(typed) == sample(name)


@given(scenarios(side=9))
def test_any_grid_comes_back(scenario):
    assert parse_code(to_code(scenario)) == scenario


def test_the_fullest_race_takes_at_most_40_characters():
    race = parse_scenario(
        "size: 15\nstone: C1 E1 G1 I1 K1 M1 C15 E15 G15 I15 K15 M15\nfence: C10-C13 E10-E13 K10-K13 O10-O13\n"
        "red: C1 E1 G1 C10\nblue: I1 K1 M1 E10\ngreen: C15 E15 G15 K10\nyellow: I15 K15 M15 O10"
    )
    assert len(to_code(race)) <= 40
    assert parse_code(to_code(race)) == race


@pytest.mark.parametrize("code", PRINTED.values())
def test_every_slip_and_swap_is_caught(code):
    places = [at for at, character in enumerate(code) if character != "-"]
    slips = {code[:at] + other + code[at + 1 :] for at in places for other in (*ALPHABET, "")}
    plain = code.replace("-", "")
    swaps = {plain[:at] + plain[at + 1] + plain[at] + plain[at + 2 :] for at in range(len(plain) - 1)}
    for typed in (slips | swaps) - {code, plain}:
        with pytest.raises(InputError):
            parse_code(typed)


@pytest.mark.parametrize(
    "name",
    [
        "race",
        "races.txt",
        "class-3b",
        "table-three",
        "carrera-2024-3B",
        "scenario12",
        "races/58E5R-2T3JM",
        "-",
    ],
)
def test_file_names_are_not_taken_for_codes(name):
    assert not looks_like_code(name)


def test_any_digits_with_a_right_checksum_give_their_own_scenario_or_our_error():
    """Slips never get past the checksum, so they leave the decoding itself untried."""
    chance, outcomes = Random(1), set()
    for _ in range(500):
        digits = [chance.randrange(14), *chance.choices([0] * 20 + [*range(32)], k=chance.randint(5, 30))]
        code = "".join(ALPHABET[digit] for digit in (*digits, *divmod(_checksum(digits), len(ALPHABET))))
        try:
            assert to_code(parse_code(code)).replace("-", "") == code
            outcomes.add("read")
        except InputError as error:
            outcomes.add(error.problems[0].code)
    assert outcomes == {"read", "code-slip", "code-newer"}
