"""A hundred hands at a glance, to count two different things: wilds, and hands that hold one."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.activities.experiment import MAX_TRIALS
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.uno.rules import HAND_SIZE
from lessons.uno.u3.counts import DECK

SHOWN = 100
BATCHES = (SHOWN, 10_000)
_IS_WILD = [int(card.color is None) for card in DECK]


@dataclass(frozen=True)
class WildHands(Activity):
    def start(self) -> State:
        return {"hands": 0, "wilds": 0, "holding": 0, "last": []}

    def done(self, state: State) -> bool:
        return bool(state["hands"] >= BATCHES[-1])

    def next_action(self, state: State) -> Action:
        return Action("run", str(BATCHES[bool(state["hands"])]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "run" or action.value not in map(str, BATCHES) or state["hands"] >= MAX_TRIALS:
            return state
        wilds = [sum(rng.sample(_IS_WILD, HAND_SIZE)) for _ in range(int(action.value))]
        return {
            "hands": state["hands"] + len(wilds),
            "wilds": state["wilds"] + sum(wilds),
            "holding": state["holding"] + sum(map(bool, wilds)),
            "last": wilds[-SHOWN:],
        }

    def html(self, state: State, context: Context) -> Markup:
        hands, last = state["hands"] or 1, state["last"]
        return context.render(
            "uno/u3/wilds.html",
            state=state,
            figures=context.figures,
            batches=BATCHES,
            full=hands >= MAX_TRIALS,
            done=self.done(state),
            tiles=last or [0] * SHOWN,
            seen={"n": sum(last), "holding": sum(map(bool, last)), "several": sum(n > 1 for n in last)},
            wilds=Fraction(state["wilds"], hands),
            holding=Fraction(state["holding"], hands),
        )
