"""Move the aim over a heat map, beside the cauldron, to make the game as short as it can be."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.hopscotch.courts import Box, Point
from games.hopscotch.odds import best_aim, class_chances, throw_chances, turns_with_aim, where_to_aim
from games.hopscotch.race import expected_turns
from games.hopscotch.skill import SKILLS
from lessons.hopscotch.art import court_svg
from lessons.hopscotch.heat import heat_map
from lessons.hopscotch.props.controls import point
from lessons.hopscotch.props.stones import USUAL_GAME, Thrower

BEGINNER = Thrower("beginner", 9, Box(-1000, 2300, 650, 4150))
SKILL = SKILLS[BEGINNER.skill]
MAPPED = Box(-800, 2500, 500, 4000)
AIMS = MAPPED.grown(-100)
MAPS = ("in", "cauldron")
CLOSE_ENOUGH = 0.2  # turns more than the fewest


def best() -> Point:
    return best_aim(USUAL_GAME, BEGINNER.square, SKILL)


def turns(aim: Point) -> float:
    return turns_with_aim(USUAL_GAME, BEGINNER.square, SKILL, aim)


def cauldron_cost() -> float:
    """The turns that a stone in the cauldron costs: its own, and those spent in winning the class back."""
    player = class_chances(USUAL_GAME, SKILL)
    before, after = (
        expected_turns(player.success, player.cauldron, start=start)
        for start in (BEGINNER.square, BEGINNER.square - 1)
    )
    return 1 + after - before


def is_close(aim: Point) -> bool:
    return turns(aim) <= turns(best()) + CLOSE_ENOUGH


@dataclass(frozen=True)
class Aim(Activity):
    def start(self) -> State:
        return {"aim": list(BEGINNER.aim), "map": MAPS[0], "found": False}

    def done(self, state: State) -> bool:
        return bool(state["found"])

    def next_action(self, state: State) -> Action:
        return Action("place", f"{best().x} {best().y}")

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do == "map" and action.value in MAPS:
            return {**state, "map": action.value}
        if action.do == "place" and (aim := point(action.value, AIMS)):
            found = state["found"] or is_close(aim)
            return {**state, "aim": list(aim), "found": found}
        return state

    def html(self, state: State, context: Context) -> Markup:
        aim, heat = Point(*state["aim"]), heat_map(USUAL_GAME, BEGINNER.square, SKILL, state["map"])
        over = heat.marker if state["found"] else ""
        over += str(context.render("hopscotch/h5/sight.html", at=aim))
        return context.render(
            "hopscotch/h5/aim.html",
            court=Markup(court_svg(BEGINNER.throw.court, under=heat.layer, over=over, view=MAPPED)),
            heat=heat,
            maps=MAPS,
            aim=aim,
            within=AIMS,
            where=where_to_aim(BEGINNER.throw, aim),
            landing=throw_chances(BEGINNER.throw, aim),
            turns=turns(aim),
            close=is_close(aim),
        )
