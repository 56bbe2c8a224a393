"""Everything that the robot race prints."""

HUE = "teal"
KIT_PARTS = ("rules", "board", "pieces", "dice", "cards", "races")
