"""Invent a rule that makes the race fair. The chances are exact, so no luck can pass for fairness."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.hopscotch.race import race
from lessons.hopscotch.h6.racing import EACH, racer
from lessons.hopscotch.props.controls import notch

USUAL = round(100 * EACH)
DIALS = {"lead": range(6), "skill": range(USUAL - 10, USUAL + 1), "reply": range(2)}
FAIR_WITHIN = 0.01
WAYS = 2


@cache
def first_wins(lead: int, skill: int, reply: int) -> float:
    """The second player has a `lead`, and perhaps a last turn to `reply`; a coin then settles a tie."""
    found = race([racer(each=skill / 100), racer(start=1 + lead)], equal_turns=bool(reply))
    return found.alone[0] + found.shared / 2


def is_fair(rule: list[int]) -> bool:
    return abs(first_wins(*rule) - 0.5) <= FAIR_WITHIN


@dataclass(frozen=True)
class Handicap(Activity):
    def start(self) -> State:
        return {"lead": 0, "skill": USUAL, "reply": 0, "fair": []}

    def done(self, state: State) -> bool:
        return len(state["fair"]) >= WAYS

    def next_action(self, state: State) -> Action:
        if state["fair"]:
            return Action("reply", "0") if state["reply"] else Action("lead", str(state["lead"] + 1))
        return Action("reply", "1")

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        value = notch(action.value or "0", DIALS.get(action.do, range(0)))  # an unticked box sends nothing
        if value is None:
            return state
        state = {**state, action.do: value}
        rule = [state[name] for name in DIALS]
        return (
            {**state, "fair": [*state["fair"], rule]}
            if is_fair(rule) and rule not in state["fair"]
            else state
        )

    def html(self, state: State, context: Context) -> Markup:
        rule = [state[name] for name in DIALS]
        wins = first_wins(*rule)
        return context.render(
            "hopscotch/h6/handicap.html",
            state=state,
            dials=DIALS,
            wins=wins,
            verdict="fair" if is_fair(rule) else "first" if wins > 0.5 else "second",
            found=[(*rule, first_wins(*rule)) for rule in state["fair"]],
            usual=USUAL,
            ways=WAYS,
        )
