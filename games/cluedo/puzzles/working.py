"""A puzzle's worked proof, which uses no step harder than its grade."""

from __future__ import annotations

from collections.abc import Iterator

from games.cluedo.detective.counting import counting_arguments
from games.cluedo.detective.notepad import Notepad, ticks
from games.cluedo.detective.notes import Notes, Position
from games.cluedo.detective.proof import Step, steps_to
from games.cluedo.detective.reading import read
from games.cluedo.detective.reasons import Mark, Reason
from games.cluedo.detective.words import Names, Words
from games.cluedo.puzzles.judging import CASES, FULL_HANDS, HIDDEN_CARDS
from games.cluedo.puzzles.table import Puzzle

FIRST_GRADE = {"one_left": HIDDEN_CARDS, "hand_full": FULL_HANDS, "hand_forced": FULL_HANDS}  # 1 if not here


class GradedNotepad(Notepad):
    """The notepad of someone who knows only the steps up to one grade."""

    def __init__(self, notes: Notes, grade: int) -> None:
        self.grade = grade
        super().__init__(notes, range(len(notes.events)))

    def _after_tick(self, tick: Mark) -> Iterator[Reason]:
        return filter(self._knows, super()._after_tick(tick))

    def _after_cross(self, cross: Mark) -> Iterator[Reason]:
        return filter(self._knows, super()._after_cross(cross))

    def _knows(self, step: Reason) -> bool:
        return FIRST_GRADE.get(step.kind, 1) <= self.grade


def worked(puzzle: Puzzle, *, names: Names = None, skin: str = "uk") -> tuple[Step, ...]:
    """One argument for all three cards, the easiest card first."""
    notes = read(puzzle.position)
    pad: Notepad = GradedNotepad(notes, puzzle.grade)
    if puzzle.grade == CASES:
        pad = min(_solved_by_a_case(pad), key=lambda solved: sum(r.effort for r in _found(solved).values()))
    return steps_to(Words(notes, names, skin), _found(pad))


def needs_one_case(position: Position) -> bool:
    """One supposition is enough, and no counting argument that the detective knows will do instead."""
    pad = GradedNotepad(read(position), CASES)
    counted = pad.copy()
    while not _is_solved(counted) and (arguments := counting_arguments(counted)):
        counted.write(arguments)
    return not _is_solved(counted) and any(_solved_by_a_case(pad))


def _is_solved(pad: Notepad) -> bool:
    return not pad.open(pad.notes.envelope)


def _found(pad: Notepad) -> dict[Mark, Reason]:
    """The ticks in the envelope's column with their reasons, the easiest first."""
    found = ticks(pad.notes.envelope, pad.ticks[pad.notes.envelope])
    return {tick: pad.reasons[tick] for tick in sorted(found, key=lambda tick: pad.reasons[tick].effort)}


def _solved_by_a_case(pad: Notepad) -> Iterator[Notepad]:
    """A finished notepad for each tick that leads to an impossibility, and whose cross settles the rest."""
    for holder in pad.holders:
        for tick in ticks(holder, pad.open(holder)):
            supposition = Reason("suppose", (tick,))
            if impossible := pad.copy().write([supposition]):
                after = pad.copy()
                after.write([Reason("ruled_out", (tick.opposite,), case=(supposition, impossible))])
                if _is_solved(after):
                    yield after
