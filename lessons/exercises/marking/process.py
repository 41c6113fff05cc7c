"""Running a command within limits, and ending everything that it started."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic, sleep
from typing import Literal

import psutil

LOOK_EVERY = 0.1  # seconds
MAX_MEMORY = 2 * 10**9
MAX_FILE = 10**8

Ending = Literal["finished", "time", "memory", "crash"]


def run_within_limits(
    command: Sequence[str], folder: Path, env: Mapping[str, str], seconds: float, finished: Callable[[], bool]
) -> Ending:
    """Whatever it prints is thrown away, and it has no keyboard to wait for."""
    nowhere, deadline = subprocess.DEVNULL, monotonic() + seconds
    first = psutil.Popen(
        command, cwd=folder, env=env, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
    )
    family: set[psutil.Process] = {first}  # remembered, since an orphan can no longer be traced
    try:
        if sys.platform == "linux":
            with suppress(psutil.Error):
                first.rlimit(psutil.RLIMIT_FSIZE, (MAX_FILE, MAX_FILE))
        while True:
            ended = first.poll() is not None
            family |= _children(first)
            if finished():
                return "finished"
            if ended:
                return "crash"
            if monotonic() > deadline:
                return "time"
            if sum(map(_memory, family)) > MAX_MEMORY:
                return "memory"
            sleep(LOOK_EVERY)
    finally:
        _end(first, family)


def _children(process: psutil.Process) -> set[psutil.Process]:
    with suppress(psutil.Error):
        return set(process.children(recursive=True))
    return set()


def _memory(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return process.memory_info().rss if process.is_running() else 0
    return 0


def _end(first: psutil.Popen, family: set[psutil.Process]) -> None:
    family = family.union(*map(_children, family))
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(first.pid, signal.SIGKILL)  # its own group, with any orphan born between two looks
    for process in family:
        with suppress(psutil.Error):
            process.kill()
    with suppress(psutil.Error):
        first.wait(10)
