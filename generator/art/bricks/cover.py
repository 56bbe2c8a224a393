"""The two children on their own, and the wide scene that opens the kit."""

from functools import cache

from generator.art.bricks.children import Arm, Child
from generator.art.bricks.pen import Pen, scallops
from generator.art.bricks.props import ARCH, arrow, bubble, hourglass, sparkle, stand
from generator.art.bricks.scenes import HANGING, HOLDING, draw_arms_and_card
from generator.drawing import outlines
from generator.drawing.items import Drawing
from generator.drawing.sketch import scaled

_FIGURE = 0.3  # millimetres in each unit
_GIRAFFE = ("...yyy", "...r..", "g..y..", "rrrr..", "y..y..", "b..b..")
_DUCK = (".yy...", "rrr..g", ".bbbbb", "..yyy.")
_GROUND = 172


@cache
def architect() -> Drawing:
    """Standing, with her card. 42 by 51 mm."""
    pen = Pen(140, 170)
    child = Child("architect", 60, 75, 1, "talk", HOLDING, Arm((42, 32), (50, 12), "point"), 4)
    child.draw_standing(pen)
    draw_arms_and_card(pen, child)
    return scaled(pen.done(), _FIGURE)


@cache
def builder() -> Drawing:
    """Standing, with a brick, and facing the Architect on his left. 42 by 51 mm."""
    pen = Pen(140, 170)
    child = Child("builder", 88, 75, 1, "joy", HANGING, Arm((42, 34), (48, 14), "grip"), 4, True)
    child.draw_standing(pen)
    stand(pen, ("yy",), 22, 76, 1, -14)
    child.draw_arms(pen)
    return scaled(pen.done(), _FIGURE)


@cache
def cover() -> Drawing:
    """190 by 70 mm."""
    pen = Pen(513, 189, 1.1)
    _landscape(pen)
    stand(pen, _GIRAFFE, 55, _GROUND, 0.95, marked=False)
    _eye(pen, 74, 77)
    stand(pen, _DUCK, 467, _GROUND, 0.85, marked=False)
    _eye(pen, 451, 118)
    girl = Child("architect", 150, 87, 1, "talk", HOLDING, Arm((36, 38), (48, 28), "point", twist=10), 5)
    boy = Child(
        "builder",
        330,
        87,
        1,
        "joy",
        Arm((-44, 30), (-50, 10), "cheer", -50),
        Arm((42, 34), (52, 18), "grip"),
        5,
        True,
    )
    for child in (girl, boy):
        child.draw_standing(pen)
    stand(pen, ARCH[1:], 250, _GROUND + 6, 1.3)
    stand(pen, ARCH[:1], 252, 112, 1.3, -12)
    pen.detail("M239 119 v3 M251 117 v5")
    pen.centre(hourglass(0.75), 394, 146, 0.75)
    draw_arms_and_card(pen, girl)
    boy.draw_arms(pen)
    bubble(pen, (204, 12, 66, 44), (194, 72), 14)
    stand(pen, ("yy",), 226, 44, 0.85)
    arrow(pen, (254, 23), (254, 28), (254, 35))
    for x, y, size in ((286, 72, 0.7), (96, 40, 0.9), (420, 92, 0.9), (20, 92, 0.7)):
        pen.centre(sparkle(), x, y, size)
    return scaled(pen.done(), 190 / pen.width)


def _eye(pen: Pen, x: float, y: float) -> None:
    pen.ball(x, y, 4.8, "white")
    pen.circle(x + 0.6, y, 2.3, fill="ink")


def _landscape(pen: Pen) -> None:
    scenery = Pen()
    scenery.rect(pen.box, fill="blue-tint")
    scenery.circle(470, 40, 30, fill="yellow-tint")
    scenery.circle(470, 40, 21, fill="yellow-soft")
    for x, y, across in ((48, 34, 26), (428, 54, 24)):
        scenery.path(scallops(x, y, across, 8, 7), fill="white")
    scenery.path("M0 140 Q70 96 170 136 T350 130 T513 126 V189 H0Z", fill="green-tint")
    scenery.path("M0 166 Q256 148 513 166 V189 H0Z", fill="green-soft")
    pen.inside(outlines.rectangle(pen.box, 14), scenery.done())
