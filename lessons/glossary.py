"""The figures in the examples of text/glossary.*.toml, which holds the terms that lessons share."""

from fractions import Fraction
from math import log2, prod

from games.cluedo.cards import CAST
from games.uno.cards import deck

DIE = range(1, 7)
ENVELOPES = prod(map(len, CAST.values()))
FIGURES = {
    "six": Fraction(1, len(DIE)),
    "six_if_even": Fraction(1, len(DIE[1::2])),
    "pairs": len(DIE) ** 2,
    "mean_roll": Fraction(sum(DIE), len(DIE)),
    "six_in_ten": Fraction(6, 10),
    "both": Fraction(9, 10) ** 2,
    "deck": len(deck()),
    "envelopes": ENVELOPES,
    "bits": log2(ENVELOPES),
}
