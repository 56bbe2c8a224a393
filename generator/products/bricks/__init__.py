"""Everything that the brick game prints."""

from generator.i18n import N_

GAME = N_("Say It, Stack It!")
HUE = "blue"
KIT_PARTS = ("rules", "shapes", "rule-cards", "score-cards", "bricks", "answers")
MODES = ("teams", "sprint")
