"""While the kernel compiles, a child process runs it as plain Python, so that no page waits for the compiler.

A simulation comes out the same there. A chance of winning rests on fewer deals, and its notes say so.
"""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from chalkboard import child
from chalkboard.worker import Worker
from games.stepwise import Steps, finished
from games.uno import kernel

Result = TypeVar("Result")

_WORKER = Worker(niceness=0)  # its callers give way to pages already; any nicer, and the compiler would win
_IN_USE = threading.Lock()


def call(function: Callable[..., Result], *arguments: Any) -> Result:
    """`function(*arguments)`, on whichever kernel can begin at once."""
    return function(*arguments) if _relieved() else _in_child(function, *arguments)


def steps(function: Callable[..., Steps[Result]], *arguments: Any) -> Steps[Result]:
    """The same, for work that is done in steps."""
    if _relieved():
        return (yield from function(*arguments))
    result: Result = _in_child(_every_step, function, *arguments)
    return result


def _relieved() -> bool:
    if not kernel.ready_soon():
        return False
    if _WORKER.process:
        with _IN_USE:
            _WORKER.close()
    return True


def _in_child(function: Callable[..., Result], *arguments: Any) -> Result:
    with _IN_USE:
        _WORKER.call(child.do_without, "numba")
        return _WORKER.call(function, *arguments)


def _every_step(function: Callable[..., Steps[Result]], *arguments: Any) -> Result:
    return finished(function(*arguments))
