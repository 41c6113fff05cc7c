"""Saved games, as JSON. docs/formats.md describes the format.

A seed and the moves are not enough to keep a game for ever, so a record also holds the rules'
revision, every option, each outcome of chance and a digest of the result.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from games.core import MAX_MOVES, MAX_SIZE, AnyGame, Move, Step
from games.errors import ERRORS, BadRecord, Problem, quoted

VERSION = 1
MAX_BYTES = MAX_SIZE + 200_000  # with room for the options, a chosen start and a table's notes
# A game is a folder here, whose game.py has a class State.
GAMES = tuple(sorted(path.parent.name for path in Path(__file__).parent.glob("*/game.py")))

_HEADER = {"version": int, "game": str, "revision": int, "options": dict, "seed": int, "chance": list}
_FIELDS = (*_HEADER, "start", "moves", "result")


def dumps(game: AnyGame) -> str:
    """The game's record. It gives away every hand."""
    return json.dumps(to_record(game), separators=(",", ":"))


def loads(text: str | bytes) -> AnyGame:
    """The game that a record holds, or BadRecord saying what is wrong with it."""
    return from_record(parse(text))


def to_record(game: AnyGame) -> dict[str, Any]:
    record = {**header(game), "moves": [entry(step) for step in game.history], "result": result_digest(game)}
    return {**record, "checksum": _digest(record)}


def parse(text: str | bytes) -> dict[str, Any]:
    """A record's JSON. Bytes may be UTF-8, UTF-16 or UTF-32, as editors save them."""
    if not isinstance(text, str | bytes | bytearray):
        raise _bad("not_json")
    if len(text) > MAX_BYTES:
        raise _bad("too_large", limit=MAX_BYTES // 10**6)
    try:
        record = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError):
        raise _bad("not_json") from None
    if not isinstance(record, dict):
        raise _bad("not_a_record")
    return record


def from_record(record: Mapping[str, Any]) -> AnyGame:
    _state_class(record)  # a newer record may be laid out differently, so say "newer" before "damaged"
    try:
        intact = record["checksum"] == _digest({field: record[field] for field in _FIELDS})
    except (KeyError, RecursionError):
        intact = False
    if not intact or not isinstance(record["moves"], list):
        raise _bad("damaged")
    if len(record["moves"]) > MAX_MOVES:
        raise _bad("too_long", limit=MAX_MOVES)
    return replay(record, record["moves"], record["result"])


def header(game: AnyGame) -> dict[str, Any]:
    """The part of a record that no move changes."""
    return {
        "version": VERSION,
        "game": game.NAME,
        "revision": game.revision,
        "options": game.options.to_dict(),
        "seed": game.seed,
        "start": None if game.start is None else json.loads(game.start),
        "chance": list(game.start_chance),
    }


def entry(step: Step) -> list[Any]:
    """One move of a record: its seat, its text, then its outcomes of chance."""
    return [step.move.seat, step.move.text, *step.chance]


def result_digest(game: AnyGame) -> str:
    return _digest(game.result())


def replay(head: Mapping[str, Any], entries: Sequence[Any], result: str) -> AnyGame:
    """Play a header's game through its entries, and make sure that it ends where it did."""
    state = _state_class(head)
    if not isinstance(head.get("start"), dict | None):
        raise _bad("damaged")
    try:
        first = state.begin(
            head["options"],
            head["seed"],
            head.get("start"),
            revision=head["revision"],
            recorded=head["chance"],
        )
        if list(first.start_chance) != head["chance"]:
            raise _bad("chance")
        game = first.replayed(_steps(entries))
    except BadRecord:
        raise
    except RecursionError:
        raise _bad("damaged") from None
    except Problem as problem:
        raise _bad("unplayable", why=problem.reason) from None
    if result_digest(game) != result:
        raise _bad("result")
    return game


def _state_class(head: Mapping[str, Any]) -> type[AnyGame]:
    if type(head.get("version")) is not int:
        raise _bad("not_a_record")
    if head["version"] > VERSION:
        raise _bad("newer")
    if "game" not in head:
        raise _bad("not_a_record")
    if any(type(head.get(field)) is not kind for field, kind in _HEADER.items()):
        raise _bad("damaged")
    if head["game"] not in GAMES:
        raise _bad("unknown_game", game=quoted(head["game"]))
    state: type[AnyGame] = import_module(f"games.{head['game']}.game").State
    if head["revision"] > state.REVISION:
        raise _bad("newer")
    if min(head["version"], head["revision"]) < 1:
        raise _bad("damaged")
    return state


def _steps(entries: Iterable[Any]) -> Iterable[Step]:
    for item in entries:
        match item:
            case [int(seat), str(text), *chance]:
                yield Step(Move(seat, text), tuple(chance))
            case _:
                raise _bad("damaged")


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).hexdigest()[:16]


def _bad(key: str, **values: object) -> BadRecord:
    return BadRecord(ERRORS.message(f"record.{key}", **values))
