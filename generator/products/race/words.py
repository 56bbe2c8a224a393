"""Programs, pieces and cards in words, for pages and the terminal alike."""

from generator.i18n import N_, Language
from generator.race.bitboard import shortest_lengths
from generator.race.board import Heading, Piece, Scenario
from generator.race.cards import CARD_OF_LETTER

GAME = N_("Robot Race")

CARD_EFFECTS = {
    "forward": N_("Move one square ahead."),
    "left": N_("Turn a quarter to the left, on the spot."),
    "right": N_("Turn a quarter to the right, on the spot."),
    "pick": N_("Remove the stone or fence ahead and step there."),
    "jump": N_("Jump over a stone, a fence or a robot."),
    "compass": N_("Turn to face any way you like."),
    "forward2": N_("Move two free squares ahead."),
    "block": N_("A rival misses their next turn."),
    "back": N_("A rival takes back their last move."),
    "double": N_("Play two more cards now."),
}

# The letters for forward, left, right and west. `race.programs` must be able to read each language's.
_LETTERS = N_("FLRW")


def program_letters(program: str, language: Language) -> str:
    return program.translate(str.maketrans(_LETTERS, language.translate(_LETTERS)))


def card_words(letter: str, language: Language) -> str:
    name = language.term(CARD_OF_LETTER[letter].name)
    return f"{name} ({language.term(Heading(letter).word)})" if letter in Heading.__members__ else name


def program_key(program: str, language: Language) -> str:
    """What each letter of the program stands for."""
    used = [letter for letter in CARD_OF_LETTER if letter in program]
    return " · ".join(
        f"{program_letters(letter, language)} = {card_words(letter, language)}" for letter in used
    )


def squares_of(piece: Piece) -> str:
    """`C4`, or `D2–F2`."""
    names = [square.name for square in piece.squares]
    return f"{names[0]}–{names[-1]}" if len(names) > 1 and piece.is_straight else "+".join(names)


def lengths_line(scenario: Scenario, language: Language) -> str:
    lengths = shortest_lengths(scenario)
    first, *others = set(lengths.values())
    if first is not None and not others:
        if scenario.is_puzzle:
            return language.count(
                "The shortest program has {count} card.", "The shortest program has {count} cards.", first
            )
        return language.count(
            "Every robot needs at least {count} card.", "Every robot needs at least {count} cards.", first
        )
    each = [
        f"{language.term(colour)} {length or language.say('no path')}" for colour, length in lengths.items()
    ]
    return language.say("Cards needed: {each}.", each=", ".join(each))
