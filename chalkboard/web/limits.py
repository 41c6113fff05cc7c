"""How often something may be tried."""

from __future__ import annotations

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import fmean

from cachetools import TTLCache

from chalkboard.web.visit import Visit
from games.errors import Problem
from games.text import Message


class RateLimit:
    """At most `times` for each key within any `seconds`."""

    def __init__(self, times: int, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._times, self._seconds, self._clock = times, seconds, clock
        self._latest = TTLCache[str, list[float]](math.inf, seconds, clock)  # when each key was tried
        self._lock = threading.Lock()

    def spent(self, key: str) -> bool:
        with self._lock:
            tries = self._latest.get(key, [])
        return len(tries) == self._times and tries[0] > self._clock() - self._seconds

    def count(self, key: str) -> None:
        with self._lock:
            self._latest[key] = [*self._latest.get(key, []), self._clock()][-self._times :]


class Throttle:
    """A limit for each browser, and a wider one for each address, which a whole school may share."""

    def __init__(self, by_device: int, by_address: int, seconds: float, refusal: Message) -> None:
        self._by_device, self._by_address = RateLimit(by_device, seconds), RateLimit(by_address, seconds)
        self._refusal = refusal

    def check(self, visit: Visit) -> None:
        if self._by_device.spent(visit.device) or self._by_address.spent(visit.address):
            raise Problem(self._refusal)

    def count(self, visit: Visit) -> None:
        self._by_device.count(visit.device)
        self._by_address.count(visit.address)


class Capacity:
    """Lets a newcomer in while fewer than `most` browsers are busy. Once in, a browser stays in."""

    BUSY_SECONDS = 120
    MEMBER_SECONDS = 3600
    # From benchmarks/classroom.py: the pages that a brisk learner needs in a second, and the share of a
    # core that drawing them can take before clicks begin to queue.
    PAGES_A_SECOND, SHARE = 0.6, 0.75
    FEWEST, TIMED = 70, 2000  # learners, whatever the pages cost; pages, the latest
    LONGEST_SECONDS = 0.03  # a page that takes longer is loading something, once

    def __init__(self, fixed: int | None = None, clock: Callable[[], float] = time.monotonic) -> None:
        self._fixed, self._lock = fixed, threading.Lock()
        self._costs = deque([self.LONGEST_SECONDS], self.TIMED)
        self._busy = TTLCache[str, None](math.inf, self.BUSY_SECONDS, clock)
        self._members = TTLCache[str, None](math.inf, self.MEMBER_SECONDS, clock)

    @property
    def most(self) -> int:
        """Unless it is fixed, as many as this computer has time for, judging by its latest pages."""
        if self._fixed is not None:
            return self._fixed
        return max(self.FEWEST, int(self.SHARE / self.PAGES_A_SECOND / max(fmean(self._costs), 1e-4)))

    @contextmanager
    def timing(self, device: str, cpu: Callable[[], float] | None = None) -> Iterator[None]:
        """Round the drawing of a page. A waiting page is cheap, and so does not count."""
        began = (cpu := cpu or time.thread_time)()
        yield
        with self._lock:
            if device in self._members:
                self._costs.append(min(cpu() - began, self.LONGEST_SECONDS))

    def admits(self, device: str, privileged: Callable[[], bool] = lambda: False) -> bool:
        with self._lock:
            room = device in self._members or len(self._busy) < self.most
        if not room and not privileged():
            return False
        with self._lock:
            self._busy[device] = self._members[device] = None
        return True
