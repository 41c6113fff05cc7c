"""Every file's marks, as each is ready: in the sandbox on every core, or out of it one at a time."""

from __future__ import annotations

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import psutil

from chalkboard.worker import cores
from games.text import Message
from lessons.exercises.marking import unsafe
from lessons.exercises.marking.folder import Found
from lessons.exercises.marking.job import Runner
from lessons.exercises.marking.marks import Marks, mark

USUAL_MEMORY = 600 * 10**6  # bytes, of one sandbox

Results = Generator[tuple[Path, Marks], None, None]


def safely(files: Found, seconds: int, lang: str, on_preparing: Callable[[], object]) -> Results:
    from lessons.exercises.marking.image import image  # only this way needs Deno
    from lessons.exercises.marking.sandbox import Sandbox

    sandbox, pool = Sandbox(image(on_preparing)), ThreadPoolExecutor(_at_once())
    try:
        names = {pool.submit(_marks, path, seconds, lang, sandbox): name for name, path in files.items()}
        for done in as_completed(names):
            yield names[done], done.result()
    finally:
        sandbox.close()
        pool.shutdown(cancel_futures=True)


def unsafely(files: Found, seconds: int, lang: str) -> Results:
    for name, path in files.items():
        yield name, _marks(path, seconds, lang, unsafe.run)


def _marks(path: Path | Message, seconds: int, lang: str, run: Runner) -> Marks:
    return mark(path, seconds, lang, run) if isinstance(path, Path) else Marks(remarks=(path,))


def _at_once() -> int:
    return max(1, min(cores(), psutil.virtual_memory().available // USUAL_MEMORY))
