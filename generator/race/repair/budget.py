"""Searches are bounded by counted steps, not by the clock, so that they end alike on every machine."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress


class _OutOfStepsError(Exception):
    pass


class Budget:
    """A step is a handful of operations on a small board's masks. Nothing is counted outside `allow`."""

    def __init__(self) -> None:
        self._spent = 0.0
        self._limit = float("inf")

    @property
    def has_steps(self) -> bool:
        return self._spent < self._limit

    def spend(self, steps: float) -> None:
        self._spent += steps
        if self._spent > self._limit:
            raise _OutOfStepsError

    @contextmanager
    def uncounted(self) -> Iterator[None]:
        before, self._limit = (self._spent, self._limit), float("inf")
        try:
            yield
        finally:
            self._spent, self._limit = before

    @contextmanager
    def allow(self, steps: int) -> Iterator[None]:
        """Leaves the block, silently, once it has spent these steps or those of a block around it."""
        outer = self._limit
        self._limit = min(outer, self._spent + steps)
        try:
            with suppress(_OutOfStepsError):
                yield
        finally:
            self._limit = outer
