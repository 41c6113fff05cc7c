"""The table that a command is asked to read."""

from __future__ import annotations

import sys
from pathlib import Path

from games.errors import Problem, quoted
from games.sheets import MAX_BYTES
from games.text import Catalog

TEXT = Catalog(__file__, "files")


def content_of(name: str, limit: int = MAX_BYTES) -> bytes:
    """A file, or for "-" standard input: no more than is needed to see that it is over the limit."""
    if name == "-":
        if sys.stdin is None or sys.stdin.isatty():
            raise Problem(TEXT.message("no_input"))
        return sys.stdin.buffer.read(limit + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise Problem(TEXT.message("no_file", name=quoted(name, 200))) from None
    except OSError as error:
        raise Problem(
            TEXT.message("cannot_read", name=quoted(name, 200), reason=str(error.strerror))
        ) from None
