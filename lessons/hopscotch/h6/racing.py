"""Two equal players on a court with no cauldron: their races, and a map of every way one can go."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.hopscotch.courts import SQUARES
from games.hopscotch.race import Race, Racer, race, turn_chances
from lessons.hopscotch.props.controls import notch

CLASSES, SHORT = len(SQUARES), 3
EACH = 0.8
LENGTHS = range(1, CLASSES + 1)
TURNS_DRAWN = 14  # longer games would be thinner than a hair


def racer(classes: int = CLASSES, each: float = EACH, start: int = 1) -> Racer:
    return Racer([each] * classes, [0] * classes, start)


@cache
def level_race(classes: int) -> Race:
    """With equal turns, so that it tells the ties apart. The first player's `wins` include them all."""
    return race([racer(classes)] * 2, equal_turns=True)


def run(rng: Random) -> tuple[bool, list[list[int]]]:
    """Whether the first player wins, and for each player the classes passed in each turn."""
    turns: list[list[int]] = [[], []]
    left, seat = [CLASSES, CLASSES], 0
    while True:
        passed = 0
        while passed < left[seat] and rng.random() < EACH:
            passed += 1
        turns[seat].append(passed)
        left[seat] -= passed
        if not left[seat]:
            return seat == 0, turns
        seat = 1 - seat


def mosaic(classes: int, context: Context, **more: object) -> Markup:
    """A square cut both ways by the chance of needing 1, 2, 3... turns, so that area is chance."""
    player, found = racer(classes), level_race(classes)
    edges = accumulate(turn_chances(player.success, player.cauldron, TURNS_DRAWN), initial=0.0)
    return context.render(
        "hopscotch/h6/mosaic.html",
        bands=[(round(100 * a, 2), round(100 * (b - a), 2)) for a, b in pairwise(edges) if b - a > 0.001],
        shares={"first": found.alone[0], "tie": found.shared, "second": found.alone[1]},
        wins=found.wins[0],
        **more,
    )


@dataclass(frozen=True)
class Length(Activity):
    def start(self) -> State:
        return {"classes": CLASSES}

    def done(self, state: State) -> bool:
        return bool(state["classes"] <= SHORT)

    def next_action(self, state: State) -> Action:
        return Action("classes", str(SHORT))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        classes = notch(action.value, LENGTHS) if action.do == "classes" else None
        return state if classes is None else {"classes": classes}

    def html(self, state: State, context: Context) -> Markup:
        return mosaic(state["classes"], context, notches=LENGTHS, value=state["classes"])
