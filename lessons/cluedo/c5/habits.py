"""Monty Hall at the Cluedo table: what the Fox's choice of card gives away.

Plum or Mustard is in the envelope, and so is the basket or the hatbox. The Fox holds the other two.
You ask about Plum and the basket, and are shown Plum.
"""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from lessons.cluedo.mystery import draw

HANDS = list(product(("plum", "mustard"), ("dagger", "rope")))  # "rope" is the basket
GAMES = 6  # with each hand
HABITS = {"coin": Fraction(1, 2), "plum": Fraction(1), "basket": Fraction(0)}  # how often Plum, given both


def answers(hand: tuple[str, str], habit: Fraction) -> list[str | None]:
    """The card shown in each game with this hand; None is a pass."""
    named: list[str | None] = [card for card in hand if card in ("plum", "rope")]
    if len(named) == 2:
        return ["plum" if game < GAMES * habit else "rope" for game in range(GAMES)]
    return (named or [None]) * GAMES


def plum_shown(habit: Fraction) -> tuple[int, int]:
    """The games in which Plum is shown: with the basket in the envelope, and in all."""
    shown = {hand: answers(hand, habit).count("plum") for hand in HANDS}
    return sum(games for hand, games in shown.items() if "rope" not in hand), sum(shown.values())


def basket_inside(habit: Fraction) -> Fraction:
    return Fraction(*plum_shown(habit))


@dataclass(frozen=True)
class Habits(Activity):
    def start(self) -> State:
        return {"habit": "", "tried": []}

    def done(self, state: State) -> bool:
        return len(state["tried"]) == len(HABITS)

    def next_action(self, state: State) -> Action:
        return Action("habit", next(habit for habit in HABITS if habit not in state["tried"]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "habit" or action.value not in HABITS:
            return state
        return {"habit": action.value, "tried": sorted({*state["tried"], action.value})}

    def html(self, state: State, context: Context) -> Markup:
        habit = HABITS.get(state["habit"])
        return draw(
            "cluedo/c5/habits.html",
            context,
            state=state,
            habits=HABITS,
            games=GAMES,
            rows={hand: [] if habit is None else answers(hand, habit) for hand in HANDS},
            counts=None if habit is None else (*plum_shown(habit), basket_inside(habit)),
        )
