"""Ten throws at a time by the robot; and the learner's own, from the yard or the desk."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.stats import Share
from lessons.hopscotch.h3.crowd import ROBOT
from lessons.hopscotch.yard.log import DOCUMENT, FORMAT, MAX_THROWS, read_log

TEN = 10
ROUNDS, ROUNDS_SHOWN = 4, 12
ROWS_SHOWN = 8


@dataclass(frozen=True)
class Tens(Activity):
    def start(self) -> State:
        return {"scores": [], "stones": []}

    def done(self, state: State) -> bool:
        """The question that follows is about scores that differ."""
        return len(state["scores"]) >= ROUNDS and len(set(state["scores"])) > 1

    def next_action(self, state: State) -> Action:
        return Action("throw")

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "throw":
            return state
        stones = [ROBOT.toss(rng) for _ in range(TEN)]
        score = sum(result == "in" for *_, result in stones)
        return {"scores": [*state["scores"], score][-ROUNDS_SHOWN:], "stones": stones}

    def html(self, state: State, context: Context) -> Markup:
        picture = ROBOT.picture(state["stones"], context.lang)
        return context.render(
            "hopscotch/h3/tens.html", scores=state["scores"], picture=picture, done=self.done(state)
        )


@dataclass(frozen=True)
class RealThrows(Activity):
    """A chance belongs to one thrower and one square, so the yard's throws are counted apart."""

    def start(self) -> State:
        return {"marks": ""}

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do == "mark" and action.value in ("0", "1") and len(state["marks"]) < MAX_THROWS:
            return {"marks": state["marks"] + action.value}
        return {"marks": state["marks"][:-1]} if action.do == "undo" else state

    def html(self, state: State, context: Context) -> Markup:
        throws = read_log(context.document(DOCUMENT, FORMAT)).throws
        tried = Counter((throw.name, throw.square) for throw in throws)
        clean = Counter((throw.name, throw.square) for throw in throws if throw.result == "in")
        return context.render(
            "hopscotch/h3/real.html",
            yard=[(*who, Share(clean[who], count)) for who, count in tried.most_common(ROWS_SHOWN)],
            more=len(tried) > ROWS_SHOWN,
            desk=Share(state["marks"].count("1"), len(state["marks"])),
        )
