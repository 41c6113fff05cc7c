"""What one seat can tell about the hidden cards, from every card that it has seen this round.

A *bag* is a heap of cards that was shuffled: the deck, the reshuffled discards, the hands gathered
for Shuffle Hands. Hands and bags hold *items*. An item is a known card, or the number of an earlier
bag, which stands for "one of the cards in that bag, and any is as likely as any other".

A *world* says what is in every hand and bag. Usually one world is enough. But if Bo showed you a
red 7 and later plays a red 7, that may be the same card or its twin: two worlds, each with its weight.

Choices tell us nothing here: a card that a player puts down counts as picked blindly from their hand.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial
from itertools import takewhile
from math import comb, factorial, prod
from typing import NamedTuple

from games.uno.cards import Card, Cards
from games.uno.position import Event
from games.uno.view import View

MAX_WORLDS = 256
DECK = 0  # the first bag

Item = Card | int
Items = tuple[Item, ...]  # sorted, so that equal worlds compare equal


class World(NamedTuple):
    hands: tuple[Items, ...]
    bags: tuple[Items, ...]  # a card leaves its bag when it is seen


Ways = Iterable[tuple[World, Fraction]]


class TooManyWays(Exception):
    """Following every way that the cards could lie would keep the table waiting."""


@dataclass(frozen=True, eq=False)
class Knowledge:
    worlds: Mapping[World, Fraction]  # the weights add up to 1; empty once we have lost track
    fresh: tuple[tuple[int, ...], ...]  # by seat, the bag of each card drawn unseen since its last play
    first_pile: int  # the size of the pile under the first card turned up
    pile: int = DECK  # the bag that cards are drawn from
    lost: str | None = None  # why there are no worlds: "too_many", or "no_deck" if no real deck fits


def knowledge(view: View) -> Knowledge:
    dealt = sum(event.n for event in takewhile(lambda e: e.kind in ("deal", "hand"), view.log))
    turned_up = next(len(event.cards) for event in view.log if event.kind == "turn_up")
    first_pile = sum(view.hand_sizes) + view.pile_size + len(view.discard) - dealt - turned_up
    known = _before_deal(view.options.cards, view.options.players, first_pile)
    if dealt + turned_up + first_pile > len(view.options.cards):
        return replace(known, worlds={}, lost="no_deck")
    for event in view.log:
        if (known := _after(known, event)).lost:
            break
    return known


def forget() -> None:
    """Drop what earlier views left behind, so that a benchmark can start from cold."""
    for cached in (_after, _contents, _all_harmless):
        cached.cache_clear()


# Chances within one world


def chance_of(world: World, item: Item, wanted: frozenset[Card]) -> Fraction:
    """The chance that `item` is one of the `wanted` cards."""
    return 1 - chance_of_none(world, (item,), wanted)


def chance_of_none(world: World, items: Items, wanted: frozenset[Card]) -> Fraction:
    """The chance that no item is a `wanted` card."""
    if not wanted.isdisjoint(items):
        return Fraction(0)
    bags = tuple(_contents(bag, wanted) for bag in world.bags)
    return _all_harmless(bags, tuple(item for item in items if isinstance(item, int)))


class _Contents(NamedTuple):
    """All that matters about a bag for one question. Most worlds agree on it, and so share the sums."""

    size: int
    harmless: int  # known cards that are not wanted
    older: tuple[tuple[int, int], ...]  # each earlier bag, and how many items came from it


@lru_cache(maxsize=2048)
def _contents(bag: Items, wanted: frozenset[Card]) -> _Contents:
    older = Counter([item for item in bag if isinstance(item, int)])
    harmless = len([item for item in bag if item not in wanted]) - older.total()
    return _Contents(len(bag), harmless, tuple(older.items()))


@lru_cache(maxsize=2048)
def _all_harmless(bags: tuple[_Contents, ...], hidden: tuple[int, ...]) -> Fraction:
    """The newest bag goes first, since what comes out of it may be items from older ones."""
    if not hidden:
        return Fraction(1)
    newest = max(hidden)
    bag, count = bags[newest], hidden.count(newest)
    others = tuple(item for item in hidden if item != newest)
    total = sum(
        ways * comb(bag.harmless, count - len(taken)) * _all_harmless(bags[:newest], others + taken)
        for taken, ways in _handfuls(bag.older, count)
        if count - len(taken) <= bag.harmless
    )
    return Fraction(total, comb(bag.size, count))


def _handfuls(kinds: tuple[tuple[int, int], ...], most: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each handful of up to `most` items, and in how many ways it can be taken."""
    if not kinds:
        yield (), 1
        return
    item, copies = kinds[0]
    for count in range(min(copies, most) + 1):
        for rest, ways in _handfuls(kinds[1:], most - count):
            yield (item,) * count + rest, comb(copies, count) * ways


def without(items: Items, gone: Iterable[Item]) -> Items:
    for item in gone:
        place = items.index(item)
        items = items[:place] + items[place + 1 :]
    return items


# Following the log


@lru_cache(maxsize=64)
def _before_deal(deck: Cards, players: int, first_pile: int) -> Knowledge:
    return Knowledge({World(((),) * players, (_sorted(deck),)): Fraction(1)}, ((),) * players, first_pile)


@lru_cache(maxsize=4096)  # so that each move costs only its own events
def _after(known: Knowledge, event: Event) -> Knowledge:
    seat, cards, pile = event.seat or 0, event.cards, known.pile
    some_world = next(iter(known.worlds))
    next_bag = len(some_world.bags)
    match event.kind:
        case "hand":
            if not some_world.hands[seat]:  # just dealt, from the newest bag
                known = _change(known, lambda w: _holding(w, seat, (next_bag - 1,) * event.n))
            known = _freshly(known, seat, ())
            return _learn(known, lambda w: _shown(w, seat, cards, ())) if cards else known
        case "put_back" if pile == DECK:
            bag = _sorted((*cards, *(DECK,) * known.first_pile))
            return replace(_new_bag(_seen(known, DECK, cards), bag), pile=next_bag)
        case "put_back":
            return _change(_seen(known, pile, cards), lambda w: _filled(w, pile, w.bags[pile] + cards))
        case "turn_up":
            return _seen(_seen(known, DECK, cards[:-1]), pile, cards[-1:])
        case "draw" if cards:
            return _change(_seen(known, pile, cards), lambda w: _holding(w, seat, w.hands[seat] + cards))
        case "draw":
            drawn = (pile,) * event.n
            known = _freshly(known, seat, known.fresh[seat] + drawn)
            return _change(known, lambda w: _holding(w, seat, w.hands[seat] + drawn))
        case "play" if event.why == "drawn" and known.fresh[seat]:
            known = _change(known, lambda w: _holding(w, seat, without(w.hands[seat], [pile])))
            return _freshly(_seen(known, pile, cards), seat, ())
        case "play" | "discard":
            return _freshly(_put_down(known, seat, cards), seat, ())
        case "show" if cards:
            return _learn(known, lambda w: _shown(w, seat, cards, known.fresh[seat]))
        case "reshuffle":
            return replace(_new_bag(known, _sorted(cards)), pile=next_bag)
        case "swap":
            other = event.other or 0
            return _change(known, lambda w: _passed(w, {seat: other, other: seat}))
        case "rotate":
            seats = [holder for holder, hand in enumerate(some_world.hands) if hand]
            givers = {taker: seats[(place - event.n) % len(seats)] for place, taker in enumerate(seats)}
            return _change(known, lambda w: _passed(w, givers))
        case "shuffle":
            return _change(known, _gathered)
    return known


def _seen(known: Knowledge, bag: int, cards: Cards) -> Knowledge:
    for card in cards:
        known = _learn(known, partial(_from_bag, bag=bag, card=card))
    return known


def _put_down(known: Knowledge, seat: int, cards: Cards) -> Knowledge:
    for card in cards:
        known = _learn(known, partial(_from_hand, seat=seat, card=card))
    return known


def _learn(known: Knowledge, explain: Callable[[World], Ways]) -> Knowledge:
    """Bayes' rule: weigh each way in which each world explains what was seen, then scale to 1."""
    try:
        worlds = _weighed(known.worlds, explain)
    except TooManyWays:
        return replace(known, worlds={}, lost="too_many")
    if not worlds:
        return replace(known, worlds={}, lost=known.lost or "no_deck")
    total = sum(worlds.values())
    return replace(known, worlds={world: weight / total for world, weight in worlds.items()})


def _weighed(worlds: Mapping[World, Fraction], explain: Callable[[World], Ways]) -> dict[World, Fraction]:
    after: dict[World, Fraction] = {}
    for world, weight in worlds.items():
        for new, chance in explain(world):
            after[new] = after[new] + weight * chance if new in after else weight * chance
            if len(after) > MAX_WORLDS:
                raise TooManyWays
    return after


def _change(known: Knowledge, change: Callable[[World], World]) -> Knowledge:
    return _learn(known, lambda world: [(change(world), Fraction(1))])


def _new_bag(known: Knowledge, bag: Items) -> Knowledge:
    return _change(known, lambda world: World(world.hands, (*world.bags, bag)))


def _freshly(known: Knowledge, seat: int, drawn: tuple[int, ...]) -> Knowledge:
    return replace(known, fresh=(*known.fresh[:seat], drawn, *known.fresh[seat + 1 :]))


# The ways in which one world explains a card


def _picks(world: World, items: Items, card: Card) -> Iterator[tuple[World, Items, Fraction]]:
    """A blind pick from `items` was `card`: either a known copy, or an item from some bag."""
    if copies := items.count(card):
        yield world, without(items, [card]), Fraction(copies, len(items))
    for bag in range(len(world.bags)):
        if copies := items.count(bag):
            for new, chance in _from_bag(world, bag, card):
                yield new, without(items, [bag]), chance * Fraction(copies, len(items))


def _from_bag(world: World, bag: int, card: Card) -> Ways:
    for new, rest, chance in _picks(world, world.bags[bag], card):
        yield World(new.hands, (*new.bags[:bag], rest, *new.bags[bag + 1 :])), chance


def _from_hand(world: World, seat: int, card: Card) -> Ways:
    for new, rest, chance in _picks(world, world.hands[seat], card):
        yield _holding(new, seat, rest), chance


def _shown(world: World, seat: int, cards: Cards, aside: Items) -> Ways:
    """The whole hand, but for the items `aside`, turns out to be `cards`."""
    hand = without(world.hands[seat], aside)
    expected = Counter(item for item in hand if not isinstance(item, int))
    if expected - Counter(cards):
        return
    news = Counter(cards) - expected
    orders = Fraction(factorial(news.total()), prod(map(factorial, news.values())))
    ways = {_holding(world, seat, without(hand, expected.elements())): orders}
    for card in news.elements():
        ways = _weighed(ways, partial(_from_hand, seat=seat, card=card))
    for new, chance in ways.items():
        yield _holding(new, seat, cards + aside), chance


def _holding(world: World, seat: int, items: Items) -> World:
    return World((*world.hands[:seat], _sorted(items), *world.hands[seat + 1 :]), world.bags)


def _filled(world: World, bag: int, items: Items) -> World:
    return World(world.hands, (*world.bags[:bag], _sorted(items), *world.bags[bag + 1 :]))


def _passed(world: World, givers: Mapping[int, int]) -> World:
    return World(tuple(world.hands[givers.get(seat, seat)] for seat in range(len(world.hands))), world.bags)


def _gathered(world: World) -> World:
    bag = _sorted(item for hand in world.hands for item in hand)
    return World(((),) * len(world.hands), (*world.bags, bag))


def _sorted(items: Iterable[Item]) -> Items:
    return tuple(sorted(items, key=str))
