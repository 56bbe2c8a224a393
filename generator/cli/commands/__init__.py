"""Every command that a module here defines, in the order that the help lists them."""

import pkgutil
from importlib import import_module

from generator.cli.spec import Command
from generator.i18n import N_

GROUPS = {
    "": N_("print-and-play games for the classroom and the table."),
    "race": N_("the robot race, a programming game for 2 to 4 players."),
    "bricks": N_("the brick game, a party game of describing and building."),
}

_ORDER = [
    *(
        f"race {name}"
        for name in ("kit", "new", "check", "fix", "solve", "run", "simulate", "print", "board")
    ),
    *(
        "race worksheets",
        "bricks kit",
        "bricks cards",
        "bricks check",
        "deck",
        "templates",
        "class",
        "calibrate",
    ),
]
_MODULES = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
_FOUND = {
    value.path: value for module in _MODULES for value in vars(module).values() if isinstance(value, Command)
}

COMMANDS = tuple(_FOUND[path] for path in _ORDER if path in _FOUND)
