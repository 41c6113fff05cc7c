"""What a Worker's process runs: `python -m chalkboard.child NICENESS`.

It reads its orders from a pipe, which closes when the parent ends in any way at all. It then leaves at once.
"""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from games.errors import Problem


def send(pipe: IO[bytes], message: object) -> None:
    """It is pickled twice, so that the listener only passes bytes on and never imports anything."""
    pickle.dump(pickle.dumps(message), pipe)
    pipe.flush()


def listen(pipe: IO[bytes], on_closing: Callable[[], object] = lambda: None) -> SimpleQueue[bytes]:
    """The pickles that arrive, and then b"" once the pipe has closed."""
    arrived: SimpleQueue[bytes] = SimpleQueue()

    def pass_on() -> None:
        with suppress(Exception), pipe:
            while True:
                arrived.put(pickle.load(pipe))
        on_closing()
        arrived.put(b"")

    threading.Thread(target=pass_on, daemon=True).start()
    return arrived


def do_without(package: str) -> None:
    """From now on, it seems not to be installed."""
    sys.modules[package] = None  # type: ignore[assignment]


def serve(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to deal with
    if hasattr(os, "nice"):
        with suppress(OSError):
            os.nice(niceness)
    # The pipes move aside, so that a stray print cannot spoil an answer, and so that on Windows
    # a library can load while the listener is waiting on what used to be standard input.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    orders = listen(incoming, lambda: os._exit(0))
    while True:
        try:
            function, arguments = pickle.loads(orders.get())
            answer = True, function(*arguments)
        except Problem as problem:
            answer = False, problem
        except Exception:
            answer = False, traceback.format_exc()
        try:
            send(outgoing, answer)
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    serve(int(sys.argv.pop()))
