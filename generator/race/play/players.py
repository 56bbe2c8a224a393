"""The sensible player. The table and the player's own hand go in; a card to play, or cards to discard,
come out. docs/fairness.md gives the policy in words."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from generator.race.play.charts import NO_WAY, Chart, View, route_letters
from generator.race.play.course import ROBOT, ROBOTS_AHEAD
from generator.race.play.game import HAND, MOST_DISCARDS, Chance, Choice
from generator.race.play.table import Play, Table

_TACTICS = frozenset({"block", "back", "double"})
_DOUBLE = Play("double")
_THREAT = 2  # a rival this few cards from the treasure is worth a turn to stop
_PATIENCE = 2  # turns behind a robot before looking for a way round it

_Thing = TypeVar("_Thing")


def _worth(wanted: Sequence[str], unwanted: Sequence[str]) -> dict[str, int]:
    worst_first = (
        *unwanted,
        "back",
        "block",
        "pick",
        "jump",
        "forward",
        *wanted,
        "compass",
        "forward2",
        "double",
    )
    return {card: rank for rank, card in enumerate(worst_first)}


# By the turns that the route needs next. Where left and right are worth the same, a coin picks the order.
_EITHER = ("left", "right"), ("right", "left")
_WORTH = {
    "": [_worth((), turns) for turns in _EITHER],
    "L": [_worth(["left"], ["right"])],
    "R": [_worth(["right"], ["left"])],
    "LR": [_worth(turns, ()) for turns in _EITHER],
}


class Sensible:
    """One seat in one game. With `keeps_hand`, the deck is so small that every card played is drawn again."""

    __slots__ = ("avoided", "chance", "chart", "keeps_hand", "removed", "seat", "table", "waited")

    def __init__(self, table: Table, seat: int, chart: Chart, chance: Chance, keeps_hand: bool) -> None:
        self.table, self.seat, self.chart, self.chance = table, seat, chart, chance
        self.keeps_hand = keeps_hand
        self.removed = chart.view.removed
        self.avoided = chart.view.avoided
        self.waited = 0

    def choose(self, hand: list[str]) -> Choice:
        table = self.table
        if table.removed is not self.removed or self.avoided or self.keeps_hand:
            self._look_again(hand)
        situation = table.situation(table.poses[self.seat])
        step = self._best_step(situation, hand)
        if step is None:
            return self._without_a_step(situation, hand)
        self.waited = 0
        return step if _TACTICS.isdisjoint(hand) else self._tactic(situation, step, hand) or step

    def _without_a_step(self, situation: int, hand: list[str]) -> Choice:
        discards = MOST_DISCARDS
        if situation & ROBOTS_AHEAD and self._is_held_up(situation):
            self.waited += 1
            if self.waited < _PATIENCE or not self._go_round():
                discards = 1  # the hand may be good, once the way is clear
            elif step := self._best_step(situation, hand):
                return step
        return self._attack(hand, NO_WAY) or self._least_useful(hand)[:discards]

    def _look_again(self, hand: list[str]) -> None:
        """Brings the chart up to date with picked pieces and with robots that have moved out of the way."""
        table, chart = self.table, self.chart
        if self.keeps_hand:  # so the route is planned with the cards that were dealt
            self.keeps_hand = False
            chart = chart.atlas[View(route_letters(Counter(hand)))]
        if self.avoided and not self.avoided <= {
            table.poses[rival] >> 2 for rival in table.rivals(self.seat)
        }:
            self.avoided = frozenset()
            chart = chart.atlas[View(chart.view.letters, table.removed)]
        for piece in table.removed - chart.view.removed:
            chart = chart.atlas.after_pick(chart, piece)
        self.chart, self.removed = chart, table.removed

    def _best_step(self, situation: int, hand: list[str]) -> Play | None:
        for card, play, equals in self.chart.helping[~situation if "pick" in hand else situation]:
            if card in hand:
                return self._any([play for play in equals if play.card in hand]) if equals else play
        return None

    def _is_held_up(self, situation: int) -> bool:
        """Whether a robot stops the step forward that the route needs."""
        step, chart = self.chart.view.letters[:1], self.chart
        return step not in self.table.course[situation] and any(
            play.letter == step for _, play, _ in chart.helping[situation & ~ROBOTS_AHEAD]
        )

    def _go_round(self) -> bool:
        """Takes a route that avoids the robots ahead, if there is one, for as long as they stay there."""
        table, pose = self.table, self.table.poses[self.seat]
        robots = [square for square in table.course.ahead[pose] if table.marks[square] & ROBOT]
        chart = self.chart.atlas[self.chart.view._replace(avoided=self.avoided.union(robots))]
        if chart.distances[pose] == NO_WAY:
            return False
        self.chart, self.avoided, self.waited = chart, chart.view.avoided, 0
        return True

    def _tactic(self, situation: int, step: Play, hand: list[str]) -> Play | None:
        """A block, a step back or a double, where one is better than `step`."""
        table = self.table
        pose, picked = table.course[situation][step.letter]
        if pose >> 2 == table.course.treasure:
            return None
        if "double" in hand and not picked:
            rest = hand.copy()
            rest.remove(step.card)
            if self._best_step(table.situation(pose), rest):
                return _DOUBLE
        needed = self.chart.distances[situation >> 4]
        return self._attack(hand, _THREAT if needed > _THREAT else needed - 1)

    def _attack(self, hand: list[str], within: int) -> Play | None:
        """Aimed at the leading rival, if that one is `within` so many cards of the treasure."""
        if "block" not in hand and "back" not in hand:
            return None
        table, chart = self.table, self.chart
        if self.avoided:
            chart = chart.atlas[View(chart.view.letters, table.removed)]
        distances = chart.distances
        needs = list(map(distances.__getitem__, table.poses))
        needs[self.seat] = NO_WAY + 1
        least = min(needs)
        if least > within:
            return None
        plays = []
        for rival, cards in enumerate(needs):
            if cards == least:
                if "block" in hand:
                    plays.append(Play("block", "", rival))
                if "back" in hand and table.can_go_back(rival) and distances[table.trails[rival][-1]] > least:
                    plays.append(Play("back", "", rival))
        return self._any(plays) if plays else None

    def _least_useful(self, hand: list[str]) -> list[str]:
        orders = _WORTH[self.chart.next_turns(self.table.poses[self.seat])]
        return sorted(hand, key=(self._any(orders) if len(orders) > 1 else orders[0]).__getitem__)

    def _any(self, things: Sequence[_Thing]) -> _Thing:
        return things[int(self.chance() * len(things))]


def hands_never_change(cards: int, players: int) -> bool:
    """Whether the deal takes the whole deck."""
    return cards <= HAND * players
