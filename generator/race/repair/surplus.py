"""A plan that works in; one of the same cost out. Where it is free to choose which surplus pieces go, it
keeps
those that make the routes longest, and then those that lie furthest apart."""

from generator.race.repair.movers import REMOVED
from generator.race.repair.task import Plan, Task

_NEARNESS = 10**6  # of two pieces side by side; it falls with the square of their distance


def keep_the_best(task: Task, plan: Plan, steps: int) -> Plan:
    """Trades a removed piece for a kept one of its kind, until no trade helps or the steps run out."""
    if REMOVED not in plan.values():
        return plan
    with task.terrain.budget.allow(steps):
        before = None
        while plan is not before:
            before = plan
            for number in sorted(plan):
                if plan.get(number) == REMOVED and task.movers[number].may_stay:
                    plan = _best_trade(task, plan, number)
    return plan


def _best_trade(task: Task, plan: Plan, removed: int) -> Plan:
    terrain, mover = task.terrain, task.movers[removed]
    alike = [
        number
        for number, model in enumerate(task.models)
        if model == mover.piece.model and number not in plan
    ]
    terrain.spend(len(task.models) // 8)
    best, most = plan, (sum(terrain.cards(sum(task.covers(plan)))), 0)
    for kept in alike:
        covers = task.covers(plan, [kept])
        if mover.home & task.blocked(mover.group, covers):
            continue
        cards = terrain.cards(sum(covers) | mover.home)
        if not cards or (task.fair and min(cards) < max(cards)):
            continue
        others = [number for number in alike if number != kept]
        if (worth := (sum(cards), _crowding(task, kept, others) - _crowding(task, removed, others))) > most:
            best = {number: spot for number, spot in plan.items() if number != removed} | {kept: REMOVED}
            most = worth
    return best


def _crowding(task: Task, number: int, others: list[int]) -> int:
    task.terrain.spend(len(others))
    here = task.movers[number].piece.squares[0]
    return sum(_NEARNESS // here.steps_to(task.movers[other].piece.squares[0]) ** 2 for other in others)
