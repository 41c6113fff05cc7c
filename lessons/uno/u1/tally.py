"""Draw a card, put it back, and keep a bar chart of the numbers that come up."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from games.uno.cards import NUMBERS, deck
from lessons.activities.experiment import MAX_TRIALS
from lessons.player import Activity, Context
from lessons.player.lesson import State
from lessons.ui.visit import Action
from lessons.uno.pictures import laid_out

BATCHES = (1, 10, 100, 10_000)
SHOWN = 10
COMPARED = ("0", "7")
OF_RANK = Counter(card.rank for card in deck())


@dataclass(frozen=True)
class Tally(Activity):
    def start(self) -> State:
        return {"ranks": {}, "last": []}

    def done(self, state: State) -> bool:
        return sum(state["ranks"].values()) >= BATCHES[-1]

    def next_action(self, state: State) -> Action:
        return Action("run", str(_offered(state)[-1]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "run" or action.value not in map(str, _offered(state)):
            return state
        cards = rng.choices(deck(), k=int(action.value))
        ranks = Counter(state["ranks"]) + Counter(card.rank for card in cards)
        return {"ranks": dict(ranks), "last": cards[-SHOWN:]}

    def html(self, state: State, context: Context) -> Markup:
        bars = {rank: state["ranks"].get(rank, 0) for rank in NUMBERS}
        return context.render(
            "uno/u1/tally.html",
            batches=BATCHES,
            offered=_offered(state),
            done=self.done(state),
            last=laid_out(state["last"], context.lang, [card for card in deck() if card.rank in COMPARED]),
            bars=bars,
            tallest=max(5, *bars.values()),
            draws=sum(state["ranks"].values()),
            compared={rank: OF_RANK[rank] for rank in COMPARED},
        )


def _offered(state: State) -> list[int]:
    """Each batch opens once as many cards have been drawn as the one before it draws."""
    draws = sum(state["ranks"].values())
    return [
        batch for before, batch in zip((0, *BATCHES), BATCHES, strict=False) if before <= draws < MAX_TRIALS
    ]
