"""Where each card probably is, given the clues and also how the rivals have played.

The detective counts every deal that fits as one. Here a deal's weight is multiplied by a factor for each
tell that it agrees with, and a chance is a share of the total weight: Bayes' rule, with the factors
standing in for the likelihood. They were fitted to games between our bots, by `benchmarks/cluedo_tells.py`.
No factor is zero, so whatever the count calls certain or impossible stays so, and nothing else becomes so.
"""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.cluedo.detective.notes import Position
from games.cluedo.detective.reading import read
from games.cluedo.detective.solution import fitting
from games.cluedo.options import Options
from games.cluedo.tells import table_of, tells

FACTORS = Path(__file__).with_name("tells.toml")
LEAST = -30.0  # the logarithm of a cell's weight, beside the best in its row; 21 of these still fit a float
SLIVER = 1e-6  # what is left of a doubt that rounding would lose

Cells = NDArray[np.float64]  # a row for each card, and a column for each holder


class Shift(NamedTuple):
    """What one rival's play does to a chance."""

    seat: int
    before: float
    after: float


class Chances:
    """For one seat's `view.position()`. `bots` has each seat's level, and None for a person.

    Holders are numbered as in `Notes`: the seats, then the envelope and the side.
    """

    def __init__(self, position: Position, bots: Sequence[str | None], options: Options) -> None:
        self.notes = notes = read(position)
        paths = fitting(notes)
        logs = np.zeros((len(bots), len(notes.cards), len(notes.sizes)))
        rows, table = {card: row for row, card in enumerate(notes.cards)}, table_of(options)
        self.tells = [(tell, _log_factors(table).get(tell.name, 0)) for tell in tells(notes, bots, options)]
        for tell, log in self.tells:
            logs[tell.seat, rows[tell.card], tell.holder] += log
        sums = logs.cumsum(axis=0)
        weights = np.exp(np.maximum(sums - sums.max(axis=2, keepdims=True), LEAST))
        counts = np.array([row for _, row in sorted(paths.counts().items())])
        self._counted: Cells = (counts / paths.deals).astype(float)
        in_doubt = (counts > 0) & (counts < paths.deals)
        self._after: list[Cells] = []  # with the tells of seat 0, then of seats 0 and 1, and so on
        for seat, so_far in enumerate(weights):
            cells = self._after[-1] if seat else self._counted
            if logs[seat].any():
                cells = np.where(in_doubt, paths.shares(so_far).clip(SLIVER, 1 - SLIVER), self._counted)
            self._after.append(cells)

    def counted(self, card: str, holder: int) -> float:
        """By the count of deals alone."""
        return float(self._counted[self.notes.card_number(card), holder])

    def chance(self, card: str, holder: int) -> float:
        return float(self._after[-1][self.notes.card_number(card), holder])

    def around(self, seat: int) -> tuple[Cells, Cells]:
        """Every chance, before and after this seat's play is allowed for."""
        return self._after[seat - 1] if seat else self._counted, self._after[seat]

    def shifts(self, card: str, holder: int) -> Iterator[Shift]:
        """From the count to the chance, rival by rival."""
        before = self.counted(card, holder)
        for seat, cells in enumerate(self._after):
            if (after := float(cells[self.notes.card_number(card), holder])) != before:
                yield Shift(seat, before, after)
            before = after


@cache
def _log_factors(table: int) -> dict[str, float]:
    groups = tomllib.loads(FACTORS.read_text(encoding="utf-8"))
    return {
        f"{group}.{pattern}": float(np.log(factors[table]))
        for group, patterns in groups.items()
        for pattern, factors in patterns.items()
    }
