"""Building the deck: match one colour to what came out of the box, then add the rest."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.chance import Chance
from games.uno.cards import ACTIONS, CARDS, COLORS, NUMBERS, deck
from lessons.uno.pictures import shown
from lessons.uno.table.felt import picture

RANKS = NUMBERS + ACTIONS
COPIES = Counter(deck())
FIRST = {rank: CARDS[f"{COLORS[0]}-{rank}"] for rank in RANKS}
PACKS = {color or "wild": [card for card in deck() if card.color == color] for color in (*COLORS, None)}
JUMBLE = Chance(0, 0).shuffle(PACKS[COLORS[0]], "box")
MOST = 3  # copies that can be laid on one place; another tap goes back to one


@dataclass(frozen=True)
class OneColor(Activity):
    def start(self) -> State:
        return {"copies": dict.fromkeys(RANKS, 1), "checked": False}

    def done(self, state: State) -> bool:
        return bool(state["checked"]) and not _wrong(state)

    def next_action(self, state: State) -> Action:
        wrong = _wrong(state)
        return Action("add", wrong[0]) if wrong else Action("check")

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        copies = state["copies"]
        if action.do == "add" and action.value in RANKS and not self.done(state):
            return {"copies": {**copies, action.value: copies[action.value] % MOST + 1}, "checked": False}
        return {**state, "checked": True} if action.do == "check" else state

    def html(self, state: State, context: Context) -> Markup:
        wrong = _wrong(state) if state["checked"] else []
        return context.render(
            "uno/u1/color.html",
            jumble=[shown(card, context.lang, bool(wrong) and card.rank == wrong[0]) for card in JUMBLE],
            places=[(rank, card, state["copies"][rank]) for rank, card in FIRST.items()],
            total=sum(state["copies"].values()),
            wrong=FIRST[wrong[0]] if wrong else None,
            done=self.done(state),
            picture=picture,
        )


def _wrong(state: State) -> list[str]:
    return [rank for rank, card in FIRST.items() if state["copies"][rank] != COPIES[card]]


@dataclass(frozen=True)
class WholeDeck(Activity):
    def start(self) -> State:
        return {"added": [COLORS[0]]}

    def done(self, state: State) -> bool:
        return len(state["added"]) == len(PACKS)

    def next_action(self, state: State) -> Action:
        return Action("add", next(name for name in PACKS if name not in state["added"]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "add" or action.value not in PACKS:
            return state
        return {"added": sorted({*state["added"], action.value})}

    def html(self, state: State, context: Context) -> Markup:
        rows = {name: Counter(cards if name in state["added"] else ()) for name, cards in PACKS.items()}
        return context.render("uno/u1/deck.html", rows=rows, picture=picture)
