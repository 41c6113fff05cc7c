"""`chalk-and-chance mark`, on one folder of everything that a class might hand in."""

import csv
import json
import os
import sys
from pathlib import Path

import openpyxl
import psutil
import pytest

from games.errors import Problem
from lessons.commands import mark
from lessons.exercises.marking import handed_in, marks, process, sheet, worker
from lessons.exercises.tutor import WORKBOOKS
from lessons.paths import SITE

RANK = "def chance_of_rank(rank, pile):\n    return sum(c.rank == rank for c in pile) / len(pile)\n"


def ours(solved):
    folder = SITE / "notebooks" / ("solutions/en" if solved else "en")
    return json.loads((folder / "04-uno-hands.ipynb").read_text(encoding="utf-8"))


def notebook(*cells, **more):
    first = "from lessons.exercises import Tutor\ntutor = Tutor(4, 'ru')"
    return {"cells": [{"cell_type": "code", "source": code, **more} for code in (first, *cells)]}


def hand_in(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return path


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    root = tmp_path_factory.mktemp("marking")
    folder, unchecked = root / "7 класс", ours(solved=True)
    unchecked["cells"] = [cell for cell in unchecked["cells"] if "go.Figure" not in "".join(cell["source"])]
    for cell in unchecked["cells"]:
        cell["source"] = [line for line in cell["source"] if not line.startswith("tutor.check")]
    right_outputs = [output for cell in unchecked["cells"] for output in cell.get("outputs", [])]
    messy = notebook(
        "%pip --version\n!echo run > shell.txt",
        "import os\nassert not os.path.exists('shell.txt')\nopen('data.txt', 'a').write('changed')",
        "input()",
        "def broken(:",
        "print('x' * 10**7)\nimport helper",
        RANK.replace("chance_of_rank", "my_own_name") + "tutor.check(1, my_own_name)",
        "def chance_of_wild(*given): return 0.5",
        "def count_fitting(*given): return ...",
        outputs=right_outputs,
    )
    hand_in(folder / "Аня" / "en" / "homework (2).IPYNB.txt", unchecked)
    hand_in(folder / "Ben" / "04.ipynb", messy)
    hand_in(folder / "Ben" / "data.txt", b"mine")
    hand_in(folder / "Ben" / "helper.py", b"")
    hand_in(folder / "Ben" / ".ipynb_checkpoints" / "04-checkpoint.ipynb", messy)
    hand_in(folder / "=1+1.ipynb", json.dumps(messy).encode()[:500])
    hand_in(
        folder / "Quitter.ipynb", notebook(RANK + "tutor.check(1, chance_of_rank)", "import os; os._exit(0)")
    )
    before = contents(folder)
    assert mark.main([str(folder), "--out", str(root / "marks.xlsx")], "en") == 0
    assert contents(folder) == before
    return openpyxl.load_workbook(root / "marks.xlsx")


def row(book, file):
    head, *rows = book["Marks"].values
    return next(dict(zip(head, cells, strict=True)) for cells in rows if cells[1].endswith(file))


def test_a_renamed_notebook_without_its_checks_is_marked_in_full(marked):
    anya = row(marked, "IPYNB.txt")
    assert [anya[name] for name in ("Pupil", "Notebook", "Solved", "Core solved")] == ["Аня", 4, 10, 5]
    assert anya["Remarks"] == "This file began as a copy of the solutions."


def test_saved_outputs_count_for_nothing_and_failed_cells_stop_nothing(marked):
    ben = row(marked, "Ben/04.ipynb")
    assert [ben[str(n)] for n in range(1, 5)] == ["right", "unanswered", "wrong", "missing"]
    assert ben["Solved"] == 1
    assert ben["Remarks"].count("failed") == 2
    assert "cell 4 failed (EOFError" in ben["Remarks"] and "cell 5 failed (SyntaxError" in ben["Remarks"]
    [(pupil, _, _, exercise, why)] = list(marked["Mistakes"].values)[1:]
    assert (pupil, exercise) == ("Ben", 3) and "chance_of_wild(" in why and why.isascii()


def test_a_crash_keeps_what_was_solved_before_it(marked):
    quitter = row(marked, "Quitter.ipynb")
    assert (quitter["1"], quitter["2"]) == ("right", "not reached")
    assert quitter["Remarks"] == "Python quit before the notebook was finished. It had reached code cell 3."


def test_every_file_is_named_and_a_name_stays_text(marked):
    assert marked["Marks"].max_row == 1 + 6
    assert (marked["Marks"]["A2"].value, marked["Marks"]["A2"].data_type) == ("=1+1", "s")
    assert "damaged" in row(marked, "=1+1.ipynb")["Remarks"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"PK\x03\x04\xff\xfe", "not a Jupyter notebook"),
        (b"[" * 100_000, "not a Jupyter notebook"),
        ({"cells": 3}, "not a Jupyter notebook"),
        ({"cells": [None, {"cell_type": "code", "source": [1]}], "metadata": []}, "not one of the course's"),
        ({"cells": [], "metadata": {"chalk_and_chance": {"notebook": [4]}}}, "not one of the course's"),
        (b" " * (10**6 + 1), "larger than 1 MB"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_run_has_a_cause(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(handed_in, "MAX_MEGABYTES", 1)
    assert cause in sheet.remarks_text(marks.mark(hand_in(tmp_path / "a.ipynb", content), 1, "en"), "en")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_notebook_saved_by_an_editor_reads_the_same(tmp_path, encoding):
    text = json.dumps(notebook("имя = 1"), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert handed_in.read_work(hand_in(tmp_path / "a", text.encode(encoding))).cells[1] == "имя = 1"


def test_only_prose_is_left_unrun(tmp_path):
    for kind, cells in (("markdown", 0), ("Code ", 2), (None, 2)):
        saved = {**notebook("x = 1", cell_type=kind), "metadata": {"chalk_and_chance": {"notebook": 4}}}
        assert len(handed_in.read_work(hand_in(tmp_path / "a", saved)).cells) == cells


@pytest.mark.parametrize("number", WORKBOOKS)
def test_every_exercise_has_a_check_to_fall_back_on(number):
    found = {exercise for exercise, _ in worker.our_checks(number)}
    assert found == set(range(1, len(WORKBOOKS[number].exercises) + 1))


def test_an_endless_cell_is_stopped_and_the_next_is_marked(tmp_path):
    endless = "import time; real = time.process_time\n"
    endless += "time.process_time = lambda: real() + 1000\nwhile True: pass"  # its time is up at once
    result = marks.mark(hand_in(tmp_path / "a.ipynb", notebook(endless, RANK)), 180, "en")
    assert result.solved == [1]
    assert sheet.remarks_text(result, "en") == "Code cell 2 ran too long and was stopped."


def test_the_time_limit_ends_children_too(tmp_path, monkeypatch):
    parent = "import subprocess, sys, time, pathlib\n"
    parent += "sleeper = [sys.executable, '-c', 'import time; time.sleep(99)']\n"
    parent += "child = subprocess.Popen(sleeper, start_new_session=True)\n"
    parent += (
        "pathlib.Path('new').write_text(str(child.pid)); pathlib.Path('new').rename('pid'); time.sleep(99)"
    )
    children = []

    def clock():  # time runs out once the child is there
        if (tmp_path / "pid").exists():
            children.append(psutil.Process(int((tmp_path / "pid").read_text())))
        return 100 * len(children)

    monkeypatch.setattr(process, "monotonic", clock)
    assert run(parent, tmp_path) == "time"
    _, alive = psutil.wait_procs(children, timeout=1)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)


def test_a_greedy_notebook_is_ended(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "MAX_MEMORY", 60 * 10**6)
    assert run("import time; kept = b'x' * 10**8; time.sleep(99)", tmp_path) == "memory"


def run(code, folder):
    return process.run_within_limits([sys.executable, "-c", code], folder, os.environ, 60, lambda: False)


def test_it_warns_first_writes_csv_by_name_and_keeps_earlier_marks(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    hand_in(Path("in", "Оля", "essay.docx"), b"PK")
    for more in ([], [], ["--out", "7б.CSV", "--lang", "RU"]):
        assert mark.main(["in", *more], "en") == 0
    assert capsys.readouterr().out.startswith("This runs your pupils' code")
    assert sorted(path.name for path in Path().glob("*.*")) == ["7б.CSV", "marks-2.xlsx", "marks.xlsx"]
    _, cells = csv.reader(Path("7б.CSV").read_text(encoding="utf-8-sig").splitlines(), delimiter=";")
    assert (cells[0], cells[-1]) == ("Оля", "Это не блокнот Jupyter.")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "no folder"),
        (["."], "nothing to mark"),
        ([".", "--out", "work.ipynb"], "must end in"),
        ([".", "--out", "nowhere/marks.csv"], "cannot be written"),
        ([".", "--seconds", "0"], "whole number"),
    ],
)
def test_a_bad_request_is_refused_before_anything_runs(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Problem, match=cause):
        mark.main(arguments, "en")
    assert not list(tmp_path.iterdir())
