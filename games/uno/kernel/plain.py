"""The words of `native` again, for running the kernel as plain Python.

The kernel is shown its arrays in a form that gives out Python's own integers. NumPy's are several times
slower one at a time, and those of one byte would overflow where numba widens them.
"""

from __future__ import annotations

import pickle
import time
from collections.abc import Callable
from functools import wraps
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import numpy as np

from games.uno.luck import WRAP
from games.uno.minds.codes import first

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    return function


apart = compiled


def entry(*arguments: Any) -> Callable[[Function], Function]:
    def way_in(function: Function) -> Function:
        return cast(Function, wraps(function)(lambda *given: function(*map(_unpacked, given))))

    return way_in


def _unpacked(given: Any) -> Any:
    """An array of numbers stays in its own memory, where the caller will read the results."""
    if not isinstance(given, np.ndarray):
        return int(given)
    return _Records(given) if given.dtype.names else given.data


class _Records:
    """An array of tables or bots, whose fields are attributes."""

    def __init__(self, array: Any) -> None:
        names = array.dtype.names
        self._records = [SimpleNamespace(**{name: each[name].tolist() for name in names}) for each in array]

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, place: int) -> SimpleNamespace:
        return self._records[place]

    def __setitem__(self, place: int, record: SimpleNamespace) -> None:
        """Copies into the record that is there, as an array does. `deepcopy` takes five times as long."""
        vars(self._records[place]).update(pickle.loads(pickle.dumps(vars(record))))


def give_way() -> None:
    """A page that waits for the GIL would otherwise wait 5 ms each time."""
    time.sleep(0)


def lookup(table: Any) -> Any:
    return table.tolist()


lowest_one = first
ones: Callable[[int], int] = int.bit_count
signed: Callable[[int], int] = int
unsigned: Callable[[int], int] = (WRAP - 1).__and__
