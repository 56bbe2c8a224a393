"""Lengths and sizes that cannot be read."""

from generator.i18n import N_

SENTENCES = {
    "length": N_("“{text}” is not a length. Write it as 30mm, 2.5cm or 1in."),
    "length-too-long": N_("“{text}” is too long. The most is {most} mm."),
    "size": N_("“{text}” is not a size. Use {names}, or give width and height, as in 100x150mm."),
}
