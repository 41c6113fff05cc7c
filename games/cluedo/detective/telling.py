"""One step of an argument, in words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from games.cluedo.detective.narrowing import members
from games.cluedo.detective.reading import KINDS
from games.cluedo.detective.reasons import Mark, Place, Reason, Tally
from games.cluedo.detective.words import Words, joined, say
from games.text import Message


def tell(words: Words, reason: Reason, marks: Sequence[Mark]) -> Message:
    """`marks` are those of the step's conclusions that the argument needs."""
    key, used = f"step.{reason.kind}", [mark for mark, _ in reason.uses]
    so = statement(words, marks) if marks else None
    if reason.tally:
        return _tally(words, key, reason.tally, so)
    if reason.kind == "clash":
        return _clash(words, reason)
    holder, events = marks[0].holder, [words.notes.events[index] for index in reason.events]
    hand = {"where": words.where(holder), "size": words.notes.sizes[holder]}
    match reason.kind:
        case "passed":
            return say(key, event=words.event(events[0], showing=False), so=so)
        case "shown" | "peek" | "revealed" | "nobody_has":
            return say(key, event=words.event(events[0], passes=False), so=so)
        case "one_left" | "wrong":
            return say(key, event=words.event(events[0], passes=False), known=statement(words, used), so=so)
        case "one_holder":
            return say(key, known=statement(words, used), so=so)
        case "one_of_kind" | "last_of_kind":
            kind = _kind(words, 1 << marks[0].card)
            return say(f"{key}.{kind}", cards=_cards(words, used), so=so)
        case "hand_full":
            return say(key, **hand, cards=_cards(words, used), so=so)
        case "hand_forced":
            return say(key, **hand, cards=_cards(words, reason.marks), so=so)
        case "showings_fill":
            return _showings_fill(words, reason, so)
    return say(key, **hand, so=so)


def statement(words: Words, marks: Iterable[Mark]) -> Message:
    """Marks as a clause. Holders who have, or lack, the same cards are named together."""
    columns: dict[tuple[bool, int], list[Mark]] = {}
    for mark in sorted(marks):
        columns.setdefault((mark.has, mark.holder), []).append(mark)
    groups: dict[tuple[bool, tuple[Message, ...]], list[Message]] = {}
    for (has, holder), column in columns.items():
        groups.setdefault((has, _cards(words, column)), []).append(words.where(holder))
    clauses = []
    for (has, cards), places in groups.items():
        verb = "has" if has else "lacks" if len(places) == 1 else "all_lack"
        number = "one" if len(cards) == 1 else "many"
        clauses.append(say(f"{verb}.{number}", cards=cards, where=joined("nor", places, "nor_last")))
    whole: Message = joined("clauses", clauses)
    return whole


def _cards(words: Words, marks: Iterable[Mark]) -> tuple[Message, ...]:
    return words.cards(words.notes.cards[mark.card] for mark in marks)


def _kind(words: Words, cards: int) -> str:
    name = next(
        name for name, kind in zip(KINDS, words.notes.kinds, strict=True) if words.notes.bits(kind) & cards
    )
    return "things" if name == "weapons" and words.skin == "cake" else name


def _clash(words: Words, reason: Reason) -> Message:
    first, second = (step.uses[0][0] if step.kind == "one_holder" else mark for mark, step in reason.uses)
    key = "step.clash.same" if first.holder == second.holder else "step.clash.two"
    return say(
        key, card=_cards(words, [first]), where=words.where(first.holder), other=words.where(second.holder)
    )


def _showings_fill(words: Words, reason: Reason, so: Message | None) -> Message:
    holder, used = reason.marks[0].holder, [mark for mark, _ in reason.uses]
    lacking = {words.notes.cards[mark.card] for mark in used if not mark.has}
    needs: list[object] = []
    for event in (words.notes.events[index] for index in reason.events):
        cards = words.cards(card for card in event.cards if card not in lacking)
        needs.append(say("need.showing", turn=str(event.turn), cards=joined("comma", cards, "or")))
    if held := _cards(words, [mark for mark in used if mark.has]):
        needs.insert(0, held)
    size, where = words.notes.sizes[holder], words.where(holder)
    return say("step.showings_fill", size=size, where=where, needs=joined("clauses", needs), so=so)


def _tally(words: Words, key: str, tally: Tally, so: Message | None) -> Message:
    def where(place: Place) -> Message:
        if place.holder == words.notes.envelope and not whole_envelope:
            return say(f"where.{_kind(words, place.cards)}")
        return words.where(place.holder)

    whole_envelope = sum(place.holder == words.notes.envelope for place in tally.places) == len(KINDS)
    cards = words.cards(words.notes.cards[card] for card in members(tally.cards))
    return say(
        f"{key}.{'nowhere_else' if tally.nowhere_else else 'only_these'}",
        where=tuple(dict.fromkeys(map(where, sorted(tally.places)))),
        size=sum(place.size for place in tally.places),
        count=len(cards),
        cards=cards,
        so=so,
    )
