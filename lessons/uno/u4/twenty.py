"""Twenty Wild Draw Fours to accept or challenge, one at a time."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.uno.cards import in_order
from games.uno.odds import ACCEPT_COST, WRONG_CHALLENGE_COST
from lessons.uno.pictures import BACK, laid_out
from lessons.uno.u4.model import FEW, MANY, PLAYED, TOP, hand_that_plays

SIZES = tuple(MANY if mark == "M" else FEW for mark in "MFMMFFMFFMMFMFFMFMMF")


def cost(challenged: bool, bluff: bool) -> int:
    if not challenged:
        return ACCEPT_COST
    return 0 if bluff else WRONG_CHALLENGE_COST


@dataclass(frozen=True)
class Twenty(Activity):
    """A hand is dealt only after the decision, so there is nothing to peek at."""

    def start(self) -> State:
        return {"cases": [], "hand": []}  # each case is [challenged, bluff]; `hand` is the one on show

    def done(self, state: State) -> bool:
        return len(state["cases"]) >= len(SIZES)

    def next_action(self, state: State) -> Action:
        return Action("next" if state["hand"] else "challenge")

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        cases = state["cases"]
        match action.do:
            case "accept" | "challenge" if not state["hand"] and not self.done(state):
                bluff, hand = hand_that_plays(SIZES[len(cases)], rng)
                return {"cases": [*cases, [action.do == "challenge", bluff]], "hand": list(in_order(hand))}
            case "next" if not self.done(state):
                return {**state, "hand": []}
            case "again" if self.done(state):
                return self.start()
        return state

    def html(self, state: State, context: Context) -> Markup:
        cases, hand = state["cases"], state["hand"]
        at = len(cases) - bool(hand)
        reds = [card for card in hand if card.startswith(f"{TOP.color}-")]
        by_size = {
            size: [case for case, held in zip(cases, SIZES, strict=False) if held == size]
            for size in (FEW, MANY)
        }
        return context.render(
            "uno/u4/twenty.html",
            at=at,
            sizes=SIZES,
            costs=[cost(*case) for case in cases],
            last=cases[-1] if hand else None,
            pile=laid_out([TOP, PLAYED], context.lang),
            hand=laid_out(hand or [BACK] * SIZES[at], context.lang, reds),
            done=self.done(state),
            totals={size: _totals(group) for size, group in by_size.items()},
        )


def _totals(cases: list[list[bool]]) -> dict[str, int]:
    return {
        "cases": len(cases),
        "bluffs": sum(bluff for _, bluff in cases),
        "yours": sum(cost(*case) for case in cases),
        "accept": sum(cost(False, bluff) for _, bluff in cases),
        "challenge": sum(cost(True, bluff) for _, bluff in cases),
    }
