"""Draw a card, put it back, and keep a bar chart of the numbers that come up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.activities.experiment import MAX_TRIALS, Charted
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.uno.cards import NUMBERS, deck
from lessons.uno.pictures import laid_out

BATCHES = (1, 10, 100, 10_000)
SHOWN = 10
COMPARED = ("0", "7")
OF_RANK = Counter(card.rank for card in deck())


@dataclass(frozen=True)
class Tally(Activity, Charted):
    """A class pools its bars. Groups who draw real cards count their 0s."""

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

    def trace(self, state: State) -> list[list[int]]:
        draws = sum(state["ranks"].values())
        return [[draws, state["ranks"].get("0", 0)]] if draws else []

    def chance(self) -> Fraction:
        return Fraction(OF_RANK["0"], len(deck()))

    def together(self, states: Sequence[State], revealed: bool, context: Context) -> Markup:
        ranks = sum((Counter[str](state["ranks"]) for state in states), Counter[str]())
        return _chart(ranks, revealed, "class_frequency", context) if ranks else Markup()

    def html(self, state: State, context: Context) -> Markup:
        return context.render(
            "uno/u1/tally.html",
            batches=BATCHES,
            offered=_offered(state),
            done=self.done(state),
            last=state["last"]
            and laid_out(state["last"], context.lang, [card for card in deck() if card.rank in COMPARED]),
            chart=_chart(state["ranks"], self.done(state), "frequency", context),
        )


def _chart(ranks: Mapping[str, int], exact: bool, heading: str, context: Context) -> Markup:
    bars = {rank: ranks.get(rank, 0) for rank in NUMBERS}
    return context.render(
        "uno/u1/ranks.html",
        done=exact,
        heading=heading,
        bars=bars,
        tallest=max(5, *bars.values()),
        draws=sum(ranks.values()),
        compared={rank: OF_RANK[rank] for rank in COMPARED},
    )


def _offered(state: State) -> list[int]:
    """Each batch opens once as many cards have been drawn as the one before it draws."""
    draws = sum(state["ranks"].values())
    return [
        batch for before, batch in zip((0, *BATCHES), BATCHES, strict=False) if before <= draws < MAX_TRIALS
    ]
