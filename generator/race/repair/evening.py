"""A legal plan in; one that is also fair out, by annealing. It goes on until it succeeds or its steps end."""

from math import exp
from random import Random

from generator.race.repair.masks import any_bit
from generator.race.repair.movers import REMOVED
from generator.race.repair.task import Plan, Task

_TEMPERATURE = 0.35
_CHANGE_WEIGHT = 0.3  # against one card of difference


def even_out(task: Task, plan: Plan, chance: Random) -> Plan:
    terrain = task.terrain
    on_board = [number for number in range(len(task.movers)) if plan.get(number) != REMOVED]
    covered = sum(task.covers(plan))
    cards = terrain.cards(covered)
    routes = terrain.short_routes(covered, cards)
    while routes:
        terrain.spend(20)
        number = chance.choice(on_board)
        mover, others = task.movers[number], task.covers(plan, [number])
        blocked = task.blocked(mover.group, others)
        room, aim = mover.room(blocked), chance.random()
        if aim < 0.7:
            room = mover.meeting(room, chance.choice(routes))
        elif aim < 0.85:
            room = mover.meeting(room, terrain.grown(plan[number].covers if number in plan else mover.home))
        elif aim < 0.95 and number in plan:
            room = mover.room(blocked | ~mover.home)
        if not any(room):
            continue
        way = chance.choice([way for way, firsts in enumerate(room) if firsts])
        spot = mover.spot(way, any_bit(room[way], chance))
        covered = sum(others) | spot.covers
        if not (after := terrain.cards(covered)):
            continue
        worse = (
            _unevenness(after) - _unevenness(cards) + _CHANGE_WEIGHT * (bool(spot.cost) - (number in plan))
        )
        if worse <= 0 or chance.random() < exp(-worse / _TEMPERATURE):
            plan = {other: at for other, at in {**plan, number: spot}.items() if at.cost}
            cards, routes = after, terrain.short_routes(covered, after)
    return plan


def _unevenness(cards: list[int]) -> int:
    """Measured from the middle, so that one robot may go past the others on the way to a longer race."""
    middle = sorted(cards)[len(cards) // 2]
    return sum(abs(length - middle) for length in cards)
