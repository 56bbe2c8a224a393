"""Every command, in the order that the help lists them."""

from generator.cli.commands import (
    bricks_check,
    bricks_printing,
    calibrate,
    class_set,
    decks,
    race_check,
    race_fix,
    race_new,
    race_printing,
    race_run,
    race_simulate,
    race_solve,
    race_worksheets,
)
from generator.i18n import N_

GROUPS = {
    "": N_("print-and-play games for the classroom and the table."),
    "race": N_("the robot race, a programming game for 2 to 4 players."),
    "bricks": N_("the brick game, a party game of describing and building."),
}

COMMANDS = (
    race_printing.kit,
    race_new.new,
    race_check.check,
    race_fix.fix,
    race_solve.solve,
    race_run.run,
    race_simulate.simulate,
    race_printing.print_,
    race_printing.board,
    race_worksheets.worksheets,
    bricks_printing.kit,
    bricks_printing.cards,
    bricks_check.check,
    decks.deck,
    decks.templates,
    class_set.class_,
    calibrate.calibrate,
)
