"""Child processes: their answers, their limits and their ends."""

import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from chalkboard import worker as module
from chalkboard.worker import Crash, Room, Worker
from games import checks
from games.errors import BadOption

ROOT = Path(__file__).parents[2]
SLEEPER = "[sys.executable, '-c', 'import time; kept = b\"x\" * {size}; time.sleep(99)']"


def cause(code, folder, **limits):
    with closing(Worker(**limits, room=Room(folder, {}))) as worker, pytest.raises(Crash) as crash:
        worker.call(exec, f"import os, pathlib, subprocess, sys, time\n{code}")
    return crash.value.cause


def test_a_worker_passes_on_problems_survives_prints_and_is_ended_if_it_hangs():
    with closing(Worker()) as worker:
        with pytest.raises(BadOption, match="“size” must be"):
            worker.call(checks.whole, "size", 0, 1, 2)
        with pytest.raises(Crash, match="ValueError"):
            worker.call(int, "seven")
        assert worker.call(print, "stray") is None and worker.call(os.getpid) != os.getpid()
        if hasattr(os, "nice"):
            assert worker.call(os.nice, 0) > min(os.nice(0), 18)
    with closing(Worker(seconds=0.2)) as worker, pytest.raises(Crash):
        worker.call(time.sleep, 600)


def test_a_busy_worker_does_not_outlive_a_killed_server_or_run_its_script_again(tmp_path):
    script = tmp_path / "server.py"
    script.write_text(
        "from chalkboard.worker import Worker\n"
        "print('server', flush=True)\n"
        "Worker().call(exec, 'print(\"busy\", flush=True)\\nwhile True: pass')\n",
        encoding="utf-8",
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(
        [sys.executable, script], env={**os.environ, "PYTHONPATH": str(ROOT)}, **pipes
    ) as server:
        lines = [server.stdout.readline().strip() for _ in range(2)]
        server.kill()
        rest, _ = server.communicate(timeout=60)  # the pipe stays open for as long as the worker lives
    assert (lines, rest) == (["server", "busy"], "")


def test_the_time_limit_ends_children_too(tmp_path, monkeypatch):
    code = f"child = subprocess.Popen({SLEEPER.format(size=0)}, start_new_session=True)\n"
    code += "new = pathlib.Path('new'); new.write_text(str(child.pid)); new.rename('pid'); time.sleep(99)"
    children = []

    def clock():  # time runs out once the child is there
        if (tmp_path / "pid").exists():
            children.append(psutil.Process(int((tmp_path / "pid").read_text())))
        return 100 * len(children)

    monkeypatch.setattr(module, "monotonic", clock)
    assert cause(code, tmp_path, seconds=60) == "time"
    _, alive = psutil.wait_procs(children, timeout=1)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)


def test_the_memory_of_children_counts(tmp_path):
    assert cause(f"subprocess.run({SLEEPER.format(size=10**8)})", tmp_path, memory=90 * 10**6) == "memory"


def test_a_death_is_noticed_though_a_fork_keeps_the_pipe_open(tmp_path):
    code = "if hasattr(os, 'fork') and not os.fork(): time.sleep(99)\nos._exit(3)"
    assert cause(code, tmp_path, seconds=60) == "crash"


def test_a_room_is_silent_and_keeps_the_usual_priority(tmp_path, capfd):
    with closing(Worker(room=Room(tmp_path, {"PUPIL": "Ann"}))) as worker:
        worker.call(os.write, 1, b"noise")
        assert tmp_path.samefile(worker.call(os.getcwd)) and worker.call(os.getenv, "PUPIL") == "Ann"
        assert worker.call(eval, "__import__('psutil').Process().nice()") == psutil.Process().nice()
    assert capfd.readouterr() == ("", "")
