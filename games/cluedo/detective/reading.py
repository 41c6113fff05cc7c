"""Check a position, given as plain data, and turn it into Notes. docs/engine.md has the format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Integral
from typing import Any

from games.cluedo.cards import CAST
from games.cluedo.detective.notes import PLACES, Event, Notes, Position
from games.cluedo.detective.problems import BadPosition, bad
from games.errors import quoted

MAX_CARDS = 36
MAX_PLAYERS = 8
MAX_EVENTS = 5_000  # the longest game has 2,000 turns, each with a question and a look at a side card
MAX_TURN = 1_000_000
KINDS = ("suspects", "weapons", "rooms")


def read(position: Position) -> Notes:
    notes = _set_up(_mapping("position", position))
    events = []
    for index, entry in enumerate(_list("events", _optional(position, "events", ()), MAX_EVENTS)):
        try:
            events.append(_event(notes, entry, index))
        except BadPosition as problem:
            raise bad("in_event", number=index + 1, why=problem.reason) from None
    return replace(notes, events=tuple(events))


def _set_up(position: Position) -> Notes:
    kinds = _cast(_optional(position, "cast", CAST))
    cards = [card for kind in kinds for card in kind]
    players = _names("players", _required(position, "players"), MAX_PLAYERS)
    if not players:
        raise bad("empty", field="players")
    me = None if position.get("me") is None else _seat(players, position["me"])
    hand = _cards("hand", _optional(position, "hand", ()), cards)
    face_up = _cards("face_up", _optional(position, "face_up", ()), cards)
    side = _whole("side_cards", _optional(position, "side_cards", 0), MAX_CARDS)
    sizes = (*_hand_sizes(players, _required(position, "hand_sizes")), len(kinds), side, len(face_up))
    if me is None and hand:
        raise bad("onlooker_hand")
    if me is not None and len(hand) != sizes[me]:
        raise bad("hand_size", listed=len(hand), size=sizes[me])
    for card in hand:
        if card in face_up:
            raise bad("hand_and_table", card=quoted(card))
    if sum(sizes) != len(cards):
        hands = sum(sizes[: len(players)])
        raise bad("total", hands=hands, side=side, face_up=len(face_up), total=sum(sizes), deck=len(cards))
    return Notes(kinds, players, me, sizes, hand, face_up, ())


def _cast(value: object) -> tuple[tuple[str, ...], ...]:
    cast = _mapping("cast", value)
    kinds = tuple(_names(kind, _required(cast, kind), MAX_CARDS) for kind in KINDS)
    for field, kind in zip(KINDS, kinds, strict=True):
        if not kind:
            raise bad("empty", field=field)
    _names("cast", [card for kind in kinds for card in kind], MAX_CARDS)
    return kinds


def _hand_sizes(players: tuple[str, ...], value: object) -> list[int]:
    sizes = _mapping("hand_sizes", value)
    for name in sizes:
        _seat(players, name)
    for name in players:
        if name not in sizes:
            raise bad("no_size", name=quoted(name))
    return [_whole("hand_sizes", sizes[name], MAX_CARDS) for name in players]


def _event(notes: Notes, value: object, index: int) -> Event:
    entry = _mapping("events", value)
    turn = _whole("turn", entry["turn"], MAX_TURN) if entry.get("turn") is not None else index + 1
    match _required(entry, "type"):
        case "question":
            return _question(notes, entry, turn)
        case "accusation":
            cards, by = _triple(notes, entry), _someone(notes, entry.get("by"))
            return Event("accusation", turn, cards, by)
        case "peek":
            card, side = _card(notes.cards, _required(entry, "card")), notes.envelope + PLACES.index("side")
            return Event("peek", turn, holder=side, card=card)
        case "reveal":
            card = _card(notes.cards, _required(entry, "card"))
            holder = _someone(notes, _required(entry, "holder"))
            return Event("reveal", turn, holder=holder, card=card)
        case other:
            raise bad("event_type", type=quoted(other))


def _question(notes: Notes, entry: Position, turn: int) -> Event:
    cards = _triple(notes, entry)
    by, shower = _someone(notes, entry.get("by")), _someone(notes, entry.get("shown_by"))
    passers = _list("passed", _optional(entry, "passed", ()), MAX_PLAYERS)
    passed = tuple(dict.fromkeys(_seat(notes.players, name) for name in passers))
    card = None if entry.get("card") is None else _card(notes.cards, entry["card"])
    if by is not None and by in (shower, *passed):
        raise bad("own_question", name=quoted(notes.players[by]))
    if card is not None and shower is None:
        raise bad("nobody_showed", card=quoted(card))
    if card is not None and card not in cards:
        raise bad("not_asked", card=quoted(card))
    return Event("question", turn, cards, by, passed, shower, card)


def _triple(notes: Notes, entry: Position) -> tuple[str, ...]:
    named = _list("cards", _required(entry, "cards"), MAX_CARDS)
    cards = sorted([_card(notes.cards, card) for card in named], key=notes.cards.index)
    if len(cards) != len(KINDS) or not all(map(tuple.__contains__, notes.kinds, cards)):
        raise bad("one_of_each")
    return tuple(cards)


def _someone(notes: Notes, name: object) -> int | None:
    return None if name is None else _seat(notes.players, name)


def _seat(players: tuple[str, ...], name: object) -> int:
    if not isinstance(name, str) or name not in players:
        raise bad("no_player", name=quoted(name), players=[quoted(player) for player in players])
    return players.index(name)


def _card(deck: Sequence[str], card: object) -> str:
    if not isinstance(card, str) or card not in deck:
        raise bad("no_card", card=quoted(card))
    return card


def _cards(field: str, value: object, deck: Sequence[str]) -> tuple[str, ...]:
    return tuple(_card(deck, card) for card in _names(field, value, MAX_CARDS))


def _names(field: str, value: object, limit: int) -> tuple[str, ...]:
    names = _list(field, value, limit)
    for index, name in enumerate(names):
        if not isinstance(name, str) or not name:
            raise bad("not_a_name", field=field, value=quoted(name))
        if name in names[:index]:
            raise bad("twice", field=field, value=quoted(name))
    return tuple(names)


def _list(field: str, value: object, limit: int) -> Sequence[Any]:
    if not isinstance(value, (list, tuple)):
        raise bad("not_a_list", field=field, value=quoted(value))
    if len(value) > limit:
        raise bad("too_many", field=field, count=len(value), limit=limit)
    return value


def _mapping(field: str, value: object) -> Position:
    if not isinstance(value, Mapping):
        raise bad("not_a_mapping", field=field, value=quoted(value))
    return value


def _whole(field: str, value: object, limit: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not 0 <= int(value) <= limit:
        raise bad("not_whole", field=field, value=quoted(value), limit=limit)
    return int(value)


def _required(entry: Position, field: str) -> object:
    if field not in entry:
        raise bad("missing", field=field)
    return entry[field]


def _optional(entry: Position, field: str, default: object) -> object:
    return default if entry.get(field) is None else entry[field]
