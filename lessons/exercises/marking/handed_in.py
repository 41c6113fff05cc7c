"""The files in a teacher's folder, and what each of them holds. Nothing here runs any of it."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from games.errors import Problem, quoted
from games.text import LANGUAGES, Catalog
from lessons.exercises.tutor import WORKBOOKS

TEXT = Catalog(__file__, "marking")
MAX_FILES = 2_000
MAX_MEGABYTES = 50  # saved charts make a notebook large
CLUTTER = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")
NOT_PUPILS = (*LANGUAGES, "my-notebooks")  # the folders that the course itself makes
TUTOR = re.compile(r"^\s*\w+\s*=\s*Tutor\(\s*(\d{1,3})\b", re.MULTILINE)


@dataclass(frozen=True)
class Work:
    notebook: int
    cells: tuple[str, ...]  # the code alone: saved outputs are never looked at
    from_solutions: bool


def files_in(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise Problem(TEXT.message("no_folder", name=quoted(str(folder), 200)))
    files = list(islice(_walk(folder), MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise Problem(TEXT.message("too_many", n=MAX_FILES))
    return sorted(files, key=lambda path: (path.as_posix().casefold(), path))


def _walk(folder: Path) -> Iterator[Path]:
    """Also a subfolder that cannot be listed, so that it is reported and not passed over."""
    closed: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=closed.append):
        folders[:] = filter(_is_meant, folders)
        yield from (Path(parent, name) for name in names if _is_meant(name))
    yield from (Path(error.filename) for error in closed)


def _is_meant(name: str) -> bool:
    return not name.startswith((".", "~$")) and name.lower() not in CLUTTER


def pupil_of(relative: Path) -> str:
    """The folder that holds the file; or, for a file that is in none, its own name."""
    folders = [name for name in relative.parts[:-1] if name.lower() not in NOT_PUPILS]
    return "/".join(folders) or relative.stem


def read_work(path: Path) -> Work:
    """A notebook is known by what it holds, whatever its name. A Problem says why a file is none."""
    notebook = _json_in(path)
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells"), list):
        raise Problem(TEXT.message("file.not_a_notebook"))
    cells = tuple(filter(None, map(_code_of, notebook["cells"])))
    match notebook.get("metadata"):
        case {"chalk_and_chance": dict(about)}:
            pass
        case _:
            about = {}
    claims = [*(int(n) for cell in cells for n in TUTOR.findall(cell)), about.get("notebook")]
    number = next((n for n in claims if type(n) is int and n in WORKBOOKS), None)
    if number is None:
        raise Problem(TEXT.message("file.not_ours"))
    return Work(number, cells, about.get("solutions") is True)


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
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        text = content.decode("cp1251", errors="replace")  # saved again by an old Windows editor
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        begins_as_one = text.lstrip().startswith("{") and '"cells"' in text
        raise Problem(TEXT.message("file.damaged" if begins_as_one else "file.not_a_notebook")) from None


def _code_of(cell: object) -> str:
    """A cell whose type is spoilt counts as code, so that it is either marked or remarked on."""
    match cell:
        case {"cell_type": "markdown" | "raw"}:
            return ""
        case {"source": str(source)}:
            return source
        case {"source": list(lines)}:
            return "".join(line for line in lines if isinstance(line, str))
    return ""
