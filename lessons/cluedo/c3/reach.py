"""Put a token anywhere in the corridors, and see its chance of reaching each square and room."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.cluedo.board import BOARD, Place
from games.cluedo.cards import ROOMS
from games.cluedo.odds import at_least, ways_to_roll
from games.cluedo.walking import shortest_paths, steps_between
from lessons.cluedo.art import mansion
from lessons.cluedo.mystery import SKIN, draw

TOKEN, START = "scarlett", "13,8"
WAYS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
GOALS = ("certain", "even", "choice")
CHOICE_OF = 4  # rooms, in the last goal
EVEN = Fraction(1, 2)
FURTHEST = {  # steps, for the first two goals
    "certain": max(total for total in ways_to_roll() if at_least(total) == 1),
    "even": max(total for total in ways_to_roll() if at_least(total) > EVEN),
}

_chance = cache(at_least)


def chances(square: Place) -> dict[Place, Fraction]:
    return {room: _chance(steps_between(square, room)) for room in ROOMS}


def likely_rooms(square: Place) -> list[Place]:
    return [room for room, chance in chances(square).items() if chance > EVEN]


def meets(goal: str, square: Place) -> bool:
    if goal == "choice":
        return len(likely_rooms(square)) >= CHOICE_OF
    return steps_between(square, {"certain": "library", "even": "kitchen"}[goal]) == FURTHEST[goal]


def crossroads() -> Place:
    """One square that meets the last goal."""
    return next(square for square in BOARD.squares if meets("choice", square))


def beside(square: Place, way: str) -> Place:
    (x, y), (dx, dy) = BOARD.squares[square], WAYS[way]
    return f"{x + dx},{y + dy}"


@dataclass(frozen=True)
class ReachMap(Activity):
    def start(self) -> State:
        return {"at": START, "met": []}

    def done(self, state: State) -> bool:
        return len(state["met"]) == len(GOALS)

    def next_action(self, state: State) -> Action:
        goal = next(goal for goal in GOALS if goal not in state["met"])
        return Action("stand", next(square for square in BOARD.squares if meets(goal, square)))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        square = beside(state["at"], action.value) if action.value in WAYS else action.value
        if action.do != "stand" or square not in BOARD.squares:
            return state
        return {"at": square, "met": [goal for goal in GOALS if goal in state["met"] or meets(goal, square)]}

    def html(self, state: State, context: Context) -> Markup:
        here = state["at"]
        steps = {place: len(path) - 1 for place, path in shortest_paths(here).items()}
        return draw(
            "cluedo/c3/map.html",
            context,
            goals=GOALS,
            choice=CHOICE_OF,
            met=state["met"],
            mansion=mansion,
            house=Markup(mansion.house(SKIN)),
            room_names=Markup(mansion.room_names(context.lang, SKIN)),
            token=Markup(mansion.token(TOKEN, SKIN)),
            here=here,
            badges={room: mansion.standing({TOKEN: room}, SKIN)[TOKEN] for room in ROOMS},
            squares={square: (cell, _chance(steps[square])) for square, cell in BOARD.squares.items()},
            rooms=sorted((steps[room], room, chance) for room, chance in chances(here).items()),
            ways={way: beside(here, way) in BOARD.squares for way in WAYS},
        )
