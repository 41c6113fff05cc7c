"""Calling a function in a child process, within limits. The lab, the press and marking all do it this way.

The child is a fresh interpreter that runs child.py. `multiprocessing` would import the parent's main module
again, which under Streamlit is the whole app, and its busy children outlive a parent that is killed.
"""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from queue import Empty
from time import monotonic
from typing import Any, Literal, NamedTuple, TypeVar

from chalkboard import child
from chalkboard.paths import PLATFORM
from games.errors import Problem

with suppress(ImportError):  # a browser's Python has none, and no processes either
    import psutil

NICENESS = 15
PATIENCE = 180  # seconds for one call, compiling included; then the child is taken to have hung
LOOK_EVERY = 0.1  # seconds
MAX_FILE = 10**8  # bytes, written in a Room; only Linux holds a child to it
Cause = Literal["time", "memory", "crash"]
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crash(Exception):
    """The child passed a limit, died, or met a fault in its code."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(detail or cause)
        self.cause = cause


class Room(NamedTuple):
    """Where someone else's code runs. It has no terminal, and what it prints is thrown away.

    It keeps the usual priority, so that a busy computer does not use up its time. This is no sandbox.
    """

    folder: Path
    env: Mapping[str, str]


class Worker:
    """Starts its process when first asked, and again after a crash. For one thread at a time.

    `seconds` is for each call. `memory` is in bytes, for the child and whatever it starts, which end with it.
    """

    def __init__(
        self,
        seconds: float = PATIENCE,
        memory: int | None = None,
        room: Room | None = None,
        niceness: int = NICENESS,
    ) -> None:
        self._niceness = 0 if room else niceness  # on top of the caller's
        self._seconds, self._memory, self._room = seconds, memory, room
        self.process: subprocess.Popen[bytes] | None = None
        self._family: set[psutil.Process] = set()  # remembered, since an orphan can no longer be traced

    def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """`function(*arguments)` in the child. A Problem that it raises is raised here."""
        try:
            fine, answer = pickle.loads(self._exchange((function, arguments)))
        except Exception as error:
            self.close()
            raise (error if isinstance(error, Crash) else Crash("crash", repr(error))) from None
        if not fine:
            raise answer if isinstance(answer, Problem) else Crash("crash", answer)
        result: Result = answer
        return result

    def memory_used(self) -> int:
        used = 0
        for member in self._traced():
            with suppress(psutil.Error):
                used += member.memory_info().rss if member.is_running() else 0
        return used

    def close(self) -> None:
        process, self.process = self.process, None
        if process and process.stdin:
            family = self._traced()
            if self._room and sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)  # with any orphan born between two looks
            for member in family:
                with suppress(psutil.Error):
                    member.kill()
            with suppress(OSError):
                process.stdin.close()
            process.wait()

    def _exchange(self, order: object) -> bytes:
        process = self.process if self.process and self.process.poll() is None else self._start()
        assert process.stdin
        deadline = monotonic() + self._seconds
        child.send(process.stdin, order)
        while process.poll() is None:  # the pipe may outlive it, in a child of its own
            with suppress(Empty):
                return self._answers.get(timeout=LOOK_EVERY)
            if self._memory and self.memory_used() > self._memory:
                raise Crash("memory")
            if monotonic() > deadline:
                raise Crash("time")
        raise Crash("crash", f"exit status {process.returncode}")

    def _start(self) -> subprocess.Popen[bytes]:
        self.close()
        room = self._room
        path = os.pathsep.join(filter(None, (str(PLATFORM.parent), os.environ.get("PYTHONPATH"))))
        self.process = process = subprocess.Popen(
            [sys.executable, "-P", "-m", child.__name__, str(self._niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if room else None,
            cwd=room.folder if room else None,
            env={**os.environ, "PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1", **(room.env if room else {})},
            start_new_session=bool(room),
            creationflags=0 if room else getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        assert process.stdout
        first = psutil.Process(process.pid)
        self._family, self._answers = {first}, child.listen(process.stdout)
        if room and sys.platform == "linux":
            with suppress(psutil.Error):
                first.rlimit(psutil.RLIMIT_FSIZE, (MAX_FILE, MAX_FILE))
        return process

    def _traced(self) -> set[psutil.Process]:
        family, unseen = set(self._family), set(self._family)
        while unseen:
            with suppress(psutil.Error):
                children = unseen.pop().children(recursive=True)
                family.update(children)
                unseen.difference_update(children)
        self._family = family
        return family
