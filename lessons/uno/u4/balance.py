"""Six Wild Draw Fours, and two heaps of penalty cards: how many bluffs make the heaps level?"""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.uno.odds import CHALLENGE_ABOVE
from lessons.uno.table.felt import picture
from lessons.uno.u4.model import FEW, MANY, PLAYED, guilty
from lessons.uno.u4.twenty import cost

CASES = 6


@dataclass(frozen=True)
class Balance(Activity):
    def start(self) -> State:
        return {"bluffs": [False] * CASES}

    def done(self, state: State) -> bool:
        return sum(cost(True, bluff) - cost(False, bluff) for bluff in state["bluffs"]) == 0

    def next_action(self, state: State) -> Action:
        return Action("flip", str(state["bluffs"].index(False)))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "flip":
            return state
        return {
            "bluffs": [bluff != (str(place) == action.value) for place, bluff in enumerate(state["bluffs"])]
        }

    def html(self, state: State, context: Context) -> Markup:
        bluffs = state["bluffs"]
        heaps = {
            way: [cost(way == "challenge", bluff) for bluff in bluffs] for way in ("accept", "challenge")
        }
        return context.render(
            "uno/u4/balance.html",
            bluffs=bluffs,
            heaps=heaps,
            verdict="level" if self.done(state) else min(heaps, key=lambda way: sum(heaps[way])),
            card=picture(PLAYED),
        )


def chart(context: Context) -> Markup:
    """The chance of a bluff for each size of hand, against the threshold."""
    chances = {size: guilty(size) for size in range(FEW, MANY + 1)}
    return context.render("uno/u4/chart.html", chances=chances, threshold=CHALLENGE_ABOVE)
