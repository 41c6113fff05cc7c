"""A Venn diagram of real cards: place one, and all of its kind follow it."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.uno.cards import CARDS, Card
from lessons.uno.table.felt import picture
from lessons.uno.u3.counts import OTHERS, TOP

SAMPLES = tuple(CARDS[text] for text in ("red-3", "blue-7", "green-skip", "wild4", "red-7"))


def region_of(card: Card) -> str:
    if card.color is None:
        return "wild"
    if card.color == TOP.color:
        return "both" if card.rank == TOP.rank else "color"
    return "number" if card.rank == TOP.rank else "outside"


REGIONS = {
    region: tuple(card for card in OTHERS if region_of(card) == region)
    for region in ("color", "both", "number", "wild", "outside")
}


@dataclass(frozen=True)
class Venn(Activity):
    def start(self) -> State:
        return {"placed": 0, "slipped": False}

    def done(self, state: State) -> bool:
        return bool(state["placed"] >= len(SAMPLES))

    def next_action(self, state: State) -> Action:
        return Action("place", region_of(SAMPLES[state["placed"]]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "place" or action.value not in REGIONS or self.done(state):
            return state
        if action.value in map(region_of, SAMPLES[: state["placed"]][-1:]) and action.ply != state["placed"]:
            return state  # the second half of a double click
        right = action.value == region_of(SAMPLES[state["placed"]])
        return {"placed": state["placed"] + right, "slipped": not right}

    def html(self, state: State, context: Context) -> Markup:
        filled = [region_of(card) for card in SAMPLES[: state["placed"]]]
        sample = None if self.done(state) else SAMPLES[state["placed"]]
        return context.render(
            "uno/u3/venn.html",
            regions={region: cards if region in filled else () for region, cards in REGIONS.items()},
            filled=filled,
            sample=sample,
            hint=region_of(sample) if sample and state["slipped"] else "",
            picture=picture,
        )
