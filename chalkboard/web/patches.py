"""A page told by how it differs from the one before. client.js puts it together again."""

from __future__ import annotations

from collections.abc import Sequence

Piece = str | list[int]  # a new line, or where a run of the old page's lines starts and stops
SHORT = 12  # characters. Such a line is cheaper to send than to point at


def patch(before: str, after: str) -> list[Piece]:
    """One pass over the lines, where difflib may take as many passes as there are lines."""
    old = before.split("\n")
    first = {line: number for number, line in reversed(list(enumerate(old)))}
    pieces: list[Piece] = []
    run: list[int] = []
    for line in after.split("\n"):
        if run and run[1] < len(old) and old[run[1]] == line:
            run[1] += 1
        elif len(line) > SHORT and line in first:
            pieces.append(run := [first[line], first[line] + 1])
        else:
            pieces.append(line)
            run = []
    return pieces


def patched(before: str, pieces: Sequence[Piece]) -> str:
    old = before.split("\n")
    return "\n".join(each if isinstance(each, str) else "\n".join(old[slice(*each)]) for each in pieces)
