"""The files that a command reads and writes."""

from __future__ import annotations

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chalkboard.sheets import MAX_BYTES
from games.errors import Problem, quoted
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


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A place to write to, which becomes `path` once the block ends well. Until then the old file stands."""
    if path.exists() and not path.is_file():  # such as /dev/stdout, which cannot be replaced
        yield path
        return
    path = path.resolve()
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
