"""The brick game's art, rendered and measured."""

import io
from functools import partial
from itertools import combinations, groupby

import pytest
from PIL import Image, ImageChops, ImageStat

from generator.art import palette
from generator.art.bricks.cover import architect, builder, cover
from generator.art.bricks.emblems import BACK_HUES, back_pattern, card_back_emblem, score_picture
from generator.art.bricks.joining import joining_figures
from generator.art.bricks.marks import BRICK_COLOURS, value_hue, value_symbol
from generator.art.bricks.props import hourglass
from generator.art.bricks.rules import RULE_PICTURES, rule_picture
from generator.art.bricks.steps import STEP_PICTURES, step_picture
from generator.art.bricks.true_size import brick, build, paper_brick, silhouette
from generator.bricks.shape import Brick, Shape
from generator.bricks.systems import LEGO, SYSTEMS
from generator.drawing.document import Document, Page
from generator.drawing.sketch import Sketch
from generator.writers.png import write_pngs

BORDER = 5
FINE = 20  # pixels in a millimetre
# Stud pitch, row height, stud width and stud height of the real things.
MEASURES = {"lego": (8, 9.6, 4.8, 1.7), "duplo": (16, 19.2, 9.4, 4.4), "cubes": (20, 20, 0, 0)}
WINDOW = Shape.from_rows(["###", "#.#", "###"])
WINDOW_BRICKS = (Brick(0, 0, 3), Brick(1, 0, 1), Brick(1, 2, 1), Brick(2, 0, 3))
PICTURES = {
    **{key: partial(rule_picture, key) for key in RULE_PICTURES},
    **{key: partial(step_picture, key) for key in STEP_PICTURES},
    **{f"{points} points": partial(score_picture, points) for points in (1, 2, 3)},
    **{f"{kind} back": partial(card_back_emblem, kind) for kind in BACK_HUES},
    **{f"joining {index}": lambda index=index: joining_figures()[index] for index in range(4)},
    **{draw.__name__: draw for draw in (architect, builder, cover, hourglass, back_pattern)},
}


def render(drawing, ink="colour", pixels=4):
    sketch = Sketch(drawing.width + 2 * BORDER, drawing.height + 2 * BORDER)
    sketch.place(drawing, BORDER, BORDER)
    png = next(write_pngs(Document("Art", (Page(sketch.done()),), ink=ink), pixels * 25.4))
    return Image.open(io.BytesIO(png)).convert("RGB")


def inked(image):
    return image.convert("L").point(lambda level: 255 * (level < 215))


def extent(image, pixels):
    return [edge / pixels - BORDER for edge in inked(image).getbbox()]


def edges(mask, x=None, y=None):
    """Where ink starts and stops along an upright or a level line, in millimetres."""
    at = round(((y if x is None else x) + BORDER) * FINE)
    line = mask.crop((0, at, mask.width, at + 1) if x is None else (at, 0, at + 1, mask.height))
    lengths = [len(list(run)) for _, run in groupby(line.tobytes())]
    return [sum(lengths[:count]) / FINE - BORDER for count in range(1, len(lengths))]


def colour_at(image, x, y, pixels):
    return image.getpixel((round((x + BORDER) * pixels), round((y + BORDER) * pixels)))


@pytest.mark.parametrize("name", MEASURES)
def test_a_silhouette_has_the_measures_of_real_bricks(name):
    pitch, row, stud_width, stud_height = MEASURES[name]
    mask = inked(render(silhouette(WINDOW, SYSTEMS[name], "teal"), pixels=FINE))
    across = edges(mask, y=stud_height + 1.2 * row)
    assert across == pytest.approx([0, pitch, 2 * pitch, 3 * pitch], abs=0.1)
    between_studs = edges(mask, x=pitch + 0.8)
    assert between_studs == pytest.approx([stud_height + rows * row for rows in range(4)], abs=0.1)
    through_studs = edges(mask, x=1.5 * pitch)
    assert through_studs == pytest.approx([0, stud_height + row, 2 * row, stud_height + 3 * row], abs=0.1)
    if stud_width:
        sides = [(stud + 0.5) * pitch + side * stud_width / 2 for stud in range(3) for side in (-1, 1)]
        assert edges(mask, y=stud_height / 2) == pytest.approx(sides, abs=0.1)


@pytest.mark.parametrize("name", MEASURES)
def test_single_bricks_are_true_size(name):
    pitch, row, _, stud_height = MEASURES[name]
    for draw, height in ((brick, row + stud_height), (paper_brick, row)):
        image = render(draw(3, SYSTEMS[name], "red"), pixels=FINE)
        assert extent(image, FINE) == pytest.approx([0, 0, 3 * pitch, height], abs=0.1)


def test_cells_that_meet_at_a_corner_are_filled_and_their_gaps_are_not():
    shape = Shape.from_rows(["###.", "#.#.", "##.#", ".###"])
    image = render(silhouette(shape, LEGO, "teal"))
    seen = [
        "".join(".#"[colour_at(image, x * 8 + 4, y * 9.6 + 6, 4) != (255, 255, 255)] for x in range(4))
        for y in range(4)
    ]
    assert tuple(seen) == shape.rows


def test_joints_show_only_when_asked_for():
    def lines_crossed(bricks):
        image = render(silhouette(WINDOW, LEGO, "teal", bricks), "bw", FINE)
        return len(edges(image.convert("L").point(lambda level: 255 * (level < 100)), x=4)) // 2

    assert (lines_crossed(None), lines_crossed(WINDOW_BRICKS)) == (2, 4)


def test_touching_bricks_of_an_answer_differ_in_colour():
    image = render(build(WINDOW, LEGO, WINDOW_BRICKS, 0.5), pixels=FINE)
    top, left, right, bottom = (
        colour_at(image, (column * 8 + 1.2) / 2, (row * 9.6 + 4) / 2, FINE)
        for row, column, _ in WINDOW_BRICKS
    )
    assert not {top, bottom} & {left, right}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_stays_within_its_size(name):
    drawing = PICTURES[name]()
    left, top, right, bottom = extent(render(drawing), 4)
    assert min(left, top, drawing.width - right, drawing.height - bottom) >= -0.3


@pytest.mark.parametrize("key", RULE_PICTURES)
def test_a_rule_shows_blue_on_the_left_and_red_on_the_right(key):
    image = render(rule_picture(key))
    for hue, left in (("blue", 0), ("red", image.width * 2 // 3)):
        side = image.crop((left, image.height // 3, left + image.width // 3, image.height))
        counts = {colour: count for count, colour in side.getcolors(side.width * side.height)}
        assert counts.get(tuple(round(part * 255) for part in palette.resolve(hue, "colour")), 0) > 60


@pytest.mark.parametrize(
    ("drawings", "pixels"),
    [
        (lambda: map(rule_picture, RULE_PICTURES), 2),
        (lambda: map(value_symbol, range(2, 10)), 1),
        (lambda: (paper_brick(1, LEGO, colour) for colour in BRICK_COLOURS), 10),
    ],
    ids=["rules", "values", "colours"],
)
def test_pictures_differ_on_a_copier_that_loses_every_grey(drawings, pixels):
    copies = [
        render(drawing, "bw", pixels).convert("L").point(lambda level: 255 * (level < 128))
        for drawing in drawings()
    ]
    for one, other in combinations(copies, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).sum[0] / 255 > 200


def test_a_value_has_a_pip_for_each_brick():
    assert [len(value_symbol(value).items) for value in range(1, 41)] == list(range(1, 41))


def test_every_value_has_a_hue_that_shows_in_black_and_white():
    assert all(palette.resolve(value_hue(value), "bw")[0] < 0.95 for value in range(1, 81))
