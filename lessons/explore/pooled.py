"""A class's pooled trials as data: a row for each pupil, tally and projector. It decides who sees what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from chalkboard.classroom.projector import ANSWER
from chalkboard.player import Activity, Context, Lesson, Pooled
from chalkboard.player.lesson import State
from chalkboard.player.questions import Question
from chalkboard.store import Class, Store
from chalkboard.web.visit import Visit
from lessons.explore.data import Column, Dataset, category
from lessons.explore.words import TEXT


class Access(NamedTuple):
    group: Class
    pupil_id: str | None  # None for its teacher


class Share(NamedTuple):
    """One part of the pool."""

    who: str  # "pupil", "you", "tally" or "projector"
    name: str
    trials: int
    hits: int


@dataclass(frozen=True)
class Pool:
    access: Access
    lesson: Lesson
    part: str  # STEP.PART
    shares: Sequence[Share]
    exact: float | None  # only once it has been revealed

    @property
    def id(self) -> str:
        return f"{self.lesson.id}.{self.part}"

    def title(self, lang: str) -> str:
        event = Context(self.lesson.text[lang], self.lesson.figures, self.part, {}).words("event")
        return f"{self.lesson.id} · {event}"


def classes_open_to(visit: Visit) -> dict[str, Access]:
    """By id: those that this browser teaches, and the one that its learner is in."""
    taught = {group.id: Access(group, None) for group in visit.store.classes.taught_at(visit.device)}
    if place := visit.store.pupils.place_of(visit.learner.id):
        taught.setdefault(place[0].id, Access(place[0], visit.learner.id))
    return taught


def pools(store: Store, access: Access, lessons: Sequence[Lesson]) -> Iterator[Pool]:
    """Those with any trials. So many trials give the answer away, so a pupil must wait for the reveal."""
    group, me = access
    pupils = store.pupils.in_class(group.id)
    for lesson in lessons:
        experiments = list(_experiments(lesson))
        works = store.progress.work_of([pupil.id for pupil in pupils], lesson.id) if experiments else {}
        for name, experiment, predictions in experiments:
            key, (step, part) = f"{lesson.id}.{name}", name.split(".")
            revealed = group.plan.revealed.get(key) == ANSWER
            if me and not (revealed and me in works and predictions <= works[me].answers.keys()):
                continue
            shares = [
                Share("you" if pupil.id == me else "pupil", "" if me else pupil.name, *total)
                for pupil in pupils
                for total in _total(experiment, works[pupil.id].activities.get(step, {}).get(part, {}))
            ]
            if me:
                shares.sort(key=lambda share: (share.trials, share.hits))  # the order of joining tells who
            shares += [Share("tally", "", *tally) for tally in group.plan.tallies.get(key, [])]
            board = store.classes.board(group.id, key)
            shares += [Share("projector", "", *total) for total in _total(experiment, board)]
            exact = experiment.chance() if revealed else None
            if shares:
                yield Pool(access, lesson, name, shares, None if exact is None else float(exact))


def _experiments(lesson: Lesson) -> Iterator[tuple[str, Pooled, frozenset[str]]]:
    """Each by name, with the predictions that come before it."""
    predictions: set[str] = set()
    for step in lesson.steps:
        for part in step.parts:
            if isinstance(part, Question) and part.predict:
                predictions.add(f"{step.id}.{part.id}")
            elif isinstance(part, Pooled):
                yield f"{step.id}.{part.id}", part, frozenset(predictions)


def _total(experiment: Pooled, state: State) -> list[list[int]]:
    """[trials, hits], if there were any trials."""
    assert isinstance(experiment, Activity)
    return [total for total in experiment.trace({**experiment.start(), **state})[-1:] if total[0]]


def dataset(pool: Pool, lang: str) -> Dataset:
    t, shares, (group, me) = TEXT[lang], pool.shares, pool.access
    names = {str(n): share.name or t(f"class.row.{share.who}", n=n) for n, share in enumerate(shares, 1)}
    columns = {
        "name": Column(t("column.whose"), names),
        "who": Column(t("column.who"), {share.who: t(f"class.who.{share.who}") for share in shares}),
        "trials": Column(t("column.trials"), tenfold=True),
        "hits": Column(t("column.hits")),
        "frequency": Column(t("column.frequency"), places=2),
    }
    rows = pd.DataFrame(
        {
            "name": category(list(names), columns["name"]),
            "who": category([share.who for share in shares], columns["who"]),
            "trials": [share.trials for share in shares],
            "hits": [share.hits for share in shares],
            "frequency": [100 * share.hits / share.trials for share in shares],
        }
    )
    trials, hits = int(rows["trials"].sum()), int(rows["hits"].sum())
    return Dataset(
        pool.id.lower().replace(".", "-"),
        rows,
        columns,
        usual={"of": "frequency", "x": "trials", "y": "frequency"} | ({"by": "who"} if me else {}),
        notes=[
            t("class.total", hits=hits, trials=trials, share=hits / trials),
            t("class.nameless" if me else "class.named"),
        ],
        link={"data": "class", "class": group.id, "trials": pool.id},
        exact={} if pool.exact is None else {"frequency": 100 * pool.exact},
    )
