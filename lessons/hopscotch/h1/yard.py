"""Things to pick up and look at in the Soviet yard: its stones, and its ten classes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.hopscotch import rules
from games.hopscotch.courts import SQUARES, Box, court
from games.text import Catalog
from lessons.hopscotch.art import court_svg, view_box

BOOK = Catalog(rules.__file__, "rules")
STONES = ("pebble", "glass", "mitten", "cream", "sweets", "shop")
CLASSES = tuple(map(str, SQUARES))
ENOUGH = 3


@dataclass(frozen=True)
class Shelf(Activity):
    """`seen` lists what has been looked at, the latest last."""

    things: tuple[str, ...]
    draw: Callable[[list[str], Context], Markup]

    def start(self) -> State:
        return {"seen": []}

    def done(self, state: State) -> bool:
        return len(state["seen"]) >= ENOUGH

    def next_action(self, state: State) -> Action:
        return Action("look", next(thing for thing in self.things if thing not in state["seen"]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "look" or action.value not in self.things:
            return state
        return {"seen": [*(thing for thing in state["seen"] if thing != action.value), action.value]}

    def html(self, state: State, context: Context) -> Markup:
        return self.draw(state["seen"], context)


def stones(seen: list[str], context: Context) -> Markup:
    return context.render("hopscotch/h1/stones.html", stones=STONES, seen=seen, enough=ENOUGH)


def classes(seen: list[str], context: Context) -> Markup:
    wardrobe = court("wardrobe")
    view = Box(-600, -100, 600, wardrobe.length + wardrobe.radius + 100)
    return context.render(
        "hopscotch/h1/classes.html",
        court=Markup(court_svg(wardrobe, view=view)),
        view_box=view_box(view),
        boxes={str(square): wardrobe.box(square) for square in SQUARES},
        seen=seen,
        enough=ENOUGH,
        book=BOOK[context.lang],
    )
