"""Ways in which the hidden cards might lie, drawn at random to fit what one seat has seen happen."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.errors import Problem
from games.text import Catalog
from games.uno.beliefs import PILE, SPARE, TINY, Array, Beliefs
from games.uno.evidence import evidence
from games.uno.knowledge import knowledge
from games.uno.styles import Style
from games.uno.view import View

TEXT = Catalog(__file__, "rollouts")

QUICK_TRIES = 4

Places = NDArray[np.int8]  # a card is its place in the sorted deck, so twins are told apart


class Deals(NamedTuple):
    cards: Places  # a row for each deal: the hands, seat by seat, then the pile
    discard: Places
    guilty: NDArray[np.bool_]  # for each deal, whether a Wild Draw Four awaiting its answer was a bluff


def possible_deals(view: View, styles: tuple[Style, ...], count: int, key: int) -> Deals:
    """`count` deals, each about as likely as this seat should think it."""
    if knowledge(view).lost == "no_deck":
        raise Problem(TEXT.message("no_deck"))
    found, rng = evidence(view, styles), np.random.Generator(np.random.PCG64(key))
    beliefs, guilty = found.beliefs, np.zeros(count, np.bool_)
    if view.accused is None or (charge := found.charge) is None:
        cards = _dealt(view, beliefs, count, rng)
    else:
        guilty = rng.random(count) < charge.guilty
        cards = np.empty((count, sum(view.hand_sizes) + view.pile_size), np.int8)
        for these, rows in ((guilty, charge.if_guilty), (~guilty, charge.if_honest)):
            cards[these] = _dealt(view, beliefs.supposing(view.accused, rows), int(these.sum()), rng)
    gone = {card: [n for n in places if not beliefs.in_play[n]] for card, places in beliefs.copies.items()}
    return Deals(cards, np.array([gone[card].pop() for card in view.discard], np.int8), guilty)


def _dealt(view: View, beliefs: Beliefs, count: int, rng: np.random.Generator) -> Places:
    """Fill the hands place by place. A card is the likelier, the fewer later places could take it."""
    own = _own_places(view, beliefs)
    left = beliefs.in_play > 0
    left[own] = False
    free = np.tile(left, (count, 1))
    hidden = [row for seat, rows in enumerate(beliefs.hands) if seat != view.seat for row in rows]
    heaps = beliefs.sizes[[PILE, SPARE]] @ beliefs.table[[PILE, SPARE]]
    later = np.cumsum(np.vstack([heaps, beliefs.table[hidden[::-1]]]), axis=0)[-2::-1]
    odds = (beliefs.table[hidden] + TINY) / (later + 1e-9) * left
    picked = {row: _pick(chances, free, rng) for row, chances in zip(hidden, odds, strict=True)}
    hands = [
        np.full(count, own[place], np.int8) if seat == view.seat else picked[row]
        for seat, rows in enumerate(beliefs.hands)
        for place, row in enumerate(rows)
    ]
    if beliefs.sizes[SPARE] and view.pile_size:  # a chosen position, after a reshuffle
        chances = (beliefs.table[PILE] + TINY) * left
        return np.column_stack([*hands, *(_pick(chances, free, rng) for _ in range(view.pile_size))])
    rest = np.tile(np.arange(len(left), dtype=np.int8), (count, 1))[free]
    pile = rng.permuted(rest.reshape(count, int(left.sum()) - len(hidden)), axis=1)
    return np.column_stack([*hands, pile[:, : view.pile_size]])


def _own_places(view: View, beliefs: Beliefs) -> list[int]:
    """This seat's cards, in the order of its hand."""
    held, seen = beliefs.hand(view.seat or 0).sum(axis=0), Counter[str]()
    places = []
    for card in view.hand:
        places.append(sorted(beliefs.copies[card], key=lambda place: -held[place])[seen[card]])
        seen[card] += 1
    return places


def _pick(chances: Array, free: NDArray[np.bool_], rng: np.random.Generator) -> Places:
    """For each deal, take one of the cards that are still `free` in it."""
    picked, waiting, steps = np.zeros(len(free), np.int8), np.arange(len(free)), np.cumsum(chances)
    for _ in range(QUICK_TRIES):  # any card, and again where that one has gone
        picked[waiting] = np.searchsorted(steps, rng.random(len(waiting)) * steps[-1])
        waiting = waiting[~free[waiting, picked[waiting]]]
    steps = np.cumsum(chances * free[waiting], axis=1)
    picked[waiting] = (steps <= rng.random((len(waiting), 1)) * steps[:, -1:]).sum(axis=1)
    free[np.arange(len(free)), picked] = False
    return picked
