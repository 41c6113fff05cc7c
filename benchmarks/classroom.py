"""A school day on loopback: the real course, driven over its real protocol.

    python benchmarks/classroom.py --learners 300 --seconds 60 --json

Pupils join classes of thirty, each with its teacher's desk and projector open. A fifth each work
through lessons, practise, sit a timed test, play bots at tables of their own, and share tables, three
pupils and a bot to each. Every pupil clicks every three seconds; when it is not their turn, they open
or close the odds.

    actions    the pupils' clicks. Pages also send `ticks` by themselves: bots' moves and redraws
    p95_ms     from when a click was due until the page that acknowledges it has arrived
    seen_ms    from a move at a shared table until the other players have been sent it
    late_ms    from when a timer was due, on an idle server, until its page has arrived
    lost       clicks never acknowledged, and acknowledged moves and answers that are not in the
               database after the server has been killed
    cpu_ms     the server's CPU for an action, with its share of the ticks; and for a page drawn
    memory_mb  the server's resident memory at even intervals; the lab's workers are counted apart
    total_mb   the most that they took together, counting once the libraries that they share
"""

from __future__ import annotations

import argparse
import asyncio
import json
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from pathlib import Path
from random import Random
from typing import Any

if not __package__:  # run as a script, where click.py in this folder would hide the package `click`
    sys.path[0] = str(Path(__file__).resolve().parents[1])

import psutil

from benchmarks.ledger import Ledger
from benchmarks.pupils import LAB, Pupil, Teacher, position
from benchmarks.running import Course
from benchmarks.wire import Drawn, Tab
from chalkboard.coursework.tasks import compose
from chalkboard.store import Store
from chalkboard.store.coursework import Task
from lessons.pages import COURSE

CLASS_SIZE = 30
PARTY = 3  # pupils at a shared table
CLICK_SECONDS = 3
SAMPLES = 20
WORK = ("lessons", "own", "shared", "practice", "test")


@dataclass
class School:
    course: Course
    mix: Sequence[str] = WORK
    ledger: Ledger = field(default_factory=Ledger)
    tabs: list[Tab] = field(default_factory=list)
    pupils: list[Pupil] = field(default_factory=list)
    kinds: Counter[str] = field(default_factory=Counter)
    waits: list[float] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)
    _first_seen: dict[str, tuple[int, float]] = field(default_factory=dict)

    def tab(self, device: str = "") -> Tab:
        self.tabs.append(Tab(self.course.port, device))
        return self.tabs[-1]

    async def open(self, learners: int, lab: bool = False) -> None:
        for first in range(0, learners, CLASS_SIZE):
            await self._open_class(range(first, min(first + CLASS_SIZE, learners)))
        if lab:
            await self.pupils[0].go(LAB)

    async def _open_class(self, numbers: range) -> None:
        teacher = Teacher(self.tab())
        await teacher.start_class()
        await teacher.choose(teacher.lessons[0])
        await self.tab(teacher.desk.device).open(f"projector?id={teacher.id}")
        games, lessons = teacher.games, teacher.lessons
        pupils = [Pupil(self.tab(), f"Pupil {n}", self.ledger, lessons[n:] + lessons) for n in numbers]
        await asyncio.gather(*(pupil.join(teacher.code) for pupil in pupils))
        given = {
            work: [p for n, p in enumerate(pupils) if self.mix[n % len(self.mix)] == work] for work in WORK
        }
        for n, pupil in enumerate(given["lessons"][1::2]):  # half of them have roamed
            await pupil.go(lessons[(numbers[0] + 3 * n + 1) % len(lessons)])
        for n, pupil in enumerate(given["own"]):
            await pupil.go(games[n % len(games)])
        for pupil in given["practice"]:
            await pupil.practise()
        test = await asyncio.to_thread(self._set_test, teacher.id)
        for pupil in given["test"]:
            await pupil.go(f"task?task={test}")
            await pupil.tab.act(pupil.tab.page.all("start")[0].action())
        sharing, first = given["shared"], numbers[0] // CLASS_SIZE
        for n in range(ceil(len(sharing) / PARTY)):
            party = sharing[n * PARTY : (n + 1) * PARTY]
            await teacher.seat([pupil.name for pupil in party], games[(first + n) % len(games)], PARTY + 1)
        for pupil in sharing:
            await pupil.tab.act({"do": "tick"})
            pupil.tab.on_draw = partial(self._note_news, set())
        self.pupils += pupils

    def _set_test(self, class_id: str) -> str:
        """Straight into the database, since setting it is no part of what is timed."""
        items = compose(list(COURSE.skills.values()), 20, [1, 2, 3], Random(len(self.pupils)))
        store = Store(self.course.database_url)
        store.coursework.add(class_id, [test := Task("test", items=items, minutes=1500)])
        store.database.close()
        return test.id

    def _note_news(self, known: set[tuple[str, int]], page: Drawn) -> None:
        table, ply = here = position(page)
        latest, when = self._first_seen.get(table, (-1, 0.0))
        if ply > latest:
            self._first_seen[table] = ply, time.perf_counter()
        elif ply == latest > 0 and here not in known:
            self.delays.append(time.perf_counter() - when)
        known.add(here)

    async def work(self, seconds: float, every: float = CLICK_SECONDS) -> None:
        start, count = time.perf_counter(), len(self.pupils)
        turns = (
            self._work(p, start + every * n / count, start + seconds, every)
            for n, p in enumerate(self.pupils)
        )
        await asyncio.gather(*turns)

    async def _work(self, pupil: Pupil, due: float, end: float, every: float) -> None:
        """A click that is late because the last was slow is timed from when it was due."""
        while max(due, time.perf_counter()) < end:
            await asyncio.sleep(due - time.perf_counter())
            try:
                self.kinds[await pupil.click()] += 1
            except TimeoutError:
                self.kinds["unacknowledged"] += 1
            self.waits.append(time.perf_counter() - due)
            due += every

    def counts(self) -> Counter[str]:
        return sum((tab.counts for tab in self.tabs), Counter())

    def close(self) -> None:
        for tab in self.tabs:
            tab.close()


def percentile_ms(seconds: Sequence[float], percent: int) -> float | None:
    return round(1000 * sorted(seconds)[ceil(len(seconds) * percent / 100) - 1], 1) if seconds else None


def megabytes(processes: Sequence[psutil.Process], shared: bool = True) -> int:
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss if shared else process.memory_full_info().uss
    return round(total / 1e6)


async def measure(
    course: Course, learners: int, seconds: float, lab: bool, mix: Sequence[str]
) -> dict[str, Any]:
    school, server = School(course, mix), course.server()
    await school.open(learners, lab)
    school.delays.clear()
    before, began = school.counts(), time.perf_counter()
    cpu, own_cpu = sum(server.cpu_times()[:2]), time.process_time()
    memory, workers, totals = [], [], []
    working = asyncio.create_task(school.work(seconds))
    for _ in range(SAMPLES):
        await asyncio.sleep(seconds / SAMPLES)
        memory.append(megabytes([server]))
        workers.append(megabytes(children := server.children(recursive=True)))
        totals.append(memory[-1] + megabytes(children, shared=False))
    await working
    cpu, own_cpu = sum(server.cpu_times()[:2]) - cpu, time.process_time() - own_cpu
    counts, actions, elapsed = school.counts() - before, len(school.waits), time.perf_counter() - began
    late = [seconds for tab in school.tabs for seconds in tab.late]
    course.kill()
    school.close()
    return {
        "learners": learners,
        "seconds": seconds,
        "actions": actions,
        "lost": school.kinds["unacknowledged"] + school.ledger.missing(course.database_url),
        **{f"p{percent}_ms": percentile_ms(school.waits, percent) for percent in (50, 95, 99)},
        "seen_ms": {f"p{percent}": percentile_ms(school.delays, percent) for percent in (50, 95)},
        "kinds": dict(school.kinds.most_common()),
        "ticks": counts["ticks"],
        "late_ms": {f"p{percent}": percentile_ms(late, percent) for percent in (50, 95)},
        "resent": counts["resent"],
        "pages_saying_not_saved": counts["not_saved"],
        "server_errors": course.output().count("Traceback"),
        "cpu_ms_per_action": round(1000 * cpu / actions, 1),
        "cpu_ms_per_page": round(1000 * cpu / counts["pages"], 1),
        "kb_per_page": round(counts["bytes"] / counts["pages"] / 1000, 1),
        "server_cores": round(cpu / elapsed, 2),
        "driver_cores": round(own_cpu / elapsed, 2),
        "memory_mb": memory,
        "lab_workers_mb": max(workers),
        "total_mb": max(totals),
    }


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--learners", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--mix", nargs="+", choices=WORK, default=WORK, help="pupils take these in turn")
    parser.add_argument("--lab", action="store_true", help="one learner keeps the lab running")
    parser.add_argument("--database", metavar="URL", help="a database to spare; by default a new SQLite file")
    parser.add_argument("--own-limit", action="store_true", help="stop if the server keeps anyone waiting")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if not (1 <= args.learners <= 900 and 0 < args.seconds <= 86_400):
        parser.error("--learners must be from 1 to 900, and --seconds above 0 and within a day")
    everyone = {} if args.own_limit else {"CHALK_MAX_LEARNERS": str(2 * args.learners)}
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Course(Path(folder), database_url=args.database, environment=everyone) as course,
    ):
        result = asyncio.run(measure(course, args.learners, args.seconds, args.lab, args.mix))
        if result["server_errors"]:
            print(course.output()[-4000:], file=sys.stderr)
    print(
        json.dumps(result) if args.json else "\n".join(f"{name}: {value}" for name, value in result.items())
    )
    return 1 if result["lost"] or result["server_errors"] else 0


if __name__ == "__main__":
    sys.exit(main())
