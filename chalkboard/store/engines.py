"""All that differs between SQLite and PostgreSQL: how to connect, how to begin, and what a failure means."""

from __future__ import annotations

import sys
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeout

CONNECTIONS = 10  # for one process. Python draws one page at a time, so more would only wait
JOURNAL = "MEMORY" if sys.platform == "emscripten" else "WAL"  # a browser keeps the one file, and no log
OVERTAKEN = "overtaken"  # not a failure: someone else's change got in the way of this one


@dataclass(frozen=True)
class Beginnings:
    """The drivers are told to begin no transaction by themselves, so a lone query needs none."""

    read: str  # every query in it sees the database as it was at one moment
    write: str
    migrate: tuple[str, ...]  # one process at a time gets past these


SQLITE = Beginnings("BEGIN", "BEGIN IMMEDIATE", ())
POSTGRESQL = Beginnings(
    "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    "BEGIN ISOLATION LEVEL READ COMMITTED",
    ("SET LOCAL lock_timeout = '10min'", f"SELECT pg_advisory_xact_lock({int.from_bytes(b'chalk')})"),
)

# Each database's own names for what went wrong, and our key for each.
_CAUSES = {
    "SQLITE_READONLY": "read_only",
    "SQLITE_PERM": "read_only",
    "SQLITE_CANTOPEN": "cannot_open",
    "SQLITE_FULL": "full",
    "SQLITE_BUSY": "locked",
    "SQLITE_LOCKED": "locked",
    "SQLITE_NOTADB": "damaged",
    "SQLITE_CORRUPT": "damaged",
    "SQLITE_IOERR": "disk",
    **dict.fromkeys(("SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC"), "full"),
    # Locks and shared memory are what a network folder lacks.
    **{
        f"SQLITE_IOERR_{what}": "network_folder"
        for what in ("LOCK", "RDLOCK", "SHMLOCK", "SHMOPEN", "SHMMAP")
    },
    "SQLITE_PROTOCOL": "network_folder",
    "22001": "too_long",
    "25006": "read_only",
    "3F000": "forbidden",
    "40001": OVERTAKEN,
    "40P01": OVERTAKEN,
    "42501": "forbidden",
    "53100": "full",
    "55P03": "locked",
    "XX001": "damaged",
    "XX002": "damaged",
}
# A connection that PostgreSQL refuses comes with words and no code.
_REFUSALS = {
    "password": "login",
    "authentication failed": "login",
    'role "': "login",
    "does not exist": "missing",
    "too many": "busy",
    "connection slots": "busy",
}


def sqlite(address: URL, lock_seconds: int) -> Engine:
    """The connection used last is used first, since it has its statements and pages at hand."""
    engine = create_engine(address, pool_size=CONNECTIONS, max_overflow=0, pool_use_lifo=True)

    @event.listens_for(engine, "connect")
    def tune(connection: Any, _record: object) -> None:
        connection.isolation_level = None
        connection.execute(f"PRAGMA busy_timeout={lock_seconds * 1000}")
        _set_journal(connection, time.monotonic() + lock_seconds)
        for pragma in (
            "synchronous=FULL",
            "cache_size=-512",  # kB. Any other connection's write empties it
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _set_journal(connection: Any, deadline: float) -> None:
    """On a new file, SQLite gives up at once if another process is doing the same."""
    while True:
        try:
            connection.execute(f"PRAGMA journal_mode={JOURNAL}")
        except connection.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return


def postgresql(address: URL, lock_seconds: int) -> Engine:
    """A connection is tried as it leaves the pool, so that a restart of the database costs no action."""
    usual = {
        "application_name": "chalk-and-chance",
        "client_encoding": "utf8",
        "connect_timeout": "5",
        "keepalives_idle": "30",
        "tcp_user_timeout": "15000",
    }
    address = address.set(drivername="postgresql+psycopg", query={**usual, **address.query})
    engine = create_engine(
        address, pool_size=CONNECTIONS, max_overflow=0, pool_pre_ping=True, pool_timeout=10
    )

    @event.listens_for(engine, "connect")
    def tune(connection: Any, _record: object) -> None:
        connection.autocommit = True
        connection.execute(f"SET lock_timeout = {max(1, lock_seconds * 1000)}")
        connection.execute("SET idle_in_transaction_session_timeout = '60s'")  # a frozen process lets go

    return engine


def cause_of(error: SQLAlchemyError) -> str:
    if not isinstance(error, DBAPIError):
        return "busy" if isinstance(error, PoolTimeout) else "unreachable"
    if code := getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None):
        return _CAUSES.get(code) or _CAUSES.get("_".join(code.split("_")[:2]), "unreachable")
    return next((cause for words, cause in _REFUSALS.items() if words in str(error.orig)), "unreachable")
