"""A Task in; its best plan out, with a proof, if the steps last. It tries changing one piece, then two, and
so on, lifting first those that a fault involves."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from generator.race.repair.placing import MOST_LIFTED, Placer
from generator.race.repair.task import Plan, Task


@dataclass(frozen=True)
class Finding:
    """No repair changes fewer pieces than `at_least`. If `complete`, `plan` is the best, or there is none."""

    plan: Plan | None
    at_least: int
    complete: bool


def search(task: Task, steps: int) -> Finding:
    placer, complete = Placer(task), False
    must_go = frozenset(task.must_go)
    size = _plainly_needed(task)
    with task.terrain.budget.allow(steps):
        while size <= MOST_LIFTED and not complete:
            for lifted in _liftings(task, must_go, frozenset(), size):
                placer.place({}, sorted(lifted), task.surplus)
            complete = placer.best is not None or size >= len(task.movers)
            size += not complete
    return Finding(placer.best, size, complete)


def _plainly_needed(task: Task) -> int:
    """The pieces that cannot stay, and then the surplus or the thinnest wall, whichever is more."""
    terrain = task.terrain
    further = (task.surplus - Counter(task.models[number] for number in task.must_go)).total()
    if terrain.cut_off(sum(task.covers({}, task.must_go))):
        lanes = terrain.cheapest_lanes(task.number_at, toll=terrain.everywhere.bit_length())
        further = max(further, *(len(task.pieces_on(lane)) for lane in lanes))
    return len(task.must_go) + further


def _liftings(
    task: Task, lifted: frozenset[int], kept: frozenset[int], size: int
) -> Iterator[frozenset[int]]:
    """Once each, every set of `size` pieces, with `lifted` and without `kept`, that could leave no fault."""
    task.terrain.budget.spend(10 + len(task.clashes))
    spare = size - len(lifted)
    surplus = task.surplus - Counter(task.models[number] for number in lifted)
    if surplus.total() > spare or spare < 0:
        return
    clashes = {
        number: live
        for number, others in task.clashes.items()
        if others and number not in lifted and (live := [other for other in others if other not in lifted])
    }
    if clashes:
        worst = max(clashes, key=lambda number: len(clashes[number]))
        if sum(map(len, clashes.values())) <= 2 * spare * len(clashes[worst]):
            yield from _liftings(task, lifted | {worst}, kept, size)
            yield from _liftings(task, lifted.union(clashes[worst]), kept | {worst}, size)
    elif not spare:
        yield lifted
    else:
        suspects = _wall(task, lifted, is_last=spare == 1)
        if suspects is None:
            wanted = next(iter(surplus), None)
            suspects = [number for number, model in enumerate(task.models) if wanted in (None, model)]
        passed_over = set(kept)
        for number in suspects:
            if number not in lifted and number not in kept:
                yield from _liftings(task, lifted | {number}, frozenset(passed_over), size)
                passed_over.add(number)


def _wall(task: Task, lifted: frozenset[int], is_last: bool) -> list[int] | None:
    """Pieces of which one must go to let a robot through; None if all get through."""
    terrain, covered = task.terrain, sum(task.covers({}, lifted))
    if not (stuck := terrain.cut_off(covered)):
        return None
    inner, outer = (
        task.pieces_on(terrain.grown(terrain.area(origin, covered)) & covered)
        for origin in (stuck & -stuck, terrain.treasure)
    )
    terrain.spend(len(inner) + len(outer))
    return sorted(set(inner) & set(outer)) if is_last else min(inner, outer, key=len)
