"""A bench's ready questions, as plans."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from chalkboard.lab import links
from chalkboard.lab.bench import Bench
from chalkboard.lab.plan import Plan


@cache
def ready(bench: Bench) -> dict[str, Plan]:
    return {id: links.plan_of(bench, question.link) for id, question in bench.questions.items()}


def question_of(plan: Plan) -> str | None:
    """The ready question that a plan answers, whatever its size and seed."""
    plans = ready(plan.bench).items()
    return next((id for id, own in plans if replace(plan, trials=own.trials, seed=None) == own), None)
