"""Cards, holders and events, in words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.cluedo.detective.notes import Event, Notes, Position
from games.cluedo.detective.problems import bad
from games.cluedo.detective.reading import read
from games.cluedo.names import card_name
from games.errors import quoted
from games.text import Catalog, Message

WORDS = Catalog(__file__, "words")
say = WORDS.message

Names = Mapping[str, str | Message] | Sequence[str | Message] | None  # by name in the position, or by seat


def describe_event(position: Position, index: int, *, names: Names = None, skin: str = "uk") -> Message:
    """One event as a sentence that begins with its turn. The observer is called "you"."""
    notes = read(position)
    if not isinstance(index, int) or not 0 <= index < len(notes.events):
        raise bad("no_event", index=quoted(index), count=len(notes.events))
    return Words(notes, names, skin).event(notes.events[index])


def joined(key: str, parts: Sequence[Any], last: str | None = None) -> Any:
    """Parts joined by a catalog's entry; by the entry `last`, if given, before the last of them."""
    whole = parts[0]
    for number, part in enumerate(parts[1:], 2):
        whole = say(f"join.{last if last and number == len(parts) else key}", first=whole, second=part)
    return whole


@dataclass(frozen=True)
class Words:
    notes: Notes
    names: Names
    skin: str

    def card(self, card: str) -> Message:
        return say("card", name=card_name(card, self.skin))

    def cards(self, cards: Iterable[str]) -> tuple[Message, ...]:
        return tuple(map(self.card, cards))

    def name(self, seat: int) -> str | Message:
        player = self.notes.players[seat]
        if isinstance(self.names, Mapping):
            return self.names.get(player, player)
        return self.names[seat] if self.names and seat < len(self.names) else player

    def about(self, key: str, holder: int, /, **values: object) -> Message:
        """The entry `key`, in its form for this holder: you, another player, or a place."""
        if holder >= self.notes.envelope:
            return say(f"{key}.{self.notes.holders[holder]}", **values)
        form = "you" if holder == self.notes.me else "player"
        return say(f"{key}.{form}", name=self.name(holder), **values)

    def where(self, holder: int) -> Message:
        """A name that is a message may have its own phrase, `KEY_hand`, since Russian names decline."""
        rival = holder < self.notes.envelope and holder != self.notes.me
        name = self.name(holder) if rival else None
        if isinstance(name, Message) and f"{name.key}_hand" in name.catalog["en"]:
            return name.catalog.message(f"{name.key}_hand")
        return self.about("where", holder)

    def event(self, event: Event, *, passes: bool = True, showing: bool = True) -> Message:
        """A question may leave out who passed, or who showed, where that is beside the point."""
        cards = self.cards(event.cards)
        if event.card is not None and event.type != "question":
            card = self.card(event.card)
            if event.holder is None:
                parts = [say("nobody_has", card=card)]
            else:
                parts = [say(event.type, card=card, where=self.where(event.holder))]
        elif event.by is None:
            parts = [say(f"{event.type}.someone", cards=cards)]
        else:
            parts = [self.about(event.type, event.by, cards=cards)]
        if passes and event.passed:
            parts.append(say("passed", who=tuple(self.about("who", seat) for seat in event.passed)))
        if showing and event.type == "question":
            parts.append(self._answer(event))
        return say("turn", turn=str(event.turn), what=joined("clauses", parts))

    def _answer(self, event: Event) -> Message:
        if event.holder is None:
            return say("no_answer")
        if event.card is None:
            return self.about("showed_one", event.holder)
        return self.about("showed", event.holder, card=self.card(event.card))
