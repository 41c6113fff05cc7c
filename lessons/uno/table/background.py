"""Working things out beside the table, so that no click waits.

Drawing never works anything out. It leaves a timer in the page, whose action hands the work to another
thread and collects what is ready. NumPy is imported only then. A browser's Python has no other thread, so
there the work is done by turns: see chalkboard/turns.py.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

from chalkboard.turns import ALONE, STEP_ASIDE, TURN_SECONDS, TURNS
from games.stepwise import Steps, finished

AFTER_DRAWING_MS, WHILE_WORKING_MS = 60, 300
BRIEF_SECONDS = 0.05  # what is ready so soon is shown at once, which spares a redraw
NICENESS = 10

Result = TypeVar("Result")


class Lane:
    """For one kind of work, so that a slow kind keeps no quick one waiting."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name, _give_way)

    def submit(self, steps: Steps[Result], brief: float = BRIEF_SECONDS) -> Future[Result]:
        if ALONE:
            return _ByTurns(steps)
        coming = self._thread.submit(finished, steps)
        if brief:
            STEP_ASIDE.get()()
            wait([coming], brief)
        return coming


class _ByTurns(Future[Result]):
    def __init__(self, steps: Steps[Result]) -> None:
        super().__init__()
        self.steps, self.share = steps, 0.0


def in_one_step(function: Callable[..., Result], *arguments: Any) -> Steps[Result]:
    yield 0
    return function(*arguments)


def attend(*queue: Future[Any]) -> float:
    """See that these are got on with, in order, and say what share is done of the one under way."""
    if ALONE:
        TURNS.offer("uno", lambda: take_turn(*queue))
    return work.share if (work := _waiting(queue)) else 0


def take_turn(*queue: Future[Any]) -> bool:
    if work := _waiting(queue):
        end = monotonic() + TURN_SECONDS
        try:
            while monotonic() < end:
                work.share = next(work.steps)
        except StopIteration as stop:
            work.set_result(stop.value)
        except Exception as error:
            work.set_exception(error)
    return _waiting(queue) is not None


def _waiting(queue: Iterable[Future[Any]]) -> _ByTurns[Any] | None:
    return next((work for work in queue if isinstance(work, _ByTurns) and not work.done()), None)


def _give_way() -> None:
    """Pages come first. Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(NICENESS)
