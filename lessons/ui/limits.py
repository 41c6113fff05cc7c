"""How often something may be tried."""

from __future__ import annotations

import threading
import time
from collections import Counter, deque
from collections.abc import Callable


class RateLimit:
    """At most `times` for each key within any `seconds`."""

    def __init__(self, times: int, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._times, self._seconds, self._clock = times, seconds, clock
        self._tries: deque[tuple[float, str]] = deque()
        self._counts: Counter[str] = Counter()
        self._lock = threading.Lock()

    def spent(self, key: str) -> bool:
        with self._lock:
            while self._tries and self._tries[0][0] <= self._clock() - self._seconds:
                _, old = self._tries.popleft()
                self._counts[old] -= 1
                if not self._counts[old]:
                    del self._counts[old]
            return self._counts[key] >= self._times

    def count(self, key: str) -> None:
        with self._lock:
            self._tries.append((self._clock(), key))
            self._counts[key] += 1
