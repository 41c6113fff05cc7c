"""Where a chance comes from: deals out of deals, and the events that moved it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

from games.cluedo.detective.notes import Holder, Notes, Position
from games.cluedo.detective.reading import read
from games.cluedo.detective.solution import Solution, fitting
from games.cluedo.detective.words import Names, Words, say
from games.text import Message


@dataclass(frozen=True)
class Stage:
    """The chance just after the event with this index, or before any event if that is None."""

    event: int | None
    count: int
    deals: int
    text: Message

    @property
    def probability(self) -> Fraction:
        return Fraction(self.count, self.deals)


@dataclass(frozen=True)
class Explanation:
    """The holder has the card in `count` of the `deals` that fit now."""

    count: int
    deals: int
    text: Message
    start: Stage
    changes: tuple[Stage, ...]

    @property
    def probability(self) -> Fraction:
        return Fraction(self.count, self.deals)


class Table(NamedTuple):
    deals: int
    counts: dict[int, list[int]]


Counted = TypeVar("Counted", bound=Table | Solution)


def explain(
    position: Position, card: str, holder: Holder, *, names: Names = None, skin: str = "uk"
) -> Explanation:
    """A cell's chance now, before any event, and after each event that changed it."""
    notes = read(position)
    row, column = notes.card_number(card), notes.holder_number(holder)
    words = Words(notes, names, skin)
    stages: list[Stage] = []
    for seen, table in enumerate(_history(notes)):
        count, deals = table.counts[row][column], table.deals
        chance = Fraction(count, deals)
        figures = {"count": count, "deals": deals, "chance": chance}
        if not stages:
            stages.append(Stage(None, count, deals, say("chance.start", **figures)))
        elif chance != (before := stages[-1].probability):
            key = "chance.rose" if chance > before else "chance.fell"
            text = say(key, event=words.event(notes.events[seen - 1]), before=before, **figures)
            stages.append(Stage(seen - 1, count, deals, text))
    text = say("chance.now", card=words.card(card), where=words.where(column), **figures)
    return Explanation(count, deals, text, stages[0], tuple(stages[1:]))


@lru_cache(maxsize=16)
def _history(notes: Notes) -> list[Table]:
    """The counts after no events, one event, and so on. Every cell of a position shares them."""

    def after(seen: int) -> Table:
        paths = fitting(replace(notes, events=notes.events[:seen]))
        return Table(paths.deals, paths.counts())

    return step_by_step(len(notes.events), after)


def step_by_step(events: int, after: Callable[[int], Counted]) -> list[Counted]:
    """What `after` gives for no events, one event, and so on. Events that rule out no deal change nothing."""

    def between(start: int, first: Counted, end: int, last: Counted) -> list[Counted]:
        if end - start == 1 or first.deals == last.deals:
            return [last] * (end - start)
        middle = (start + end) // 2
        halfway = after(middle)
        return between(start, first, middle, halfway) + between(middle, halfway, end, last)

    last, first = after(events), after(0)
    return [first, *between(0, first, events, last)]
