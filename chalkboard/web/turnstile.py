"""Pages are drawn one at a time, in order, since threads that compete for Python all get slower."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import Any, TypeVar

from anyio import to_thread

from chalkboard.turns import STEP_ASIDE

PATIENCE_SECONDS = 0.015  # for the page ahead; most take a quarter of that
SMOOTHING = 0.02  # the weight of one page's wait in the usual wait
EASE, MOST_EASE_MS = 20, 2000  # for each millisecond of the usual wait beyond the patience; in all

Result = TypeVar("Result")


class Turnstile:
    """A page that is long holds up the next no longer than the patience, and one that steps aside not at all.

    The patience grows with the number under way, or a slow computer would let every page through at once.
    """

    def __init__(self, patience_seconds: float = PATIENCE_SECONDS) -> None:
        self._turn, self._patience, self._usual_wait = asyncio.Lock(), patience_seconds, 0.0
        self._busy: set[asyncio.Event] = set()
        self._timers_turn = asyncio.Lock()

    @property
    def ease_ms(self) -> int:
        """How much later bots should move and screens refresh, so that people's clicks do not queue."""
        return min(round(1000 * EASE * max(0, self._usual_wait - self._patience)), MOST_EASE_MS)

    async def run(self, work: Callable[..., Result], *arguments: Any, timer: bool = False) -> Result:
        """Timers queue by themselves first, so a person has at most one of them ahead."""
        loop, passed = asyncio.get_running_loop(), asyncio.Event()
        asked = loop.time()

        def make_way(_: object = None) -> None:
            self._busy.discard(passed)
            passed.set()

        async with self._timers_turn if timer else nullcontext(), self._turn:
            self._usual_wait += SMOOTHING * (loop.time() - asked - self._usual_wait)
            self._busy.add(passed)
            STEP_ASIDE.set(partial(loop.call_soon_threadsafe, make_way))  # the task and its thread inherit it
            drawing = asyncio.create_task(to_thread.run_sync(work, *arguments))
            drawing.add_done_callback(make_way)
            limit = loop.call_later(self._patience * len(self._busy) ** 2, passed.set)
            await passed.wait()
            limit.cancel()
        return await drawing
