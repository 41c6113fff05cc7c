"""`mark` as it runs by default. Each guard is tried only on files and a server that the test itself made."""

import csv
import json
import shutil
import socket
import sys
from urllib.parse import quote

import pytest

from chalkboard.paths import SITE
from games.errors import Problem
from lessons.exercises.commands import mark
from lessons.exercises.marking import deno, image, marks
from lessons.exercises.marking.sandbox import Sandbox
from tests.lessons.exercises.handing_in import RANK, hand_in, notebook

SOLVE = RANK + "tutor.check(1, chance_of_rank)"
# It ends the cell with an error that lists what each attempt got, since nothing that is printed comes back.
ATTEMPTS = """
from pyodide.code import run_js
got = [await run_js("(async () => String(await " + code + "))().catch(() => 'no')") for code in {attempts!r}]
raise Exception(" ".join(got))
"""


@pytest.fixture(scope="module")
def ready():
    return image.image()


def remarks(result):
    return [remark.text("en") for remark in result.remarks]


def test_a_notebook_reaches_no_file_no_server_and_no_other_run(ready, tmp_path, monkeypatch):
    runtime = shutil.copytree(ready, tmp_path / "run, time")
    secret = hand_in(tmp_path / "node_modules" / "secret.json", "SECRET")
    work = tmp_path / "in" / "a.ipynb"
    hand_in(work.with_name("key.ipynb.txt"), b"SECRET")
    hand_in(work.with_name("data.txt"), b"mine")
    if sys.platform != "win32":
        work.with_name("link.txt").symlink_to(secret)
    monkeypatch.setenv("CHALK_TEST_SECRET", "SECRET")
    module = f'import s from "{secret.as_uri()}" with {{type: "json"}}; postMessage(s)'
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        attempts = [
            "6 * 7",
            f"Deno.readTextFile({json.dumps(str(secret))})",
            "Deno.readTextFile('../node_modules/secret.json')",
            f"import('{secret.as_uri()}', {{with: {{type: 'json'}}}})",
            f"""new Promise((yes, no) => Object.assign(
                new Worker('data:text/javascript,{quote(module)}', {{type: 'module'}}),
                {{onmessage: (e) => yes(e.data), onerror: (e) => (e.preventDefault(), no(e.message))}}))""",
            "Deno.env.get('CHALK_TEST_SECRET')",
            f"fetch('http://127.0.0.1:{port}/')",
            f"import('http://127.0.0.1:{port}/a.js')",
            f"Deno.connect({{hostname: '127.0.0.1', port: {port}}})",
            "Deno.writeTextFile('left.txt', 'for the next pupil')",
            "localStorage.setItem('left', 'for the next pupil')",
            "caches.open('left')",
        ]
        inside = f"""import os, pathlib
assert not os.path.exists({str(secret)!r}) and os.listdir() == ['data.txt']
assert not [*pathlib.Path('/course').rglob('*.ipynb')]
assert open('data.txt').read() == 'mine'"""
        hand_in(work, notebook(inside, ATTEMPTS.format(attempts=attempts), SOLVE))
        before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
        result = marks.mark(work, 180, "en", Sandbox(runtime))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert remarks(result) == [f"A line in code cell 3 failed (Exception: 42{' no' * (len(attempts) - 1)})."]
    assert result.solved == [1]
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before


def test_the_spreadsheet_is_the_same_both_ways(ready, tmp_path, capsys):
    shutil.copy(SITE / "notebooks/solutions/ru/03-hopscotch-turns.ipynb", tmp_path / "Аня.ipynb")
    messy = notebook(
        "%pip --version\nimport asyncio, helper, random\nawait asyncio.sleep(0)\nrandom.random()",
        "def broken(:",
        "import lessons.exercises.marking.shell as shell, time\nshell.LEAST_SECONDS = 0.3",
        "get_ipython().deadline = 0\nwhile True: print('x' * 1000)",
        "get_ipython().deadline = 0\ntime.sleep(999)\n" + RANK,
        "def chance_of_wild(*given): return 0.5",
        "from functools import cache\ndeeper = cache(lambda n: deeper(n + 1))\n"
        "def count_fitting(*given): return deeper(0)",
    )
    hand_in(tmp_path / "Ben" / "work.ipynb", messy)
    hand_in(tmp_path / "Ben" / "helper.py", b"")
    hand_in(tmp_path / "Ben" / "random.py", b"1 / 0")
    sheets = []
    for more in ([], ["--unsafe"]):
        assert mark.main([str(tmp_path), "--out", str(tmp_path / "marks.csv"), *more], "en") == 0
        assert ("This runs your pupils' code" in capsys.readouterr().out) == bool(more)
        sheets.append((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert sheets[0] == sheets[1]
    *_, ben, anya = csv.DictReader(sheets[0])
    assert anya["Solved"] == anya["Exercises"] == "9"
    assert [ben[n] for n in "1234"] == ["right", "error", "wrong", "missing"]
    assert ben["Remarks"].count("ran too long") == 2


def test_a_missing_package_is_named_and_a_greedy_notebook_keeps_its_marks(ready, tmp_path, monkeypatch):
    monkeypatch.setattr(marks, "MAX_MEMORY", 8 * 10**8)
    inner = "def chance_of_wild(n): import scipy.stats\ntutor.check(3, chance_of_wild)"
    work = notebook("1 / 0\nimport pandas", inner, SOLVE, "kept = []\nwhile True: kept.append(b'x' * 10**6)")
    result = marks.mark(hand_in(tmp_path / "a.ipynb", work), 180, "en", Sandbox(ready))
    lacking, ending = remarks(result)[:2]
    assert "pandas, scipy." in lacking and "--unsafe" in lacking
    assert ending.startswith("Stopped for using more") and result.solved == [1]


def test_a_notebook_that_cannot_be_interrupted_is_ended(ready, tmp_path):
    work = hand_in(tmp_path / "a.ipynb", notebook("import itertools\nsum(itertools.repeat(0))"))
    assert marks.mark(work, 1, "en", Sandbox(ready)).remarks[0].key == "ending.time"


def test_the_sandbox_leaves_when_the_command_is_gone(ready):
    with deno.start(ready, "mark") as process:
        process.stdin.close()
        assert process.wait(60) == 1


def test_a_sandbox_that_ends_before_its_order_is_sent_closes_cleanly(tmp_path, monkeypatch):
    monkeypatch.setattr(deno, "FLAGS", ("--no-such-flag",))
    with deno.start(tmp_path, "rehearse") as process:
        assert process.wait() != 0
        assert deno.exchange(process, b"too late") == b""


def test_nothing_is_marked_when_the_sandbox_cannot_start(tmp_path, monkeypatch):
    monkeypatch.setattr(deno, "FLAGS", ("--no-such-flag",))
    with pytest.raises(Problem, match=r"could not be started.*no-such-flag"):
        image._answer(tmp_path, "rehearse")
