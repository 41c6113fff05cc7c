"""Why a cell of the notepad is certain, step by step.

A proof cites a set of events from which none can be left out; one's own hand and the face-up cards are
always to hand. It uses simple steps where they are enough, the easiest first, then counting and cases.
Once cases have explained every showing and accusation, counting misses nothing (Hall's theorem), so every
certain cell has a proof. It is the easiest of those tried, and not always the shortest there is. Where a
simple argument cites an event that a harder one can do without, the harder one may be given.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from games.cluedo.detective.arguing import argue
from games.cluedo.detective.notes import Holder, Notes, Position
from games.cluedo.detective.problems import bad
from games.cluedo.detective.reading import read
from games.cluedo.detective.reasons import EFFORT, Mark, Reason
from games.cluedo.detective.solution import fitting
from games.cluedo.detective.telling import statement, tell
from games.cluedo.detective.words import Names, Words, say
from games.text import Message


class Fact(NamedTuple):
    """A holder, named as in `Solution.holders`, has or lacks a card."""

    card: str
    holder: str
    has: bool


@dataclass(frozen=True)
class Step:
    """From the facts in `uses`, and from `events`, to those in `concludes` (none: an impossibility).

    `depth` is the number of suppositions in force, counting the step's own if its kind is "suppose".
    """

    kind: str
    text: Message
    concludes: tuple[Fact, ...]
    uses: tuple[Fact, ...]
    events: tuple[int, ...]
    depth: int


@dataclass(frozen=True)
class Proof:
    """`events` are the indexes of the events cited: without any one, the fact would not follow."""

    fact: Fact
    claim: Message
    steps: tuple[Step, ...]
    events: tuple[int, ...]

    @property
    def depth(self) -> int:
        return max(step.depth for step in self.steps)

    def text(self, lang: str = "en") -> str:
        return "\n".join("    " * step.depth + step.text.text(lang) for step in self.steps)


def prove(position: Position, card: str, holder: Holder, *, names: Names = None, skin: str = "uk") -> Proof:
    """Prove that the holder has the card, or lacks it, whichever is certain."""
    notes = read(position)
    row, column = notes.card_number(card), notes.holder_number(holder)
    paths = fitting(notes)
    count = paths.counts()[row][column]
    if 0 < count < paths.deals:
        raise bad("uncertain", count=count, deals=paths.deals)
    goal, words = Mark(row, column, count > 0), Words(notes, names, skin)
    last = argue(notes, goal)
    claim = say("claim", so=statement(words, [goal]))
    return Proof(_fact(notes, goal), claim, steps_to(words, {goal: last}), last.cited)


def steps_to(words: Words, goals: Mapping[Mark, Reason]) -> tuple[Step, ...]:
    """One argument for these marks, given the last reason for each. No step is told twice."""
    done: set[Reason] = set()
    order = [
        (step, depth)
        for last in goals.values()
        for step, depth in _in_order(last, frozenset(), done)
        if step is last or _said(step)
    ]
    needed = defaultdict(set)
    for mark, source in (*goals.items(), *(ground for step, _ in order for ground in _grounds(step))):
        needed[source].add(mark)
    steps = []
    for step, depth in order:
        marks = [mark for mark in step.marks if mark in needed[step]]
        concludes = tuple(_fact(words.notes, mark) for mark in marks)
        uses = tuple(dict.fromkeys(_fact(words.notes, mark) for mark, _ in _grounds(step)))
        steps.append(Step(step.kind, tell(words, step, marks), concludes, uses, step.events, depth))
    return tuple(steps)


def _fact(notes: Notes, mark: Mark) -> Fact:
    return Fact(notes.cards[mark.card], notes.holders[mark.holder], mark.has)


def _said(step: Reason) -> bool:
    return EFFORT.get(step.kind) != 0


def _grounds(step: Reason) -> Iterator[tuple[Mark, Reason]]:
    """The marks that a step uses, looking through the steps that go without saying."""
    if step.case:
        yield step.case[0].marks[0], step.case[0]
    for mark, source in step.uses:
        if _said(source):
            yield mark, source
        else:
            yield from _grounds(source)


def _in_order(step: Reason, supposed: frozenset[Reason], done: set[Reason]) -> Iterator[tuple[Reason, int]]:
    """Each step after those that it rests on, with its depth. A case holds only what depends on it."""
    if step in done:
        return
    done.add(step)
    if step.case:
        for earlier in _standing(step, supposed, set()):
            yield from _in_order(earlier, supposed, done)
    for parent in step.parents:
        yield from _in_order(parent, supposed | {step.case[0]} if step.case else supposed, done)
    yield step, len(supposed)


def _standing(step: Reason, supposed: frozenset[Reason], seen: set[Reason]) -> Iterator[Reason]:
    """The nearest steps behind this one that need no more than what is supposed already."""
    for parent in step.parents:
        if parent.supposes <= supposed:
            yield parent
        elif parent not in seen:
            seen.add(parent)
            yield from _standing(parent, supposed, seen)
