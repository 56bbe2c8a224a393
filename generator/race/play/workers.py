"""Tasks in; their results out, in order, from as many cores as are worth starting.
The clock decides only where a task runs, never what it gives."""

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

MOST_JOBS = 60  # Windows cannot wait on more
SECONDS_ALONE = 0.5  # shorter work is done before other processes would be ready

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")


class Workers:
    """A context manager. `jobs` is the most processes to use, or None for one a core."""

    def __init__(self, jobs: int | None) -> None:
        self._jobs = min(jobs or _cores(), MOST_JOBS)
        self._worked = 0.0
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            with _interrupts_held():
                self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[_Task], _Answer], tasks: Iterable[_Task]) -> Iterator[_Answer]:
        """Reads only a few tasks ahead, so that the caller may stop early."""
        started: deque[tuple[_Task, Future[_Answer] | None]] = deque()
        try:
            for task in tasks:
                started.append((task, self._submit(work, task)))
                while len(started) > (self._jobs + 1 if self._pool else 0):
                    yield self._answer(work, *started.popleft())
            while started:
                yield self._answer(work, *started.popleft())
        finally:
            for _, future in started:
                if future:
                    future.cancel()

    def _submit(self, work: Callable[[_Task], _Answer], task: _Task) -> "Future[_Answer] | None":
        if self._jobs == 1 or self._worked < SECONDS_ALONE:
            return None
        try:
            self._pool = self._pool or _new_pool(self._jobs)
            with _interrupts_held():
                return self._pool.submit(work, task)
        except (OSError, ImportError, RuntimeError):  # no processes here, or no more: one core will do
            self._jobs = 1
            return None

    def _answer(
        self, work: Callable[[_Task], _Answer], task: _Task, future: "Future[_Answer] | None"
    ) -> _Answer:
        if future:
            from concurrent.futures import BrokenExecutor

            try:
                return future.result()
            except BrokenExecutor:
                self._jobs = 1
        start = time.perf_counter()
        answer = work(task)
        self._worked += time.perf_counter() - start
        return answer


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _new_pool(jobs: int) -> "ProcessPoolExecutor":
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Never fork: a progress bar's thread may be holding a lock.
    return ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_start_worker)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started within inherits the hold, so Ctrl-C cannot reach it while it is still loading."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """Leaves Ctrl-C to the parent, and does not outlive a parent that is killed."""
    from multiprocessing import parent_process
    from threading import Thread

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow_parent, daemon=True).start()
