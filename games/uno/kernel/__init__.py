"""Uno with any of its decks, compiled by numba. Only the modules inside import numba or NumPy.

Compiling takes some seconds, once: the result is kept beside the source or, where that is read-only, in
the user's cache folder. A server calls `compile_ahead` as it starts and `warm_up` when it needs the kernel,
which it leaves alone until it is `ready`.

Where numba is not installed, the same source runs as plain Python, with the same results.
"""

from __future__ import annotations

import subprocess
import sys
import threading
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from games.uno.kernel.sources import version

COMPILED = find_spec("numba") is not None

_RUNS = "games.uno.kernel.runs"
_COMPILE = (
    "import os, sys; getattr(os, 'nice', int)(10);"  # pages come first, where the system has priorities
    f"sys.path.insert(0, sys.argv[1]); import {_RUNS}"
)
_HERE = Path(__file__).parent

_looked, _loaded = threading.Event(), threading.Event()  # in the cache; and from it, or by compiling
_begun = threading.Lock()
_warming = threading.Thread(target=lambda: _load_or_compile(), name="uno-kernel", daemon=True)
_compiling = threading.Thread(target=lambda: _compile_in_child(), name="uno-compiler", daemon=True)


def compile_ahead() -> None:
    """Have a child fill the cache, unless it has the last entry of runs.py. Nothing is loaded here."""
    if COMPILED and not any(_HERE.glob(f"__pycache__/runs.play_endings_{version()}-*.nbi")):
        _start_once(_compiling)


def ready() -> bool:
    """Whether this process can use the kernel at once."""
    return _loaded.is_set() or not COMPILED


def warm_up(wait: bool = False) -> None:
    """Get the kernel ready in the background. A child process compiles it, so no thread here stalls."""
    if not ready():
        _start_once(_warming)
    if wait and not ready():
        _warming.join()


def looked_for() -> bool:
    """Whether `ready_soon` would answer at once."""
    return ready() or _looked.is_set()


def ready_soon() -> bool:
    """Wait for the kernel to be read from the cache, but not for a compile."""
    warm_up()
    return ready() or (_looked.wait() and ready())


def _load_or_compile() -> None:
    try:
        from games.uno.kernel.native import NotInCache, cache_only

        with suppress(NotInCache), cache_only():
            import_module(_RUNS)
            _loaded.set()
    finally:
        _looked.set()
    if not ready():
        _start_once(_compiling)
        _compiling.join()
        import_module(_RUNS)
        _loaded.set()


def _compile_in_child() -> None:
    with suppress(OSError):  # without a child, the import compiles
        subprocess.run([sys.executable, "-c", _COMPILE, _HERE.parents[2]], capture_output=True, check=False)


def _start_once(thread: threading.Thread) -> None:
    with _begun:
        if thread.ident is None:
            thread.start()
