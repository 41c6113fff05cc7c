"""What the Cluedo notebooks share: their casts, their deals and their notes.

There are three players. The learner is Ann, and Bo answers her questions before Cy does.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, product

from games.cluedo.cards import Cards
from games.cluedo.detective import Solution, solve

Deal = dict[str, Cards]  # the cards of "envelope", "Bo" and "Cy"
Note = tuple[str, Cards, str]  # a rival, a question, and "pass" or "show"

RIVALS = ("Bo", "Cy")
HAND = ("green", "peacock", "rope", "dagger", "study", "hall")
TINY = (("green", "plum", "scarlett"), ("rope", "dagger", "wrench"), ("study", "hall", "kitchen"))


class Deals(list[Deal]):
    """Deals that appear in feedback as the code that gives them in the notebook."""

    def __init__(self, code: str, deals: Iterable[Deal]) -> None:
        super().__init__(deals)
        self.code = code

    def __copy__(self) -> list[Deal]:
        return [dict(deal) for deal in self]

    def __repr__(self) -> str:
        return self.code

    def after(self, *notes: Note) -> Deals:
        fitting = (
            deal
            for deal in self
            if all(holds_any(deal[who], asked) == (did == "show") for who, asked, did in notes)
        )
        return Deals(f"after({self.code}, {list(notes)})", fitting)


def holds_any(hand: Iterable[str], question: Iterable[str]) -> bool:
    return not set(hand).isdisjoint(question)


def all_deals(kinds: Sequence[Cards], hand: Cards) -> list[Deal]:
    unseen = [[card for card in kind if card not in hand] for kind in kinds]
    deals = []
    for envelope in product(*unseen):
        rest = [card for kind in unseen for card in kind if card not in envelope]
        for bo in combinations(rest, len(rest) // 2):
            deals.append({"envelope": envelope, "Bo": bo, "Cy": tuple(c for c in rest if c not in bo)})
    return deals


def envelopes(deals: Iterable[Deal]) -> Counter[Cards]:
    return Counter(deal["envelope"] for deal in deals)


def note(player: str, question: str, did: str) -> Note:
    return player, tuple(question.split()), did


def solved(notes: Iterable[Note]) -> Solution:
    """The detective's count for the full game, with `HAND` in hand."""
    return _solved(tuple(notes))


@cache
def _solved(notes: tuple[Note, ...]) -> Solution:
    events = [
        {"type": "question", "by": "Ann", "cards": list(question)}
        | ({"shown_by": player} if did == "show" else {"passed": [player]})
        for player, question, did in notes
    ]
    players = ["Ann", *RIVALS]
    sizes = dict.fromkeys(players, len(HAND))
    return solve({"players": players, "me": "Ann", "hand_sizes": sizes, "hand": list(HAND), "events": events})


TINY_DEALS = Deals("tiny", all_deals(TINY, ("green", "rope")))
