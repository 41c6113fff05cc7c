"""Chances by the cards alone, with their working: exact, and blind to why anyone played as they did."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from games.text import Formula, Message
from games.uno.cards import CARDS, WILDS, Card, Cards, color_name, fitting, in_order
from games.uno.formulas import ODDS, none_of
from games.uno.knowledge import DECK, Items, Knowledge, World, chance_of, chance_of_none, knowledge, without
from games.uno.view import View

WILD_CARDS = frozenset(CARDS[text] for text in WILDS)


class Count(NamedTuple):
    chance: Fraction
    working: tuple[Message, ...]


def known_to(view: View) -> Knowledge:
    """What the seat knows. Where that is lost, any card that is not in sight may be anywhere."""
    if not (known := knowledge(view)).lost:
        return known
    unseen = Counter(view.options.cards) - Counter(view.hand + view.discard)
    bag = tuple(unseen.elements()) or view.options.cards
    hands = tuple((DECK,) * min(size, len(bag)) for size in view.hand_sizes)
    return Knowledge({World(hands, (bag,)): Fraction(1)}, ((),) * len(hands), 0, lost=known.lost)


def draw_fits(view: View, known: Knowledge, color: str) -> Count:
    fit = fitting(view.top, color)
    groups = {"color": of_color(color), "rank": fit - of_color(color) - WILD_CARDS, "wild": WILD_CARDS}
    cards = _plain_bag(known, known.pile) if view.pile_size else view.discard[:-1]
    if cards is None:
        shares = {
            key: sum(weight * chance_of(world, known.pile, group) for world, weight in known.worlds.items())
            for key, group in groups.items()
        }
        chance = Fraction(sum(shares.values()))
        parts = [_part(view, color, "share", key, share) for key, share in shares.items() if share]
        total = ODDS.message("draw.shares", parts=parts, p=chance) if parts else ODDS.message("draw.no_fit")
        return Count(chance, (ODDS.message("uneven"), total))
    if not cards:
        return Count(Fraction(0), (ODDS.message("draw.nothing"),))
    counts = {key: sum(card in group for card in cards) for key, group in groups.items()}
    k, n = sum(counts.values()), len(cards)
    source = "discards" if not view.pile_size else "unseen" if known.pile == DECK else "shuffled"
    parts = [_part(view, color, "count", key, count) for key, count in counts.items() if count]
    working = [ODDS.message(f"draw.{source}", n=n)]
    if k:
        working += [
            ODDS.message("draw.counts", parts=parts),
            ODDS.message("draw.total", k=k, n=n, p=Fraction(k, n)),
        ]
    return Count(Fraction(k, n), (*working, *([] if k else [ODDS.message("draw.no_fit")])))


def _part(view: View, color: str, form: str, group: str, amount: Fraction | int) -> Message:
    if group == "rank":
        group = "number" if view.top.rank.isdigit() else "symbol"
    return ODDS.message(f"{form}.{group}", n=amount, color=color_name(color))


def holds(known: Knowledge, seat: int, wanted: frozenset[Card], kind: Message, aside: Items = ()) -> Count:
    """The chance that a hand, but for the items `aside`, holds at least one `wanted` card."""
    hands = {world: without(world.hands[seat], aside) for world in known.worlds}
    none = Fraction(sum(known.worlds[w] * chance_of_none(w, hand, wanted) for w, hand in hands.items()))
    first = next(iter(hands.values()))
    for card in in_order(item for item in first if isinstance(item, Card) and item in wanted):
        if all(card in hand for hand in hands.values()):
            return Count(Fraction(1), (ODDS.message("hand.seen_one", card=card.name),))
    steps = _counting(known, first, wanted, kind) if len(set(hands.values())) == 1 else None
    if steps is None:
        steps = [ODDS.message("uneven")]
    return Count(1 - none, (*steps, ODDS.message("hand.total", p=1 - none)))


def _counting(known: Knowledge, hand: Items, wanted: frozenset[Card], kind: Message) -> list[Message] | None:
    """The working as plain counts, bag by bag; None when some cards are likelier than others."""
    hidden = Counter(item for item in hand if isinstance(item, int))
    seen = len(hand) - hidden.total()
    steps = [ODDS.message("hand.seen_none", n=seen)] if seen else []
    for bag, size in sorted(hidden.items()):
        if (cards := _plain_bag(known, bag)) is None:
            return None
        k, n = sum(card in wanted for card in cards), len(cards)
        source = "unseen" if bag == DECK else "shuffled"
        steps.append(ODDS.message(f"hand.{source}", size=size, n=n, k=k, kind=kind))
        factors = [f"{max(n - k - place, 0)}/{n - place}" for place in range(size)]
        product = Formula.product(factors if size <= 4 else [*factors[:2], "…", factors[-1]])
        steps.append(ODDS.message("hand.product", product=product, p=none_of(k, n, size)))
    return steps


def _plain_bag(known: Knowledge, bag: int) -> Cards | None:
    """The cards in a bag, if we know just which they are."""
    first, *others = {world.bags[bag] for world in known.worlds}
    cards = tuple(item for item in first if isinstance(item, Card))
    return cards if not others and len(cards) == len(first) else None


def of_color(color: str) -> frozenset[Card]:
    return frozenset(card for card in CARDS.values() if card.color == color)
