"""PrintOptions in; what to tell the person at the printer out."""

from generator.drawing.document import Backs
from generator.sheets.options import PrintOptions


def flip_edge(options: PrintOptions) -> str:
    say = options.language.say
    return say("long edge") if options.flip == "long" else say("short edge")


def printing_advice(backs: Backs, options: PrintOptions) -> str:
    say = options.language.say
    edge = flip_edge(options)
    if backs == "manual":
        return say(
            "Print the fronts at 100% (“actual size”). Turn the sheets over on their {edge}, "
            "and print the backs on them in the same order.",
            edge=edge,
        )
    if backs == "duplex":
        return say("Print at 100% (“actual size”), on both sides, flipping on the {edge}.", edge=edge)
    if backs == "fold":
        return say(
            "Print at 100% (“actual size”), on one side. Fold each sheet of cards on its dashed line "
            "and glue it before you cut."
        )
    return say("Print at 100% (“actual size”), on one side.")
