"""Find the argument for a mark: simple steps if they are enough, then counting, then cases."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count

from games.cluedo.detective.clashes import clashing
from games.cluedo.detective.counting import counting_arguments
from games.cluedo.detective.notepad import Notepad, ticks
from games.cluedo.detective.notes import Clue, Notes
from games.cluedo.detective.problems import too_hard
from games.cluedo.detective.reasons import Mark, Reason

MAX_SUPPOSITIONS = 20_000  # tried, for one argument


def argue(notes: Notes, goal: Mark) -> Reason:
    """The last step of the easiest argument found for a certain mark, citing no event that is spare."""
    denial = [Clue(goal.holder, "none" if goal.has else "all", (notes.cards[goal.card],))]
    events = range(len(notes.events))
    starts: list[Sequence[int]] = [events, events[::-1]]
    if simple := Notepad(notes, events).reasons.get(goal):
        if clashing(notes, simple.cited, denial) == simple.cited:
            return simple
        starts.insert(0, simple.cited)
    choices = dict.fromkeys(clashing(notes, start, denial) for start in starts)
    return min((_argue_from(Notepad(notes, cited), goal) for cited in choices), key=lambda last: last.effort)


def _argue_from(pad: Notepad, goal: Mark) -> Reason:
    if goal in pad.reasons:
        return pad.reasons[goal]
    counted = pad.copy()
    _count_on(counted)
    by_cases = _rule_out(pad, goal.opposite, count())
    return min(counted.reasons.get(goal, by_cases), by_cases, key=lambda last: last.effort)


def _count_on(pad: Notepad) -> Reason | None:
    """Use counting arguments, the easiest first, until they run out or reach an impossibility."""
    while arguments := counting_arguments(pad):
        if impossible := pad.write([min(arguments, key=lambda reason: (bool(reason.marks), reason.effort))]):
            return impossible
    return None


def _suppose(pad: Notepad, mark: Mark, tried: Iterator[int]) -> tuple[Notepad, Reason, Reason | None]:
    """A notepad with this mark supposed, the supposition, and the impossibility if one follows directly."""
    if next(tried) > MAX_SUPPOSITIONS:
        raise too_hard()
    trial, supposition = pad.copy(), Reason("suppose", (mark,))
    return trial, supposition, trial.write([supposition]) or _count_on(trial)


def _conclude(supposition: Reason, impossible: Reason) -> Reason:
    if supposition not in impossible.supposes:
        return impossible  # it was impossible anyway
    return Reason("ruled_out", (supposition.marks[0].opposite,), case=(supposition, impossible))


def _rule_out(pad: Notepad, mark: Mark, tried: Iterator[int]) -> Reason:
    """Show that a mark is impossible, by cases within cases if need be.

    This always ends: once every showing and accusation is explained, counting misses nothing.
    """
    trial, supposition, impossible = _suppose(pad, mark, tried)
    while impossible is None:
        impossible = trial.write(_next_cases(trial, tried)) or _count_on(trial)
    return _conclude(supposition, impossible)


def _next_cases(pad: Notepad, tried: Iterator[int]) -> list[Reason]:
    """On an impossible notepad: the suppositions that fail directly, or else the most telling, ruled out."""
    failed, telling = [], {}
    for tick in _undecided(pad):
        telling[tick] = 1
        for mark in (tick, tick.opposite):
            trial, supposition, impossible = _suppose(pad, mark, tried)
            if impossible:
                failed.append(_conclude(supposition, impossible))
            telling[tick] *= len(trial.reasons) - len(pad.reasons) + 1
    return failed or [_rule_out(pad, max(telling, key=telling.__getitem__), tried)]


def _undecided(pad: Notepad) -> list[Mark]:
    """The empty cells of the showings and accusations that are not explained yet."""
    envelope = pad.notes.envelope
    clues = [(holder, cards) for holder, cards, _ in pad.showings if not cards & pad.ticks[holder]]
    clues += [(envelope, cards) for cards, _ in pad.accusations if not cards & pad.crosses[envelope]]
    return list(
        dict.fromkeys(tick for holder, cards in clues for tick in ticks(holder, cards & pad.open(holder)))
    )
