"""How long something has stayed as it is, without the wall clock, which anyone may set."""

from __future__ import annotations

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable

MAX_TIMED = 20_000
_NOT_SEEN_YET = object()


class Stopwatch:
    """It counts from when this process first saw a thing, so after a restart it errs on the short side."""

    def __init__(self) -> None:
        self._started: OrderedDict[str, tuple[Hashable, float]] = OrderedDict()
        self._lock = threading.Lock()

    def seconds(self, name: str, version: Hashable = None) -> float:
        """For how long `name` has been at this version."""
        now = time.monotonic()
        with self._lock:
            seen, started = self._started.get(name, (version, now))
            started = started if seen in (version, _NOT_SEEN_YET) else now
            self._note(name, version, started)
        return now - started

    def restart(self, name: str) -> None:
        """`name` is changing now, to whatever version is seen next."""
        with self._lock:
            self._note(name, _NOT_SEEN_YET, time.monotonic())

    def _note(self, name: str, version: Hashable, started: float) -> None:
        self._started[name] = (version, started)
        self._started.move_to_end(name)
        if len(self._started) > MAX_TIMED:
            self._started.popitem(last=False)
