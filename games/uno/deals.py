"""Ways in which the hidden cards might lie, drawn at random from what one seat has seen."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.errors import Problem
from games.text import Catalog
from games.uno.cards import Card, Cards
from games.uno.knowledge import DECK, Item, Items, World, knowledge, without
from games.uno.odds import BLUFF_RATE
from games.uno.view import View

TEXT = Catalog(__file__, "rollouts")

FEWEST_TRIES = 400  # so that some are left when most are dropped

Places = NDArray[np.int8]  # a card is its place in the sorted deck, so twins are told apart


class Deals(NamedTuple):
    cards: Places  # a row for each deal: the hands, seat by seat, then the pile
    discard: Places
    guilty: NDArray[np.bool_]  # for each deal, whether a Wild Draw Four awaiting its answer was a bluff
    rough: bool  # the past was too tangled to follow, so any card out of sight may be anywhere


def possible_deals(view: View, count: int, key: int) -> Deals:
    """Up to `count` deals, each as likely as this seat should think it.

    As in the odds, a player who holds the colour bluffs only at BLUFF_RATE, so the other deals in
    which they would be guilty are dropped.
    """
    known, rng = knowledge(view), np.random.Generator(np.random.PCG64(key))
    worlds = {_rough_world(view): 1} if known.lost else known.worlds
    pile, fresh = (DECK, ()) if known.lost else (known.pile, known.fresh[view.accused or 0])
    tries = max(count, FEWEST_TRIES)
    shares = rng.multinomial(tries, [float(weight) for weight in worlds.values()])
    rows = [_dealt(view, w, pile, fresh, n, rng) for w, n in zip(worlds, shares, strict=True) if n]
    cards = np.concatenate(rows)[rng.permutation(tries)]
    guilty: Any = np.zeros(tries, np.bool_)
    if view.accused is not None:
        first = sum(view.hand_sizes[: view.accused])
        held = cards[:, first : first + view.hand_sizes[view.accused] - len(fresh)]
        guilty = np.array([card.color == view.accused_color for card in view.options.cards])[held].any(axis=1)
    kept = np.flatnonzero(~guilty | (rng.random(tries) < float(BLUFF_RATE)))[:count]
    discard = np.array(_numbered(view.discard, _places(view.options.cards)), np.int8)
    return Deals(cards[kept], discard, guilty[kept], bool(known.lost))


def _dealt(view: View, world: World, pile: int, fresh: Items, count: int, rng: np.random.Generator) -> Places:
    """Shuffle each bag in turn, and hand its cards out to whatever holds an item from it."""
    places = _places(view.options.cards)
    _numbered(view.discard, places)
    bags: list[Places] = []

    def filled(items: Iterable[Item]) -> Places:
        wanted = list(items)
        cards = np.empty((count, len(wanted)), np.int8)
        seen = [column for column, item in enumerate(wanted) if isinstance(item, Card)]
        cards[:, seen] = _numbered([item for item in wanted if isinstance(item, Card)], places)
        for bag in {item for item in wanted if isinstance(item, int)}:
            columns = [column for column, item in enumerate(wanted) if item == bag]
            cards[:, columns], bags[bag] = bags[bag][:, : len(columns)], bags[bag][:, len(columns) :]
        return cards

    for bag in world.bags:
        bags.append(rng.permuted(filled(bag), axis=1))
    hands = list(world.hands)
    if view.seat is not None:
        hands[view.seat] = view.hand  # in order, so that a card just drawn is last
    if view.accused is not None and view.accused != view.seat:
        hands[view.accused] = without(hands[view.accused], fresh) + fresh  # last, those drawn since the play
    return filled([*(item for hand in hands for item in hand), *(pile,) * view.pile_size])


def _rough_world(view: View) -> World:
    deck, seen = Counter(view.options.cards), Counter(view.hand + view.discard)
    if seen - deck or sum(view.hand_sizes) + view.pile_size + len(view.discard) > deck.total():
        raise Problem(TEXT.message("no_deck"))
    return World(tuple((DECK,) * size for size in view.hand_sizes), (tuple((deck - seen).elements()),))


def _places(deck: Cards) -> dict[Card, list[int]]:
    places = defaultdict(list)
    for place, card in enumerate(deck):
        places[card].append(place)
    return places


def _numbered(cards: Iterable[Card], free: dict[Card, list[int]]) -> list[int]:
    return [free[card].pop() for card in cards]
