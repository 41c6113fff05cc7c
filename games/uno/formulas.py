"""The exact formulas that lessons and tables share."""

from __future__ import annotations

from fractions import Fraction
from math import comb

from games.text import Catalog
from games.uno.rules import PENALTIES, WRONG_CHALLENGE_EXTRA

ODDS = Catalog(__file__, "odds")

ACCEPT_COST = PENALTIES["wild4"]
WRONG_CHALLENGE_COST = ACCEPT_COST + WRONG_CHALLENGE_EXTRA
CHALLENGE_ABOVE = 1 - Fraction(ACCEPT_COST, WRONG_CHALLENGE_COST)  # where challenge_cost equals ACCEPT_COST

# What we suppose of a person.
BLUFF_RATE = Fraction(1, 4)
OVERLOOKS = Fraction(1, 20)  # each card that fits


def none_of(wanted: int, unseen: int, hand_size: int) -> Fraction:
    """The chance that a hand dealt from `unseen` cards holds none of the `wanted` ones among them."""
    return Fraction(comb(unseen - wanted, hand_size), comb(unseen, hand_size))


def guilty_chance(
    of_color: int, unseen: int, hand_size: int, bluff_rate: Fraction | float = BLUFF_RATE
) -> Fraction:
    """The chance that a Wild Draw Four is a bluff, when `hand_size` other cards are left in the hand."""
    return bluff_share(1 - none_of(of_color, unseen, hand_size), bluff_rate)


def bluff_share(holds_color: Fraction, bluff_rate: Fraction | float = BLUFF_RATE) -> Fraction:
    """Hands without the colour always play the card, and `bluff_rate` of the others do."""
    honest = 1 - holds_color
    bluffs = holds_color * Fraction(str(bluff_rate))  # by its text, so that 0.1 is exactly a tenth
    return bluffs / (bluffs + honest) if honest else Fraction(1)


def challenge_cost(guilty: Fraction) -> Fraction:
    """The cards that a challenger draws on average: none if right, six if wrong."""
    return (1 - guilty) * WRONG_CHALLENGE_COST
