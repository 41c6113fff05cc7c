"""A lesson's activity that asks the workers, and keeps the answer with the learner's progress."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from random import Random
from typing import Any, ClassVar

from markupsafe import Markup

from chalkboard.lab import pool
from chalkboard.lab.plan import Plan
from chalkboard.lab.progress import progress
from chalkboard.lab.report import MIN_FOR_INTERVAL
from chalkboard.lab.runs import Results, Run
from chalkboard.lab.tally import Row, Tally
from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.stats import Mean, Share

MAX_NOTES = 12
PATIENT_SECONDS = 0.5


@dataclass(frozen=True)
class Scene:
    """What an activity has to draw."""

    key: str  # the latest experiment asked for; "" before any
    results: Results | None  # its results so far, once there are enough to draw
    status: Markup  # its progress, or why it stopped
    notes: Sequence[tuple[str, Any]]  # the key and the note of each recent finished run, the latest last
    latest: Mapping[str, Any]  # the last note for every key that has been run to the end


@dataclass(frozen=True)
class Asking(Activity):
    """A button with `data-do="run"` and one of the `keys` as its value starts that key's plan."""

    keys: ClassVar[tuple[str, ...]]
    needed: ClassVar[tuple[str, ...]]  # to be done; with none, any one will do
    keep: ClassVar[int] = 0  # how many games `note` needs one by one

    @abstractmethod
    def plan(self, key: str) -> Plan: ...

    @abstractmethod
    def draw(self, scene: Scene, state: State, context: Context) -> Markup: ...

    def note(self, results: Results) -> Any:
        """Something small, as JSON, to remember a finished run by."""
        return None

    def start(self) -> State:
        return {"key": "", "run": "", "results": None, "notes": [], "latest": {}}

    def done(self, state: State) -> bool:
        return bool(state["latest"]) and all(key in state["latest"] for key in self.needed)

    def next_action(self, state: State) -> Action:
        missing = (key for key in (*self.needed, *self.keys) if key not in state["latest"])
        return Action("wait") if state["run"] else Action("run", next(missing, self.keys[0]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        workers, awaited = pool.shared(), self._run(state, context)
        asked_twice = awaited and not awaited.problem and action.value == state["key"]
        if action.do == "run" and action.value in self.keys and not asked_twice:
            started = workers.start(context.learner, context.prefix, Run(self.plan(action.value), self.keep))
            workers.wait(started, workers.glance_seconds)
            state = {**state, "key": action.value, "run": started.id, "results": None}
        if (run := self._run(state, context)) is None:
            return {**state, "run": ""}
        if action.do == "cancel":
            workers.cancel(run)
        elif action.do in ("run", "tick"):
            workers.attend(run)
        elif action.do == "wait":
            workers.wait(run, PATIENT_SECONDS)
        return self._collected(state, run) if run.complete else state

    def _collected(self, state: State, run: Run) -> State:
        key, note = state["key"], self.note(run.results)
        run.copied = True
        return {
            **state,
            "run": "",
            "results": _packed(run.results),
            "notes": [*state["notes"], [key, note]][-MAX_NOTES:],
            "latest": {**state["latest"], key: note},
        }

    def _run(self, state: State, context: Context) -> Run | None:
        run = pool.shared().find(context.learner, context.prefix)
        return run if run and run.id == state["run"] else None

    def html(self, state: State, context: Context) -> Markup:
        results, status = state["results"] and _unpacked(state["results"]), Markup()
        if state["run"]:
            run = self._run(state, context)
            if problem := run.problem if run else pool.TEXT.message("lost"):
                status = Markup('<p class="note warn" role="status">{}</p>').format(
                    problem.text(context.lang)
                )
            elif run:
                status = progress(pool.shared(), run, context.lang)
                results = run.results if run.results.trials >= MIN_FOR_INTERVAL else None
        return self.draw(
            Scene(state["key"], results, status, state["notes"], state["latest"]), state, context
        )


def _packed(results: Results) -> State:
    return {
        "tallies": [[sorted(counts.items()) for counts in vars(tally).values()] for tally in results.tallies],
        "trace": [[astuple(sample) for sample in samples] for samples in results.trace],
    }


def _unpacked(packed: State) -> Results:
    return Results(
        tuple(Tally(*(Counter(dict(counts)) for counts in tally)) for tally in packed["tallies"]),
        tuple(tuple((Share if len(s) == 2 else Mean)(*s) for s in samples) for samples in packed["trace"]),
    )


def games_of(results: Results, place: int = 0) -> list[Row]:
    """The kept games of one set-up, in order."""
    return [Row(*game) for rows in results.rows for game in rows[:, place].tolist()]
