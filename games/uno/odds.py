"""Exact chances: the formulas that lessons use, and the odds at a table, each with its working."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb

from games.odds import Odds
from games.text import Catalog, Message
from games.uno.cards import CARDS, WILDS, Card, Cards, color_name, fitting, in_order
from games.uno.knowledge import DECK, Items, Knowledge, World, chance_of, chance_of_none, knowledge, without
from games.uno.position import Phase
from games.uno.rules import PENALTIES, WRONG_CHALLENGE_EXTRA
from games.uno.view import View

ODDS = Catalog(__file__, "odds")
MODEL = ODDS.message("model")  # what the odds at a table take into account, and what they leave out

ACCEPT_COST = PENALTIES["wild4"]
WRONG_CHALLENGE_COST = ACCEPT_COST + WRONG_CHALLENGE_EXTRA
BLUFF_RATE = Fraction(1, 4)
CHALLENGE_ABOVE = 1 - Fraction(ACCEPT_COST, WRONG_CHALLENGE_COST)  # where challenge_cost equals ACCEPT_COST

_WILD = frozenset(CARDS[text] for text in WILDS)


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


def odds(view: View, names: Sequence[str] = ()) -> tuple[Odds, ...]:
    """The chances worth knowing now. Their keys: held_color, guilty, draw_fits, holds_fit, holds_wild."""
    if view.to_move is None or view.phase == Phase.DEAL:
        return ()
    known = knowledge(view)
    if known.lost:
        known = _rough(view, known)

    def name(seat: int) -> str | Message:
        return names[seat] if names else ODDS.message("player", n=seat + 1)

    found = []
    if view.accused is not None and view.accused != view.seat:
        held = _held_color(view, known, view.accused, name(view.accused))
        found += [held, _guilty(held.chance, name(view.accused))]
    rival = view.after(view.to_move) if view.seat == view.to_move else view.to_move
    if view.color is not None:
        found += [_draw_fits(view, known, view.color), _holds_fit(view, known, rival, name(rival))]
    title = ODDS.message("title.holds_wild", name=name(rival))
    found.append(Odds("holds_wild", title, *_holds(known, rival, _WILD, ODDS.message("kind.wild"))))
    if known.lost:
        warning = ODDS.message(f"rough.{known.lost}")
        return tuple(Odds(o.key, o.title, o.chance, (warning, *o.working), exact=False) for o in found)
    return tuple(found)


def _rough(view: View, known: Knowledge) -> Knowledge:
    """Forget the past: any card that is not in sight may be anywhere."""
    unseen = Counter(view.options.cards) - Counter(view.hand + view.discard)
    bag = tuple(unseen.elements()) or view.options.cards
    hands = tuple((DECK,) * min(size, len(bag)) for size in view.hand_sizes)
    return Knowledge({World(hands, (bag,)): Fraction(1)}, ((),) * len(hands), 0, lost=known.lost)


def _draw_fits(view: View, known: Knowledge, color: str) -> Odds:
    title, fit = ODDS.message("title.draw_fits"), fitting(view.top, color)
    groups = {"color": _of_color(color), "rank": fit - _of_color(color) - _WILD, "wild": _WILD}
    cards = _plain_bag(known, known.pile) if view.pile_size else view.discard[:-1]
    if cards is None:
        shares = {
            key: sum(weight * chance_of(world, known.pile, group) for world, weight in known.worlds.items())
            for key, group in groups.items()
        }
        chance = Fraction(sum(shares.values()))
        parts = [_part(view, color, "share", key, share) for key, share in shares.items() if share]
        total = ODDS.message("draw.shares", parts=parts, p=chance) if parts else ODDS.message("draw.no_fit")
        return Odds("draw_fits", title, chance, (ODDS.message("uneven"), total))
    if not cards:
        return Odds("draw_fits", title, Fraction(0), (ODDS.message("draw.nothing"),))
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
    return Odds("draw_fits", title, Fraction(k, n), (*working, *([] if k else [ODDS.message("draw.no_fit")])))


def _part(view: View, color: str, form: str, group: str, amount: Fraction | int) -> Message:
    if group == "rank":
        group = "number" if view.top.rank.isdigit() else "symbol"
    return ODDS.message(f"{form}.{group}", n=amount, color=color_name(color))


def _holds_fit(view: View, known: Knowledge, seat: int, name: str | Message) -> Odds:
    title = ODDS.message("title.holds_fit", name=name)
    if view.phase == Phase.DRAWN and seat == view.to_move:
        return Odds("holds_fit", title, Fraction(1), (ODDS.message("hand.just_drawn"),))
    return Odds(
        "holds_fit", title, *_holds(known, seat, fitting(view.top, view.color), ODDS.message("kind.fit"))
    )


def _held_color(view: View, known: Knowledge, seat: int, name: str | Message) -> Odds:
    assert view.accused_color is not None
    color = color_name(view.accused_color)
    title, kind = (
        ODDS.message("title.held_color", name=name, color=color),
        ODDS.message("kind.color", color=color),
    )
    chance, working = _holds(known, seat, _of_color(view.accused_color), kind, aside=known.fresh[seat])
    return Odds("held_color", title, chance, working)


def _guilty(held: Fraction, name: str | Message) -> Odds:
    guilty = bluff_share(held)
    verdict = "above" if guilty > CHALLENGE_ABOVE else "below" if guilty < CHALLENGE_ABOVE else "level"
    working = (
        ODDS.message("guilty.assume", rate=BLUFF_RATE),
        ODDS.message("guilty.share", honest=1 - held, bluffs=held * BLUFF_RATE, p=guilty),
        ODDS.message(
            "guilty.cost", accept=ACCEPT_COST, wrong=WRONG_CHALLENGE_COST, cost=challenge_cost(guilty)
        ),
        ODDS.message(f"guilty.{verdict}", threshold=CHALLENGE_ABOVE),
    )
    return Odds("guilty", ODDS.message("title.guilty", name=name), guilty, working)


def _holds(
    known: Knowledge, seat: int, wanted: frozenset[Card], kind: Message, aside: Items = ()
) -> tuple[Fraction, tuple[Message, ...]]:
    """The chance that a hand, but for the items `aside`, holds at least one `wanted` card."""
    hands = {world: without(world.hands[seat], aside) for world in known.worlds}
    none = Fraction(sum(known.worlds[w] * chance_of_none(w, hand, wanted) for w, hand in hands.items()))
    first = next(iter(hands.values()))
    for card in in_order(item for item in first if isinstance(item, Card) and item in wanted):
        if all(card in hand for hand in hands.values()):
            return Fraction(1), (ODDS.message("hand.seen_one", card=card.name),)
    steps = _counting(known, first, wanted, kind) if len(set(hands.values())) == 1 else None
    if steps is None:
        steps = [ODDS.message("uneven")]
    return 1 - none, (*steps, ODDS.message("hand.total", none=none, p=1 - none))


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
        product = " × ".join(factors if size <= 4 else [*factors[:2], "…", factors[-1]])
        steps.append(ODDS.message("hand.product", product=product, p=none_of(k, n, size)))
    return steps


def _plain_bag(known: Knowledge, bag: int) -> Cards | None:
    """The cards in a bag, if we know just which they are."""
    first, *others = {world.bags[bag] for world in known.worlds}
    cards = tuple(item for item in first if isinstance(item, Card))
    return cards if not others and len(cards) == len(first) else None


def _of_color(color: str) -> frozenset[Card]:
    return frozenset(card for card in CARDS.values() if card.color == color)
