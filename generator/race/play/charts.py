"""What a player works out by looking at the board. A course and the cards to count on go in; how many
cards each pose is from the treasure comes out, with the plays that bring it nearer."""

from collections import deque
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple
from weakref import proxy

from generator.race.board import Scenario, Square
from generator.race.cards import CARD_OF_LETTER, CARDS
from generator.race.play.course import Course
from generator.race.play.table import Play

NO_WAY = 1_000_000
_RARE = 4  # a way to turn is not waited for when another is over this many times as common
_MOST_POSES_KEPT = 2_000_000
_NOTHING: frozenset[int] = frozenset()

Helping = tuple[tuple[str, Play, tuple[Play, ...]], ...]  # best first: a card, its play, and all as good


def route_letters(deck: Mapping[str, int]) -> str:
    """The letters that a player plans with, given how many there are of each card."""
    step = "F" if deck.get("forward") else "2" if deck.get("forward2") else ""
    turns = {card: deck.get(card, 0) for card in ("left", "right", "compass")}
    common = [card for card, count in turns.items() if count and count * _RARE >= max(turns.values())]
    return step + "".join(CARDS[card].letters for card in common)


class View(NamedTuple):
    """The letters to plan with, the pieces that picks took, and the squares of robots to go round."""

    letters: str
    removed: frozenset[int] = _NOTHING
    avoided: frozenset[int] = _NOTHING


class Atlas(dict[View, "Chart"]):
    """The charts of one course, made as they are asked for."""

    def __init__(self, course: Course) -> None:
        self.course = course

    def __missing__(self, view: View) -> "Chart":
        course = self.course
        closed = bytearray(course.area)
        for number, squares in enumerate(course.pieces):
            for square in squares:
                closed[square] = number not in view.removed
        for square in view.avoided:
            closed[square] = True
        distances = [NO_WAY] * (course.area * 4)
        goals = range(course.treasure * 4, course.treasure * 4 + 4)
        for pose in goals:
            distances[pose] = 0
        return self._keep(Chart(self, view, closed, distances, goals))

    def after_pick(self, chart: "Chart", piece: int) -> "Chart":
        """A pick only shortens routes, so the old distances are corrected outwards from the gap."""
        view = chart.view._replace(removed=chart.view.removed | {piece})
        if view in self:
            return self[view]
        closed, ahead = chart.closed.copy(), self.course.ahead
        beside = []
        for square in self.course.pieces[piece]:
            closed[square] = False
            beside += [ahead[pose][0] * 4 + pose % 4 for pose in range(square * 4, square * 4 + 4)]
        beside = [pose for pose in beside if pose < len(chart.distances)]
        beside += [ahead[pose][0] * 4 + pose % 4 for pose in beside if ahead[pose][0] < len(closed)]
        return self._keep(Chart(self, view, closed, chart.distances.copy(), beside))

    def _keep(self, chart: "Chart") -> "Chart":
        if len(self) * len(chart.distances) > _MOST_POSES_KEPT:
            for view in [view for view in self if view.removed or view.avoided]:
                del self[view]
        self[chart.view] = chart
        return chart


class Chart:
    def __init__(
        self, atlas: Atlas, view: View, closed: bytearray, distances: list[int], spread_from: Iterable[int]
    ) -> None:
        self.atlas, self.view, self.closed, self.distances = atlas, view, closed, distances
        self.helping = _Helping(self)
        self._next_turns: dict[int, str] = {}
        scenario = atlas.course.scenario
        arrivals = _arrivals(scenario.width, scenario.height, scenario.treasure, view.letters)
        waiting = deque(spread_from)
        while waiting:
            pose = waiting.popleft()
            cards = distances[pose] + 1
            for before, crossed in arrivals[pose]:
                if cards < distances[before] and not closed[before >> 2] and not closed[crossed]:
                    distances[before] = cards
                    waiting.append(before)

    def next_turns(self, start: int) -> str:
        """Which of L and R can be the next turn on a shortest route."""
        if start not in self._next_turns:
            course, distances, pose = self.atlas.course, self.distances, start
            turns: set[str] = set()
            while True:
                outcomes = course[course.situation(pose, self.view.removed)]
                nearer = {
                    letter: to for letter, (to, _) in outcomes.items() if distances[to] < distances[pose]
                }
                turns.update(nearer)
                if self.view.letters[:1] not in nearer:
                    break
                pose = nearer[self.view.letters[0]]
                if pose in self._next_turns:
                    turns.update(self._next_turns[pose])
                    break
            self._next_turns[start] = "".join(letter for letter in "LR" if letter in turns)
        return self._next_turns[start]


class _Helping(dict[int, Helping]):
    """By situation, the plays that bring the treasure nearer. Of two that gain as much, a plain card comes
    before a help card. Weighing a pick takes another chart, so only the key `~situation` does it."""

    def __init__(self, chart: Chart) -> None:
        self._chart = proxy(chart)  # so that a large chart is freed as soon as it is dropped

    def __missing__(self, key: int) -> Helping:
        chart, atlas, situation = self._chart, self._chart.atlas, max(key, ~key)
        now = chart.distances[situation >> 4]
        ranks: dict[tuple[int, bool], list[Play]] = {}
        for letter, (pose, picked) in atlas.course[situation].items():
            after = atlas.after_pick(chart, atlas.course.piece_on[pose >> 2]) if key < 0 and picked else chart
            if after.distances[pose] < now:
                kind = CARD_OF_LETTER[letter]
                ranks.setdefault((after.distances[pose], kind.is_help), []).append(Play(kind.name, letter))
        found = self[key] = tuple(
            (play.card, play, tuple(plays) if len(plays) > 1 else ())
            for _, plays in sorted(ranks.items())
            for play in plays
        )
        return found


@lru_cache(maxsize=16)
def _arrivals(width: int, height: int, treasure: Square, letters: str) -> list[list[tuple[int, int]]]:
    """On an empty board, for each pose: those that are one card before it, each with the square crossed."""
    course = Course(Scenario(width, height, treasure, ()))
    arrivals: list[list[tuple[int, int]]] = [[] for _ in course.ahead]
    for before, (first, _) in enumerate(course.ahead):
        for after, _picked in course.outcomes(course.situation(before, ()), letters).values():
            arrivals[after].append((before, before >> 2 if before >> 2 == after >> 2 else first))
    return arrivals
