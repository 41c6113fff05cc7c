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
    cards = sorted(notes.cards, key=lambda card: len(allowed[card]))  # dead ends show sooner this way
    met_by = {
        (card, holder): {clue for clue in clues if meets(clue, card, holder)}
        for card in cards
        for holder in holders
    }
    last_chance = {
        card: {clue for clue in clues if max(clue.cards, key=cards.index, default=None) == card}
        for card in cards
    }
    needs_card = [{clue for clue in clues if clue[:2] == (holder, "some")} for holder in holders]

    def choices(card: str, state: State) -> Iterator[tuple[int, State]]:
        """Each holder who could get the card, with the state that follows."""
        free, waiting = state
        for holder in allowed[card]:
            unmet = waiting - met_by[card, holder]
            places_needed = 2 if unmet & needs_card[holder] else 1
            if free[holder] >= places_needed and not unmet & last_chance[card]:
                yield holder, ((*free[:holder], free[holder] - 1, *free[holder + 1 :]), unmet)

    @cache
    def finishes(given: int, state: State) -> int:
        """The ways to give out the remaining cards."""
        if given == len(cards):
            return 1
        return sum(finishes(given + 1, after) for _, after in choices(cards[given], state))

    start = notes.sizes, frozenset(clue for clue in clues if clue.has in ("some", "not all"))
    counts: dict[str, Counter[str]] = {}
    reached = Counter([start])
    for given, card in enumerate(cards, 1):
        following: Counter[State] = Counter()
        for state, ways in reached.items():
            for holder, after in choices(card, state):
                if deals := ways * finishes(given, after):
                    counts.setdefault(card, Counter())[notes.holders[holder]] += deals
                    following[after] += ways
        reached = following
    total = finishes(0, start)
    finishes.cache_clear()
    return {"deals": total, "counts": {card: dict(counts[card]) for card in notes.cards if total}}
