"""The process in which one pupil's code runs: `python -m lessons.exercises.marking.worker JOB REPORT`.

It runs the cells in order, then the checks of the course's own copy, so deleting a check changes
nothing. Each finding is a line of JSON, written at once, since the process may be ended at any time.
"""

from __future__ import annotations

import ast
import faulthandler
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from games.errors import quoted
from lessons.exercises.marking.handed_in import read_work
from lessons.exercises.time_limit import TooSlow, time_limit
from lessons.exercises.tutor import RESULT_TYPE, Tutor
from lessons.paths import SITE

CELL_SHARE = 1 / 4  # of the notebook's time, so that one endless cell leaves time for the others


class Shell(InteractiveShell):
    def system(self, cmd: str) -> None:
        """A pupil's `%pip install` or `!command` was meant for their own computer."""

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> list[str]:
        return []


class Marker:
    def __init__(self, notebook: int, lang: str, report: Path) -> None:
        self.shell = Shell.instance(config=Config(HistoryManager={"enabled": False}))
        self.tutor, self.real_check = Tutor(notebook, lang), Tutor.check
        self.report, self.solved = report, set[int]()

    def tell(self, **finding: object) -> None:
        with self.report.open("a", encoding="utf-8") as file:
            print(json.dumps(finding), file=file)

    def check(self, *arguments: Any, **named: Any) -> None:
        """Stands in for every tutor's `check`, and reports what the real one showed."""
        with capture_output(stdout=False, stderr=False) as shown:
            self.real_check(self.tutor, *arguments, **named)
        for output in shown.outputs[-1:]:
            if result := output.data.get(RESULT_TYPE):
                number, status = result["number"], result["status"]
                reasons = output.data["text/plain"].splitlines()[1:-1]  # between the title and the hint
                self.tell(exercise=number, status=status, why=quoted(" ".join(reasons), 500))
                if status == "right":
                    self.solved.add(number)

    def run_cell(self, number: int, source: str, seconds: float) -> None:
        self.tell(cell=number)
        try:
            with time_limit(seconds):
                code = self.shell.transform_cell(source)  # type: ignore[no-untyped-call]
                exec(compile(code, self.shell.compile.cache(code, number), "exec"), self.shell.user_ns)
        except TooSlow:
            self.tell(cell=number, slow=True)
        except BaseException as error:
            self.tell(cell=number, error=f"{type(error).__name__}: {quoted(str(error), 100)}")

    def run_our_checks(self, notebook: int) -> None:
        self.tell(cell=None)
        for number, call in our_checks(notebook):
            if number not in self.solved:
                try:
                    exec(call, {**self.shell.user_ns, "tutor": self})
                except NameError:
                    self.tell(exercise=number, status="missing", why="")


def our_checks(notebook: int) -> Iterator[tuple[int, str]]:
    """Each `tutor.check(3, chance_of_wild)` in the notebook as it was handed out."""
    for path in (SITE / "notebooks" / "en").glob(f"{notebook:02}-*.ipynb"):
        for cell in filter(lambda code: "tutor.check" in code, read_work(path).cells):
            for node in ast.walk(ast.parse(cell)):
                match node:
                    case ast.Call(ast.Attribute(ast.Name("tutor"), "check"), [ast.Constant(int(number)), *_]):
                        yield number, ast.unparse(node)


def main(job_file: str, report: str) -> None:
    job = json.loads(Path(job_file).read_text(encoding="utf-8"))
    faulthandler.dump_traceback_later(job["seconds"] + 30, exit=True)  # should the command itself be killed
    marker = Marker(job["notebook"], job["lang"], Path(report))
    Tutor.check = marker.check  # type: ignore[method-assign]
    sys.path.append(str(Path.cwd()))  # last, so that a pupil's random.py hides nothing
    for number, source in enumerate(job["cells"], 1):
        marker.run_cell(number, source, job["seconds"] * CELL_SHARE)
    marker.run_our_checks(job["notebook"])
    marker.tell(finished=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
