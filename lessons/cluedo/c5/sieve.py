"""A dozen deals, few enough to cross out by hand."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from lessons.cluedo.mystery import draw

SUSPECTS = ("plum", "scarlett", "mustard", "orchid")


class Deal(NamedTuple):
    envelope: str
    fox: str
    owl: tuple[str, ...]


DEALS = [
    Deal(inside, fox, tuple(card for card in SUSPECTS if card not in (inside, fox)))
    for inside, fox in permutations(SUSPECTS, 2)
]


def fits(deal: Deal, clues: int) -> bool:
    """The first clue: the Fox lacks Plum. The second: the Owl has Scarlett or Mustard."""
    return all([deal.fox != "plum", "scarlett" in deal.owl or "mustard" in deal.owl][:clues])


def chance(suspect: str, clues: int) -> Fraction:
    left = [deal for deal in DEALS if fits(deal, clues)]
    return Fraction(sum(deal.envelope == suspect for deal in left), len(left))


@dataclass(frozen=True)
class Sieve(Activity):
    """Cross out the deals that break clue number `clues`. Those that broke an earlier one are gone."""

    clues: int

    def start(self) -> State:
        return {"struck": [], "said": ""}

    def _missed(self, state: State) -> list[int]:
        broken = (n for n, deal in enumerate(DEALS) if fits(deal, self.clues - 1) != fits(deal, self.clues))
        return [n for n in broken if n not in state["struck"]]

    def done(self, state: State) -> bool:
        return not self._missed(state)

    def next_action(self, state: State) -> Action:
        return Action("strike", str(self._missed(state)[0]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "strike" or action.value not in map(str, range(len(DEALS))):
            return state
        number = int(action.value)
        if number in self._missed(state):
            return {"struck": [*state["struck"], number], "said": "more"}
        return {**state, "said": "fits"} if fits(DEALS[number], self.clues) else state

    def html(self, state: State, context: Context) -> Markup:
        gone = {n for n, deal in enumerate(DEALS) if n in state["struck"] or not fits(deal, self.clues - 1)}
        return draw(
            "cluedo/c5/sieve.html",
            context,
            groups={s: [n for n, deal in enumerate(DEALS) if deal.envelope == s] for s in SUSPECTS},
            deals=DEALS,
            gone=gone,
            said="done" if self.done(state) else state["said"],
        )
