"""A teacher's own Streamlit scripts, as pages of the course. See docs/streamlit.md."""

from __future__ import annotations

import ast
import os
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from importlib.util import decode_source
from pathlib import Path
from urllib.parse import urlsplit

from streamlit.runtime.scriptrunner.magic import add_magic

from chalkboard.web.network import THIS_COMPUTER
from chalkboard.web.plain import plain_page, warn
from chalkboard.web.server import SERVERS_OWN
from chalkboard.web.tab import LOG
from chalkboard.web.visit import Page, Visit
from games.errors import Problem, quoted
from games.text import Catalog

TEXT = Catalog(__file__, "scripts")
TITLE_LENGTH = 40


def with_teachers_pages(*pages: Page) -> Iterator[Page]:
    """These, with a page for each file in CHALK_PAGES before the last, which ends the menu."""
    yield from pages[:-1]
    taken = {*SERVERS_OWN, *(page.path for page in pages)}
    for name in filter(None, os.environ.get("CHALK_PAGES", "").split(os.pathsep)):
        file = Path(name).expanduser().resolve()
        if file.suffix.lower() != ".py" or not os.access(file, os.R_OK) or not file.is_file():
            raise Problem(TEXT.message("no_file", file=str(file)))
        path = "-".join(re.findall(r"[^\W_]+", file.stem.lower()))
        if path in taken:
            raise Problem(TEXT.message("taken", file=file.name, path=path))
        taken.add(path)
        sys.path.append(str(file.parent))  # last, so that no file beside it hides one of ours
        title = TEXT.message("title", title=quoted(_title(file), TITLE_LENGTH))
        yield plain_page(path, title, partial(_run, file), menu=title)
    yield pages[-1]


def _title(file: Path) -> str:
    with suppress(SyntaxError, ValueError):  # its page will say what is wrong
        if about := ast.get_docstring(ast.parse(file.read_bytes())):
            return about.splitlines()[0].removesuffix(".")
    return file.stem.replace("_", " ")


def _run(file: Path, visit: Visit) -> None:
    """As `streamlit run` would. The file is read each time, so a change to it needs no restart."""
    try:
        tree = add_magic(decode_source(file.read_bytes()), str(file))
        code = compile(tree, str(file), "exec", dont_inherit=True)
        exec(code, {"__name__": "__main__", "__file__": str(file)})
    except Exception as error:
        LOG.exception("The script %s failed", file)
        warn(_explanation(error, file, visit))


def _explanation(error: Exception, file: Path, visit: Visit) -> str:
    """An error's own words may hold an answer or a password, so only the teacher's computer sees them."""
    t = TEXT[visit.lang]
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)
    ]
    if isinstance(error, SyntaxError) and error.filename == str(file):
        lines.append(error.lineno)
    where = t("line", file=file.name, line=str(lines[-1])) if lines else t("unread", file=file.name)
    if visit.address not in THIS_COMPUTER or urlsplit(visit.own_origin).hostname not in THIS_COMPUTER:
        return f"{where} {t('tell')}"
    why = error.message(visit.lang) if isinstance(error, Problem) else f"{type(error).__name__}: {error}"
    return f"{where} {t('mend')}\n{quoted(why, 500)}"
