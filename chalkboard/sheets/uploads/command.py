"""What the commands that read a table share: the options for how to read it, and a preview when in doubt."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from chalkboard.sheets import Choices, Layout, Unclear
from chalkboard.sheets.reading import Preview
from games.errors import Problem, quoted
from games.text import Catalog, Message

TEXT = Catalog(__file__, "command")
CELL_WIDTH = 24


def add_options(parser: argparse.ArgumentParser, layout: Layout, lang: str) -> None:
    text, roles = TEXT[lang], ", ".join(layout.headings)
    parser.add_argument("--sheet", metavar="NAME", help=text("help.sheet"))
    parser.add_argument("--columns", default="", metavar="ROLES", help=text("help.columns", roles=roles))
    parser.add_argument("--encoding", metavar="NAME", help=text("help.encoding"))


def choices(options: argparse.Namespace, lang: str) -> Choices:
    return Choices(lang, options.encoding, options.sheet, options.columns)


def with_advice(remarks: Sequence[Message], preview: Preview, said: Choices) -> Sequence[Message]:
    advice = TEXT.message("other_encoding", option="--encoding")
    return remarks if preview.is_unicode or said.encoding else (*remarks, advice)


def explained(problem: Problem, layout: Layout, lang: str, option: str = "--{} {}") -> str:
    """For unclear columns, also the first rows and an option to correct or confirm."""
    if not isinstance(problem, Unclear):
        return problem.message(lang)
    preview, text = problem.preview, TEXT[lang]
    letters = [column.letter for column in preview.columns]
    rows = [letters, [column.title for column in preview.columns], *preview.rows]
    shown = [[quoted(cell, CELL_WIDTH) for cell in row] for row in rows if any(row)]
    widths = [max(map(len, column)) for column in zip(*shown, strict=True)]
    table = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in shown]
    guess = ",".join(f"{letter}={role or '-'}" for letter, role in zip(letters, preview.roles, strict=True))
    lines = [problem.message(lang), "", *table, "", text("say_which", roles=", ".join(layout.headings))]
    lines.append("  " + option.format("columns", guess))
    if not preview.is_unicode:
        lines.append(text("read_as", name=str(preview.encoding), option=option.format("encoding", "…")))
    return "\n".join(lines)
