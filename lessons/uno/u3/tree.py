"""The one branch of the tree that leaves a player stuck, grown a card at a time."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.uno.odds import none_of
from games.uno.rules import HAND_SIZE
from lessons.uno.pictures import shown
from lessons.uno.u3.counts import MISSES, OTHERS

BAD_HAND = ("blue-2", "green-skip", "yellow-9", "green-4", "blue-draw2", "yellow-0", "blue-5")


@dataclass(frozen=True)
class Tree(Activity):
    def start(self) -> State:
        return {"cards": 1}

    def done(self, state: State) -> bool:
        return bool(state["cards"] >= HAND_SIZE)

    def next_action(self, state: State) -> Action:
        return Action("grow")

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        return {"cards": min(state["cards"] + 1, HAND_SIZE)} if action.do == "grow" else state

    def html(self, state: State, context: Context) -> Markup:
        fit = len(OTHERS) - MISSES
        branches = [
            {
                "card": shown(card, context.lang),
                "misses": MISSES - dealt,
                "left": len(OTHERS) - dealt,
                "before": none_of(fit, len(OTHERS), dealt),
                "stuck": none_of(fit, len(OTHERS), dealt + 1),
            }
            for dealt, card in enumerate(BAD_HAND[: state["cards"]])
        ]
        return context.render("uno/u3/tree.html", branches=branches, done=self.done(state))
