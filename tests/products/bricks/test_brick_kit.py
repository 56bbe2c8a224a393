from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, groupby

import pytest
from PIL import ImageChops

from generator.art.symbols import symbol
from generator.bricks.sets import BrickSet
from generator.bricks.shape import Brick, Shape
from generator.bricks.solver import Solution
from generator.bricks.systems import CUBES, DUPLO, LEGO
from generator.i18n import language
from generator.products.bricks import KIT_PARTS
from generator.products.bricks.kit import BrickKit, kit_document, kit_parts, new_deck
from generator.products.bricks.play import Play
from generator.products.bricks.shape_cards import Look, cards_document
from generator.sheets.options import PrintOptions
from generator.sheets.sheet import bind
from generator.units import PAPERS, Box, Size
from tests.paper import Printed

OPTIONS = PrintOptions()
MEASURES = [(LEGO, 8, 9.6, 1.7), (DUPLO, 16, 19.2, 4.4), (CUBES, 20, 20, 0)]


@cache
def deck():
    return new_deck(1, LEGO, LEGO.default_set, (5, 6, 7, 8), OPTIONS)


def few(per_value, values=(5, 6, 7, 8)):
    return [card for value in values for card in [one for one in deck() if one.value == value][:per_value]]


@cache
def whole(ink="colour"):
    document = kit_document(BrickKit(deck()), KIT_PARTS, replace(OPTIONS, ink=ink))
    return document, Printed(document)


def drawn(rows, value=5):
    """The cards show a value without proving it again."""
    return Solution(Shape.from_rows(rows, "test"), tuple(Brick(row, 0, 1) for row in range(value)))


def below_header(document, printed, per_mm=20):
    """The first card's dark pixels under its header, upright and cropped to them."""
    spot = document.cards[0].front
    picture = printed.pixels(spot.page, per_mm, spot.box.inset(0.6)).convert("L")
    if picture.width > picture.height:
        picture = picture.rotate(90 if printed.letters(spot.page)[0][4] == 90 else -90, expand=True)
    dark = picture.point(lambda level: 255 * (level < 140))
    has_ink = [bool(dark.crop((0, y, dark.width, y + 1)).getbbox()) for y in range(dark.height)]
    top = [next(run) for inked, run in groupby(range(dark.height), has_ink.__getitem__) if inked][-1]
    shape = dark.crop((0, top, dark.width, dark.height))
    return shape.crop(shape.getbbox())


def test_the_kit_has_every_card_and_paper_comes_before_card():
    document, printed = whole()
    names = Counter(card.name for card in document.cards)
    shapes = {f"{value}-{number}": 1 for value in range(5, 9) for number in range(1, 37)}
    assert names == {**shapes, "rule": 10, "your-rule": 1, "score": 10}
    assert list(printed.bookmarks().items()) == [
        ("Contents", 1),
        ("Rules", 2),
        ("Bricks to gather", 5),
        ("Answers", 6),
        ("144 shape cards", 9),
        ("Rule and score cards", 25),
        ("Paper bricks", 28),
    ]
    assert not document.warnings


def test_rules_and_scores_have_their_points():
    document, printed = whole()
    for name, wanted in (("rule", "1122223333"), ("score", "1122223333")):
        corners = [card.front for card in document.cards if card.name == name]
        assert "".join(printed.text(at.page, (*at.box[:2], 14, 14)) for at in corners) == wanted


def test_the_contents_and_the_rules_give_credit():
    _, printed = whole()
    for page in (1, 2, 4):
        assert "Luca Bellini" in printed.text(page)
        assert "not connected" in printed.text(page)


def test_the_answers_name_every_card():
    _, printed = whole()
    assert {card.shape.name for card in deck()} <= set(" ".join(map(printed.text, (6, 7, 8))).split())


def test_low_ink_is_under_a_third():
    assert whole("low")[1].ink() < whole()[1].ink() / 3


def test_black_and_white_is_grey_and_each_value_has_its_own_symbol():
    document = kit_document(BrickKit(few(1)), KIT_PARTS, replace(OPTIONS, ink="bw"))
    printed = Printed(document)
    assert printed.is_grey()
    spots = [card.front for card in document.cards[:4]]
    marks = [
        printed.pixels(at.page, 4, (at.box.x + 14, at.box.y + 3, 9, 9)).convert("1", dither=0) for at in spots
    ]
    for one, other in combinations(marks, 2):
        assert ImageChops.difference(one, other).histogram()[255] > 100


@pytest.mark.parametrize(("system", "pitch", "row", "stud"), MEASURES)
def test_pitch_and_row_height_on_the_rendered_card(system, pitch, row, stud):
    document = cards_document([drawn(["#..", "##.", "###"])], Look(system), replace(OPTIONS, ink="bw"))
    shape = below_header(document, Printed(document))
    assert shape.width / 20 == pytest.approx(3 * pitch, abs=0.1)
    assert shape.height / 20 == pytest.approx(3 * row + stud, abs=0.1)
    for step in range(3):
        y, x = round((stud + (step + 0.5) * row) * 20), round((step + 0.93) * pitch * 20)
        assert shape.crop((0, y, shape.width, y + 1)).getbbox()[2] / 20 == pytest.approx(
            (step + 1) * pitch, abs=0.1
        )
        top = shape.crop((x, 0, x + 1, shape.height)).getbbox()[1]
        assert (shape.height - top) / 20 == pytest.approx((3 - step) * row, abs=0.1)


@pytest.mark.parametrize(
    ("system", "size"),
    [
        (LEGO, None),
        (DUPLO, None),
        (CUBES, None),
        (LEGO, Size(41, 63)),
        (LEGO, Size(60, 84.9)),
        (LEGO, Size(28, 46.5)),
        (LEGO, Size(188, 248.1)),
        (CUBES, Size(104, 176)),
    ],
)
def test_the_largest_shape_fits_its_card_clear_of_the_header(system, size):
    studs, rows = system.largest(size or system.card)
    largest = drawn(["#" * studs] * rows)
    document = cards_document([largest], Look(system), replace(OPTIONS, ink="bw", card_size=size))
    printed = Printed(document)
    shape = below_header(document, printed, 8)
    assert (shape.width / 8, shape.height / 8) == pytest.approx(system.size(largest.shape), abs=0.3)
    assert printed.smallest_text() >= 5.99


def test_every_shape_has_the_same_back():
    document = cards_document(few(9), Look(), replace(OPTIONS, backs="duplex"))
    printed = Printed(document)
    # A sheet for each value. Backs at one place on their sheets fall on the same pixels.
    for place in (0, 4, 8):
        backs = [printed.pixels(card.back.page, 2, card.back.box) for card in document.cards[place::9]]
        assert len(backs) == 4
        assert len(backs[0].getcolors(100_000)) > 10
        assert len({back.tobytes() for back in backs}) == 1


def test_show_bricks_adds_joints():
    plain, jointed = (
        Printed(cards_document(few(1), Look(show_bricks=show), OPTIONS)) for show in (False, True)
    )
    assert jointed.ink() > plain.ink()


@pytest.mark.parametrize(
    ("paper", "code", "mode"), [("a4", "en", "teams"), ("letter", "es", "sprint"), ("a5", "es", "teams")]
)
def test_ink_keeps_inside_the_margin_and_text_is_readable(paper, code, mode):
    options = PrintOptions(language(code), paper=PAPERS[paper])
    printed = Printed(kit_document(BrickKit(few(1), mode=mode), KIT_PARTS, options))
    assert printed.outside_margin() == []
    assert printed.smallest_text() >= 5.99


@pytest.mark.parametrize("paper", ["a5", "a3"])
def test_bricks_to_gather_and_paper_bricks_are_true_size_on_any_paper(paper):
    options = replace(OPTIONS, paper=PAPERS[paper])
    document = kit_document(BrickKit((), BrickSet((3, 3))), ["bricks"], options)
    printed = Printed(document)
    red, _, blue = printed.pixels(1, 5).split()
    red_bricks = ImageChops.subtract(red, blue).point(lambda level: 255 * (150 < level < 175))
    y = max(range(red.height), key=lambda y: red_bricks.crop((0, y, red.width, y + 1)).histogram()[255])
    row = printed.inked(1, 10, Box(0, y / 5, options.paper.width, 0.5))
    assert row.width == pytest.approx(2 * 24 + 4, abs=0.25)
    last = printed.pages[-1]
    assert "Any others are spares" in printed.text(last)
    red, _, blue = printed.pixels(last, 5, Box(0, 0, 55, 45)).split()
    top = ImageChops.subtract(red, blue).point(lambda level: 255 * (150 < level < 175)).getbbox()[1] / 5
    strip = printed.inked(last, 10, Box(0, top - 1, 55, 11.5))
    assert (strip.width, strip.height) == pytest.approx((48, 9.6), abs=0.25)


@pytest.mark.parametrize("code", ["en", "es"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rules_leave_no_stray_page(paper, code):
    options = PrintOptions(language(code), paper=PAPERS[paper])
    for mode, pages in (("teams", 3), ("sprint", 1)):
        assert len(kit_document(BrickKit(deck(), mode=mode), ["rules"], options).pages) == pages


def test_the_rules_follow_the_values_and_the_deck():
    text = Printed(kit_document(BrickKit(few(18, (5, 7))), ["rules"], OPTIONS)).all_text
    assert "each value (5 or 7)" in text
    assert "4 to 6 players" in text
    assert "After 6 rounds" in text


@pytest.mark.parametrize(
    ("per_value", "cover", "rules", "code"),
    [(9, "2 to 4", "How to play: Sprint", "teams-cannot-deal"), (15, "2 to 5", "4 to 5", "teams-few-shapes")],
)
def test_a_small_kit_agrees_with_itself(per_value, cover, rules, code):
    document = kit_document(BrickKit(few(per_value, (5,))), KIT_PARTS, OPTIONS)
    printed = Printed(document)
    assert f"{cover} players" in printed.text(1) and rules in printed.text(2)
    assert [found.code for found in document.warnings] == [code]
    assert any(card.name == "rule" for card in document.cards) == (code == "teams-few-shapes")


@pytest.mark.parametrize(("code", "wanted"), [("en", ("glasses", "Rods")), ("es", ("gafas", "barras"))])
def test_the_rules_suit_the_ink_and_the_system(code, wanted):
    options = PrintOptions(language(code), ink="bw")
    text = Printed(kit_document(BrickKit(deck(), look=Look(CUBES)), ["rules"], options)).text(1)
    assert all(word in text for word in wanted) and "*" not in text


def test_a_kit_of_large_cards_says_how_much_card_it_takes():
    (note,) = kit_document(BrickKit(few(27), look=Look(DUPLO)), ["shapes"], OPTIONS).warnings
    assert (note.code, note.values["sheets"]) == ("bricks-much-card", 54)


def test_a_sprint_kit_has_tokens_and_no_rule_cards():
    document = kit_document(BrickKit(few(3), mode="sprint"), KIT_PARTS, OPTIONS)
    printed = Printed(document)
    assert Counter(card.name for card in document.cards if "-" not in card.name) == {"score": 10}
    assert len({card.front.page for card in document.cards}) == 3
    tokens = printed.text(printed.bookmarks()["Point tokens"], (0, 0, 210, 280))
    assert Counter(tokens.replace(" ", "")) == dict.fromkeys("5678", 12)
    assert "takes a token" in printed.text(2)
    assert "Architect" not in printed.all_text


@pytest.mark.parametrize(
    ("mode", "values", "per_value", "codes"),
    [
        ("teams", (5, 6), 11, ["teams-cannot-deal"]),
        ("teams", (5, 6), 12, ["teams-few-shapes"]),
        ("teams", (5, 6), 27, []),
        ("sprint", (5, 6, 7), 3, ["sprint-short"]),
        ("sprint", (5, 6), 5, []),
    ],
)
def test_too_few_shapes_are_noted(mode, values, per_value, codes):
    assert [found.code for found in Play(mode, values, per_value).shortages()] == codes


def test_a_badge_shows_on_every_front():
    def sheets(badge):
        parts = kit_parts(BrickKit(few(1)), ["shapes", "rule-cards", "score-cards"], OPTIONS, badge)
        return bind([sheet for part in parts for sheet in part.sheets], "", OPTIONS)

    plain, badged = sheets(None), sheets(symbol("moon", "pink"))
    without, with_badge = Printed(plain), Printed(badged)
    assert len(badged.cards) == 25
    for card in badged.cards:
        corner = (card.front.box.x + 53, card.front.box.y + 5, 6, 6)
        before, after = (one.pixels(card.front.page, 3, corner) for one in (without, with_badge))
        assert ImageChops.difference(before, after).getbbox()
