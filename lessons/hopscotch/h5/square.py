"""A round stone whose centre may be anywhere in a square with lines of no width."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.hopscotch.courts import Box, Point
from lessons.hopscotch.props.controls import notch, point

SIDE, STONE = 50, 10  # cm
HALF, RADIUS = 10 * SIDE // 2, 10 * STONE // 2  # mm, as drawings are
SQUARE = Box(-HALF, -HALF, HALF, HALF)
SAFE = SQUARE.grown(-RADIUS)
EACH_KIND, TRIES_SHOWN = 3, 80
SLIDERS = {"side": range(10, SIDE + 1, 5), "stone": range(2, 21, 2)}
WANTED = Fraction(1, 4)


def clean_chance(side: int, stone: int) -> Fraction:
    return Fraction(max(side - stone, 0), side) ** 2


def drop(rng: Random) -> tuple[bool, tuple[int, int, str]]:
    x, y = rng.uniform(-HALF, HALF), rng.uniform(-HALF, HALF)
    clean = max(abs(x), abs(y)) < SAFE.right
    return clean, (round(x), round(y), "in" if clean else "line")


@dataclass(frozen=True)
class Slide(Activity):
    """Every place tried leaves a mark where the stone's centre was."""

    def start(self) -> State:
        return {"tries": []}

    def _count(self, state: State, clean: bool) -> int:
        return sum(SAFE.holds(Point(*at)) == clean for at in state["tries"])

    def done(self, state: State) -> bool:
        return min(self._count(state, True), self._count(state, False)) >= EACH_KIND

    def next_action(self, state: State) -> Action:
        return Action("place", f"{len(state['tries'])} {HALF * (len(state['tries']) % 2)}")

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        at = point(action.value, SQUARE) if action.do == "place" else None
        return state if at is None else {"tries": [*state["tries"], list(at)][-TRIES_SHOWN:]}

    def html(self, state: State, context: Context) -> Markup:
        tries = [(Point(*at), SAFE.holds(Point(*at))) for at in state["tries"]]
        at, clean = tries[-1] if tries else (Point(0, 0), True)
        return context.render(
            "hopscotch/h5/slide.html",
            tries=tries,
            at=at,
            clean=clean,
            gap=(HALF - max(map(abs, at))) / 10,
            within=SQUARE,
            radius=RADIUS,
            counts={"clean": self._count(state, True), "line": self._count(state, False)},
            needed=EACH_KIND,
        )


@dataclass(frozen=True)
class Shrink(Activity):
    def start(self) -> State:
        return {"side": SIDE, "stone": STONE}

    def done(self, state: State) -> bool:
        return clean_chance(state["side"], state["stone"]) == WANTED

    def next_action(self, state: State) -> Action:
        return Action("side", str(2 * STONE))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        value = notch(action.value, SLIDERS.get(action.do, range(0)))
        return state if value is None else {**state, action.do: value}

    def html(self, state: State, context: Context) -> Markup:
        side, stone = state["side"], state["stone"]
        return context.render(
            "hopscotch/h5/shrink.html",
            state=state,
            sliders=SLIDERS,
            room=max(side - stone, 0),
            chance=clean_chance(side, stone),
            done=self.done(state),
        )
