"""The check of an answer that is several numbers: a pair, a list, or a table read row by row."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import islice
from typing import Any

from games.text import Message
from lessons.exercises.answers import Answer, agrees, read
from lessons.exercises.judges import JUDGES, Choice

MOST = 10_000  # numbers in one row
NEAR = 2e-5  # so 1.96 may be written with more digits


@dataclass(frozen=True, eq=False)
class Row:
    numbers: tuple[Answer, ...]

    def __eq__(self, right: object) -> bool:
        """Whether these numbers are the `right` ones, or round them rightly."""
        return isinstance(right, Row) and len(self.numbers) == len(right.numbers) and not self.faults(right)

    def faults(self, right: Row) -> list[int]:
        pairs = enumerate(zip(self.numbers, map(float, right.numbers), strict=True))
        return [n for n, (ours, theirs) in pairs if abs(ours - theirs) > NEAR and not agrees(ours, theirs, 2)]


def items_in(value: object) -> list[Any] | None:
    """What an ordered collection holds."""
    if not isinstance(value, Iterable) or isinstance(value, str | Mapping | Set):
        return None
    try:
        return list(islice(value, MOST))
    except Exception:  # a learner's generator runs only now
        return None


def row_in(value: object) -> Row | None:
    if (items := items_in(value)) is None:
        return None
    numbers = [read(number) for item in items for number in items_in(item) or [item]]
    return None if None in numbers else Row(tuple(n for n in numbers if n is not None))


def _complaint(call: str, answer: Row, wanted: Iterable[object]) -> Message:
    right = row_in(wanted) or Row(())
    if len(answer.numbers) != len(right.numbers):
        return JUDGES.message("row.length", call=call, gave=len(answer.numbers), wanted=len(right.numbers))
    place = answer.faults(right)[0]
    key = "row.high" if answer.numbers[place] > right.numbers[place] else "row.low"
    return JUDGES.message(key, call=call, place=place + 1, answer=f"{float(answer.numbers[place]):.6g}")


ROW = Choice(row_in, "not_row", _complaint, lambda answer, right: answer == row_in(right))
