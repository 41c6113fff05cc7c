"""Games in play. Each move is appended as a row; the current state is kept in a cache."""

from __future__ import annotations

import json
import secrets
import threading
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from cachetools import TTLCache
from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from chalkboard.store.database import Database, Stale
from chalkboard.store.schema import moves, next_serial, tables
from games import record
from games.core import AnyGame, Move, Step

CACHED_GAMES, CACHED_SECONDS = 500, 120  # since it was last drawn, so that finished games give way
SHARED_LINK = "shared"  # no URL has this query, so a shared game never opens as one learner's own

_LATEST = (
    select(tables)
    .filter_by(learner_id=bindparam("learner"), game=bindparam("game"), link=bindparam("link"))
    .order_by(tables.c.serial.desc(), tables.c.id)
    .limit(1)
)
_TO_THE_FRONT = update(tables).values(serial=next_serial(tables))
_UNCHANGED = _TO_THE_FRONT.filter_by(id=bindparam("table"), version=bindparam("seen"))
_ENTRIES = (
    select(moves.c.entry)
    .where(moves.c.table_id == bindparam("table"), moves.c.ply >= bindparam("start"))
    .order_by(moves.c.ply)
)
_APPEND = insert(moves)


@dataclass(frozen=True)
class Seat:
    name: str = ""  # empty for the seat's usual name, in the reader's language
    bot: str | None = None


@dataclass(frozen=True)
class Table:
    id: str
    version: int  # rises with every change to the game, undoing included
    game: AnyGame
    seats: tuple[Seat, ...]
    notes: dict[str, Any]  # what the players keep beside the game, such as a notepad


@dataclass(frozen=True)
class Listing:
    """An unfinished game, without replaying it."""

    id: str
    link: str
    players: int
    ply: int
    updated: float

    @classmethod
    def of(cls, row: Row[Any]) -> Listing:
        return cls(row.id, row.link, len(row.seats), row.ply, min(row.updated, time.time()))


class Tables:
    """A table belongs to a learner and a `link`, the query of the URL that opens it, such as "seed=7"."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache = TTLCache[str, tuple[int, AnyGame]](CACHED_GAMES, CACHED_SECONDS)
        self._lock = threading.Lock()

    def latest(self, learner_id: str, game: str, link: str) -> Table | None:
        """The game last played at this link. Raises BadRecord, and keeps it, if it cannot be replayed."""
        with self._database.reading() as connection:
            row = connection.execute(_LATEST, {"learner": learner_id, "game": game, "link": link}).first()
            return self.read(connection, row) if row else None

    def read(self, connection: Connection, row: Row[Any]) -> Table:
        seats = tuple(Seat(**seat) for seat in row.seats)
        return Table(row.id, row.version, self._game(connection, row), seats, row.notes)

    def unfinished(self, learner_id: str, game: str, limit: int) -> list[Listing]:
        query = select(tables).filter_by(learner_id=learner_id, game=game, finished=False)
        query = query.where(tables.c.ply > 0, tables.c.link != SHARED_LINK)
        query = query.order_by(tables.c.serial.desc()).limit(limit)
        with self._database.reading() as connection:
            return [Listing.of(row) for row in connection.execute(query)]

    def create(
        self, learner_id: str, link: str, game: AnyGame, seats: tuple[Seat, ...], notes: dict[str, Any]
    ) -> Table:
        untouched = delete(tables).filter_by(learner_id=learner_id, game=game.NAME, link=link, ply=0)
        with self._database.writing() as connection:
            connection.execute(untouched)
            table = insert_table(connection, learner_id, link, game, seats, notes)
        return self._remember(table)

    def save(self, table: Table, game: AnyGame) -> Table:
        """Store `game`, which is the table's game with moves added or taken back.

        Raises Stale if the table has changed since it was read: of two moves at once, one stands.
        """
        saved = replace(table, version=table.version + 1, game=game)
        change = {"table": table.id, "seen": table.version, **_state(saved)}
        with self._database.writing() as connection:
            if not connection.execute(_UNCHANGED, change).rowcount:
                raise Stale
            if game.ply < table.game.ply:
                connection.execute(delete(moves).where(moves.c.table_id == table.id, moves.c.ply >= game.ply))
            _append(connection, saved, table.game.ply)
        return self._remember(saved)

    def save_notes(self, table: Table, seat: int | None, own: dict[str, Any]) -> Table:
        """Replace one seat's notes. Other seats may be writing theirs at the same time."""
        with self._database.writing() as connection:
            stored = connection.scalar(select(tables.c.notes).filter_by(id=table.id).with_for_update())
            notes = {**(stored or {}), str(seat): own}
            connection.execute(update(tables).filter_by(id=table.id).values(notes=notes))
        return replace(table, notes=notes)

    def bring_back(self, learner_id: str, table_id: str) -> str | None:
        """Make an earlier game the latest at its link, and return that link."""
        mine = tables.c.learner_id == learner_id, tables.c.id == table_id, tables.c.link != SHARED_LINK
        with self._database.writing() as connection:
            connection.execute(_TO_THE_FRONT.where(*mine).values(updated=time.time()))
            link: str | None = connection.scalar(select(tables.c.link).where(*mine))
        return link

    def _game(self, connection: Connection, row: Row[Any]) -> AnyGame:
        with self._lock:
            version, game = self._cache.get(row.id, (None, None))
        if version != row.version:
            game = _caught_up(connection, row, game) if game and row.link == SHARED_LINK else None
        game = game or record.replay(record.parse(row.header), _entries(connection, row, 0), row.result)
        return self._remember(Table(row.id, row.version, game, (), {})).game

    def _remember(self, table: Table) -> Table:
        with self._lock:
            self._cache[table.id] = (table.version, table.game)
        return table


def _entries(connection: Connection, row: Row[Any], start: int) -> list[Any]:
    stored = connection.scalars(_ENTRIES, {"table": row.id, "start": start})
    entries: list[Any] = record.parse(f'{{"moves":[{",".join(stored)}]}}')["moves"]
    return entries


def _caught_up(connection: Connection, row: Row[Any], game: AnyGame) -> AnyGame | None:
    """Nothing is undone at a shared table, so only the moves that another process has added need playing."""
    with suppress(ValueError, TypeError):  # the whole replay will say what is wrong
        added = _entries(connection, row, game.ply)
        game = game.replayed(Step(Move(seat, text), tuple(chance)) for seat, text, *chance in added)
    return game if (game.ply, record.result_digest(game)) == (row.ply, row.result) else None


def insert_table(
    connection: Connection,
    learner_id: str,
    link: str,
    game: AnyGame,
    seats: tuple[Seat, ...],
    notes: dict[str, Any],
) -> Table:
    table = Table(secrets.token_hex(16), 0, game, seats, notes)
    place = {"id": table.id, "learner_id": learner_id, "game": game.NAME, "link": link}
    fixed = {"header": json.dumps(record.header(game)), "seats": [asdict(seat) for seat in seats]}
    row = {**place, **fixed, **_state(table)}
    connection.execute(insert(tables).values(**row, notes=notes, serial=next_serial(tables)))
    _append(connection, table, 0)
    return table


def _state(table: Table) -> dict[str, Any]:
    return {
        "version": table.version,
        "ply": table.game.ply,
        "result": record.result_digest(table.game),
        "finished": table.game.to_move is None,
        "updated": time.time(),
    }


def _append(connection: Connection, table: Table, start: int) -> None:
    rows = [
        {"table_id": table.id, "ply": ply, "entry": json.dumps(record.entry(step), separators=(",", ":"))}
        for ply, step in enumerate(table.game.history[start:], start)
    ]
    if rows:
        connection.execute(_APPEND, rows)
