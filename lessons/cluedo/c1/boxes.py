"""Boxes of other sizes: a tiny one to count by hand, and one whose cast can be edited."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from math import prod
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.cluedo.cards import CAST
from lessons.cluedo.mystery import draw

TINY = (("scarlett", "plum"), ("rope", "wrench"), ("kitchen", "hall", "study"))
TINY_MYSTERIES = [" ".join(cards) for cards in product(*TINY)]
BY_HAND = 5  # mysteries to find before the rest may be filled in

SIZES = [len(kind) for kind in CAST.values()]
MAX_PILE = 2 * max(SIZES)  # so that any pile can be doubled
ROUND_NUMBER = 100
BEST = max(
    (list(sizes) for sizes in product(range(1, MAX_PILE + 1), repeat=3) if sum(sizes) == sum(SIZES)), key=prod
)
# Each order from the publisher, with one cast that fills it.
ORDERS = {"double": [2 * SIZES[0], *SIZES[1:]], "round": [5, 5, 4], "most": BEST}


@dataclass(frozen=True)
class Collection(Activity):
    """Fill the envelope in every way. Each new way lights a twig of the tree."""

    def start(self) -> State:
        return {"picked": [kind[0] for kind in TINY], "found": [], "said": ""}

    def done(self, state: State) -> bool:
        return len(state["found"]) == len(TINY_MYSTERIES)

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do == "pick":
            picked = [
                action.value if action.value in kind else old
                for kind, old in zip(TINY, state["picked"], strict=True)
            ]
            return {**state, "picked": picked, "said": ""}
        if action.do == "seal":
            mystery = " ".join(state["picked"])
            if mystery in state["found"]:
                return {**state, "said": "again"}
            return {**state, "found": [*state["found"], mystery], "said": "new"}
        if action.do == "rest" and len(state["found"]) >= BY_HAND:
            return {**state, "found": TINY_MYSTERIES, "said": ""}
        return state

    def next_action(self, state: State) -> Action:
        if len(state["found"]) >= BY_HAND:
            return Action("rest")
        wanted = next(mystery for mystery in TINY_MYSTERIES if mystery not in state["found"]).split()
        return next((Action("pick", card) for card in wanted if card not in state["picked"]), Action("seal"))

    def html(self, state: State, context: Context) -> Markup:
        may_skip = len(state["found"]) >= BY_HAND
        return draw(
            "cluedo/c1/tiny.html", context, state=state, kinds=TINY, done=self.done(state), may_skip=may_skip
        )


def fills(order: str, sizes: list[int]) -> bool:
    changed = sum(new != old for new, old in zip(sizes, SIZES, strict=True))
    return {
        "double": prod(sizes) == 2 * prod(SIZES) and changed == 1,
        "round": prod(sizes) == ROUND_NUMBER,
        "most": sorted(sizes) == sorted(BEST),
    }[order]


@dataclass(frozen=True)
class CastEditor(Activity):
    """Change the three piles to fill the publisher's orders, in any sequence."""

    def start(self) -> State:
        return {"sizes": SIZES, "filled": []}

    def done(self, state: State) -> bool:
        return len(state["filled"]) == len(ORDERS)

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do == "reset" and state["sizes"] != SIZES:
            return {"sizes": SIZES, "filled": state["filled"], "cleared": state["sizes"]}
        if action.do == "unreset" and "cleared" in state:
            return {"sizes": state["cleared"], "filled": state["filled"]}
        if action.do not in ("more", "fewer") or action.value not in CAST:
            return state
        sizes = list(state["sizes"])
        sizes[list(CAST).index(action.value)] += 1 if action.do == "more" else -1
        if not all(1 <= size <= MAX_PILE for size in sizes):
            return state
        return {"sizes": sizes, "filled": [o for o in ORDERS if o in state["filled"] or fills(o, sizes)]}

    def next_action(self, state: State) -> Action:
        wanted = next(sizes for order, sizes in ORDERS.items() if order not in state["filled"])
        piles = zip(CAST, state["sizes"], wanted, strict=True)
        return next(
            Action("more" if now < goal else "fewer", kind) for kind, now, goal in piles if now != goal
        )

    def html(self, state: State, context: Context) -> Markup:
        return draw(
            "cluedo/c1/editor.html",
            context,
            sizes=dict(zip(CAST, state["sizes"], strict=True)),
            total=prod(state["sizes"]),
            most=MAX_PILE,
            orders=ORDERS,
            filled=state["filled"],
            undo="unreset" if "cleared" in state else "reset",
            goals={"round": ROUND_NUMBER, "best": prod(BEST), "each": BEST[0]},
        )


def every_mystery(context: Context) -> Markup:
    return draw("cluedo/c1/all.html", context, cast=CAST)
