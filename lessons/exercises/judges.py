"""Checks for answers that are cards or a yes or no, and for simulations that throw some trials away."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass, replace
from fractions import Fraction
from math import isclose
from typing import Any

from games.cluedo.cards import in_order
from games.cluedo.names import UnknownCard, find_card
from games.errors import quoted
from games.text import Catalog, Message
from lessons.exercises.answers import Answer, could_be_frequency, read
from lessons.exercises.exercise import Case, Exercise, Formula, NoAnswer, Verdict, call_text, check, returned

JUDGES = Catalog(__file__, "judges")
ODD_TRIALS = 101  # so few that no frequency can equal one of our chances


@dataclass(frozen=True, repr=False)
class Given:
    """An argument that is made afresh for each call, and appears in feedback as the code that gives it."""

    code: str
    make: Callable[[], object]

    def __copy__(self) -> Any:
        return self.make()

    def __repr__(self) -> str:
        return self.code

    @staticmethod
    def opened(formula: Formula) -> Formula:
        """The formula, given the same values as the learner's function."""
        return lambda *case: formula(*map(copy, case))


def cards_in(value: object) -> frozenset[str] | None:
    """One Cluedo card or any collection of them, by id or by name."""
    names = [value] if isinstance(value, str) else value
    if not isinstance(names, Iterable):
        return None
    try:
        listed = list(names)
        return frozenset(map(find_card, listed)) if all(isinstance(n, str) for n in listed) else None
    except (UnknownCard, TypeError):
        return None


def truth_in(value: Any) -> bool | None:
    """True or False, as Python or NumPy writes them, or as 1 or 0."""
    return bool(value) if not isinstance(value, Iterable) and value in (0, 1) else None


@dataclass(frozen=True)
class Choice:
    """A judge for answers that are compared whole. `fits(answer, what a formula gives)` says how."""

    read: Callable[[object], Any]
    wanted: str  # the key of the words for an answer of another kind
    complaint: Callable[[str, Any, Any], Message]  # from the call, the answer and the right answer
    fits: Callable[[Any, Any], bool] = lambda answer, right: answer == right

    def __call__(self, exercise: Exercise, function: object, words: Catalog) -> Verdict:
        answers = []
        stopped = None
        for case in exercise.cases:
            try:
                value = returned(exercise, function, case)
            except NoAnswer as reason:
                stopped = reason.verdict
                break
            if (answer := self.read(value)) is None:
                why = JUDGES.message(self.wanted, call=call_text(function, case), answer=quoted(value))
                stopped = Verdict("wrong", (why,))
                break
            answers.append((case, answer))
        misses = [(case, answer) for case, answer in answers if not self.fits(answer, exercise.key(*case))]
        if not misses:
            return stopped or Verdict("right", (words.message(f"{exercise.id}.right"),))
        case, answer = misses[0]
        gave = self.complaint(call_text(function, case), answer, exercise.key(*case))
        for name, formula in exercise.mistakes.items():
            if all(answer == self.read(formula(*case)) for case, answer in answers):
                return Verdict("wrong", (gave, words.message(f"{exercise.id}.mistake.{name}")), name)
        return Verdict("wrong", (gave,))


def _wrong_cards(call: str, answer: frozenset[str], right: frozenset[str]) -> Message:
    key = "cards.extra" if answer - right else "cards.missing"
    return JUDGES.message(key, call=call, answer=repr(list(in_order(tuple(answer)))))


CARDS = Choice(cards_in, "not_cards", _wrong_cards)
TRUTH = Choice(
    truth_in, "not_truth", lambda call, answer, right: JUDGES.message("truth", call=call, answer=str(answer))
)


def _judge_sifting(exercise: Exercise, function: object, words: Catalog) -> Verdict:
    verdict = check(replace(exercise, judge=None), function, words)
    if verdict.status != "right":
        return verdict
    case = (*exercise.cases[0][:-1], ODD_TRIALS)
    try:
        answer = read(returned(exercise, function, case))
    except NoAnswer as reason:
        return reason.verdict
    if answer is not None and isclose(answer, exercise.key(*case), rel_tol=1e-9):
        return Verdict("wrong", (JUDGES.message("formula", call=call_text(function, case)),))
    return verdict


@dataclass(frozen=True)
class Sifting(Exercise):
    """A frequency among the trials that agree with a clue. It is as noisy as those trials are few."""

    judge: Callable[[Exercise, object, Catalog], Verdict] | None = _judge_sifting
    kept: Callable[..., Fraction | float] = lambda *case: 1  # the chance that a trial agrees

    def fits(self, formula: Formula, case: Case, answer: Answer) -> bool:
        return could_be_frequency(answer, formula(*case), trials=round(case[-1] * self.kept(*case)))
