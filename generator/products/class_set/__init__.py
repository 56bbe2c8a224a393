"""Everything that one lesson needs, for a whole class."""

PARTS = ("kits", "races", "worksheets", "teacher")
GAMES = ("race", "bricks", "both")
DIFFICULTIES = ("easy", "medium", "hard")  # those that make every table's race equally hard
