"""What a handed-in file holds, and what was handed out. Nothing here runs any of it."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import chardet

from chalkboard.paths import SITE
from games.errors import Problem
from games.text import Catalog
from lessons.exercises.tutor import WORKBOOKS

TEXT = Catalog(__file__, "marking")
MAX_MEGABYTES = 50  # saved charts make a notebook large
# Jupyter writes the first. The others come from opening a notebook in an editor, and saving it.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251")
MAX_PRINTED = 10_000
TUTOR = re.compile(r"^[ \t]*\w+ *= *[\w.]*Tutor\(\s*(?:notebook *= *)?(\d{1,3})\b", re.MULTILINE)


class Cell(NamedTuple):
    source: str
    number: int  # in the pupil's own run, or 0
    printed: str  # in that run: only `input` looks at it, for what the pupil typed


@dataclass(frozen=True)
class Work:
    notebook: int
    cells: tuple[Cell, ...]  # of code
    prose: str  # all the text cells
    from_solutions: bool


def read_work(path: Path) -> Work:
    """A notebook is known by what it holds, whatever its name. A Problem says why a file is none."""
    notebook = _json_in(path)
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells"), list):
        raise Problem(TEXT.message("file.not_a_notebook"))
    cells, texts = [], []
    for cell in notebook["cells"]:
        if isinstance(cell, dict) and (source := _joined(cell.get("source"))):
            if cell.get("cell_type") in ("markdown", "raw"):
                texts.append(source)
            else:  # one whose type is spoilt counts as code, so that it is either marked or remarked on
                count = cell.get("execution_count")
                cells.append(Cell(source, count if type(count) is int and count > 0 else 0, _printed(cell)))
    match notebook.get("metadata"):
        case {"chalk_and_chance": dict(about)}:
            pass
        case _:
            about = {}
    code, prose = "\n".join(cell.source for cell in cells), "\n".join(texts)
    claims = [*map(int, TUTOR.findall(code)), about.get("notebook"), *map(int, TUTOR.findall(prose))]
    number = next((n for n in claims if type(n) is int and n in WORKBOOKS), None)
    if number is None:
        raise Problem(TEXT.message("file.not_ours"))
    return Work(number, tuple(cells), prose, about.get("solutions") is True)


def handed_out(pattern: str = "*") -> Iterator[Path]:
    return (SITE / "notebooks" / "en").glob(f"{pattern}.ipynb")


def our_checks(notebook: int) -> Iterator[tuple[int, ast.Call]]:
    """Each `tutor.check(3, chance_of_wild)` in the notebook as it was handed out."""
    for path in handed_out(f"{notebook:02}-*"):
        for cell in filter(lambda cell: "tutor.check" in cell.source, read_work(path).cells):
            for node in ast.walk(ast.parse(cell.source)):
                match node:
                    case ast.Call(ast.Attribute(ast.Name("tutor"), "check"), [ast.Constant(int(number)), *_]):
                        yield number, node


def left_in_prose(work: Work) -> set[int]:
    """The exercises whose function, or its check, stands in a text cell, where it never runs."""
    defined = set(re.findall(r"\bdef +(\w+) *\(", work.prose))
    checked = set(re.findall(r"^[ \t]*\w+\.check\( *(\d+) *,", work.prose, re.MULTILINE))
    return {
        number
        for number, call in our_checks(work.notebook)
        if str(number) in checked or ast.unparse(call.args[-1]) in defined
    }


def _json_in(path: Path) -> Any:
    try:
        if not path.is_file():  # a pipe would never finish opening
            raise Problem(TEXT.message("file.unreadable"))
        if path.stat().st_size > MAX_MEGABYTES * 10**6:
            raise Problem(TEXT.message("file.too_large", n=MAX_MEGABYTES))
        content = path.read_bytes()
    except OSError:
        raise Problem(TEXT.message("file.unreadable")) from None
    if not content.strip():
        raise Problem(TEXT.message("file.empty"))
    found = chardet.detect(
        content, max_bytes=len(content), include_encodings=ENCODINGS, no_match_encoding="utf-8"
    )
    text = content.decode(found["encoding"] or "utf-8", errors="replace")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        begins_as_one = text.lstrip().startswith("{") and '"cells"' in text
        raise Problem(TEXT.message("file.damaged" if begins_as_one else "file.not_a_notebook")) from None


def _joined(text: object) -> str:
    """A notebook keeps a text whole, or as a list of lines."""
    lines = text if isinstance(text, list) else [text]
    return "".join(line for line in lines if isinstance(line, str))


def _printed(cell: dict[str, Any]) -> str:
    outputs = cell["outputs"] if isinstance(cell.get("outputs"), list) else []
    return "".join(_joined(each.get("text")) for each in outputs if isinstance(each, dict))[:MAX_PRINTED]
