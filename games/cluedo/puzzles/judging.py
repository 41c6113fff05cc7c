"""Two quick tests of a list of turns, for trying many: is the envelope certain, and is it easy to find?"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, product

from games.cluedo.detective.narrowing import members
from games.cluedo.puzzles.table import DECK, ENVELOPE, FOX, HAND, KINDS, OWL, YOU, Deal, Turn

CROSSING_OFF, HIDDEN_CARDS, FULL_HANDS, CASES = GRADES = (1, 2, 3, 4)

_SPLITS = list(combinations(range(2 * HAND), HAND))  # the ways for the Fox to have half of the rivals' cards
_ALL_SPLITS = (1 << len(_SPLITS)) - 1
_FOX_HAS = [sum(1 << n for n, split in enumerate(_SPLITS) if card in split) for card in range(2 * HAND)]


class FalseDeals:
    """The deals that give you the same hand but hide another envelope, as one bit each."""

    def __init__(self, hands: Deal) -> None:
        unseen = DECK & ~hands[YOU]
        envelopes = (sum(1 << c for c in cards) for cards in product(*(members(k & unseen) for k in KINDS)))
        self.all = 0
        self._having = {seat: [0] * DECK.bit_length() for seat in (FOX, OWL)}
        for envelope in envelopes:
            if envelope != hands[ENVELOPE]:
                start = self.all.bit_length()
                self.all |= _ALL_SPLITS << start
                for card, splits in zip(members(unseen & ~envelope), _FOX_HAS, strict=True):
                    self._having[FOX][card] |= splits << start
                    self._having[OWL][card] |= (_ALL_SPLITS & ~splits) << start
        self._fitting: dict[Turn, int] = {}

    def ruled_out_by(self, turns: Sequence[Turn]) -> bool:
        left = self.all
        for turn in turns:
            if turn not in self._fitting:
                self._fitting[turn] = self._fit(turn)
            left &= self._fitting[turn]
        return not left

    def _fit(self, turn: Turn) -> int:
        deals = self.all
        for seat, having in self._having.items():
            some = 0
            for card in members(turn.seen if turn.seen and seat == turn.shown_by else turn.cards):
                some |= having[card]
            if seat in turn.passed:
                deals &= ~some
            elif seat == turn.shown_by:
                deals &= some
        return deals


def steps_solve(grade: int, hand: int, turns: Sequence[Turn]) -> bool:
    """Do the steps of this grade and the easier ones find the envelope?

    For CASES, nothing is supposed. The commonest counting argument is added, to spare the detective.
    """
    has, may = [hand, 0, 0, 0], [hand, DECK, DECK, DECK]
    showings = []
    for turn in turns:
        for seat in turn.passed:
            may[seat] &= ~turn.cards
        if turn.shown_by is not None:
            has[turn.shown_by] |= turn.seen
            if not turn.seen and grade >= HIDDEN_CARDS:
                showings.append((turn.shown_by, turn.cards))
    places = [(ENVELOPE, kind, 1) for kind in KINDS]
    if grade >= FULL_HANDS:
        places += [(FOX, DECK, HAND), (OWL, DECK, HAND)]
    before = None
    while before != (now := has + may):
        before = now
        for holder, second, third in ((FOX, OWL, ENVELOPE), (OWL, FOX, ENVELOPE), (ENVELOPE, FOX, OWL)):
            may[holder] &= ~(hand | has[second] | has[third])
            has[holder] |= may[holder] & ~(may[second] | may[third])
        for holder, cards in showings:
            if (cards & may[holder]).bit_count() == 1:
                has[holder] |= cards & may[holder]
            elif grade == CASES and not cards & has[holder] and has[holder].bit_count() == HAND - 1:
                may[holder] &= has[holder] | cards  # the hand's last card is the one that was shown
        for holder, cards, size in places:
            if (cards & has[holder]).bit_count() == size:
                may[holder] &= has[holder] | ~cards
            elif (cards & may[holder]).bit_count() == size:
                has[holder] |= cards & may[holder]
    return has[ENVELOPE].bit_count() == len(KINDS)
