"""A lab run as data: a row for each game. The lab keeps only counts, so its workers play the seed again."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
from cachetools import LRUCache

from chalkboard.lab import links, pool
from chalkboard.lab.bench import Rows
from chalkboard.lab.page import PATH
from chalkboard.lab.plan import LETTERS, MIN_TRIALS, Plan
from chalkboard.lab.questions import question_of, ready
from chalkboard.lab.report import Report
from chalkboard.lab.runs import Run
from lessons.contents import UNITS
from lessons.explore import words
from lessons.explore.data import Column, Dataset
from lessons.explore.words import TEXT

BENCHES = [unit.bench for unit in UNITS if unit.bench]
USUAL_SEED = 1
READY_TRIALS = 10_000
FIRST_QUESTION = "cauldron"  # it has nothing to compile, so it is quick even on a new computer
KEPT_ROWS = 20_000_000  # for everyone together, at 12 bytes each


def ready_plans() -> dict[str, Plan]:
    return {
        id: replace(plan, trials=min(plan.trials, plan.most, READY_TRIALS), seed=USUAL_SEED)
        for bench in BENCHES
        for id, plan in ready(bench).items()
    }


def latest_plan(learner_id: str) -> Plan | None:
    """The learner's last run in the lab, as far as it got."""
    run = pool.shared().find(learner_id, PATH)
    if run and run.over.is_set() and run.results.trials >= MIN_TRIALS:
        return replace(run.plan, trials=run.results.trials)
    return None


class Replay:
    """`games` is there once `run` is over, unless it has a problem."""

    def __init__(self, plan: Plan, learner_id: str) -> None:
        self.plan, self.learner_id, self.games, self._parts = plan, learner_id, pd.DataFrame(), list["Rows"]()
        self._owner = f"{learner_id}/{words.PATH}"  # not the learner, or it would stop their run in the lab
        last = pool.shared().find(learner_id, PATH)
        if last and last.plan == plan and sum(map(len, last.results.rows)) == plan.trials:
            self.games, self.run = games_of(plan, last.results.rows), last  # so short that the lab has it all
        else:
            self.run = self._start()

    def _start(self) -> Run:
        receive = weakref.WeakMethod(self._receive)  # the pool remembers a run for longer than we keep rows

        def sink(first: int, rows: Rows) -> None:
            if method := receive():
                method(first, rows)

        if earlier := pool.shared().find(self._owner, words.PATH):
            pool.shared().cancel(earlier)
        return pool.shared().start(self._owner, words.PATH, Run(self.plan, self.plan.trials, sink))

    def _receive(self, first: int, rows: Rows) -> None:
        self._parts.append(rows)
        if first + len(rows) == self.plan.trials:
            self.games, self._parts = games_of(self.plan, self._parts), []

    def wait(self, seconds: float) -> bool:
        """Whether it is over."""
        pool.shared().find(self._owner, words.PATH)  # a run that nobody asks after is given up
        return self.run.over.wait(seconds)


_REPLAYS: LRUCache[str, Replay] = LRUCache(KEPT_ROWS, lambda kept: kept.plan.trials * len(kept.plan.setups))
_LOCK = threading.Lock()


def replay(plan: Plan, learner_id: str) -> Replay:
    """A class that opens one link shares one replay. One that was stopped starts again."""
    link = links.query(plan)
    with _LOCK:
        if link not in _REPLAYS or _REPLAYS[link].run.problem:
            _REPLAYS[link] = Replay(plan, learner_id)
        return _REPLAYS[link]


def games_of(plan: Plan, parts: Sequence[Rows]) -> pd.DataFrame:
    """Game 1 of each set-up, then game 2, and so on."""
    winners, length, points = np.concatenate(parts).reshape(-1, 3).T
    setups, seats = len(plan.setups), max(len(setup.bots) for setup in plan.setups)
    endings = [*map(str, range(1, seats + 1)), "shared", "unwon"]
    ending = np.full(2**seats, endings.index("shared"), np.int8)  # for each set of winners, as bits
    ending[0], ending[1 << np.arange(seats)] = endings.index("unwon"), np.arange(seats)
    occurred = np.bincount(ending[winners], minlength=len(endings)) > 0
    winner = pd.Categorical.from_codes(ending[winners], endings)
    columns = {
        "game": np.arange(1, plan.trials + 1, dtype=np.int32).repeat(setups),
        "setup": pd.Categorical.from_codes(np.tile(np.arange(setups), plan.trials), list(LETTERS[:setups])),
        "winner": winner.remove_categories([endings[n] for n in (-2, -1) if not occurred[n]]),
        "length": length,
        "points": points.astype(np.int16),
    }
    wanted = {"game", "winner", *plan.measures, *["setup"] * (setups > 1)}
    return pd.DataFrame({key: values for key, values in columns.items() if key in wanted})


def title(plan: Plan, lang: str) -> str:
    report, question = Report(plan, lang), question_of(plan)
    what = report.t(f"question.{question}.ask") if question else report.count(plan.trials)
    return f"{report.t('game')}: {what}"


def dataset(plan: Plan, games: pd.DataFrame, lang: str) -> Dataset:
    t, report = TEXT[lang], Report(plan, lang)
    setups = {letter: f"{report.t('setup')} {letter}" for letter in report.letters()}
    endings = {
        id: report.t("player", n=int(id)) if id.isdigit() else report.t(id)
        for id in games["winner"].cat.categories
    }
    measures = plan.measures[1:]  # those that are numbers
    columns = {
        "game": Column(t(f"column.{plan.bench.unit(plan.setups[0]) if measures else 'game'}")),
        "setup": Column(report.t("setup"), setups),
        "winner": Column(t("column.winner"), endings),
        **{measure: Column(report.measure(measure, "axis")) for measure in measures},
    }
    numbers = ["game", *measures]
    described = [" · ".join(report.describe(setup)) for setup in plan.setups]
    compared = len(setups) > 1
    if compared:
        described = [f"{name}: {what}" for name, what in zip(setups.values(), described, strict=True)]
    about = t(
        "lab.about_each" if compared else "lab.about", count=report.count(plan.trials), seed=str(plan.seed)
    )
    return Dataset(
        f"{plan.game}-{plan.seed}",
        games,
        {key: columns[key] for key in games.columns},
        usual={
            "of": "winner" if plan.measure == "wins" else plan.measure,
            "x": numbers[-2:][0],
            "y": numbers[-1],
            "by": "setup",
        },
        notes=[*described, about],
        link=links.write(plan),
    )
