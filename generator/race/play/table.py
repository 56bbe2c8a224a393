"""What every player can see: the robots, the pieces still standing, and who must miss a turn.
Plays go in, and change it."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.race.cards import CARDS
from generator.race.moves import Move, take_back
from generator.race.play.course import CLEARED, ROBOT, Course


class Play(NamedTuple):
    """A card, with its letter if it moves the player's robot, or the rival's seat if it is aimed at one."""

    card: str
    letter: str = ""
    rival: int = -1


class Table:
    """A seat is a robot's place among the scenario's robots."""

    __slots__ = ("course", "marks", "misses", "poses", "removed", "trails", "winner")

    def __init__(self, course: Course) -> None:
        self.course = course
        self.poses = course.starts.copy()
        self.trails: list[list[int]] = [[] for _ in self.poses]  # each robot's pose before each of its moves
        self.misses = [0] * len(self.poses)
        self.removed: frozenset[int] = frozenset()
        self.winner: int | None = None
        self.marks = [0] * (course.area + 1)
        for pose in self.poses:
            self.marks[pose >> 2] = ROBOT

    def situation(self, pose: int) -> int:
        first, second = self.course.ahead[pose]
        return pose * 16 + self.marks[first] * 4 + self.marks[second]

    def rivals(self, seat: int) -> list[int]:
        return [rival for rival in range(len(self.poses)) if rival != seat]

    def can_go_back(self, seat: int) -> bool:
        if not self.trails[seat]:
            return False
        earlier = self.trails[seat][-1]
        taken = earlier >> 2 != self.poses[seat] >> 2 and self.marks[earlier >> 2] & ROBOT
        pose = self.course.pose(earlier)
        return isinstance(take_back(pose, [pose.square] if taken else []), Move)

    def playable(self, seat: int, cards: Iterable[str]) -> list[Play]:
        """Every way that the rules allow these cards to be played."""
        letters = self.course[self.situation(self.poses[seat])]
        plays = []
        for card in cards:
            if card == "double":
                plays.append(Play(card))
            elif card == "block":
                plays += [Play(card, rival=rival) for rival in self.rivals(seat)]
            elif card == "back":
                plays += [Play(card, rival=rival) for rival in self.rivals(seat) if self.can_go_back(rival)]
            else:
                plays += [Play(card, letter) for letter in CARDS[card].letters if letter in letters]
        return plays

    def move(self, seat: int, letter: str) -> None:
        """The letter must be playable."""
        course, marks, before = self.course, self.marks, self.poses[seat]
        first, second = course.ahead[before]  # `situation`, spelt out: this runs on nearly every turn
        after, picked = course[before * 16 + marks[first] * 4 + marks[second]][letter]
        self.trails[seat].append(before)
        self.poses[seat] = after
        marks[before >> 2] -= ROBOT
        marks[after >> 2] += ROBOT
        if picked:
            piece = course.piece_on[after >> 2]
            self.removed |= {piece}
            for square in course.pieces[piece]:
                marks[square] += CLEARED
        if after >> 2 == course.treasure:
            self.winner = seat

    def go_back(self, seat: int) -> None:
        """`can_go_back` must allow it. A piece that the move picked stays off the board."""
        self.marks[self.poses[seat] >> 2] -= ROBOT
        self.poses[seat] = self.trails[seat].pop()
        self.marks[self.poses[seat] >> 2] += ROBOT
