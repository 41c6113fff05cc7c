"""One experiment under way: which games to hand out next, and what has come back so far."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from chalkboard.lab.bench import Rows
from chalkboard.lab.plan import Plan
from chalkboard.lab.slices import MARKS, Slice
from chalkboard.lab.tally import Tally
from games.stats import Sample
from games.text import Message

SLICE_SECONDS = 0.2  # what a slice should take, so that others soon get their turn
GROWTH = 16  # a slice is at most this many times the one before
MAX_SLICE = 200_000


@dataclass(frozen=True)
class Results:
    """The first `trials` games of each set-up. It never changes, so a page can read it with no lock."""

    tallies: tuple[Tally, ...]
    trace: tuple[tuple[Sample, ...], ...] = ()  # the measure for each set-up, at each mark and at the end
    rows: tuple[Rows, ...] = ()

    @property
    def trials(self) -> int:
        return self.tallies[0].trials


@dataclass(eq=False)
class Run:
    """But for `copied`, only the pool changes it, under its lock."""

    plan: Plan
    keep: int = 0  # how many games are wanted one by one
    sink: Callable[[int, Rows], None] | None = None  # takes those games in order, in place of `results.rows`
    guess: str = ""  # the learner's prediction,
    lang: str = "en"  # and the language that it was typed in
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    problem: Message | None = None  # why it stopped short
    over: threading.Event = field(default_factory=threading.Event)
    seen: float = 0.0  # when its owner last asked after it
    copied: bool = False  # its owner sets this once the results are kept elsewhere
    spent: float = 0.0  # seconds of the workers' CPU
    handed_out: int = 0
    pending: int = 0  # slices handed out and not yet counted
    _size: int = 1
    _early: dict[int, Slice] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.results = Results(tuple(Tally() for _ in self.plan.setups))

    @property
    def complete(self) -> bool:
        return self.results.trials == self.plan.trials

    def answers(self, plan: Plan) -> bool:
        """A plan with no seed is answered by a run with any."""
        return plan in (self.plan, replace(self.plan, seed=None))

    def cut(self) -> tuple[int, int, int]:
        """The next slice: its first game, how many, and how many of them to keep one by one."""
        first, count = self.handed_out, min(self._size, self.plan.trials - self.handed_out)
        self.handed_out, self.pending = first + count, self.pending + 1
        return first, count, min(count, max(0, self.keep - first))

    def receive(self, first: int, count: int, part: Slice, seconds: float = SLICE_SECONDS) -> None:
        """Slices are counted in the order of their games, whichever comes back first."""
        # The first slice may have had to compile, which is nobody's fault.
        self.spent += part.cpu_seconds if first else min(part.cpu_seconds, 10 * SLICE_SECONDS)
        fitting = int(count * seconds / max(part.seconds, 1e-6))
        self._size = max(1, min(fitting, count * GROWTH, MAX_SLICE))
        self._early[first] = part
        while ready := self._early.pop(self.results.trials, None):
            self.pending -= 1
            self._count(ready)

    def _count(self, part: Slice) -> None:
        results, plan = self.results, self.plan
        if self.sink:
            self.sink(results.trials, part.rows)
        elif len(part.rows):
            results = replace(results, rows=(*results.rows, part.rows))
        for piece in part.pieces:
            tallies = tuple(old + new for old, new in zip(results.tallies, piece, strict=True))
            results = replace(results, tallies=tallies)
            if results.trials in MARKS or results.trials == plan.trials:
                samples = tuple(tally.sample(plan.measure, plan.seat) for tally in tallies)
                results = replace(results, trace=(*results.trace, samples))
        self.results = results

    def stop(self, problem: Message | None = None) -> None:
        if not self.over.is_set():
            self.problem = problem
            self._early.clear()
            self.over.set()
