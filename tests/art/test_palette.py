"""Every role gives a colour in every ink, and lettering can be read on its ground."""

import pytest

from generator.art.palette import HUES, SHADES, contrast, resolve

INKS = ("colour", "low", "bw")
USERS_HUES = ("#000000", "#ffffff", "#777777", "#00ff00", "#102040")
WHITE = (1, 1, 1)


@pytest.mark.parametrize("ink", INKS)
def test_lettering_stands_out_from_its_ground(ink):
    for hue in (*HUES, *USERS_HUES):
        assert contrast(resolve(f"{hue}-on", ink, lettering=True), resolve(f"{hue}-field", ink)) >= 3, hue
        assert contrast(resolve(f"{hue}-dark", ink, lettering=True), WHITE) >= 4.5, hue
    for hue in HUES:
        assert contrast(resolve(f"{hue}-dark", ink, lettering=True), resolve(f"{hue}-tint", ink)) >= 4.5, hue


@pytest.mark.parametrize("ink", INKS)
def test_a_shadow_is_darker_than_its_fill_and_a_highlight_no_darker(ink):
    for hue in HUES:
        shadow, fill, light = (sum(resolve(role, ink)) for role in (f"{hue}-shade", hue, f"{hue}-soft"))
        assert shadow < fill <= light, hue


def test_black_and_white_has_only_greys():
    for hue in (*HUES, *USERS_HUES):
        for shade in SHADES:
            assert len(set(resolve(f"{hue}-{shade}".rstrip("-"), "bw"))) == 1


@pytest.mark.parametrize("ink", ["low", "bw"])
def test_an_outline_stands_in_for_a_field_that_is_left_white(ink):
    for hue in HUES:
        assert resolve(f"{hue}-edge", "colour") is None
        assert resolve(f"{hue}-field", ink) == WHITE
        assert resolve(f"{hue}-edge", ink) not in (None, WHITE)


def test_contrast_is_the_wcag_ratio():
    assert contrast((0, 0, 0), WHITE) == pytest.approx(21)
    assert contrast(WHITE, (0x76 / 255,) * 3) == pytest.approx(4.54, abs=0.01)
