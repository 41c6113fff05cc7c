"""A hand of Crazy Eights, which turns into a hand of Uno once the cards that fit have been found."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.text import Catalog, Message
from games.uno.cards import CARDS, Card, fitting
from lessons.uno.pictures import laid_out, on_felt

SUITS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}
COLORS = {"hearts": "red", "diamonds": "yellow", "clubs": "green", "spades": "blue"}
WILD_RANK = "8"
TOP = "hearts-5"
HAND = ("diamonds-9", "clubs-5", "spades-2", "hearts-3", "spades-8", "clubs-7")


def as_uno(text: str) -> Card:
    suit, rank = text.split("-")
    return CARDS["wild" if rank == WILD_RANK else f"{COLORS[suit]}-{rank}"]


def pips(text: str) -> Message:
    suit, rank = text.split("-")
    return Catalog(__file__, "lesson").message(f"eights.hand.suit.{suit}", n=rank)


FIT = tuple(text for text in HAND if as_uno(text) in fitting(as_uno(TOP), as_uno(TOP).color))


@dataclass(frozen=True)
class Eights(Activity):
    def start(self) -> State:
        return {"found": [], "last": ""}

    def done(self, state: State) -> bool:
        return len(state["found"]) == len(FIT)

    def next_action(self, state: State) -> Action:
        return Action("pick", next(text for text in FIT if text not in state["found"]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "pick" or action.value not in HAND:
            return state
        return {
            "found": [text for text in FIT if text in (*state["found"], action.value)],
            "last": action.value,
        }

    def html(self, state: State, context: Context) -> Markup:
        uno = on_felt(
            (context.words("top"), laid_out([as_uno(TOP)], context.lang)),
            (
                context.words("hand"),
                laid_out(map(as_uno, HAND), context.lang, [as_uno(text) for text in FIT]),
            ),
        )
        return context.render(
            "uno/u1/eights.html",
            state=state,
            top=TOP,
            hand=HAND,
            suits=SUITS,
            fit=FIT,
            uno=uno if self.done(state) else "",
        )
