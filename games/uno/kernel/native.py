"""How numba compiles the kernel's functions, and the instructions that Python has no word for."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.extending import intrinsic

from games.uno.kernel.sources import version

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing in the kernel allocates, so it can do without numba's counting of references.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_PART_OPTIONS: dict[str, Any] = {**_OPTIONS, "forceinline": True, "no_cpython_wrapper": True}


def compiled(function: Function) -> Function:
    """A part of the kernel. Only other compiled functions may call it."""
    return cast(Function, numba.njit(**_PART_OPTIONS)(function))


def apart(function: Function) -> Function:
    """A part that need not be copied into each of its callers. Large and rare ones compile sooner so."""
    return cast(Function, numba.njit(**{**_PART_OPTIONS, "forceinline": False})(function))


def entry(*arguments: Any) -> Callable[[Function], Function]:
    """A way in from Python, for arguments like these. It is compiled at once, or read from the cache."""
    signature = tuple(map(numba.typeof, arguments))

    def compile_now(function: Function) -> Function:
        function.__qualname__ += f"_{version()}"  # numba itself notices changes to one file only
        try:
            return cast(Function, numba.njit([signature], cache=True, **_OPTIONS)(function))
        except (RuntimeError, OSError):  # neither the package's folder nor the user's can be written to
            return cast(Function, numba.njit([signature], **_OPTIONS)(function))

    return compile_now


class NotInCache(Exception):
    """The kernel would have to be compiled."""


def cache_only() -> AbstractContextManager[None]:
    """While it lasts, this thread raises NotInCache where it would begin to compile."""
    asker = threading.current_thread()

    class Refusal(event.Listener):
        def on_start(self, _event: object) -> None:
            if threading.current_thread() is asker:
                raise NotInCache

        def on_end(self, _event: object) -> None:
            pass

    return cast(AbstractContextManager[None], event.install_listener("numba:compile", Refusal()))


@compiled
def give_way() -> None:
    """Let other threads run. Compiled code never stops them."""


def lookup(table: Any) -> Any:
    """An array of constants, in the form that is quickest to read."""
    return table


def _ones(_context: Any, bits: Any) -> Any:
    return bits(bits), lambda _context, builder, _signature, values: builder.ctpop(values[0])


def _lowest_one(_context: Any, bits: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], context.get_constant(numba.boolean, False))

    return bits(bits), build


ones = cast(Callable[[int], int], intrinsic(_ones))  # how many bits are 1
lowest_one = cast(Callable[[int], int], intrinsic(_lowest_one))  # the place of the first of them
signed = cast(Callable[[int], int], np.int64)
unsigned = cast(Callable[[int], int], np.uint64)  # the lowest 64 bits, which are all that numba keeps
