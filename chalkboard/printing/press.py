"""PDFs are made one at a time in a child process, since Typst never gives back the memory that it takes.

The thread here only waits for that child. Nobody waits for the thread: `tray.py` looks at the jobs.
"""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from chalkboard.printing.blocks import TEXT
from chalkboard.worker import Crash, Worker
from games.errors import Problem
from games.text import Message

LOG = logging.getLogger(__name__)
MB = 2**20


@dataclass(frozen=True)
class Limits:
    memory: int = 1500 * MB  # of the child
    seconds: float = 180  # for one PDF
    queue: int = 20  # PDFs under way or waiting
    kept: int = 30 * MB  # of finished PDFs, for the next person who asks
    idle_memory: int = 250 * MB  # a child that has grown past this leaves after its PDF
    idle_seconds: float = 60  # and any other, after so long without work


@dataclass(eq=False)
class Job:
    make: Callable[..., bytes]
    arguments: tuple[Hashable, ...]
    size: int  # roughly, in sheets: a worksheet does not queue behind several class sets
    pdf: bytes = b""
    failure: Message | None = None
    over: threading.Event = field(default_factory=threading.Event)


class Press:
    def __init__(self, limits: Limits | None = None) -> None:
        self.limits = limits or Limits()
        self.worker = Worker(self.limits.seconds, self.limits.memory)
        self._queue: list[Job] = []  # the first is under way
        self._finished: list[Job] = []  # the latest last
        self._changed = threading.Condition()
        self._running = False

    def order(self, make: Callable[..., bytes], *arguments: Hashable, size: int = 1) -> Job:
        """The job of `make(*arguments)`, which is shared with anyone who has asked for the same."""
        with self._changed:
            for job in (*self._queue, *self._finished):
                if (job.make, job.arguments) == (make, arguments):
                    return job
            if len(self._queue) >= self.limits.queue:
                raise Problem(TEXT.message("press.full"))
            self._queue.append(job := Job(make, arguments, size))
            self._queue[1:] = sorted(self._queue[1:], key=lambda waiting: waiting.size)
            self._changed.notify()
            if not self._running:
                self._running = True
                threading.Thread(target=self._work, name="press", daemon=True).start()
            return job

    def ahead_of(self, job: Job) -> int:
        with self._changed:
            return self._queue.index(job) if job in self._queue else 0

    def _work(self) -> None:
        while job := self._next():
            try:
                job.pdf = self.worker.call(job.make, *job.arguments)
                if self.worker.memory_used() > self.limits.idle_memory:
                    self.worker.close()
            except Problem as problem:
                job.failure = problem.reason
            except Crash as crash:
                LOG.error("A PDF could not be made: %s", crash)
                job.failure = TEXT.message("press.failed")
                self.worker.close()
            with self._changed:
                self._queue.remove(job)
                self._finished += [job] if job.pdf else []
                while sum(len(kept.pdf) for kept in self._finished) > self.limits.kept:
                    del self._finished[0]
            job.over.set()

    def _next(self) -> Job | None:
        with self._changed:
            if self._changed.wait_for(lambda: self._queue, self.limits.idle_seconds):
                return self._queue[0]
            self.worker.close()
            self._running = False
            return None


PRESS = Press()  # it has no thread and no process until someone prints
