"""Where cards and their backs land, read from the finished PDF."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from generator.drawing.document import Card
from generator.drawing.sketch import Sketch
from generator.drawing.text import Style
from generator.errors import InputError
from generator.sheets.card_sheets import card_grid, card_sheets
from generator.sheets.options import PrintOptions
from generator.sheets.sheet import Sheet, bind
from generator.units import CARD_SIZES, PAPERS, Size
from tests.paper import Printed

OPTIONS = PrintOptions()
# Letters that no footer has. A front and its back carry the same one, off centre towards the card's top.
LETTERS = "БГДЖЗИЛПФЦЧШЩЪЫЬЭЮЯΓΔΘΛΞΠΣΦΨΩ"
ABOVE_CENTRE = 9


def face(size, letter, fill=None):
    sketch = Sketch(*size)
    sketch.rect(sketch.box.inset(-20), fill=fill)
    (run,) = OPTIONS.typesetter.label(letter, 0, 0, Style(10))
    sketch.add([replace(run, x=size.width / 2, y=size.height / 2 - ABOVE_CENTRE)])
    return sketch.done()


def printed(cards, options):
    document = bind(card_sheets(cards, "Cards", options), "Cards", options)
    return document, Printed(document)


def found(paper, page):
    """Each card's letter, with its place and the way that its top points."""
    ups = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}
    return {letter: (x, y, ups[turn]) for letter, x, y, _, turn in paper.letters(page) if letter in LETTERS}


papers = st.sampled_from([*PAPERS.values(), Size(297, 210), Size(200, 300)])
sizes = st.sampled_from([*CARD_SIZES.values(), Size(88, 63), Size(60, 60), Size(100, 150)])
backed = st.lists(st.booleans(), min_size=1, max_size=len(LETTERS)).filter(any)


def deck(size, backs):
    return [
        Card(mark, face(size, mark), face(size, mark) if back else None)
        for mark, back in zip(LETTERS, backs, strict=False)
    ]


@settings(max_examples=120)
@given(
    papers,
    sizes,
    st.sampled_from(["long", "short"]),
    st.sampled_from(["duplex", "manual"]),
    st.sampled_from([0, 3]),
    backed,
)
def test_each_back_is_behind_its_own_front_and_the_same_way_up(paper, size, flip, mode, bleed, backs):
    options = replace(OPTIONS, paper=paper, backs=mode, flip=flip, bleed=bleed)
    document, pdf = printed(deck(size, backs), options)
    sheets = len(pdf.pages) // 2
    about_upright_edge = (paper.height > paper.width) == (flip == "long")
    seen = {}
    for sheet in range(sheets):
        front, reverse = (
            (2 * sheet + 1, 2 * sheet + 2) if mode == "duplex" else (sheet + 1, sheets + sheet + 1)
        )
        fronts = found(pdf, front)
        for letter, (x, y, (right, down)) in found(pdf, reverse).items():
            # Where the back's letter would show if the sheet were held to the light.
            through = (
                (paper.width - x, y, (-right, down))
                if about_upright_edge
                else (x, paper.height - y, (right, -down))
            )
            assert through[:2] == pytest.approx(fronts[letter][:2], abs=0.05)
            assert through[2] == fronts[letter][2]
            seen[letter] = reverse
    assert seen == {card.name: card.back.page for card in document.cards if card.back}
    assert len(seen) == sum(backs)


@given(papers, st.sampled_from([*CARD_SIZES.values(), Size(88, 63)]), backed)
def test_folded_backs_mirror_their_fronts_about_one_line(paper, size, backs):
    options = replace(OPTIONS, paper=paper, backs="fold")
    try:
        document, pdf = printed(deck(size, backs), options)
    except InputError as error:
        assert error.problems[0].code == "card-too-large"
        return
    folds = set()
    for card in document.cards:
        ups = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}
        marks = [
            (x, y, ups[turn]) for letter, x, y, _, turn in pdf.letters(card.front.page) if letter == card.name
        ]
        assert len(marks) == (2 if card.back else 1)
        if card.back:
            (x, y, up), (back_x, back_y, back_up) = marks
            across = abs(y - back_y) < 0.05
            assert across or abs(x - back_x) < 0.05
            assert back_up == ((-up[0], up[1]) if across else (up[0], -up[1]))
            folds.add((across, round((x + back_x if across else y + back_y) / 2 + 0.001, 1)))
    assert len(folds) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("size", "count"), [("poker", 9), ("mini", 18)])
def test_a_sheet_is_filled_in_the_direction_that_holds_more(paper, size, count):
    assert card_grid(CARD_SIZES[size], replace(OPTIONS, paper=PAPERS[paper])).holds == count


@settings(max_examples=25)
@given(
    papers,
    sizes,
    st.sampled_from(["none", "duplex", "fold"]),
    st.sampled_from([0, 1, 3]),
    st.sampled_from([3, 5, 12]),
)
def test_all_ink_is_inside_the_margin(paper, size, backs, bleed, margin):
    options = replace(OPTIONS, paper=paper, backs=backs, bleed=bleed, margin=margin)
    try:
        holds = card_grid(size, options, backs == "fold").holds
    except InputError:
        return
    _, pdf = printed([Card("", face(size, "Ж", "red"), face(size, "Ж", "blue"))] * holds, options)
    assert pdf.outside_margin(margin) == []


@pytest.mark.parametrize("bleed", [0, 3])
def test_a_card_and_its_bleed_measure_true_where_the_document_says(bleed):
    size = CARD_SIZES["poker"]
    document, pdf = printed([Card("", face(size, "Ж", "red"))], replace(OPTIONS, bleed=bleed))
    box, per_mm = document.cards[0].front.box, 20
    around = box.inset(-5)
    red, _, blue = pdf.pixels(1, per_mm, around).split()

    left, top, right, bottom = ImageChops.subtract(red, blue).point(lambda more: more > 30).getbbox()
    hairline = 0.06 * (not bleed)
    measured = (
        around.x + left / per_mm,
        around.y + top / per_mm,
        (right - left) / per_mm,
        (bottom - top) / per_mm,
    )
    assert measured == pytest.approx(tuple(box.inset(hairline - bleed)), abs=0.1)
    assert sorted(box[2:]) == [63, 88]


def test_the_offset_moves_only_the_backs():
    options = replace(OPTIONS, backs="duplex")
    cards = deck(CARD_SIZES["poker"], [True])
    (plain, before), (moved, after) = (
        printed(cards, options),
        printed(cards, replace(options, back_offset=(1.5, -2))),
    )
    assert found(before, 1) == found(after, 1)
    (x, y, _), (moved_x, moved_y, _) = found(before, 2)["Б"], found(after, 2)["Б"]
    assert (moved_x - x, moved_y - y) == pytest.approx((1.5, -2), abs=0.01)
    assert moved.cards[0].back.box.x - plain.cards[0].back.box.x == pytest.approx(1.5)


def test_a_single_sided_sheet_gets_a_blank_reverse_only_in_a_two_sided_job():
    options = replace(OPTIONS, backs="duplex")
    text = Sheet(Sketch(*options.paper).done(), "Rules")
    pdf = Printed(
        bind([text, *card_sheets(deck(CARD_SIZES["mini"], [True]), "Cards", options)], "Kit", options)
    )
    assert [pdf.inked(page) is None for page in pdf.pages] == [False, True, False, False]
    assert b"/DuplexFlipLongEdge" in pdf.data
    assert len(bind([text], "Rules", options).pages) == 1


def test_a_card_too_large_names_a_paper_that_would_do():
    with pytest.raises(InputError) as caught:
        card_grid(Size(200, 290), OPTIONS)
    assert caught.value.problems[0].values["paper"] == "a3"


def test_the_footers_ruler_is_50_mm():
    _, pdf = printed(deck(CARD_SIZES["poker"], [False]), OPTIONS)
    ruler = pdf.inked(1, 20, (140, 290.5, 69, 4))
    assert ruler.width == pytest.approx(50.2, abs=0.1)  # with half of each end tick's width


@pytest.mark.parametrize("backs", ["duplex", "manual"])
def test_blank_reverses_count_towards_the_limit_of_pages(backs):
    options = replace(OPTIONS, backs=backs)
    plain = Sheet(Sketch(*options.paper).done(), "Rules")
    with pytest.raises(InputError) as caught:
        bind([plain] * 2500 + [replace(plain, reverse=plain.drawing)], "Kit", options)
    assert caught.value.problems[0].values["pages"] == 5002
