"""The rolls of two dice, laid out as a grid and then stacked by total."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.cluedo.odds import at_least, ways_to_roll
from lessons.cluedo.mystery import draw

FACES = range(1, 7)
ROLLS = [(gold, white) for gold, white in product(FACES, FACES)]
TOTALS = list(ways_to_roll())
TRIES = 3  # distances to look at before going on
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def die(face: int, colour: str) -> Markup:
    """Pips are numbered across a grid of three by three."""
    pips = "".join(f"M{6 + pip % 3 * 6} {6 + pip // 3 * 6}h0" for pip in _PIPS[face])
    return Markup(
        f'<svg class="c3-die {colour}" viewBox="0 0 24 24" aria-hidden="true">'
        f'<rect x=".5" y=".5" width="23" height="23" rx="5"/><path d="{pips}"/></svg>'
    )


@dataclass(frozen=True)
class Grid(Activity):
    """Mark every roll that is enough for `steps`."""

    steps: int

    def start(self) -> State:
        return {"marked": [], "short": None}

    def _missed(self, state: State) -> list[int]:
        return [n for n, dice in enumerate(ROLLS) if sum(dice) >= self.steps and n not in state["marked"]]

    def done(self, state: State) -> bool:
        return not self._missed(state)

    def next_action(self, state: State) -> Action:
        return Action("mark", str(self._missed(state)[0]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "mark" or action.value not in map(str, range(len(ROLLS))) or self.done(state):
            return state
        number = int(action.value)
        if sum(ROLLS[number]) < self.steps:
            return {**state, "short": sum(ROLLS[number])}
        return {"marked": sorted({*state["marked"], number}), "short": None}

    def html(self, state: State, context: Context) -> Markup:
        return draw(
            "cluedo/c3/grid.html",
            context,
            state=state,
            faces=FACES,
            rolls=ROLLS,
            die=die,
            done=self.done(state),
        )


@dataclass(frozen=True)
class Staircase(Activity):
    """Choose a distance, and see which stacks of rolls cover it."""

    steps: int

    def start(self) -> State:
        return {"steps": self.steps, "tried": []}

    def done(self, state: State) -> bool:
        return len(state["tried"]) >= TRIES

    def next_action(self, state: State) -> Action:
        return Action("steps", str(next(total for total in TOTALS if total not in state["tried"])))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "steps" or action.value not in map(str, TOTALS):
            return state
        return {"steps": int(action.value), "tried": sorted({*state["tried"], int(action.value)})}

    def html(self, state: State, context: Context) -> Markup:
        return draw(
            "cluedo/c3/stairs.html",
            context,
            steps=state["steps"],
            stacks={total: [dice for dice in ROLLS if sum(dice) == total] for total in TOTALS},
            chance=at_least(state["steps"]),
            good=at_least(state["steps"]) * len(ROLLS),
            die=die,
        )
