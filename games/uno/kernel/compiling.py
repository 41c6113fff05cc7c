"""The few words that the kernel needs beyond Python's own: `native` has them for numba, `plain` without."""

from __future__ import annotations

from collections.abc import Callable
from types import FunctionType
from typing import Any

import numpy as np

try:
    from games.uno.kernel.native import (
        apart,
        compiled,
        entry,
        give_way,
        lookup,
        lowest_one,
        ones,
        signed,
        unsigned,
    )
except ImportError:
    from games.uno.kernel.plain import (
        apart,
        compiled,
        entry,
        give_way,
        lookup,
        lowest_one,
        ones,
        signed,
        unsigned,
    )

__all__ = [
    "adopted",
    "apart",
    "compiled",
    "entry",
    "give_way",
    "lookup",
    "lowest_one",
    "ones",
    "signed",
    "unsigned",
]


def adopted(function: Callable[..., Any], words: dict[Any, Any]) -> Any:
    """A copy of an ordinary function, as a part of the kernel. The functions that it calls are copied too.

    `words` has the kernel's own version of some functions, and each copy is added to it.
    """
    if function not in words:
        names = dict(function.__globals__)
        for name in function.__code__.co_names:
            value = names.get(name)
            if isinstance(value, list):
                names[name] = lookup(np.array(value))
            elif isinstance(value, FunctionType) or (callable(value) and value in words):
                names[name] = adopted(value, words)
        words[function] = apart(FunctionType(function.__code__, names))
    return words[function]
