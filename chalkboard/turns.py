"""Long work in a browser's Python, which has one thread: a little at a time, so that no click waits long.

A page offers its work each time that it looks for results. The static site's worker gets on with it between
questions. Where nothing does, as in a notebook, each look takes one turn, and the next look follows at once.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextvars import ContextVar
from time import monotonic

ALONE = sys.platform == "emscripten"
TURN_SECONDS = 0.025
OFFER_SECONDS = 3  # then its page has been left, and the work waits

# On a server, a page calls this before it waits for other work, so that the next is drawn meanwhile.
STEP_ASIDE: ContextVar[Callable[[], object]] = ContextVar("step aside", default=lambda: None)

Turn = Callable[[], bool]  # does about TURN_SECONDS of some work, and says whether any is left


class Turns:
    def __init__(self) -> None:
        self._offers: dict[str, tuple[Turn, float]] = {}
        self._has_spare_time = False

    def offer(self, kind: str, turn: Turn) -> None:
        if self._has_spare_time:
            self._offers[kind] = turn, monotonic() + OFFER_SECONDS
        else:
            turn()

    def use_spare_time(self) -> bool:
        """Take one turn, and say whether to call again."""
        self._has_spare_time = True
        if kind := next(iter(self._offers), None):
            turn, until = self._offers.pop(kind)
            if monotonic() < until and turn():
                self._offers[kind] = turn, until
        return bool(self._offers)

    def look_ms(self, usual: int) -> int:
        return 0 if ALONE and not self._has_spare_time else usual


TURNS = Turns()
