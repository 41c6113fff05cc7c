"""The exercises of notebook 3: how long is a game?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod, sqrt

from games.hopscotch.race import Racer, expected_throws, expected_turns, race, turn_chances, win_chances
from games.text import Catalog
from lessons.exercises.answers import STANDARD_ERRORS, Answer, agrees, read
from lessons.exercises.exercise import (
    FEW_TRIALS,
    Case,
    Exercise,
    Formula,
    NoAnswer,
    Verdict,
    Workbook,
    call_text,
    check,
    returned,
)
from lessons.exercises.rows import ROW

Chances = Sequence[float]

TIRING = [0.95, 0.89, 0.83, 0.77, 0.71, 0.65, 0.59, 0.53, 0.47, 0.41]
FALLS = [0, 0, 0, 0, 0, 0, 0.01, 0.04, 0.15, 0.15]
COURSES = (([0.5],), ([0.5, 0.25],), ([1, 1, 1],), ([0.8] * 10,), ([0.9, 0.6, 0.3],))


def _safe(success: Chances) -> list[float]:
    return [0.0] * len(success)


def _judge_average(exercise: Exercise, function: object, words: Catalog) -> Verdict:
    """A formula cannot pass: the average of seven whole numbers is so many sevenths."""
    verdict = check(replace(exercise, judge=None), function, words)
    for trials in FEW_TRIALS if verdict.status == "right" else ():
        case = (*exercise.cases[-1][:-1], trials)
        try:
            answer = read(returned(exercise, function, case))
        except NoAnswer as reason:
            return reason.verdict
        if answer is None or not agrees(answer, Fraction(round(answer * trials), trials), 1):
            why = words.message("simulate.mistake.formula", call=call_text(function, case))
            return Verdict("wrong", (why,), "formula")
    return verdict


@dataclass(frozen=True)
class AverageTurns(Exercise):
    """A simulated mean, which may stray as far as the spread of the game's length allows."""

    def fits(self, formula: Formula, case: Case, answer: Answer) -> bool:
        success, cauldron, trials = case
        mean = expected_turns(success, cauldron)
        variance = sum(p * (n - mean) ** 2 for n, p in enumerate(turn_chances(success, cauldron, 200), 1))
        return bool(abs(answer - formula(*case)) <= STANDARD_ERRORS * sqrt(variance / trials) + 0.05)


def _moved(where: Chances, table: Sequence[Chances]) -> list[float]:
    return [sum(a * b for a, b in zip(where, column, strict=True)) for column in zip(*table, strict=True)]


def _tie(lengths: Chances) -> float:
    return sum(chance**2 for chance in lengths)


def _first_wins(p: float, first: int, second: int) -> float:
    """With so many classes left for each."""
    return race([Racer([p] * n, [0] * n) for n in (first, second)]).wins[0]


def _strictly_sooner(success: Chances, cauldron: Chances, players: int) -> list[float]:
    return list(race([Racer(success, cauldron)] * players, equal_turns=True).alone)


WAIT = Exercise(
    "wait",
    "chance",
    lambda p, n: (1 - p) ** (n - 1) * p,
    cases=((0.8, 1), (0.8, 2), (0.5, 3), (0.25, 4), (0.1, 10)),
    mistakes={
        "extra_failure": lambda p, n: (1 - p) ** n * p,
        "no_success": lambda p, n: (1 - p) ** (n - 1),
        "swapped": lambda p, n: p ** (n - 1) * (1 - p),
        "by_then": lambda p, n: 1 - (1 - p) ** n,
    },
    core=True,
)

ATTEMPTS = Exercise(
    "attempts",
    "mean",
    lambda success: expected_throws(success, _safe(success)),
    cases=COURSES,
    mistakes={
        "averaged": lambda success: len(success) ** 2 / sum(success),
        "multiplied": lambda success: 1 / prod(success),
        "chances": sum,
        "failures": lambda success: sum(1 / p - 1 for p in success),
    },
    core=True,
)

TURNS = Exercise(
    "turns",
    "mean",
    lambda success: expected_turns(success, _safe(success)),
    cases=COURSES,
    mistakes={
        "no_last": lambda success: sum(1 / p - 1 for p in success),
        "attempts": lambda success: sum(1 / p for p in success),
        "one_failure": lambda success: 1 + sum(1 - p for p in success),
        "restart": lambda success: 1 / prod(success),
    },
    core=True,
)

SIMULATE = AverageTurns(
    "simulate",
    "mean",
    lambda success, cauldron, trials: expected_turns(success, cauldron),
    cases=(([0.8] * 3, [0] * 3, 2000), ([0.5, 0.4, 0.45], [0, 0.3, 0.3], 2000)),
    mistakes={
        "no_last": lambda success, cauldron, trials: expected_turns(success, cauldron) - 1,
        "extra": lambda success, cauldron, trials: expected_turns(success, cauldron) + 1,
        "no_cauldron": lambda success, cauldron, trials: expected_turns(success, _safe(success)),
        "attempts": lambda success, cauldron, trials: expected_throws(success, cauldron),
        "formula": lambda success, cauldron, trials: expected_turns(success, cauldron),
        "no_reset": lambda success, cauldron, trials: 0,
    },
    core=True,
    seconds=10,
    judge=_judge_average,
)

STEP = Exercise(
    "step",
    "chance",
    _moved,
    cases=(
        ([1, 0], [[0.2, 0.8], [0, 1]]),
        ([0.5, 0.5], [[0.2, 0.8], [0, 1]]),
        ([0.5, 0.3, 0.2], [[0.5, 0.25, 0.25], [0.1, 0.4, 0.5], [0, 0, 1]]),
    ),
    mistakes={
        "flipped": lambda where, table: _moved(where, list(zip(*table, strict=True))),
        "overwritten": lambda where, table: [where[-1] * chance for chance in table[-1]],
        "kept": lambda where, table: [a + b for a, b in zip(where, _moved(where, table), strict=True)],
        "unweighted": lambda where, table: _moved([1] * len(where), table),
    },
    core=True,
    judge=ROW,
)

CAULDRON = Exercise(
    "cauldron",
    "mean",
    expected_turns,
    cases=(([0.5], [0.5]), ([0.5, 0.5], [0, 0.25]), ([0.6] * 10, [0.2] * 10), (TIRING, FALLS)),
    mistakes={
        "ignored": lambda success, cauldron: expected_turns(success, _safe(success)),
        "no_last": lambda success, cauldron: expected_turns(success, cauldron) - 1,
        "attempts": expected_throws,
    },
    seconds=10,
)

FIRST = Exercise(
    "first",
    "chance",
    lambda lengths: (1 + _tie(lengths)) / 2,
    cases=(([0.5, 0.5],), ([1],), ([0.2, 0.5, 0.3],), ([0.1, 0.2, 0.3, 0.4],)),
    mistakes={"half": lambda lengths: 0.5, "no_ties": lambda lengths: (1 - _tie(lengths)) / 2, "ties": _tie},
)

SEATS = Exercise(
    "seats",
    "chance",
    win_chances,
    cases=(([0.5], [0], 2), ([0.5], [0], 3), ([0.6] * 10, [0.2] * 10, 2), (TIRING, FALLS, 4)),
    mistakes={
        "equal": lambda success, cauldron, players: [1 / players] * players,
        "reversed": lambda success, cauldron, players: win_chances(success, cauldron, players)[::-1],
        "no_ties": _strictly_sooner,
    },
    seconds=10,
    judge=ROW,
)

HANDICAP = Exercise(
    "handicap",
    "chance",
    lambda p, classes, start: _first_wins(p, classes, classes - start),
    cases=((0.5, 2, 1), (0.8, 10, 0), (0.8, 10, 2), (0.8, 3, 1), (0.5, 10, 1)),
    mistakes={
        "wrong_player": lambda p, classes, start: _first_wins(p, classes - start, classes),
        "both": lambda p, classes, start: _first_wins(p, classes - start, classes - start),
        "ignored": lambda p, classes, start: _first_wins(p, classes, classes),
        "no_ties": lambda p, classes, start: 1 - _first_wins(p, classes - start, classes),
    },
    seconds=10,
)

WORKBOOK = Workbook(
    Catalog(__file__, "waiting"), (WAIT, ATTEMPTS, TURNS, SIMULATE, STEP, CAULDRON, FIRST, SEATS, HANDICAP)
)
