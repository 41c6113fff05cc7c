"""Runs of equal results among fair throws: invented ones, then real ones."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action

THROWS, LONG = 20, 4


def chance_of_a_run(throws: int, length: int) -> Fraction:
    """Count the ways to cut the throws into shorter runs only; each may begin with a hit or a miss."""
    ways = [1]
    for _ in range(throws):
        ways.append(sum(ways[1 - length :]))
    return 1 - Fraction(2 * ways[throws], 2**throws)


def runs_of(marks: str) -> list[str]:
    return ["".join(run) for _, run in groupby(marks)]


def throw_fairly(rng: Random) -> tuple[bool, str]:
    marks = f"{rng.getrandbits(THROWS):0{THROWS}b}"
    return "0" * LONG in marks or "1" * LONG in marks, marks


@dataclass(frozen=True)
class Forgery(Activity):
    def start(self) -> State:
        return {"marks": ""}

    def done(self, state: State) -> bool:
        return len(state["marks"]) >= THROWS

    def next_action(self, state: State) -> Action:
        return Action("mark", str(len(state["marks"]) % 2))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do == "mark" and action.value in ("0", "1") and not self.done(state):
            return {"marks": state["marks"] + action.value}
        if action.do == "clear" and state["marks"]:
            return {**self.start(), "cleared": state["marks"]}
        if action.do == "unclear" and "cleared" in state:
            return {"marks": state["cleared"]}
        return state

    def html(self, state: State, context: Context) -> Markup:
        marks = state["marks"]
        return context.render(
            "hopscotch/h4/forgery.html",
            runs=runs_of(marks),
            left=THROWS - len(marks),
            cleared="cleared" in state,
        )
