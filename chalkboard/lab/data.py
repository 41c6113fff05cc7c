"""An experiment's results as data. Column names and keys are English in every language."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from chalkboard.lab import links
from chalkboard.lab.bench import Rows, Setup
from chalkboard.lab.plan import LETTERS, Plan
from chalkboard.lab.report import finding
from chalkboard.lab.runs import Results
from chalkboard.lab.tally import Tally, seats_in
from games.stats import Sample, Share

Line = tuple[str | int, ...]
GAME_COLUMNS = ("game", "setup", "winners", "length", "points")


@lru_cache(maxsize=128)
def _winners(winners: int) -> str:
    """Players count from 1. A spreadsheet could take "1 2" or "1,2" for a number or a date."""
    return "&".join(str(seat + 1) for seat in seats_in(winners)) or "nobody"


def game_lines(plan: Plan, first: int, rows: Rows) -> Iterator[Line]:
    scored = [plan.bench.scored(setup) for setup in plan.setups]
    for number, games in enumerate(rows.tolist(), first + 1):
        for place, (winners, length, points) in enumerate(games):
            yield number, LETTERS[place], _winners(winners), length, points if scored[place] else ""


def game_table(plan: Plan, results: Results) -> Iterator[Line]:
    yield GAME_COLUMNS
    first = 0
    for rows in results.rows:
        yield from game_lines(plan, first, rows)
        first += len(rows)


def count_table(plan: Plan, results: Results) -> Iterator[Line]:
    yield "setup", "quantity", "value", "games"
    for letter, setup, tally in zip(LETTERS, plan.setups, results.tallies, strict=False):
        yield from ((letter, "winners", _winners(value), n) for value, n in sorted(tally.winners.items()))
        for name in _averages(plan, setup):
            yield from ((letter, name, value, n) for value, n in sorted(getattr(tally, name).items()))


def to_dict(plan: Plan, results: Results) -> dict[str, Any]:
    found = finding(plan, results)
    return {
        "plan": links.write(plan),
        "games": results.trials,
        "seed": plan.seed,
        "measure": plan.measure,
        "setups": [_setup(plan, *pair) for pair in zip(plan.setups, results.tallies, strict=True)],
        "comparison": found
        and {"against": found.against, "difference": found.gap._asdict(), "verdict": found.verdict},
    }


def _setup(plan: Plan, setup: Setup, tally: Tally) -> dict[str, Any]:
    return {
        "bots": setup.bots,
        "rules": setup.rules,
        "wins": [_figures(tally.sample("wins", seat)) for seat in range(len(setup.bots))],
        "shared": tally.shared,
        "unwon": tally.unwon,
        **{
            name: _figures(tally.sample(name)) | {"counts": dict(sorted(getattr(tally, name).items()))}
            for name in _averages(plan, setup)
        },
    }


def _figures(sample: Sample) -> dict[str, Any]:
    more = {"count": sample.hits} if isinstance(sample, Share) else {"sd": sample.spread}
    return sample.estimate()._asdict() | more


def _averages(plan: Plan, setup: Setup) -> tuple[str, ...]:
    return ("length", "points") if plan.bench.scored(setup) else ("length",)
