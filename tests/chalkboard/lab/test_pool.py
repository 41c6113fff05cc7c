"""Sharing the workers. Most tests step a stand-in worker by hand; the last few use real processes."""

import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from chalkboard.lab import pool as module
from chalkboard.lab import slices
from chalkboard.lab.pool import Limits, Pool
from chalkboard.lab.runs import Run
from chalkboard.worker import Worker
from games.errors import Problem
from tests.chalkboard.lab.benches import plan_of

QUICK, LONG = (f"game=hopscotch&classes=1&games={games}" for games in (30, 1_000_000))
SLOW = "game=cluedo&games=1000"
ROOT = Path(__file__).parents[3]


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


class Gate:
    """Stands in for the workers: each slice waits to be let through, and is charged a second."""

    process = None

    def __init__(self):
        self.passes, self.seeds, self.now = threading.Semaphore(0), [], 0

    def call(self, function, plan, *rest):
        self.seeds.append(plan.seed)
        self.passes.acquire()
        part = function(plan, *rest)
        return type(part)(part.pieces, part.rows, 1e-6, 1.0)

    def close(self):
        pass

    def pool(self, workers=1, **limits):
        self.made = Pool(workers, Limits(**limits), lambda: self.now)
        return self.made

    def start(self, owner, link=QUICK, page="lab"):
        return self.made.start(owner, page, Run(plan_of(f"{link}&seed={ord(owner)}")))

    def served(self, count):
        until(lambda: len(self.seeds) >= count)
        return "".join(map(chr, self.seeds))


@pytest.fixture
def gate(monkeypatch):
    made = Gate()
    monkeypatch.setattr(module, "Worker", lambda: made)
    yield made
    made.made.close()
    made.passes.release(100)


def test_newcomers_queue_in_order_and_a_long_run_takes_turns_with_them(gate):
    pool = gate.pool()
    long = gate.start("a", LONG)
    gate.served(1)
    second, third = gate.start("b"), gate.start("c")
    assert [pool.place(run) for run in (long, second, third)] == [0, 1, 2] and pool.others(long) == 2
    gate.passes.release(9)
    assert gate.served(10) == "abcabcabca"
    assert second.complete and third.complete and not long.over.is_set()


def test_no_more_slices_are_out_than_there_are_workers(gate):
    pool = gate.pool(2)
    runs = [gate.start(owner) for owner in "abcd"]
    gate.served(2)
    assert len(pool.workers) == 2 and [pool.place(run) for run in runs] == [0, 0, 1, 2]


def test_a_full_queue_refuses_newcomers_but_not_those_who_are_in_it(gate):
    pool = gate.pool(queue=2)
    first, _ = gate.start("a"), gate.start("b")
    with pytest.raises(Problem, match="full: 2 experiments"):
        gate.start("c")
    again = gate.start("a", page="u5")
    assert "started another" in first.problem.text("en") and pool.find("a", "u5") is again
    pool.cancel(again)
    assert not gate.start("c").over.is_set()


def test_cancelling_does_not_wait_for_the_worker_and_nothing_more_is_counted(gate):
    pool, run = gate.pool(), gate.start("a", LONG)
    gate.served(1)
    pool.cancel(run)
    assert run.over.is_set()
    other = gate.start("b")
    gate.passes.release(10)
    assert other.over.wait(60) and run.results.trials == 0 and gate.served(1).count("a") == 1


def test_a_run_that_nobody_watches_stops_by_itself(gate):
    pool, left, watched = gate.pool(), gate.start("a", LONG), gate.start("b")
    gate.now = 80
    pool.find("b", "lab")
    gate.now = 100
    gate.passes.release(10)
    assert watched.over.wait(60) and watched.complete
    assert "nobody was watching" in left.problem.text("en")


def test_a_run_stops_at_the_limit_of_computing(gate):
    gate.pool(cpu_seconds=2)
    run = gate.start("a", LONG)
    gate.passes.release(10)
    assert run.over.wait(60) and "limit of 2 seconds" in run.problem.text("en")


def test_a_slow_computer_says_early_how_many_would_fit(gate, monkeypatch):
    monkeypatch.setattr("chalkboard.lab.runs.MAX_SLICE", 1)  # so each game is charged a second
    gate.pool()
    run = gate.start("a", LONG)
    gate.passes.release(100)
    assert run.over.wait(60) and run.spent == 31 and "Choose 200 or fewer" in run.problem.text("en")


def test_asking_twice_for_a_run_under_way_starts_nothing(gate):
    pool = gate.pool()
    first, second = (pool.start("a", "lab", Run(plan_of(LONG))) for _ in range(2))
    assert first is second and not first.over.is_set()
    pool.cancel(first)
    again = pool.start("a", "lab", Run(plan_of(LONG)))
    assert again is not first and pool.start("a", "lab", Run(plan_of(LONG), guess="50%")) is not again


def test_old_results_are_forgotten_and_idle_workers_leave(gate):
    pool = gate.pool(kept=2, idle_seconds=0.01)
    gate.passes.release(100)
    for owner in "abc":
        assert gate.start(owner).over.wait(60)
        until(lambda: not pool.workers)
    assert [bool(pool.find(owner, "lab")) for owner in "abc"] == [False, True, True]


def test_results_that_a_lesson_has_copied_are_forgotten_once_nobody_asks(gate):
    pool = gate.pool()
    gate.passes.release(100)
    for owner in "abc":
        run = gate.start(owner)
        assert run.over.wait(60)
        run.copied = owner != "c"
    gate.now = 100
    pool.find("b", "lab")
    gate.start("d")
    assert [bool(pool.find(owner, "lab")) for owner in "abc"] == [False, True, True]


def test_a_killed_worker_gets_a_plain_message_and_the_lab_recovers():
    with closing(Pool(1)) as pool:
        run = pool.start("a", "lab", Run(plan_of(SLOW)))
        until(lambda: run.results.trials)
        while not run.over.wait(0.05):  # one that is killed between two slices is simply replaced
            if process := pool.workers[0].process:
                process.kill()
        assert "stopped unexpectedly" in run.problem.text("en")
        again = pool.start("a", "lab", Run(plan_of(QUICK), keep=7))
        assert again.over.wait(60) and again.complete and sum(map(len, again.results.rows)) == 7


def test_a_worker_loads_no_page_and_no_other_game():
    with closing(Worker()) as worker:
        worker.call(slices.play, plan_of(f"{QUICK}&seed=1"), 0, 1, 0)
        loaded = worker.call(eval, "set(__import__('sys').modules)")
    assert not loaded & {"jinja2", "sqlalchemy", "streamlit", "numba", "lessons.uno", "lessons.cluedo"}


def test_the_server_neither_compiles_nor_starts_anything_early():
    code = (
        "import sys, app\n"
        "from chalkboard.lab import links, pool, runs\n"
        "from lessons.uno.bench import BENCH\n"
        "assert not pool.shared().workers\n"
        "run = pool.shared().start('a', 'lab', runs.Run(links.plan_of(BENCH, 'games=30')))\n"
        "assert run.over.wait(170) and run.complete and 'numba' not in sys.modules\n"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
