"""Lifted pieces in; the cheapest way to put them down again out, by branch and bound."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf

from generator.race.board import Model
from generator.race.repair.movers import REMOVED, Room, Spot
from generator.race.repair.task import Covers, Plan, Task

MOST_LIFTED = 60  # bounds the depth of recursion; the steps would run out first in all but a heap


class Placer:
    """Keeps the `best` plan so far, and looks only for cheaper ones."""

    def __init__(self, task: Task, best: Plan | None = None) -> None:
        self._task, self._terrain = task, task.terrain
        self.best = best
        self._bound = inf if best is None else task.cost(best)

    def place(self, plan: Plan, lifted: Sequence[int], surplus: Counter[Model]) -> None:
        """Adds to the plan a change for every lifted piece: `surplus` of them go, and the others move."""
        covers = self._task.covers(plan, lifted)
        for removed in self._removals(lifted, list(surplus.items())):
            waiting = [number for number in lifted if number not in removed]
            chosen = {**plan, **dict.fromkeys(removed, REMOVED)}
            self._place(chosen, sum(spot.cost for spot in chosen.values()), covers, waiting, [])

    def _removals(self, lifted: Sequence[int], surplus: list[tuple[Model, int]]) -> Iterator[tuple[int, ...]]:
        if not surplus:
            yield ()
            return
        (model, count), *others = surplus
        for chosen in combinations(
            [number for number in lifted if self._task.models[number] == model], count
        ):
            for rest in self._removals(lifted, others):
                yield chosen + rest

    def _place(
        self, plan: dict[int, Spot], cost: int, covers: Covers, waiting: list[int], to_cut: list[int]
    ) -> None:
        """`to_cut` are routes known to be too short. A further piece never shortens a route, so if the
        robots differ, some waiting piece must cut each route of those that are ahead."""
        task, terrain, covered = self._task, self._terrain, sum(covers)
        terrain.spend(5 + 8 * len(waiting))
        rooms: dict[int, Room] = {}
        least: dict[int, int] = {}
        for number in waiting:
            mover = task.movers[number]
            room = mover.room(task.blocked(mover.group, covers))
            rooms[number] = room = self._cutting(number, room, to_cut if len(waiting) == 1 else [])
            if (nearest := next(mover.spots(room), None)) is None:
                return
            least[number] = nearest.cost
        at_least = cost + sum(least.values())
        if at_least >= self._bound:
            return
        if task.fair:
            cards = terrain.cards(covered)
            if not cards or (not waiting and min(cards) < max(cards)):
                return
            to_cut = terrain.short_routes(covered, cards) + to_cut
        elif terrain.cut_off(covered):
            return
        if not waiting:
            if (whole := task.cost(plan)) < self._bound:
                self.best, self._bound = plan, whole
            return

        tightest = min(waiting, key=lambda number: sum(firsts.bit_count() for firsts in rooms[number]))
        for number in waiting if to_cut else [tightest]:
            mover, others = task.movers[number], [other for other in waiting if other != number]
            for spot in mover.spots(self._cutting(number, rooms[number], to_cut[:1] if others else to_cut)):
                if at_least - least[number] + spot.cost >= self._bound:
                    break
                after = list(covers)
                after[mover.group] |= spot.covers
                uncut = [route for route in to_cut if not route & spot.covers]
                self._place(plan | {number: spot}, cost + spot.cost, after, others, uncut)

    def _cutting(self, number: int, room: Room, routes: list[int]) -> Room:
        for route in routes:
            if any(room):
                self._terrain.spend(2)
                room = self._task.movers[number].meeting(room, route)
        return room
