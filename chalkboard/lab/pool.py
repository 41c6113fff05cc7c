"""A few workers, shared fairly among everyone's experiments.

The next slice always goes to the run that has had least time so far, and among equals to the one that
came first. So a quick question never waits for a long one to end. The threads here only wait on pipes.
A browser's Python has no workers, so there the games are played between actions: see `ByTurns`.
"""

from __future__ import annotations

import logging
import math
import operator
import os
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from chalkboard.lab import slices
from chalkboard.lab.plan import CPU_SECONDS, HEADROOM, SEEDS, check, round_down
from chalkboard.lab.runs import SLICE_SECONDS, Run
from chalkboard.turns import ALONE, STEP_ASIDE, TURN_SECONDS, TURNS
from chalkboard.worker import Worker, cores
from games.errors import Problem
from games.text import Catalog

TEXT = Catalog(__file__, "pool")
LOG = logging.getLogger(__name__)
MAX_WORKERS = 32
USUAL_MAX_WORKERS = 4


@dataclass(frozen=True)
class Limits:
    queue: int = 60  # runs under way or waiting
    kept: int = 300  # runs remembered, finished ones included
    untimed: int | None = None  # times each bench's limit on games, for a pool with no limit on time
    cpu_seconds: float = CPU_SECONDS  # for one run
    unwatched_seconds: float = 90  # a hidden tab may ask only once a minute
    idle_seconds: float = 600  # then a worker leaves, and gives back its memory


class Pool:
    slice_seconds = SLICE_SECONDS
    glance_seconds = 0.08  # that a click waits, so that a small run needs no second look

    def __init__(
        self, workers: int, limits: Limits | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.size, self.limits, self._clock = workers, limits or Limits(), clock
        self.workers: list[Worker] = []
        self._runs: dict[tuple[str, str], Run] = {}  # by owner and page, the oldest first
        self._changed = threading.Condition()
        self._idle, self._closed = 0, False

    def start(self, owner: str, page: str, run: Run) -> Run:
        """Queue a run, and stop any other that its owner has going. A plan with no seed gets one.

        Asking again for the run that is under way changes nothing: the answer is that run.
        """
        check(run.plan, self.limits.untimed)
        with self._changed:
            last = self.find(owner, page)
            if last and not last.over.is_set() and last.answers(run.plan) and last.guess == run.guess:
                return last
            if run.plan.seed is None:
                run.plan = replace(run.plan, seed=secrets.choice(SEEDS[: 10**6]))
            mine = [other for (name, _), other in self._runs.items() if name == owner]
            if sum(other not in mine for other in self._going()) >= self.limits.queue:
                raise Problem(TEXT.message("full", limit=self.limits.queue))
            for other in mine:
                other.stop(TEXT.message("replaced"))
            self._runs.pop((owner, page), None)
            self._runs[owner, page], run.seen = run, self._clock()
            self._forget_old_runs()
            self._call_a_worker()
        return run

    def find(self, owner: str, page: str) -> Run | None:
        """The owner's latest run on that page. Asking keeps it going."""
        with self._changed:
            if run := self._runs.get((owner, page)):
                run.seen = self._clock()
            return run

    def wait(self, run: Run, seconds: float) -> None:
        STEP_ASIDE.get()()
        run.over.wait(seconds)

    def attend(self, run: Run) -> None:
        """Called at each of the page's looks. Workers need no prompting."""

    def cancel(self, run: Run) -> None:
        with self._changed:
            run.stop(TEXT.message("cancelled"))

    def place(self, run: Run) -> int:
        """1 for the next to be served; 0 once it has begun, or when a worker is free for it."""
        with self._changed:
            waiting = [other for other in self._going() if not other.handed_out]
            return max(0, waiting.index(run) + 1 - self._idle) if run in waiting else 0

    def others(self, run: Run) -> int:
        """How many runs it takes turns with."""
        with self._changed:
            return sum(other is not run for other in self._going())

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for run in self._going():
                run.stop(TEXT.message("cancelled"))
            for worker in self.workers:
                if process := worker.process:
                    process.kill()
            self._changed.notify_all()

    def _forget_old_runs(self) -> None:
        for key, run in list(self._runs.items()):
            spare = run.copied and self._is_unwatched(run)
            if spare or (run.over.is_set() and len(self._runs) > self.limits.kept):
                del self._runs[key]

    def _is_unwatched(self, run: Run) -> bool:
        return self._clock() - run.seen > self.limits.unwatched_seconds

    def _going(self) -> list[Run]:
        for run in self._runs.values():
            if not run.over.is_set() and self._is_unwatched(run):
                run.stop(TEXT.message("abandoned"))
        return [run for run in self._runs.values() if not run.over.is_set()]

    def _next(self) -> Run | None:
        """A run's first slice goes alone, so that two workers do not compile the same thing."""
        ready = [
            run
            for run in self._going()
            if run.handed_out < run.plan.trials and run.pending < (2 * self.size if run.results.trials else 1)
        ]
        return min(ready, key=lambda run: run.spent, default=None)

    def _call_a_worker(self) -> None:
        if self._idle:
            self._changed.notify()
        elif len(self.workers) < self.size:
            self.workers.append(Worker())
            self._idle += 1
            threading.Thread(target=self._work, args=(self.workers[-1],), name="lab", daemon=True).start()

    def _work(self, worker: Worker) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._next(), self.limits.idle_seconds)
                run, self._idle = self._next(), self._idle - 1
                if run is None:
                    self.workers.remove(worker)
                    break
                order = run.cut()
                if self._next():
                    self._call_a_worker()
            self._serve(worker.call, run, *order)
        worker.close()

    def _serve(self, call: Callable[..., slices.Slice], run: Run, first: int, count: int, keep: int) -> None:
        problem = None
        try:
            part = call(slices.play, run.plan, first, count, keep)
            with self._changed:
                if not run.over.is_set():
                    run.receive(first, count, part, self.slice_seconds)
        except Problem as refusal:
            problem = refusal.reason
        except Exception as error:
            problem = TEXT.message("crashed")
            if not self._closed:
                LOG.error("A worker of the lab failed: %s", error)
        with self._changed:
            self._idle += 1
            if problem or run.complete:
                run.stop(problem)
            else:
                self._stop_if_too_slow(run)

    def _stop_if_too_slow(self, run: Run) -> None:
        """The plan was judged by a usual computer. On a slower one, say so as soon as it is plain."""
        limit = self.limits.cpu_seconds
        if run.spent > limit / 10:
            fitting = run.results.trials * limit / run.spent
            if run.spent > limit or HEADROOM * fitting < run.plan.trials:
                run.stop(TEXT.message("too_long", seconds=limit, n=round_down(0.9 * fitting)))


class ByTurns(Pool):
    """A pool with no workers. A run moves on while its page is open, and waits while it is not."""

    glance_seconds = 0

    def __init__(self, limits: Limits | None = None, slice_seconds: float = TURN_SECONDS) -> None:
        super().__init__(1, limits or Limits(unwatched_seconds=math.inf))
        self.slice_seconds = slice_seconds

    def wait(self, run: Run, seconds: float) -> None:
        end = time.monotonic() + seconds
        while not run.over.is_set() and time.monotonic() < end:
            self._serve(operator.call, run, *run.cut())

    def attend(self, run: Run) -> None:
        def turn() -> bool:
            self.wait(run, self.slice_seconds / 3)  # so a slice of the full size has the turn to itself
            return not run.over.is_set()

        TURNS.offer("lab", turn)

    def place(self, run: Run) -> int:
        return 0

    def _call_a_worker(self) -> None:
        pass


def usual_workers() -> int:
    """One core is left for the pages, unless CHALK_LAB_WORKERS says otherwise."""
    asked = os.environ.get("CHALK_LAB_WORKERS", "")
    if asked in map(str, range(1, MAX_WORKERS + 1)):
        return int(asked)
    return max(1, min(cores() - 1, USUAL_MAX_WORKERS))


# It has no thread and no process until someone runs an experiment.
_POOL = ByTurns() if ALONE else Pool(usual_workers())


def shared() -> Pool:
    return _POOL
