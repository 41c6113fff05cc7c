"""A perfect game: every class at the first attempt. Its tree, and a dial for the player's skill."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.hopscotch.courts import SQUARES
from lessons.hopscotch.props.controls import notch

CLASSES = len(SQUARES)
EACH = Fraction(9, 10)
PERFECT = EACH**CLASSES
PERCENTS = range(50, 101)
ENOUGH = next(n for n in PERCENTS if Fraction(n, 100) ** CLASSES > Fraction(1, 2))
STREAK = 5
_EACH = float(EACH)  # comparing with a Fraction is slow


def play(rng: Random) -> tuple[bool, int]:
    """Whether a game is perfect, and the classes passed before the first fault."""
    passed = next((n for n in range(CLASSES) if rng.random() >= _EACH), CLASSES)
    return passed == CLASSES, passed


def after_a_streak(rng: Random) -> tuple[bool, int]:
    """The first game to begin with a streak, and whether its next class is passed too."""
    while (passed := play(rng)[1]) < STREAK:
        pass
    return passed > STREAK, passed


@dataclass(frozen=True)
class Tree(Activity):
    def start(self) -> State:
        return {"grown": 2}

    def done(self, state: State) -> bool:
        return bool(state["grown"] >= CLASSES)

    def next_action(self, state: State) -> Action:
        return Action("grow")

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        return {"grown": min(state["grown"] + 1, CLASSES)} if action.do == "grow" else state

    def html(self, state: State, context: Context) -> Markup:
        forks = [(float(EACH**n), float(EACH ** (n + 1))) for n in range(state["grown"])]
        return context.render("hopscotch/h4/tree.html", forks=forks, done=self.done(state))


@dataclass(frozen=True)
class Dial(Activity):
    def start(self) -> State:
        return {"percent": int(100 * EACH)}

    def done(self, state: State) -> bool:
        return bool(state["percent"] == ENOUGH)

    def next_action(self, state: State) -> Action:
        return Action("set", str(ENOUGH))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        percent = notch(action.value, PERCENTS) if action.do == "set" else None
        return state if percent is None else {"percent": percent}

    def html(self, state: State, context: Context) -> Markup:
        percent = state["percent"]
        return context.render(
            "hopscotch/h4/dial.html",
            value=percent,
            notches=PERCENTS,
            left=[Fraction(percent, 100) ** n for n in range(1, CLASSES + 1)],
            verdict="found" if self.done(state) else "low" if percent < ENOUGH else "high",
        )
