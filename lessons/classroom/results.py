"""A class's work, added up: who is stuck, how the answers fell, and everyone's trials as one experiment."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from games.text import number, percent
from lessons.activities.experiment import TRACE_STEP
from lessons.player import Choice, Context, Lesson
from lessons.player.questions import Question
from lessons.store import Answer
from lessons.store.progress import Work

STUCK_TRIES = 2
STUCK_SECONDS = 180
MAX_BARS = 8


@dataclass(frozen=True)
class Status:
    state: str  # waiting, working, wrong, stuck, idle, ready or finished
    question: str = ""  # the one that they have got wrong and not yet put right
    tries: Sequence[Answer] = ()


def status(lesson: Lesson, work: Work, now: float) -> Status:
    if not work.step:
        return Status("waiting")
    if all(step.id in work.done for step in lesson.steps):
        return Status("finished")
    for name, question in lesson.questions():
        tries = work.answers.get(name, [])
        if (
            name.startswith(f"{work.step}.")
            and not question.predict
            and tries
            and tries[-1].verdict == "wrong"
        ):
            return Status("stuck" if len(tries) >= STUCK_TRIES else "wrong", name, tries)
    if work.step in work.done:
        return Status("ready")
    return Status("idle" if now - work.updated > STUCK_SECONDS else "working")


@dataclass(frozen=True)
class Mistake:
    answer: Answer  # the first that was given
    names: Sequence[str]


def mistakes(works: Mapping[str, Work], name: str) -> list[Mistake]:
    """The wrong answers to a question, the commonest first. `works` is by pupil's name."""
    found: dict[str, tuple[Answer, dict[str, None]]] = {}
    for pupil, work in works.items():
        for answer in work.answers.get(name, []):
            if answer.verdict == "wrong":
                _, names = found.setdefault(answer.mistake or answer.given, (answer, {}))
                names[pupil] = None
    return sorted((Mistake(a, list(names)) for a, names in found.values()), key=lambda m: -len(m.names))


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    right: bool


def first_answers(works: Iterable[Work], name: str) -> list[Answer]:
    return [work.answers[name][0] for work in works if work.answers.get(name)]


def bars(
    question: Question, answers: Sequence[Answer], context: Context, tallies: Sequence[Sequence[int]] = ()
) -> list[Bar]:
    """How the answers fell, as values and never as typed.

    `tallies` come from the teacher: one row of hands for a choice's options, or a fraction for each guess.
    """
    if isinstance(question, Choice):
        votes = Counter(answer.given for answer in answers)
        votes.update(dict(zip(question.options, tallies[0] if tallies else (), strict=False)))
        return [Bar(context.words(f"option.{o}"), votes[o], o == question.right) for o in question.options]
    typed = [value for answer in answers if (value := question.value_of(answer.given)) is not None]
    values = sorted([*typed, *(Fraction(top, bottom) for top, bottom in tallies)])
    show = percent if question.chance else number
    counted = Counter(values)
    if len(counted) <= MAX_BARS:
        return [
            Bar(show(value, context.lang, 1), count, abs(value - question.answer) <= question.tolerance)
            for value, count in counted.items()
        ]
    width = Fraction(1, 10) if question.chance else _round_width(values[-1 - len(values) // 10])
    last = 9 if question.chance else MAX_BARS  # the last bar takes all that is beyond it
    scale = 100 if question.chance else 1  # "10–20%" has one sign
    bins = Counter(min(max(floor(value / width), 0), last) for value in values)
    return [
        Bar(
            f"{number(n * width * scale, context.lang, 1)}–{show((n + 1) * width, context.lang, 1)}"
            if n < last or question.chance
            else f"≥ {show(n * width, context.lang, 1)}",
            bins[n],
            n == min(floor(question.answer / width), last),
        )
        for n in range(max(bins) + 1)
    ]


def _round_width(largest: Fraction) -> Fraction:
    widths = (Fraction(digit * 10**power, 10) for power in range(70) for digit in (1, 2, 5))
    return next(width for width in widths if width * MAX_BARS > largest)


def pooled(traces: Iterable[Sequence[Sequence[int]]]) -> list[list[int]]:
    """Everyone's running totals of [trials, hits], laid end to end and thinned for a chart."""
    joined: list[list[int]] = []
    trials = hits = 0
    for trace in filter(None, traces):
        for more, more_hits in trace:
            if not joined or trials + more >= joined[-1][0] * TRACE_STEP:
                joined.append([trials + more, hits + more_hits])
        trials, hits = trials + trace[-1][0], hits + trace[-1][1]
    return [*joined, [trials, hits]] if trials else []
