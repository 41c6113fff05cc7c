"""Left to itself, glibc gives each thread a heap and keeps its holes: a quarter of a busy server's memory."""

from __future__ import annotations

import asyncio
import ctypes
import platform

from anyio import to_thread

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # see mallopt(3)
SETTINGS = {M_ARENA_MAX: 1, M_MMAP_THRESHOLD: 2**20, M_TRIM_THRESHOLD: 2**21}
TRIM_SECONDS = 15


def settle() -> ctypes.CDLL | None:
    """Call it before any thread starts: a heap that one has been given stays in use."""
    if platform.libc_ver()[0] != "glibc":
        return None
    library = ctypes.CDLL(None)
    for setting in SETTINGS.items():
        library.mallopt(*setting)
    return library


async def keep_small() -> None:
    library = settle()
    while library:
        await asyncio.sleep(TRIM_SECONDS)
        await to_thread.run_sync(library.malloc_trim, 0)
