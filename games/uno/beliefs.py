"""Where each card probably is: a table with a row for each place and a column for each card of the deck.

A row is one card in a hand, or any card of a heap such as the pile. Every place holds some card and every
card is somewhere, so rows and columns both add up to 1. A clue scales some rows by Bayes' rule, and `balance`
then makes the sums right again (Sinkhorn's method). The table forgets how one place's card bears on
another's, so its chances are close, not exact.
"""

from __future__ import annotations

from copy import copy

import numpy as np
from numpy.typing import NDArray

from games.uno.cards import Card, Cards

Array = NDArray[np.float64]

PILE, GATHERED, SPARE = range(3)  # heaps; the spare cards are those that a chosen position leaves out
TINY = 1e-30  # in place of 0, so that even the impossible leaves something to divide by


class Beliefs:
    def __init__(self, deck: Cards, players: int) -> None:
        self.copies: dict[Card, list[int]] = {}
        for column, card in enumerate(deck):
            self.copies.setdefault(card, []).append(column)
        self.table = np.full((SPARE + 1, len(deck)), 1 / len(deck))
        self.sizes = np.zeros(len(self.table))  # how many cards each row stands for
        self.sizes[PILE] = len(deck)
        self.in_play = np.ones(len(deck))  # 0 for a card among the discards
        self.hands: list[list[int]] = [[] for _ in range(players)]  # rows, roughly the oldest card first
        self._free: list[int] = []  # rows whose cards have gone

    def hand(self, seat: int) -> Array:
        return self.table[self.hands[seat]]

    def believe(self, seat: int, rows: Array) -> None:
        """New chances for the first cards of a hand."""
        self.table[self.hands[seat][: len(rows)]] = rows

    def copy(self) -> Beliefs:
        other = copy(self)
        other.table, other.sizes, other.in_play = self.table.copy(), self.sizes.copy(), self.in_play.copy()
        other.hands, other._free = [[*rows] for rows in self.hands], [*self._free]
        return other

    def supposing(self, seat: int, rows: Array) -> Beliefs:
        other = self.copy()
        other.believe(seat, rows)
        other.balance(20)
        return other

    def deal(self, heap: int, seat: int, count: int) -> None:
        self.sizes[heap] -= count
        for _ in range(count):
            self._add(seat, self.table[heap])

    def give(self, seat: int, cards: Cards) -> None:
        """Cards that have just been seen go into a hand."""
        for card in cards:
            self._add(seat, self._only((card,)))

    def turn_over(self, heap: int, card: Card) -> None:
        self.sizes[heap] -= 1
        self._lose_copy(card, self.table[heap])

    def put_down(self, seat: int, card: Card, among: slice = slice(None), usual: Array | None = None) -> None:
        """`card` leaves a hand. `usual` is how well each card would fit the story if it stayed behind."""
        places = self.hands[seat][among]
        rows = self.table[places] + TINY
        if usual is not None:
            rows /= (rows @ usual)[:, None]
        gone, blended = _one_fewer(rows, rows[:, self.copies[card]].sum(axis=1))
        self.table[places] = blended
        self._drop(seat, places[gone])
        self._lose_copy(card, rows.sum(axis=0))

    def shuffle_in(self, cards: Cards) -> None:
        """Cards that have just been seen join the pile."""
        self._pour(self._only(cards), len(cards), PILE)

    def reshuffle(self, cards: Cards) -> None:
        self._pour(self.table[PILE] * self.sizes[PILE], self.sizes[PILE], SPARE)
        self.sizes[PILE] = 0
        self.shuffle_in(cards)

    def gather(self) -> None:
        for seat, rows in enumerate(self.hands):
            self._pour(normal(self.hand(seat)).sum(axis=0), len(rows), GATHERED)
            for row in list(rows):
                self._drop(seat, row)

    def balance(self, rounds: int = 2) -> None:
        table, sizes, scale = self.table, self.sizes, self.in_play
        table += TINY
        for _ in range(rounds):
            scale = self.in_play / ((sizes / (table @ scale)) @ table)
        table *= scale
        table /= table.sum(axis=1, keepdims=True)

    def _only(self, cards: Cards) -> Array:
        """Bring these cards back into play, and mark their columns."""
        marked = np.zeros(len(self.in_play))
        for card in cards:
            column = next(column for column in self.copies[card] if not self.in_play[column])
            self.in_play[column] = marked[column] = 1
        return marked

    def _pour(self, cards: Array, count: float, heap: int) -> None:
        if count:
            self.table[heap] = (self.table[heap] * self.sizes[heap] + cards) / (self.sizes[heap] + count)
            self.sizes[heap] += count

    def _add(self, seat: int, chances: Array) -> None:
        if self._free:
            row = self._free.pop()
            self.table[row], self.sizes[row] = chances, 1
        else:
            row = len(self.table)
            self.table, self.sizes = np.vstack((self.table, chances)), np.append(self.sizes, 1)
        self.hands[seat].append(row)

    def _drop(self, seat: int, row: int) -> None:
        self.hands[seat].remove(row)
        self.sizes[row] = 0
        self._free.append(row)

    def _lose_copy(self, card: Card, source: Array) -> None:
        """A copy of `card` has come out of a place with the chances `source`."""
        columns = [column for column in self.copies[card] if self.in_play[column]]
        table, gone = self.table, 0
        if len(columns) > 1:
            gone, blended = _one_fewer(table.T[columns], source[columns] + TINY)
            table.T[columns] = blended
        table[:, columns[gone]] = self.in_play[columns[gone]] = 0


def _one_fewer(lines: Array, weights: Array) -> tuple[int, Array]:
    """One of these lines goes, we do not know which. Drop the likeliest, and let it stand in for each other
    line as often as that one went instead."""
    gone = int(weights.argmax())
    return gone, lines + (weights / weights.sum())[:, None] * (lines[gone] - lines)


# Bayes' rule for one hand


def normal(rows: Array) -> Array:
    rows = rows + TINY
    scaled: Array = rows / rows.sum(axis=1, keepdims=True)
    return scaled


def weighed(rows: Array, weights: Array, factors: Array) -> tuple[float, Array]:
    """The chance of a clue, and the hand given the clue.

    The clue can come about in several ways. Each has a weight, and a factor for every card that is held.
    """
    each = rows @ factors.T + TINY
    ways = weights * each.prod(axis=0)
    if (chance := float(ways.sum())) <= 0:
        return 0.0, rows
    return chance, normal(rows * np.maximum((ways / chance / each) @ factors, 0))


def with_some(rows: Array, wanted: Array) -> tuple[float, Array, int]:
    """The chance that a hand holds a `wanted` card; the hand if it does; and the row that then has it."""
    hits, misses = rows * wanted, rows * (1 - wanted)
    none_yet = np.cumprod(misses.sum(axis=1))
    first = hits.sum(axis=1) * np.append(1, none_yet[:-1]) + TINY  # that each row is the first such card
    chance, place = float(first.sum()), int(first.argmax())
    first /= chance
    earlier = np.cumsum(first) - first
    later = np.maximum(1 - earlier - first, 0)
    others = earlier[:, None] * rows + later[:, None] * normal(misses)
    found = others + first[:, None] * normal(others[place, None])
    found[place] = first @ normal(hits)
    return chance, normal(found), place


def chance_of_some(rows: Array, wanted: Array) -> float:
    """The chance that a hand holds a `wanted` card. Each card that misses leaves fewer that could."""
    surest = float((rows.sum(axis=0) * wanted).max(initial=0))
    none = 1.0
    while len(rows):
        missed = rows[0] * (1 - wanted)
        none *= float(missed.sum())
        rows = normal(rows[1:] * (1 - normal(missed[None]) + 1e-9) / (1 - rows[0] + 1e-9))
    return min(max(1 - none, surest, 0), 1)
