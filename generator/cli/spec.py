"""What a command is: its arguments, its options and the function that runs it. Help is made from this too."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from generator.i18n import N_
from generator.settings.choices import choice, choices, whole_number

Read = Callable[[str, str], Any]  # an option's name and what was typed, to its value
Handler = Callable[..., int | None]  # a Job and the values by key, to an exit status


@dataclass(frozen=True)
class Argument:
    key: str
    metavar: str
    help: str
    required: bool = True
    many: bool = False


@dataclass(frozen=True)
class Option:
    """Without a `metavar` it is a flag. `--on/--off` is a flag that is None where neither is given."""

    name: str
    help: str
    metavar: str = ""
    default: str | None = None
    read: Read | None = None
    suggestions: Sequence[str] = ()
    short: str = ""
    many: bool = False
    rename: str = ""  # where the name is a Python keyword

    @property
    def key(self) -> str:
        return self.rename or self.name.partition("/")[0].removeprefix("--").replace("-", "_")

    def value(self, typed: Any) -> Any:
        typed = self.default if typed is None else typed
        return self.read(self.name, typed) if self.read and typed is not None else typed


def number_option(name: str, help: str, least: int, most: int, default: int | None = None) -> Option:
    typed = None if default is None else str(default)
    return Option(name, help, "N", typed, partial(whole_number, least=least, most=most))


def choice_option(name: str, help: str, names: Sequence[str], default: str | None = None) -> Option:
    return Option(name, help, "|".join(names), default, partial(choice, names=names), names)


def parts_option(names: Sequence[str], help: str, name: str = "--only") -> Option:
    """Some of `names`, with commas between them. None where it is not given."""
    return Option(name, help, N_("PARTS"), read=partial(choices, names=names), suggestions=names)


@dataclass(frozen=True)
class Command:
    path: str  # such as "race kit"
    help: str
    example: str
    run: Handler
    arguments: tuple[Argument, ...]
    options: tuple[Option, ...]
    prints: bool  # whether it takes the print options


def command(
    path: str, help: str, example: str, *parameters: Argument | Option, prints: bool = False
) -> Callable[[Handler], Command]:
    arguments = tuple(parameter for parameter in parameters if isinstance(parameter, Argument))
    options = tuple(parameter for parameter in parameters if isinstance(parameter, Option))
    return lambda run: Command(path, help, example, run, arguments, options, prints)
