"""The quick search: a board's squares are the bits of an integer. Covered squares go in; every robot's
number of forward and turn cards comes out. It repeats the rules of `moves`, and is tested against them."""

from collections.abc import Iterable

from generator.race.board import Heading, Piece, Scenario, Square


class Bitboard:
    """A scenario's size, treasure and robots. Its pieces are not kept: pass `lengths` what they cover."""

    def __init__(self, scenario: Scenario) -> None:
        self.stride = scenario.width + 1  # a spare column, so that no step wraps round the edge
        self.everywhere = sum(
            ((1 << scenario.width) - 1) << self.stride * row for row in range(scenario.height)
        )
        self._treasure = self.mask([scenario.treasure])
        headings = list(Heading)
        self._starts = [
            (headings.index(robot.heading), self.mask([robot.start])) for robot in scenario.robots
        ]

    def mask(self, squares: Iterable[Square]) -> int:
        bits = 0
        for column, row in squares:
            bits |= 1 << row * self.stride + column
        return bits

    def cover(self, pieces: Iterable[Piece]) -> int:
        return self.mask(square for piece in pieces for square in piece.squares)

    def lengths(self, covered: int) -> tuple[int | None, ...]:
        """In the order of the scenario's robots; None where there is no path."""
        free, stride = self.everywhere & ~covered, self.stride
        found: list[int | None] = [None] * len(self._starts)
        # For each heading, the squares from which `cards` cards or fewer reach the treasure.
        reached = (self._treasure,) * 4
        cards = 0
        while None in found:
            north, east, south, west = before = reached
            upright, sideways = north | south, east | west
            reached = (
                north | sideways | north << stride & free,
                east | upright | east >> 1 & free,
                south | sideways | south >> stride & free,
                west | upright | west << 1 & free,
            )
            if reached == before:
                break
            cards += 1
            for robot, (heading, start) in enumerate(self._starts):
                if reached[heading] & start and found[robot] is None:
                    found[robot] = cards
        return tuple(found)


def shortest_lengths(scenario: Scenario) -> dict[str, int | None]:
    """Each robot's fewest forward and turn cards by colour, or None where it has no path."""
    board = Bitboard(scenario)
    lengths = board.lengths(board.cover(scenario.pieces))
    return {robot.colour: length for robot, length in zip(scenario.robots, lengths, strict=True)}
