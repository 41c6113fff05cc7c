"""The `chalk-and-chance` command. It imports each part only when that part is asked for."""

from __future__ import annotations

import io
import locale
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from chalkboard.paths import ROOTS
from games.errors import Problem, quoted
from games.text import Catalog, language_of

TEXT = Catalog(__file__, "cli")


def main(argv: Sequence[str] | None = None) -> int:
    arguments, lang = list(sys.argv[1:] if argv is None else argv), system_language()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack Cyrillic
    name = arguments.pop(0) if arguments and not arguments[0].startswith("-") else "serve"
    try:
        if name not in command_names():
            raise Problem(TEXT.message("unknown", name=quoted(name), choices=", ".join(command_names())))
        status: int = import_module(commands()[name]).main(arguments, lang)
    except Problem as problem:
        print(problem.message(lang), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def commands() -> dict[str, str]:
    """The module of each command: any in a folder called `commands`."""
    found = (path.relative_to(root.parent) for root in ROOTS for path in root.rglob("commands/[a-z]*.py"))
    return {path.stem: ".".join(path.with_suffix("").parts) for path in found}


def command_names() -> list[str]:
    return sorted(commands())


def system_language() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return language_of(name)
