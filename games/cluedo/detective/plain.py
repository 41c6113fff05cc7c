"""The plain way to count deals: short enough to read in one go, and a check on the quick way.

Give out the cards one at a time. To know how many ways there are to finish, it is enough to know how
many free places each holder has, and which clues are still waiting to be met.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from games.cluedo.detective.notes import Clue, Position
from games.cluedo.detective.problems import too_hard
from games.cluedo.detective.reading import read

MAX_STATES = 300_000  # after any one card

State = tuple[tuple[int, ...], int]  # each holder's free places, and a bit for each clue not yet met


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
    clues = [clue for clue in clues if clue.has in ("some", "not all")]
    mentions = Counter(card for clue in clues for card in clue.cards)
    # Any order is right. Known cards, then much-mentioned ones, leave the fewest clues waiting.
    cards = sorted(notes.cards, key=lambda card: (len(allowed[card]) > 1, -mentions[card]))

    def bits(answers: Iterable[bool]) -> int:
        return sum(yes << number for number, yes in enumerate(answers))

    met_by = {(card, h): bits(meets(clue, card, h) for clue in clues) for card in cards for h in holders}
    last_chance = {card: bits(max(clue.cards, key=cards.index) == card for clue in clues) for card in cards}
    needs_card = [bits(clue.has == "some" and clue.holder == h for clue in clues) for h in holders]

    def choices(card: str, state: State) -> Iterator[tuple[int, State]]:
        """Each holder who could get the card, with the state that follows."""
        free, waiting = state
        for holder in allowed[card]:
            unmet = waiting & ~met_by[card, holder]
            places_needed = 2 if unmet & needs_card[holder] else 1
            if free[holder] >= places_needed and not unmet & last_chance[card]:
                yield holder, ((*free[:holder], free[holder] - 1, *free[holder + 1 :]), unmet)

    # Forwards: the ways to reach each state, before each card and after the last.
    reached = [Counter([(notes.sizes, bits(True for _ in clues))])]
    for card in cards:
        reached.append(Counter())
        for state, ways in reached[-2].items():
            for _, after in choices(card, state):
                reached[-1][after] += ways
            if len(reached[-1]) > MAX_STATES:
                raise too_hard()

    # Backwards: the ways to finish. Ways to reach a choice, times ways to finish, are the deals that make it.
    finishes = Counter(dict.fromkeys(reached.pop(), 1))
    counts: dict[str, Counter[str]] = {card: Counter() for card in notes.cards}
    for card in reversed(cards):
        later, finishes = finishes, Counter()
        for state, ways in reached.pop().items():
            for holder, after in choices(card, state):
                if after in later:
                    finishes[state] += later[after]
                    counts[card][notes.holders[holder]] += ways * later[after]
    return {"deals": finishes.total(), "counts": {card: dict(row) for card, row in counts.items() if row}}
