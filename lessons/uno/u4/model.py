"""The lesson's assumptions: a +4 on a red 7, from a random hand that bluffs at a known rate."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from games.text import rounded
from games.uno.cards import CARDS, Card, deck, holds_color
from games.uno.odds import BLUFF_RATE, guilty_chance, none_of

TOP, PLAYED = CARDS["red-7"], CARDS["wild4"]
UNSEEN = tuple((Counter(deck()) - Counter([TOP, PLAYED])).elements())
OF_COLOR = sum(card.color == TOP.color for card in UNSEEN)
FEW, MANY = 1, 6  # the two sizes of hand that are compared, not counting the +4
HANDS = 100


def holds(size: int) -> Fraction:
    return 1 - none_of(OF_COLOR, len(UNSEEN), size)


def guilty(size: int, rate: Fraction = BLUFF_RATE) -> Fraction:
    return guilty_chance(OF_COLOR, len(UNSEEN), size, rate)


def hand_that_plays(size: int, rng: Random) -> tuple[bool, list[Card]]:
    """Deal until a hand plays its +4: whether it was bluffing, and its other cards."""
    while True:
        hand = rng.sample(UNSEEN, size)
        bluff = holds_color(hand, TOP.color)
        if not bluff or rng.randrange(BLUFF_RATE.denominator) < BLUFF_RATE.numerator:
            return bluff, hand


@dataclass(frozen=True)
class Hundred:
    """What a typical hundred hands do, rounded to whole hands."""

    honest: int
    bluffs: int

    @property
    def colored(self) -> int:
        return HANDS - self.honest

    @property
    def quiet(self) -> int:
        return self.colored - self.bluffs

    @property
    def played(self) -> int:
        return self.honest + self.bluffs


def hundred(size: int, rate: Fraction = BLUFF_RATE) -> Hundred:
    colored = int(rounded(HANDS * holds(size), 0))
    return Hundred(HANDS - colored, int(rounded(colored * rate, 0)))
