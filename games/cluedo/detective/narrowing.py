"""Settle the easy cards before counting. A set of cards is an integer, with one bit for each card."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from games.cluedo.detective.notes import Clue, Notes


@dataclass(slots=True)
class Hand:
    """What is known of one holder's cards."""

    size: int
    may: int  # the cards that it may have, including those that it has
    has: int = 0
    some: list[int] = field(default_factory=list)  # it has a card from each of these sets
    not_all: list[int] = field(default_factory=list)  # it lacks a card from each of these

    @property
    def free(self) -> int:
        return self.size - self.has.bit_count()

    @property
    def open(self) -> int:
        return self.may & ~self.has


def members(cards: int) -> Iterator[int]:
    """The numbers of the bits that are set."""
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


def narrow(notes: Notes, clues: Iterable[Clue]) -> list[Hand] | None:
    """Each holder's hand once the simple deductions run out; None if they show that no deal fits."""
    hands = _write_down(notes, clues)
    return hands if settle(hands) else None


def settle(hands: list[Hand]) -> bool:
    """Make the simple deductions, in place. False if they show that no deal fits."""
    deck = (1 << sum(hand.size for hand in hands)) - 1
    before = None
    while before != (now := [(hand.has, hand.may) for hand in hands]):
        before = now
        taken = somewhere = in_two = 0
        for hand in hands:
            if not _narrow_hand(hand) or taken & hand.has:
                return False
            taken |= hand.has
            in_two |= somewhere & hand.may
            somewhere |= hand.may
        if somewhere != deck:
            return False
        for hand in hands:
            hand.has |= hand.may & ~in_two
            hand.may &= hand.has | ~taken
    return True


def _write_down(notes: Notes, clues: Iterable[Clue]) -> list[Hand]:
    hands = [Hand(size, may=(1 << len(notes.cards)) - 1) for size in notes.sizes]
    for holder, has, named in clues:
        hand, cards = hands[holder], notes.bits(named)
        if has == "all":
            hand.has |= cards
        elif has == "none":
            hand.may &= ~cards
        elif has == "some":
            hand.some.append(cards)
        else:
            hand.not_all.append(cards)
    return hands


def _narrow_hand(hand: Hand) -> bool:
    """Use one holder's own clues, and drop those that are used up. False if they cannot be met."""
    if hand.some:
        hand.some = [cards & hand.may for cards in hand.some if not cards & hand.has]
    if hand.not_all:
        hand.not_all = [cards & ~hand.has for cards in hand.not_all if not cards & ~hand.may]
    for cards in hand.some:
        if cards.bit_count() == 1:
            hand.has |= cards
    for cards in hand.not_all:
        if cards.bit_count() == 1:
            hand.may &= ~cards
    least, most = hand.has.bit_count(), hand.may.bit_count()
    if 0 in hand.some or 0 in hand.not_all or hand.has & ~hand.may or not least <= hand.size <= most:
        return False
    if least == hand.size:
        hand.may = hand.has
    elif most == hand.size:
        hand.has = hand.may
    return True
