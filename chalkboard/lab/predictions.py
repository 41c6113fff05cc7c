"""The learner's prediction: reading it before a run, and marking it afterwards."""

from __future__ import annotations

from typing import Literal, NamedTuple

from chalkboard.lab.bench import TEXT
from chalkboard.lab.plan import Plan
from chalkboard.lab.report import Report, finding, fixed, places
from chalkboard.lab.runs import Results
from chalkboard.typed import readings
from games.errors import Problem, quoted

GUESSES = ("a", "same", "b")  # which of two set-ups comes out higher
CLOSE = 0.1  # of the result: a number that misses by less is close
SMALL = 0.05  # of A's result: after a smaller gap, "about the same" was not far wrong


class Mark(NamedTuple):
    grade: Literal["right", "close", "wrong", "open"]
    why: str


def checked(plan: Plan, typed: str, lang: str) -> str:
    """The prediction to keep with a run. It may be empty."""
    if len(plan.setups) == 2:
        return typed if typed in GUESSES else ""
    if typed and not _values(plan, typed, lang):
        key = "bad.guess_chance" if plan.measure == "wins" else "bad.guess"
        raise Problem(TEXT.message(key, given=quoted(typed)))
    return typed


def mark(report: Report, results: Results, guess: str, lang: str) -> Mark | None:
    """`lang` is the language that it was typed in. Like the verdict, the mark waits for the end."""
    if not guess or results.trials != report.plan.trials:
        return None
    if len(report.plan.setups) == 2:
        return _choice(report, results, guess)
    return _number(report, results, _values(report.plan, guess, lang))


def _values(plan: Plan, typed: str, lang: str) -> list[float]:
    wins = plan.measure == "wins"
    return [float(x) for x in readings(typed, chance=wins, lang=lang) if 0 <= x <= (1 if wins else 10**9)]


def _choice(report: Report, results: Results, guess: str) -> Mark:
    t, found = report.t, finding(report.plan, results)
    assert found is not None
    if not report.differences():
        return Mark("right" if guess == "same" else "wrong", t("mark.twins"))
    if found.verdict == "luck":
        return Mark("right", t("mark.no_gap")) if guess == "same" else Mark("open", t("mark.undecided"))
    if guess == "same":
        small = abs(found.gap.value) < SMALL * results.trace[-1][0].estimate().value
        return Mark("close", t("mark.small_gap")) if small else Mark("wrong", t("mark.gap"))
    if (guess == "b") == (found.gap.value > 0):
        return Mark("right", t("mark.agrees"))
    return Mark("wrong", t("mark.other_way"))


def _number(report: Report, results: Results, values: list[float]) -> Mark:
    [sample] = results.trace[-1]
    result, wins = sample.estimate(), report.plan.measure == "wins"
    guess, scale = min(values, key=lambda x: abs(x - result.value)), 100 if wins else 1
    value, low, high = report.figures(sample)
    if result.holds(guess):
        return Mark("right", report.t("mark.within", value=value, low=low, high=high))
    if abs(scale * guess - round(scale * result.value)) < 1e-9:
        return Mark("right", report.t("mark.rounded", value=value))
    miss = abs(guess - result.value)
    key = f"mark.{'above' if guess > result.value else 'below'}.{'points' if wins else 'plain'}"
    why = report.t(key, value=value, by=fixed(scale * miss, report.lang, places(scale * result.margin)))
    return Mark("close" if miss < CLOSE * result.value else "wrong", why)
