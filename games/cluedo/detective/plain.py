"""The plain way to count deals: short enough to read in one go, and a check on the quick way.

Give out the cards one at a time. To know how many ways there are to finish, it is enough to know how
many free places each holder has, and which clues are still waiting to be met.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

from games.cluedo.detective.notes import Clue, Position
from games.cluedo.detective.reading import read

State = tuple[tuple[int, ...], frozenset[Clue]]  # the free places, and the clues not yet met


def breaks(clue: Clue, card: str, holder: int) -> bool:
    """Does giving this card to this holder make the clue false?"""
    return card in clue.cards and clue.has == ("none" if holder == clue.holder else "all")


def meets(clue: Clue, card: str, holder: int) -> bool:
    """Does it make the clue true, whatever happens to the other cards?"""
    return card in clue.cards and clue.has == ("some" if holder == clue.holder else "not all")


def count_deals(position: Position) -> dict[str, Any]:
    """The same as `solve(position).to_dict()`, but slow, and with no deals for a contradiction."""
    notes = read(position)
    clues, holders = notes.clues(), range(len(notes.holders))
    allowed = {
        card: [holder for holder in holders if not any(breaks(clue, card, holder) for clue in clues)]
        for card in notes.cards
    }

    def choices(card: str, state: State) -> Iterator[tuple[int, State]]:
        """Each holder who could get the card, with the state that follows."""
        free, waiting = state
        for holder in allowed[card]:
            if free[holder]:
                unmet = frozenset(clue for clue in waiting if not meets(clue, card, holder))
                if not any(clue.cards[-1] == card for clue in unmet):  # that was a clue's last chance
                    yield holder, ((*free[:holder], free[holder] - 1, *free[holder + 1 :]), unmet)

    @cache
    def finishes(given: int, state: State) -> int:
        """The ways to give out the remaining cards."""
        if given == len(notes.cards):
            return 1
        return sum(finishes(given + 1, after) for _, after in choices(notes.cards[given], state))

    start = notes.sizes, frozenset(clue for clue in clues if clue.has in ("some", "not all"))
    counts: dict[str, Counter[str]] = {}
    reached = Counter([start])
    for given, card in enumerate(notes.cards, 1):
        following: Counter[State] = Counter()
        for state, ways in reached.items():
            for holder, after in choices(card, state):
                if deals := ways * finishes(given, after):
                    counts.setdefault(card, Counter())[notes.holders[holder]] += deals
                    following[after] += ways
        reached = following
    return {"deals": finishes(0, start), "counts": {card: dict(row) for card, row in counts.items()}}
