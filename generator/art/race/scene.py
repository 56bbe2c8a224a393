"""The kit's cover: the four robots racing along a beach to the treasure, in millimetres."""

from functools import cache

from generator.art.race.brush import Brush, around, block, disc
from generator.art.race.ground import TRINKETS, trinket
from generator.art.race.objects import fence, sign, stone, treasure
from generator.art.race.robots import robot_side
from generator.drawing import outlines
from generator.drawing.items import Drawing

_WIDTH, _HEIGHT = 190, 70
_LINE = 0.6


@cache
def cover() -> Drawing:
    scene = Brush(_WIDTH, _HEIGHT, _LINE)
    _landscape(scene)
    _race(scene)
    framed = Brush(_WIDTH, _HEIGHT, _LINE)
    framed.within(block(_LINE / 2, _LINE / 2, _WIDTH - _LINE, _HEIGHT - _LINE, 6), scene)
    return framed.done()


def _landscape(scene: Brush) -> None:
    scene.rect(scene.box, fill="blue-tint")
    for degrees in range(0, 360, 30):
        ray = [around((164, 44), 70, degrees + turn) for turn in (0, 14)]
        scene.polygon((164, 44), *ray, fill="white")
    for x, y in ((8, 12), (52, 9), (112, 13)):
        scene.path(f"M{x} {y}a3 3 0 0 1 2 -5a5 5 0 0 1 9.5 -1a3.4 3.4 0 0 1 4 6Z", fill="white")
    scene.rect((0, 24, _WIDTH, 20), fill="teal-soft")
    for x, y in ((4, 28), (42, 27), (70, 29), (108, 27.5), (138, 28)):
        scene.mark(f"M{x} {y}q1.5 1.5 3 0q1.5 1.5 3 0", "white")
    scene.flat("M-2 36C20 29 44 31 70 35S120 35 140 32S178 28 192 31V72H-2Z", "sand-field")
    scene.path("M-2 56C30 48 60 58 96 56S140 48 166 52V62C130 60 120 70 84 69S30 64 -2 70Z", fill="sand-soft")
    _palm(scene)
    for index, (x, y) in enumerate(((6, 45), (46, 66), (90, 66), (141, 41), (150, 66), (184, 64), (70, 41))):
        scene.centre(trinket(index % TRINKETS), x, y, 0.06)


def _palm(scene: Brush) -> None:
    scene.solid("M180 40Q184 26 179 12H182Q189 26 186 40Z", "wood", 1)
    scene.mark("M182 33h4.5M182 26h4.3M181 19h3.7")
    leaf = Brush(40, 40, _LINE)
    leaf.solid("M20 20C24 12 34 13 38 22L33 20.5L32 22L28 20L26 21.5Z", "green", 0.9)
    frond = leaf.done()
    for turn, mirror in ((-35, False), (40, True), (20, False), (-25, True), (5, True)):
        scene.centre(frond, 180, 11, turn=turn, mirror=mirror)
    for x, y in ((178.5, 13), (182, 13.5)):
        scene.solid(disc(x, y, 2), "wood", 0.6)


def _race(scene: Brush) -> None:
    scene.centre(fence(2), 44, 35, 0.14)
    scene.centre(sign(), 131, 31, 0.17)
    for x, y, across in ((19, 63, 11), (60, 65, 12), (92, 55, 11), (123, 64, 12), (164, 59, 18)):
        scene.path(outlines.ellipse(x, y, across, 1.8), fill="sand-shade")
    scene.centre(stone(1), 92, 48, 0.19)
    for colour, x, y, scale, turn in (
        ("yellow", 19, 46, 0.29, 5),
        ("blue", 62, 47, 0.31, 10),
        ("green", 92, 20, 0.28, 14),
        ("red", 123, 45.5, 0.32, 0),
    ):
        scene.centre(robot_side(colour), x, y, scale, turn)
        scene.mark(f"M{x - 13} {y - 6}h-4M{x - 14} {y - 2.5}h-7M{x - 14} {y + 1}h-4", "muted")
    scene.centre(treasure(), 164, 44, 0.35)
    scene.centre(stone(2), 40, 63, 0.12)
    for x, y, radius in ((146, 24, 3), (158, 19, 2.2), (185, 49, 2.4)):
        scene.sparkle(x, y, radius)
