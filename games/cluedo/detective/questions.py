"""Which question would teach me most about the envelope?

An answer can be hard to foresee and still say little about the envelope, so a question is scored by
the mutual information of the two: the bits of doubt about the envelope that its answer removes, on
average. Someone who holds several of the named cards is taken to show each of them equally often.

The look at a side card that may follow in a two-player game is not counted, nor is what rivals learn.
With many deals the score is estimated from a uniform sample, drawn at fixed random numbers.
"""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product
from math import log

import numpy as np
from numpy.typing import NDArray

from games.cluedo.detective.deals import numbered
from games.cluedo.detective.narrowing import Hand
from games.cluedo.detective.notes import Notes, Position, Triple
from games.cluedo.detective.problems import bad
from games.cluedo.detective.reading import read
from games.cluedo.detective.solution import fitting
from games.errors import quoted

EXACT_UP_TO = 2_000  # deals
SAMPLE = 9_000  # deals, when there are more
HABITS = np.array(list(permutations(range(3))), np.uint8).T  # orders in which to prefer showing the kinds


@dataclass(frozen=True)
class Question:
    """`bits` is what one expects to learn about the envelope; it is an estimate unless `exact`."""

    cards: Triple
    bits: float
    exact: bool


def rank_questions(position: Position, rooms: Iterable[str] | None = None) -> list[Question]:
    """The questions that `me` could ask in these rooms (in any, unless told), best first."""
    return best_first(read(position), rooms)


def best_first(notes: Notes, rooms: Iterable[str] | None = None) -> list[Question]:
    if notes.me is None:
        raise bad("onlooker_asks")
    suspects, weapons, _ = ([notes.card_number(card) for card in kind] for kind in notes.kinds)
    chosen = _rooms(notes, rooms)
    paths = fitting(notes)
    exact = paths.deals <= EXACT_UP_TO
    if exact:
        deals = numbered(paths, range(paths.deals)).repeat(HABITS.shape[1], axis=1)
    else:
        deals = numbered(paths, [fraction * paths.deals >> 128 for fraction in _fractions()])
    likeness = [_likeness(paths.hands, card) for card in range(len(notes.cards))]
    alike = defaultdict(list)  # questions that the clues cannot tell apart must get the same score
    for question in product(suspects, weapons, chosen):
        alike[tuple(likeness[card] for card in question)].append(question)
    scores = _information(notes, notes.me, deals, [group[0] for group in alike.values()], exact)
    counts = paths.counts()
    chance = [counts[card][notes.envelope] for card in range(len(notes.cards))]
    solved = chance.count(paths.deals) == len(notes.kinds)
    ranked = sorted(
        (-bits, -chance[s] * chance[w] * chance[r], s, w, r)  # of equals, the likeliest cards first
        for bits, group in zip(scores, alike.values(), strict=True)
        for s, w, r in group
    )
    name = notes.cards
    return [Question((name[s], name[w], name[r]), -bits, exact or solved) for bits, _, s, w, r in ranked]


def _rooms(notes: Notes, rooms: Iterable[str] | None) -> list[int]:
    if rooms is None:
        rooms = notes.kinds[-1]
    named = list(rooms) if isinstance(rooms, Iterable) and not isinstance(rooms, str) else [rooms]
    for room in named:
        if room not in notes.kinds[-1]:
            raise bad("no_room", card=quoted(room))
    return sorted({notes.card_number(room) for room in named})


def _likeness(hands: Sequence[Hand], card: int) -> tuple[int, ...]:
    """All that the clues say about a card."""
    return tuple(cards >> card & 1 for hand in hands for cards in (hand.may, *hand.some, *hand.not_all))


@cache
def _fractions() -> list[int]:
    """Fixed random points between 0 and 2**128, so that a position always gets the same sample."""
    rng = random.Random(0)
    return sorted(sum(int(rng.random() * 2**32) << at for at in (0, 32, 64, 96)) for _ in range(SAMPLE))


def _information(
    notes: Notes, me: int, deals: NDArray[np.int8], questions: Sequence[tuple[int, ...]], exact: bool
) -> list[float]:
    """For each question: doubt about the answer + doubt about the envelope - doubt about both."""
    total, rivals = deals.shape[1], len(notes.players) - 1
    offers = _offers(notes, me, deals)
    answers = 3 * rivals + 1  # who shows which kind of card, or nobody
    answer_for = np.minimum(np.arange(256) // 9 * 3 + np.arange(256) % 3, answers - 1)
    inside = (1 << np.arange(len(deals), dtype=np.int64)) @ (deals == notes.envelope)
    _, envelope, envelopes = np.unique(inside, return_inverse=True, return_counts=True)
    rows = envelope * answers
    n_log_n = _n_log_n(total, exact)
    doubt = n_log_n[total] - n_log_n[envelopes].sum()
    scores = []
    for suspect, weapon, room in questions:
        answer = answer_for.take(np.minimum(np.minimum(offers[suspect], offers[weapon]), offers[room]))
        table = np.bincount(rows + answer, minlength=len(envelopes) * answers).reshape(-1, answers)
        nats = doubt - n_log_n.take(table.sum(axis=0)).sum() + n_log_n.take(table).sum()
        scores.append(max(0.0, round(float(nats) / total / log(2), 10)))
    return scores


def _offers(notes: Notes, me: int, deals: NDArray[np.int8]) -> NDArray[np.uint8]:
    """For each card in each deal, a number such that the lowest of three named cards is the one shown.

    Its digits, in threes: how late the holder answers, how little they like to show it, and its kind.
    """
    players = len(notes.players)
    lateness = [(seat - me - 1) % players for seat in range(players)] + [players] * 3
    kinds = np.array([number for number, kind in enumerate(notes.kinds) for _ in kind], np.uint8)
    habits = HABITS[:, np.arange(deals.shape[1]) % HABITS.shape[1]]
    offers: NDArray[np.uint8] = np.array(lateness, np.uint8).take(deals) * 9 + habits[kinds] * 3
    return offers + kinds[:, None]


def _n_log_n(total: int, exact: bool) -> NDArray[np.float64]:
    """n log n for every count n up to the total.

    A sample makes chance patterns look like information. Grassberger's G(n), used in place of log n,
    removes most of that bias: G(1) = -0.577... - log 2, and G rises by 2 / (n - 1) at each even n.
    """
    n = np.arange(total + 1, dtype=np.float64)
    rises = np.zeros_like(n)
    rises[2::2] = 2 / (n[2::2] - 1)
    logs = np.log(np.maximum(n, 1)) if exact else rises.cumsum() - np.euler_gamma - log(2)
    return np.asarray(n * logs, np.float64)
