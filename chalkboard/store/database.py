"""Opening, migrating and using the database, with every failure put into plain words."""

from __future__ import annotations

import errno
import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from itertools import zip_longest
from pathlib import Path
from typing import Any

import platformdirs
from sqlalchemy import URL, Connection, Executable, false, inspect, make_url, text, update
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from chalkboard.store import engines, receipts, schema
from games.errors import Problem
from games.text import Catalog

TEXT = Catalog(__file__, "store")
MIGRATIONS = Path(__file__).parent / "migrations"  # revision N is in versions/vN_*.py
LOCK_SECONDS = 5
KEYS_AT_ONCE = 64


class StoreError(Problem):
    """The database cannot be used just now. The change that was asked for was not made."""

    place: str | None = None  # for whoever runs the course; pages do not show it
    may_pass = True  # whether the same change could be made later


class Stale(Exception):
    """Someone else made the same change first."""


def configured_url() -> str:
    default = platformdirs.user_data_path("chalk-and-chance", appauthor=False) / "course.sqlite3"
    return (
        os.environ.get("CHALK_DATABASE_URL") or URL.create("sqlite", database=str(default)).render_as_string()
    )


_kept: ContextVar[dict[Database, Connection] | None] = ContextVar("kept", default=None)


@contextmanager
def one_connection() -> Iterator[None]:
    """Within this block a connection is used again. Taking one from the pool costs more than most queries."""
    kept: dict[Database, Connection] = {}
    token = _kept.set(kept)
    try:
        yield
    finally:
        _kept.reset(token)
        for connection in kept.values():
            with suppress(SQLAlchemyError):  # its work is committed, and the pool replaces it
                connection.close()


class Database:
    def __init__(self, url: str) -> None:
        self._writer: threading.Lock | None = None
        try:
            self._connect(make_url(url.strip()))
        except StoreError:
            raise
        except (ArgumentError, ValueError):
            raise StoreError(TEXT.message("bad_url")) from None
        except ImportError:
            raise StoreError(TEXT.message("no_driver")) from None
        with self._transaction(self._begin.write, *self._begin.migrate) as connection:
            self._migrate(connection)
            connection.execute(update(schema.learners).where(false()).values(created=0))  # may we write?

    def rows(self, query: Executable, **values: Any) -> Sequence[Any]:
        """One query by itself. One that is built once, with `bindparam`, costs a third as much."""
        with self._transaction() as connection:
            return connection.execute(query, values).all()

    def rows_among(self, query: Executable, keys: Iterable[str]) -> list[Any]:
        """For a query with a list of `keys`. They go in even batches: each length is another statement."""
        batches = zip_longest(*[iter(keys)] * KEYS_AT_ONCE, fillvalue="")
        with self._transaction() as connection:
            return [row for some in batches for row in connection.execute(query, {"keys": some})]

    def reading(self) -> AbstractContextManager[Connection]:
        """For several queries that must agree with each other."""
        return self._transaction(self._begin.read)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on disk, whole, when the block ends, or else not at all."""
        # SQLite's own writers wait by sleeping, longer each time. Our threads queue here instead.
        if self._writer and not self._writer.acquire(timeout=LOCK_SECONDS + 1):
            raise self._failure("locked")
        try:
            with self._transaction(self._begin.write) as connection:
                receipts.sign(connection)
                yield connection
            receipts.signed()
        finally:
            if self._writer:
                self._writer.release()

    def taken(self, outbox: str) -> int:
        """The number of the last action from this outbox that is stored; 0 if there is none."""
        return next((row.taken for row in self.rows(receipts.TAKEN, name=outbox)), 0)

    def close(self) -> None:
        self._engine.dispose()

    def _connect(self, address: URL) -> None:
        match address.get_backend_name():
            case "sqlite" if address.database not in (None, "", ":memory:"):
                self.place = str(address.database)
                if self.place.startswith("~") and not Path(self.place).exists():  # what is stored there stays
                    self.place = os.path.expanduser(self.place)  # noqa: PTH111 (Path's raises for no such user)
                self._begin, self._writer = engines.SQLITE, threading.Lock()
                self._engine = engines.sqlite(address.set(database=self.place), LOCK_SECONDS)
                self._make_folder()
            case "postgresql" | "postgres":
                self.place, self._begin = address.set(query={}).render_as_string(), engines.POSTGRESQL
                self._engine = engines.postgresql(address, LOCK_SECONDS)
            case _:
                raise StoreError(TEXT.message("bad_url"))

    @contextmanager
    def _transaction(self, *beginning: str) -> Iterator[Connection]:
        kept = _kept.get()
        try:
            connection = (kept and kept.pop(self, None)) or self._engine.connect()
            try:
                for statement in beginning:
                    connection.exec_driver_sql(statement)
                yield connection
                if beginning:
                    connection.commit()
            except BaseException:
                connection.close()  # which undoes whatever is not committed
                raise
            if kept is None or kept.setdefault(self, connection) is not connection:
                connection.close()
        except SQLAlchemyError as error:
            if isinstance(error, IntegrityError) or (cause := engines.cause_of(error)) == engines.OVERTAKEN:
                raise Stale from error
            raise self._failure(cause) from error

    def _make_folder(self) -> None:
        try:
            if not self.place.startswith("file:"):
                Path(self.place).parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._failure("full" if error.errno == errno.ENOSPC else "cannot_open") from error

    def _migrate(self, connection: Connection) -> None:
        stored = []
        if inspect(connection).has_table("alembic_version"):
            stored = list(connection.scalars(text("SELECT version_num FROM alembic_version")))
        known = [path.name[1:].partition("_")[0] for path in MIGRATIONS.glob("versions/v*_*.py")]
        if not set(known).issuperset(stored):
            raise self._failure("newer")
        if stored != [max(known, key=int)]:
            from alembic import command, config  # slow to import, and seldom needed

            settings = config.Config(attributes={"connection": connection})
            settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(settings, "head")

    def _failure(self, cause: str) -> StoreError:
        error = StoreError(TEXT.message("failure", cause=TEXT.message(f"cause.{cause}")))
        error.place, error.may_pass = self.place, cause != "too_long"
        return error
