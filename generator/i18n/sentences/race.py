"""The robot race: its words, its broken rules, and scenarios, codes and programs that cannot be read."""

from generator.i18n import N_

TERMS = {
    "red": N_("red"),
    "blue": N_("blue"),
    "green": N_("green"),
    "yellow": N_("yellow"),
    "stone": N_("stone"),
    "sign": N_("no-entry sign"),
    "fence": N_("fence"),
    "north": N_("north"),
    "east": N_("east"),
    "south": N_("south"),
    "west": N_("west"),
    "forward": N_("Forward"),
    "left": N_("Turn left"),
    "right": N_("Turn right"),
    "pick": N_("Pick"),
    "jump": N_("Jump"),
    "compass": N_("Compass"),
    "forward2": N_("Forward x2"),
    "block": N_("Block"),
    "back": N_("Step back"),
    "double": N_("Double turn"),
}
