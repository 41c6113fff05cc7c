"""Follow two claims back to their sources; then sort claims by the evidence behind them."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action

TRAILS, DEPTH = ("almanac", "romans"), 3
PILES = ("record", "memory", "story")
CLAIMS = {
    "willughby": "record",
    "legions": "story",
    "yards": "memory",
    "soul": "story",
    "gomme": "record",
    "envy": "memory",
    "boxes": "record",
    "girls": "story",
}


@dataclass(frozen=True)
class Trails(Activity):
    def start(self) -> State:
        return dict.fromkeys(TRAILS, 0)

    def done(self, state: State) -> bool:
        return all(state[trail] >= DEPTH for trail in TRAILS)

    def next_action(self, state: State) -> Action:
        return Action("dig", min(TRAILS, key=state.__getitem__))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "dig" or action.value not in TRAILS:
            return state
        return {**state, action.value: min(state[action.value] + 1, DEPTH)}

    def html(self, state: State, context: Context) -> Markup:
        return context.render("hopscotch/h1/trails.html", dug={t: state[t] for t in TRAILS}, depth=DEPTH)


@dataclass(frozen=True)
class Matching(Activity):
    """Clues come one at a time, each with its place. The template carries `placed` as its `data-ply`."""

    places: tuple[str, ...]
    clues: tuple[tuple[str, str], ...]
    template: str

    def start(self) -> State:
        return {"placed": 0, "slip": ""}

    def done(self, state: State) -> bool:
        return bool(state["placed"] >= len(self.clues))

    def next_action(self, state: State) -> Action:
        return Action("choose", self.clues[state["placed"]][1], ply=state["placed"])

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        in_time = not self.done(state) and action.ply == state["placed"]
        if action.do != "choose" or action.value not in self.places or not in_time:
            return state
        right = action.value == self.clues[state["placed"]][1]
        return {"placed": state["placed"] + right, "slip": "" if right else action.value}

    def html(self, state: State, context: Context) -> Markup:
        return context.render(
            self.template,
            places=self.places,
            placed=self.clues[: state["placed"]],
            clue=None if self.done(state) else self.clues[state["placed"]][0],
            total=len(self.clues),
            slip=state["slip"],
        )
