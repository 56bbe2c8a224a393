"""The options that commands share. A Job reads these, not the command."""

from generator.cli.spec import Command, Option
from generator.i18n import N_, language_codes
from generator.units import CARD_SIZES, PAPERS

LANGUAGE = Option(
    "--lang",
    N_("The language of pages and messages. By default, the system's."),
    "|".join(language_codes()),
    suggestions=language_codes(),
)
EVERYWHERE = (
    LANGUAGE,
    Option("--seed", N_("The same seed makes the same result again. By default, a new one."), "N"),
    Option("--json", N_("Give the result as JSON, for other programs.")),
)

OUTPUT = Option(
    "--output",
    N_("The file to write: .pdf, or .svg or .png for a file a page. By default, a PDF in output/."),
    N_("FILE"),
    short="-o",
)


def _named(name: str, help: str, *names: str) -> Option:
    return Option(name, help, "|".join(names), suggestions=names)


PRINTING = (
    Option(
        "--paper",
        N_("a4 (the default), letter, a3, a5, legal, or as in 200x300mm."),
        N_("SIZE"),
        suggestions=[*PAPERS],
    ),
    _named(
        "--ink",
        N_("Full colour (the default), little ink, or black and white to photocopy."),
        "colour",
        "low",
        "bw",
    ),
    Option(
        "--card-size",
        N_("mini, bridge, poker, tarot, a7, a6, or as in 100x150mm. By default, the deck's own."),
        N_("SIZE"),
        suggestions=[*CARD_SIZES],
    ),
    _named(
        "--backs",
        N_("Card backs: none, on both sides of the sheet, to fold and glue, or in a second file."),
        *("none", "duplex", "fold", "manual"),
    ),
    _named(
        "--flip",
        N_("The edge that the printer turns the paper on. By default, the long one."),
        "long",
        "short",
    ),
    Option("--back-offset", N_("Millimetres to move the backs right and down, as in 1,-0.5."), "X,Y"),
    Option("--bleed", N_("Extra colour round each card, to cut off. By default, 0mm."), N_("LENGTH")),
    Option("--margin", N_("The edge of the paper that stays blank. By default, 5mm."), N_("LENGTH")),
    Option("--font", N_("A TrueType font of your own, such as a school handwriting."), N_("FILE")),
)
FOR_CARDS = tuple(option for option in PRINTING if option.name in {"--card-size", "--backs", "--bleed"})


def own_options(command: Command) -> tuple[Option, ...]:
    """The command's, and `-o` if it prints and has none of its own."""
    has_output = any(option.name == OUTPUT.name for option in command.options)
    return (*command.options, OUTPUT) if command.prints and not has_output else command.options


def all_options(command: Command) -> tuple[Option, ...]:
    return (*own_options(command), *(PRINTING if command.prints else ()), *EVERYWHERE)
