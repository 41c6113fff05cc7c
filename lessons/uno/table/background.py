"""Working things out beside the table, so that no click waits.

Drawing never works anything out. It leaves a timer in the page, whose action hands the work to another
thread and collects what is ready. NumPy is imported only then.
"""

from __future__ import annotations

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

AFTER_DRAWING_MS, WHILE_WORKING_MS = 60, 300
BRIEF_SECONDS = 0.05  # what is ready so soon is shown at once, which spares a redraw
NICENESS = 10


def worker(name: str) -> ThreadPoolExecutor:
    """A thread for one kind of work, so that a slow kind keeps no quick one waiting."""
    return ThreadPoolExecutor(1, name, _give_way)


def _give_way() -> None:
    """Pages come first. Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(NICENESS)
