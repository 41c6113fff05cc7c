"""PDFs are made in a child process, within bounds, while the page goes on."""

import subprocess
import sys
import time
from pathlib import Path

import pytest

from chalkboard.printing import press
from chalkboard.printing.press import MB, Limits, Press
from games.errors import Problem
from tests.chalkboard.printing.waiting import downloads
from tests.reader import Reader

SHEET, PAPER = '[data-value="uno-scores"]', ".riddle-paper"


def once_there(name):
    """Stands for a PDF that takes as long as a test likes."""
    while not Path(name).exists():
        time.sleep(0.01)
    return Path(name).read_bytes() or b"%PDF"


def greedy():
    return b"x" * 300 * MB + once_there("never")


def done(job):
    assert job.over.wait(120)
    return job


@pytest.fixture
def fresh(monkeypatch):
    def replace(**limits):
        monkeypatch.setattr(press, "PRESS", Press(Limits(**limits)))
        made.append(press.PRESS)
        return press.PRESS

    made = []
    yield replace
    for each in made:
        each.worker.close()


def test_a_slow_pdf_is_shown_and_then_delivered_once_whatever_else_is_done(fresh, reader, store, tmp_path):
    fresh().order(once_there, str(tmp_path / "go"))
    tap = reader.open("teachers").action(SHEET)
    reader.send(tap).send(tap)
    assert reader.text(".tray") == "uno-scores-en.pdf is waiting for 1 other PDF. It will download by itself."
    reader.submit("form", {"age": "10"}).refresh()
    assert len(reader.all(".tray .note")) == 1 and not reader.reply.downloads
    assert not Reader(store, "another").open("teachers").text(".tray")
    (tmp_path / "go").touch()
    assert [download["name"] for download in downloads(reader)] == ["uno-scores-en.pdf"]
    assert not reader.send().reply.downloads and not reader.text(".tray")
    assert len(reader.send(tap).reply.downloads) == 1  # kept, so at once


def test_a_double_tap_starts_one_job_and_a_full_queue_refuses(fresh, reader, tmp_path):
    fresh(queue=2).order(once_there, str(tmp_path / "go"))
    reader.open("puzzles?grade=1&seed=7")
    for _ in range(8):  # more than one browser may order in a minute
        assert not reader.submit(PAPER, {"sheets": "1"}).text(".notices .note:not(.offline)")
    assert "Too many PDFs" in reader.submit(PAPER, {"sheets": "1", "seed": "8"}).text(".notices")
    (tmp_path / "go").touch()
    assert [download["name"] for download in downloads(reader)] == ["cluedo-puzzles-1-7-en.pdf"]


def test_small_jobs_go_first_and_only_so_much_is_kept(fresh, tmp_path):
    machine = fresh(kept=4, queue=3)
    first, large, small = (
        machine.order(once_there, str(tmp_path / name), size=size)
        for name, size in zip("abc", (9, 9, 1), strict=True)
    )
    assert [machine.ahead_of(job) for job in (first, small, large)] == [0, 1, 2]
    with pytest.raises(Problem):
        machine.order(once_there, "d")
    for name in "abc":
        (tmp_path / name).touch()
    assert done(large) is machine.order(once_there, str(tmp_path / "b"))
    assert done(machine.order(once_there, str(tmp_path / "a"))) is not first


@pytest.mark.parametrize("limits", [{"memory": 200 * MB}, {"seconds": 0.5}], ids=str)
def test_a_child_that_passes_a_bound_is_stopped(fresh, limits):
    machine = fresh(**limits)
    assert "could not be made" in done(machine.order(greedy)).failure.text("en")
    assert machine.worker.process is None


def test_a_failure_is_told_and_a_grown_child_leaves(fresh, reader):
    fresh(memory=1)
    assert not downloads(reader.open("teachers").click(SHEET))
    assert "could not be made" in reader.text(".notices")
    machine = fresh(idle_memory=1)
    assert downloads(reader.click(SHEET)) and machine.worker.process is None


def test_the_server_never_loads_typst(tmp_path):
    code = f"""
import sys
from chalkboard.store import Store
from tests.chalkboard.printing.waiting import downloads
from tests.reader import Reader
reader = Reader(Store({f"sqlite:///{tmp_path / 'a.sqlite3'}"!r}))
print(len(downloads(reader.open("teachers").click({SHEET!r}))), "typst" in sys.modules)
"""
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split() == [
        "1",
        "False",
    ]
