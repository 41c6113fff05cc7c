"""Be the referee: say what each stone counts as. The court itself gives the right calls."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.hopscotch.courts import RESULTS, Box, Point, court
from lessons.hopscotch.art import court_svg, stone

COURT, SQUARE = court("aeroplane"), 9
STONES = {
    "corner": Point(-410, 3090),
    "touching": Point(-260, 3470),
    "neighbour": Point(350, 3330),
    "boiled": Point(-270, 3650),
    "outside": Point(-490, 3880),
}
VIEW = Box(-650, 2880, 650, 4080)


@dataclass(frozen=True)
class Referee(Activity):
    def start(self) -> State:
        return {"called": 0, "slip": ""}

    def done(self, state: State) -> bool:
        return bool(state["called"] >= len(STONES))

    def next_action(self, state: State) -> Action:
        called = state["called"]
        return Action("choose", COURT.result([*STONES.values()][called], SQUARE), ply=called)

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        in_time = not self.done(state) and action.ply == state["called"]
        if action.do != "choose" or action.value not in RESULTS or not in_time:
            return state
        right = action.value == self.next_action(state).value
        return {"called": state["called"] + right, "slip": "" if right else action.value}

    def html(self, state: State, context: Context) -> Markup:
        names, called, done = list(STONES), state["called"], self.done(state)
        name = names[min(called, len(names) - 1)]
        lying = f'<g class="hl-thrown" data-key="{name}">{stone(STONES[name])}</g>'
        return context.render(
            "hopscotch/h2/referee.html",
            court=Markup(court_svg(COURT, over=lying, view=VIEW)),
            name=name,
            called=called,
            total=len(names),
            before=names[called - 1] if called else "",
            slip=state["slip"],
            results=RESULTS,
            done=done,
        )
