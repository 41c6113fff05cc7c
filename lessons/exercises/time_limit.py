"""Stop a learner's function that would run for hours, such as one that lists every hand of seven."""

from __future__ import annotations

import ctypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class TooSlow(BaseException):
    """Not an Exception, so that the learner's own `except Exception` cannot swallow it."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise TooSlow in the block after `seconds` of processor time, so a busy computer is not blamed."""
    deadline, thread = time.process_time() + seconds, ctypes.c_ulong(threading.get_ident())
    finished = threading.Event()

    def watch() -> None:
        while not finished.wait(0.05):
            if time.process_time() > deadline:
                # Unlike an alarm signal, this works on Windows and outside the main thread.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(TooSlow))
                return

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()
