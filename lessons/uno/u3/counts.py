"""The position that the whole lesson counts: a red 7 on the table, and every other card unseen."""

from __future__ import annotations

from fractions import Fraction

from games.uno.cards import CARDS, deck, fitting
from games.uno.odds import none_of
from games.uno.rules import HAND_SIZE

DECK = deck()
TOP = CARDS["red-7"]
OTHERS = DECK[: DECK.index(TOP)] + DECK[DECK.index(TOP) + 1 :]
FITS = fitting(TOP, TOP.color)
MISSES = sum(card not in FITS for card in OTHERS)
STUCK = none_of(len(OTHERS) - MISSES, len(OTHERS), HAND_SIZE)

WILDS = sum(card.color is None for card in DECK)
A_WILD = 1 - none_of(WILDS, len(DECK), HAND_SIZE)
WILDS_A_HAND = Fraction(HAND_SIZE * WILDS, len(DECK))  # an average, often mistaken for the chance above
