"""Find the envelope with yes-or-no questions, and see why halving is quickest."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.cluedo.cards import CARDS, CAST, ROOMS, SUSPECTS, WEAPONS, Cards
from lessons.cluedo.mystery import draw

ENVELOPES: list[Cards] = list(product(*CAST.values()))


def split(state: State) -> tuple[list[Cards], list[Cards]]:
    """The envelopes that are still possible: those with one of the picked cards, and those without."""
    left = ENVELOPES
    for cards, answer in state["asked"]:
        left = [envelope for envelope in left if any(card in cards for card in envelope) == answer]
    picked = set(state["picked"])
    return [e for e in left if not picked.isdisjoint(e)], [e for e in left if picked.isdisjoint(e)]


def _dots(envelopes: list[Cards]) -> str:
    """An SVG path with a dot for each envelope, in a block for each room."""
    dots = []
    for suspect, thing, room in envelopes:
        down, across = divmod(ROOMS.index(room), 5)
        x = across * (len(SUSPECTS) + 1) + SUSPECTS.index(suspect)
        dots.append(f"M{x} {down * (len(WEAPONS) + 1) + WEAPONS.index(thing)}h0")
    return "".join(dots)


@dataclass(frozen=True)
class Halving(Activity):
    """No secret is kept: each answer comes from an envelope drawn among those that still fit."""

    def start(self) -> State:
        return {"picked": [], "asked": []}

    def done(self, state: State) -> bool:
        return sum(map(len, split(state))) == 1

    def next_action(self, state: State) -> Action:
        if state["picked"]:
            return Action("ask")
        return Action("pick", next(card for card in CARDS if all(split({**state, "picked": [card]}))))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        yes, no = split(state)
        if action.do == "pick" and action.value in CARDS:
            return {**state, "picked": sorted({*state["picked"]} ^ {action.value})}
        if action.do == "ask" and yes and no:
            answer = rng.randrange(len(yes) + len(no)) < len(yes)
            return {"picked": [], "asked": [*state["asked"], [state["picked"], answer]]}
        return self.start() if action.do == "again" else state

    def html(self, state: State, context: Context) -> Markup:
        yes, no = split(state)
        return draw(
            "cluedo/c6/halving.html",
            context,
            state=state,
            cast=CAST,
            yes=len(yes),
            no=len(no),
            possible={card for envelope in yes + no for card in envelope},
            dots={"gone": _dots(ENVELOPES), "no": _dots(no), "yes": _dots(yes)},
            found=no[0] if self.done(state) and no else None,
        )
