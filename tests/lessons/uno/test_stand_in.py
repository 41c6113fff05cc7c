"""Nothing on a page waits for the kernel's first compile."""

import pytest

from games import uno
from games.uno import kernel
from games.uno.rollouts import FEWEST_DEALS
from lessons.uno import stand_in
from tests.games.uno.test_kernel import python
from tests.games.uno.test_rollouts import table
from tests.lessons.uno.test_winning import seat


@pytest.fixture
def compiling(monkeypatch):
    kernel.warm_up(wait=True)
    monkeypatch.setattr(kernel, "ready_soon", lambda: False)
    yield
    stand_in._WORKER.close()


def test_with_an_empty_cache_the_lab_plays_the_same_rounds(tmp_path):
    python(
        f"""
import subprocess, threading
from games.uno import kernel
from lessons.uno.bench import BENCH
asked = threading.Event()
subprocess.run = lambda *_, **__: asked.set() or threading.Event().wait()  # a compile that never ends
rows = BENCH.play(BENCH.usual, 1, 0, 5)
assert asked.wait(60) and not kernel.ready()
assert rows[:, 1].tolist() == {uno.simulate(4, 5).turns.tolist()}
""",
        NUMBA_CACHE_DIR=str(tmp_path),
    )


@pytest.mark.parametrize("cached", [True, False])
def test_a_server_starts_one_compile_if_the_cache_lacks_this_kernel(tmp_path, cached):
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / f"runs.play_endings_{'new' if cached else 'old'}-151.py311.nbi").touch()
    python(
        f"""
import pathlib, sys
import app
from games.uno import kernel
started = []
kernel._HERE, kernel.version = pathlib.Path({str(tmp_path)!r}), lambda: "new"
kernel._compile_in_child = lambda: started.append("child")
for _ in range(2):
    app.LIFESPAN.args[0]()
if kernel._compiling.ident:
    kernel._compiling.join()
assert len(started) == {int(not cached)} and "numba" not in sys.modules
"""
    )


def test_the_table_has_rougher_chances_and_says_so_until_the_kernel_is_ready(reader, compiling, monkeypatch):
    game = table(["red-skip", "red-1"], ["blue-7"])
    said = seat(reader, game).click('[data-do="odds"]').wait().text(".win-chances")
    assert "Red Skip best 100%" in said and f"{FEWEST_DEALS:,} deals" in said and "simpler form" in said
    assert stand_in._WORKER.process
    monkeypatch.undo()
    assert "as they really do" in seat(reader, game.play("play red-skip")).wait().text(".win-chances")
    assert not stand_in._WORKER.process


def test_so_has_the_review(reader, compiling):
    seat(reader, table(["red-skip", "red-1"], ["red-7"]).play("play red-1").play("play red-7"))
    reader.click('[data-do="review"]').wait()
    assert "100%" in reader.text(".win-moments .costly") and "simpler form" in reader.text(".win-review")


def test_a_refusal_comes_back_with_its_reason(reader, compiling):
    impossible = uno.from_position([["red-1"] * 3, ["red-2"]], ["red-5"], [])
    assert "No real deck" in seat(reader, impossible).click('[data-do="odds"]').wait().text(".win-chances")
