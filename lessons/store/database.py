"""Opening, migrating and using the database, with every failure put into plain words."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, event, false, make_url, update
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, SQLAlchemyError

from games.errors import Problem
from games.text import Catalog
from lessons.store import schema

TEXT = Catalog(__file__, "store")
MIGRATIONS = Path(__file__).parent / "migrations"
LOCK_SECONDS = 5

# SQLite's own names for what went wrong, and our key for each.
_CAUSES = {
    "SQLITE_READONLY": "read_only",
    "SQLITE_PERM": "read_only",
    "SQLITE_CANTOPEN": "cannot_open",
    "SQLITE_FULL": "full",
    "SQLITE_BUSY": "locked",
    "SQLITE_LOCKED": "locked",
    "SQLITE_NOTADB": "damaged",
    "SQLITE_CORRUPT": "damaged",
}


class StoreError(Problem):
    """The database cannot be used just now. The change that was asked for was not made."""

    place: str | None = None  # for whoever runs the course; pages do not show it


class Stale(Exception):
    """Someone else made the same change first."""


def configured_url() -> str:
    default = platformdirs.user_data_path("chalk-and-chance", appauthor=False) / "course.sqlite3"
    return (
        os.environ.get("CHALK_DATABASE_URL") or URL.create("sqlite", database=str(default)).render_as_string()
    )


class Database:
    def __init__(self, url: str) -> None:
        try:
            address = make_url(url)
            self._engine = create_engine(address)
        except (ArgumentError, ValueError):
            raise StoreError(TEXT.message("bad_url")) from None
        except ImportError as error:
            raise StoreError(TEXT.message("no_driver", name=str(error.name))) from None
        self._sqlite = address.get_backend_name() == "sqlite"
        self.place = str(address.database) if self._sqlite else address.render_as_string(hide_password=True)
        if self._sqlite:
            self._prepare_file(address.database)
            event.listen(self._engine, "connect", _tune_sqlite)
        with self.writing() as connection:
            self._migrate(connection)
            connection.execute(update(schema.learners).where(false()).values(created=0))  # may we write?

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction that is on disk, whole, when the block ends, or else not at all."""
        return self._transaction("BEGIN IMMEDIATE")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, sqlite_begin: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                if self._sqlite:
                    connection.exec_driver_sql(sqlite_begin)
                yield connection
        except IntegrityError as error:
            raise Stale from error
        except SQLAlchemyError as error:
            name = getattr(error.orig, "sqlite_errorname", "") if isinstance(error, DBAPIError) else ""
            cause = _CAUSES.get("_".join(name.split("_")[:2]), "unreachable")
            raise self._failure(cause) from error

    def _prepare_file(self, name: str | None) -> None:
        if not name or name == ":memory:":
            raise StoreError(TEXT.message("bad_url"))
        try:
            if not name.startswith("file:"):
                Path(name).parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._failure("cannot_open") from error

    def _migrate(self, connection: Connection) -> None:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
            raise self._failure("newer")
        command.upgrade(config, "head")

    def _failure(self, cause: str) -> StoreError:
        error = StoreError(TEXT.message("failure", cause=TEXT.message(f"cause.{cause}")))
        error.place = self.place
        return error


def _tune_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # we begin transactions ourselves, so that migrations are atomic too
    for pragma in (
        f"busy_timeout={LOCK_SECONDS * 1000}",
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
        "secure_delete=ON",
    ):
        connection.execute(f"PRAGMA {pragma}")
