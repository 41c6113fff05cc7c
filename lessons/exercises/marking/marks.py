"""One handed-in file's marks, from a run in a scratch folder."""

from __future__ import annotations

import json
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from chalkboard.worker import Cause, Crash, Room, Worker
from games.errors import Problem
from games.text import Message
from lessons.exercises.marking import marker
from lessons.exercises.marking.handed_in import TEXT, Work, left_in_prose, read_work

MAX_BESIDE = 20 * 10**6  # bytes of the other files in a notebook's folder, which it may want to read
MAX_MEMORY = 2 * 10**9
MAX_REPORT = 2 * 10**6
MAX_REMARKS = 3  # on cells that failed
STATUSES = ("missing", "unanswered", "error", "wrong", "right")  # the best attempt counts


class Mark(NamedTuple):
    status: str
    why: str


@dataclass(frozen=True)
class Marks:
    notebook: int | None = None  # None for a file that could not be run at all
    exercises: Mapping[int, Mark] = field(default_factory=dict)
    remarks: tuple[Message, ...] = ()

    @property
    def solved(self) -> list[int]:
        return [number for number, mark in self.exercises.items() if mark.status == "right"]


def mark(path: Path, seconds: int, lang: str) -> Marks:
    try:
        work = read_work(path)
    except Problem as problem:
        return Marks(remarks=(problem.reason,))
    ending, findings = _run(work, path, seconds, lang)
    remarks = [TEXT.message("remark.solutions")] if work.from_solutions else []
    marks = Marks(work.notebook, _best(findings))
    remarks += [TEXT.message("remark.in_text", n=n) for n in sorted(left_in_prose(work) - {*marks.solved})]
    return replace(marks, remarks=(*remarks, *_remarks(ending, findings, seconds)))


def _run(work: Work, path: Path, seconds: int, lang: str) -> tuple[Cause | None, list[dict[str, Any]]]:
    """Why it ended early, if it did, and what it found until then."""
    with tempfile.TemporaryDirectory(prefix="chalk-mark-", ignore_cleanup_errors=True) as scratch:
        report, folder = Path(scratch, "report.jsonl"), Path(scratch, "work")
        folder.mkdir()
        _copy_beside(path, folder)
        env = {
            "PYTHONIOENCODING": "utf-8:replace",
            "IPYTHONDIR": str(Path(scratch, "ipython")),
            "MPLBACKEND": "agg",  # no chart opens a window
        }
        ending = None
        try:
            with closing(Worker(seconds, MAX_MEMORY, Room(folder, env))) as worker:
                worker.call(marker.run, work.notebook, work.cells, seconds, lang, report)
        except (Crash, Problem) as error:
            ending = error.cause if isinstance(error, Crash) else "crash"
        return ending, _findings(report)


def _copy_beside(notebook: Path, folder: Path) -> None:
    room = MAX_BESIDE
    for path in sorted(notebook.parent.iterdir()):
        with suppress(OSError):
            if path.is_file() and path.suffix.lower() != ".ipynb" and (size := path.stat().st_size) <= room:
                shutil.copyfile(path, folder / path.name)
                room -= size


def _findings(report: Path) -> list[dict[str, Any]]:
    findings = []
    with suppress(OSError), report.open("rb") as file:
        for line in file.read(MAX_REPORT).splitlines():
            with suppress(ValueError):  # cut short as the process was ended
                findings.append(json.loads(line))
    return [finding for finding in findings if isinstance(finding, dict)]


def _best(findings: Iterable[dict[str, Any]]) -> dict[int, Mark]:
    marks: dict[int, Mark] = {}
    for finding in findings:
        match finding:
            case {"exercise": int(number), "status": status, "why": str(why)} if status in STATUSES:
                if number not in marks or STATUSES.index(status) >= STATUSES.index(marks[number].status):
                    marks[number] = Mark(status, why)
    return marks


def _remarks(ending: Cause | None, findings: list[dict[str, Any]], seconds: int) -> list[Message]:
    cell, failures = None, []
    for finding in findings:
        cell = finding.get("cell", cell)
        match finding:
            case {"cell": int(number), "slow": True}:
                failures.append(TEXT.message("remark.slow", cell=number))
            case {"cell": int(number), "error": str(error)}:
                failures.append(TEXT.message("remark.error", cell=number, error=error))
    if len(failures) > MAX_REMARKS:
        failures[MAX_REMARKS:] = [TEXT.message("remark.more", n=len(failures) - MAX_REMARKS)]
    if ending is None:
        return failures
    stopped = TEXT.message(f"ending.{ending}", seconds=seconds, gigabytes=MAX_MEMORY // 10**9)
    return [stopped, *([TEXT.message("remark.at", cell=cell)] if isinstance(cell, int) else []), *failures]
