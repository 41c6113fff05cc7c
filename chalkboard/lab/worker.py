"""A child process that plays slices of an experiment, and the server's handle on it.

It is a fresh interpreter that runs this module. `multiprocessing` would import the parent's main
module again, and under Streamlit that is the whole app. The child reads its orders from a pipe, which
closes when the parent ends in any way at all; the child then leaves at once.
"""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from chalkboard.paths import PLATFORM
from games.errors import Problem

NICENESS = 15
PATIENCE = 180  # seconds for one slice, compiling included; then the worker is taken to have hung
Result = TypeVar("Result")


class Crash(Exception):
    """The worker died, hung, or met a fault in our code."""


class Worker:
    """Starts its process when first asked, and again after a crash. For one thread at a time."""

    def __init__(self, patience: float = PATIENCE) -> None:
        self._patience = patience
        self.process: subprocess.Popen[bytes] | None = None

    def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """`function(*arguments)` in the child. A Problem that it raises is raised here."""
        try:
            fine, answer = self._exchange((function, arguments))
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            raise Crash(repr(error)) from None
        if not fine:
            raise answer if isinstance(answer, Problem) else Crash(answer)
        result: Result = answer
        return result

    def _exchange(self, order: object) -> Any:
        if self.process is None or self.process.poll() is not None:
            self.close()
            self.process = _start()
        assert self.process.stdin and self.process.stdout
        alarm = threading.Timer(self._patience, self.process.kill)
        alarm.daemon = True
        alarm.start()
        try:
            pickle.dump(order, self.process.stdin)
            self.process.stdin.flush()
            return pickle.load(self.process.stdout)
        finally:
            alarm.cancel()

    def close(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:  # leaving closes the pipes and collects the child
                process.kill()


def _start() -> subprocess.Popen[bytes]:
    path = os.pathsep.join(filter(None, (str(PLATFORM.parent), os.environ.get("PYTHONPATH"))))
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to deal with
    if hasattr(os, "nice"):
        with suppress(OSError):
            os.nice(NICENESS)
    # The pipes move aside, so that a stray print cannot spoil an answer, and so that on Windows
    # a library can load while the listener is waiting on what used to be standard input.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    orders: SimpleQueue[Any] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                orders.put(pickle.load(incoming))
        except EOFError:
            os._exit(0)
        except BaseException:
            traceback.print_exc()
            os._exit(1)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        function, arguments = orders.get()
        try:
            answer = True, function(*arguments)
        except Problem as problem:
            answer = False, problem
        except Exception:
            answer = False, traceback.format_exc()
        try:
            pickle.dump(answer, outgoing)
            outgoing.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    _serve()
