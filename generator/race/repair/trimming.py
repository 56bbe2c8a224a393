"""A plan that works in; one as good or better out: a few pieces at a time are sent home or placed afresh."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random

from generator.race.repair.movers import REMOVED
from generator.race.repair.placing import Placer
from generator.race.repair.task import Plan, Task

_STEPS_A_TRY = 6000


def trim(task: Task, plan: Plan, chance: Random, depth: int) -> Plan:
    """Until no try with up to `depth` pieces helps, or the steps run out."""
    placer, budget = Placer(task, plan), task.terrain.budget
    size = 1
    while size <= depth and budget.has_steps:
        before = plan
        for group in _groups(task, plan, size, chance):
            if not budget.has_steps:
                break
            with budget.allow(_STEPS_A_TRY * task.terrain.stride // 10):
                budget.spend(1 + len(plan) // 4)
                if all(number in plan for number in group):
                    _try(task, placer, plan, group)
            plan = plan if placer.best is None else placer.best
        size = size + 1 if plan is before else 1
    return plan


def _groups(task: Task, plan: Plan, size: int, chance: Random) -> Iterator[tuple[int, ...]]:
    """Changed pieces, `size` at a time. A removed one is paired with a moved one that could go instead."""
    moved = [number for number, spot in plan.items() if spot != REMOVED]
    chance.shuffle(moved)
    yield from combinations(moved, size)
    for number, spot in plan.items():
        if spot == REMOVED and size == 2:
            yield from ((number, other) for other in moved if task.models[other] == task.models[number])


def _try(task: Task, placer: Placer, plan: Plan, group: tuple[int, ...]) -> None:
    for number in group:
        mover = task.movers[number]
        if mover.may_stay:
            # Whatever lies on its home is lifted too. If that had not moved, the two trade roles.
            near = task.kept_clear(mover.home, mover.group, mover.group)
            in_the_way = [other for other in task.clashes.get(number, ()) if other not in plan] + [
                other
                for other, spot in plan.items()
                if spot.covers & (near if task.movers[other].group == mover.group else mover.home)
            ]
            lifted = [other for other in dict.fromkeys([*group, *in_the_way]) if other != number]
            _place_afresh(task, placer, plan, lifted, [number])
    _place_afresh(task, placer, plan, list(group), [])


def _place_afresh(task: Task, placer: Placer, plan: Plan, lifted: list[int], sent_home: list[int]) -> None:
    freed = [*lifted, *sent_home]
    surplus = Counter(task.models[number] for number in freed if plan.get(number) == REMOVED)
    placer.place({number: spot for number, spot in plan.items() if number not in freed}, lifted, surplus)
