"""A table of a hundred hands: first sorted step by step, then with dials to turn."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.uno.odds import BLUFF_RATE
from lessons.uno.u4.model import HANDS, MANY, Hundred, guilty, hundred

STAGES = ("dealt", "colors", "bluffs", "played")
DIALS = {"size": range(1, 11), "rate": range(0, 101, 5)}  # the rate is in per cent


def _grid(table: Hundred, stage: str, context: Context) -> Markup:
    if stage == "dealt":
        groups = {"hidden": HANDS}
    elif stage == "colors":
        groups = {"honest": table.honest, "colored": table.colored}
    else:
        groups = {"honest": table.honest, "bluff": table.bluffs, "quiet": table.quiet}
    return context.render("uno/u4/grid.html", groups=groups, stage=stage)


@dataclass(frozen=True)
class Sorting(Activity):
    def start(self) -> State:
        return {"stage": 0}

    def done(self, state: State) -> bool:
        return bool(state["stage"] >= len(STAGES) - 1)

    def next_action(self, state: State) -> Action:
        return Action("stage", STAGES[state["stage"] + 1])

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        offered = action.do == "stage" and action.value in STAGES[: state["stage"] + 2]
        return {"stage": STAGES.index(action.value)} if offered else state

    def html(self, state: State, context: Context) -> Markup:
        stage = STAGES[state["stage"]]
        return context.render(
            "uno/u4/sorting.html",
            stage=stage,
            following=None if self.done(state) else STAGES[state["stage"] + 1],
            grid=_grid(hundred(MANY), stage, context),
        )


@dataclass(frozen=True)
class Dials(Activity):
    def start(self) -> State:
        return {"size": MANY, "rate": int(100 * BLUFF_RATE), "turned": []}

    def done(self, state: State) -> bool:
        return len(state["turned"]) == len(DIALS)

    def next_action(self, state: State) -> Action:
        dial = next(dial for dial in DIALS if dial not in state["turned"])
        return Action(dial, str(DIALS[dial][0]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.value not in map(str, DIALS.get(action.do, ())):
            return state
        return {**state, action.do: int(action.value), "turned": sorted({*state["turned"], action.do})}

    def html(self, state: State, context: Context) -> Markup:
        size, rate = state["size"], Fraction(state["rate"], 100)
        table = hundred(size, rate)
        return context.render(
            "uno/u4/dials.html",
            state=state,
            dials=DIALS,
            table=table,
            exact=guilty(size, rate),
            grid=_grid(table, "played", context),
        )
