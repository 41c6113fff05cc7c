"""Does any deal fit at all? And if none does, which events are to blame?"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from games.cluedo.detective.narrowing import Hand, members, narrow, settle
from games.cluedo.detective.notes import Clue, Notes
from games.cluedo.detective.sweep import sweep

MAX_GUESSES = 60


def clashing(notes: Notes, events: Iterable[int], supposed: Sequence[Clue] = ()) -> tuple[int, ...]:
    """Cut down events that no deal fits until none can be left out. The last are the first to go."""

    def plainly_clash(some: list[int]) -> bool:
        return narrow(notes, [*notes.clues(some), *supposed]) is None

    kept = list(events)
    if plainly_clash(kept):  # quick, and it favours a clash that a person can see
        kept = _cut(kept, plainly_clash)
    return tuple(sorted(_cut(kept, lambda some: not fits(notes, [*notes.clues(some), *supposed]))))


def _cut(kept: list[int], enough: Callable[[list[int]], bool]) -> list[int]:
    """Try leaving out large blocks, then smaller ones, then single events."""
    size = max(1, len(kept) // 4)
    while size:
        for start in reversed(range(0, len(kept), size)):
            rest = kept[:start] + kept[start + size :]
            if enough(rest):
                kept = rest
        size //= 2
    return kept


def fits(notes: Notes, clues: Sequence[Clue]) -> bool:
    """Look for one deal by guessing, which is usually quick; count them all if it is not."""
    untried = [narrow(notes, clues)]
    for _ in range(MAX_GUESSES):
        hands = untried.pop()
        if hands is not None and settle(hands):
            if not any(hand.some or hand.not_all for hand in hands) and _can_fill(hands):
                return True
            untried += _both_ways(hands)
        if not untried:
            return False
    return sweep(notes, clues) is not None


def _both_ways(hands: list[Hand]) -> list[list[Hand]]:
    """The hands without and with one card of an open clue; nothing if no clue is open."""
    for holder, hand in enumerate(hands):
        for clue in (*hand.some, *hand.not_all):
            card = clue & -clue
            lacking, having = (
                [Hand(h.size, h.may, h.has, h.some, h.not_all) for h in hands] for _ in range(2)
            )
            lacking[holder].may &= ~card
            having[holder].has |= card
            return [lacking, having]
    return []


def _can_fill(hands: list[Hand]) -> bool:
    """Can the open cards fill the free places? A hand may take another's card if that one finds more."""
    owner: dict[int, Hand] = {}

    def find_card(hand: Hand, tried: set[int]) -> bool:
        for card in sorted(members(hand.open), key=owner.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in owner or find_card(owner[card], tried):
                    owner[card] = hand
                    return True
        return False

    return all(find_card(hand, set()) for hand in hands for _ in range(hand.free))
