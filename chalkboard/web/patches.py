"""A page told by how it differs from the one before. client.js puts it together again."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice, takewhile
from operator import eq

Piece = str | list[int]  # a new line, or where a run of the old page's lines starts and stops
SHORT = 12  # bytes. Such a line is cheaper to send than to point at


def packed(html: str) -> bytes:
    return html.encode(errors="surrogatepass")  # a browser can send half an emoji


def patch(before: bytes, after: bytes) -> list[Piece]:
    """Greedy, because difflib's search for the best match takes longer than drawing the page."""
    old, new = before.split(b"\n"), after.split(b"\n")
    first = dict(zip(reversed(old), reversed(range(len(old))), strict=True))
    pieces: list[Piece] = []
    at = 0
    while at < len(new):
        start = first.get(new[at]) if len(new[at]) > SHORT else None
        if start is None:
            pieces.append(new[at].decode(errors="surrogatepass"))
            at += 1
        else:
            same = sum(takewhile(bool, map(eq, islice(old, start, None), islice(new, at, None))))
            pieces.append([start, start + same])
            at += same
    return pieces


def patched(before: str, pieces: Sequence[Piece]) -> str:
    old = before.split("\n")
    return "\n".join(each if isinstance(each, str) else "\n".join(old[slice(*each)]) for each in pieces)
