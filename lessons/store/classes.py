"""Classes: the code that pupils type, the teacher's key, and what the teacher has decided."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, insert, select, update

from lessons.store.database import Database, Stale
from lessons.store.learners import hashed, new_code
from lessons.store.schema import classes, learners, pupils, shared, tables, teachers

JOIN_CODE_LENGTH = 6
KEPT_DAYS = 90  # after a class was last used
SWEEP_SECONDS = 3600

_TAUGHT = (
    select(classes).join(teachers).filter_by(token_hash=bindparam("token")).order_by(classes.c.used.desc())
)


@dataclass(frozen=True)
class Plan:
    """What the class is doing. A new field needs a default, so that stored plans still open."""

    path: str = ""  # the page that everyone is sent to
    params: dict[str, str] = field(default_factory=dict)
    summons: int = 0  # rises each time that they are sent
    step: str = ""  # the step on the projector
    hold: bool = False  # whether pupils are kept to that step
    paused: bool = False
    locked: bool = False
    helps: bool = True  # the odds and the detective
    revealed: dict[str, int] = field(default_factory=dict)  # by "LESSON.STEP.PART"
    tallies: dict[str, list[list[int]]] = field(default_factory=dict)  # typed in by the teacher


@dataclass(frozen=True)
class Class:
    id: str
    code: str
    key: str
    name: str
    plan: Plan
    version: int

    @classmethod
    def of(cls, row: Row[Any]) -> Class:
        return cls(row.id, row.code, row.key, row.name, Plan(**row.plan), row.version)


class Classes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._next_sweep = 0.0

    def create(self, device: str, name: str) -> Class:
        made = Class(
            secrets.token_hex(16), new_code(JOIN_CODE_LENGTH), secrets.token_hex(16), name, Plan(), 0
        )
        with self._database.writing() as connection:
            connection.execute(insert(classes).values(**asdict(made), used=time.time()))
            connection.execute(insert(teachers).values(token_hash=hashed(device), class_id=made.id))
        return made

    def with_code(self, code: str) -> Class | None:
        return next(iter(self._found(classes.c.code == code)), None)

    def taught_at(self, device: str) -> list[Class]:
        """The classes whose private link this browser has opened, the latest first."""
        return [Class.of(row) for row in self._database.rows(_TAUGHT, token=hashed(device))]

    def open_with_key(self, device: str, key: str) -> Class | None:
        """Make this browser a teacher's, for the class with that key."""
        found = next(iter(self._found(classes.c.key == key)), None)
        if found:
            with suppress(Stale), self._database.writing() as connection:  # stale: another tab was quicker
                row = {"token_hash": hashed(device), "class_id": found.id}
                connection.execute(delete(teachers).filter_by(**row))
                connection.execute(insert(teachers).values(**row))
                touch(connection, found.id)
        return found

    def forget(self, device: str, class_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(teachers).filter_by(token_hash=hashed(device), class_id=class_id))

    def change(self, class_id: str, edit: Callable[[Plan], Plan]) -> None:
        with self._database.writing() as connection:
            stored = connection.scalar(select(classes.c.plan).filter_by(id=class_id).with_for_update())
            if stored is not None:
                touch(connection, class_id, plan=asdict(edit(Plan(**stored))))

    def delete(self, class_id: str) -> None:
        self._delete(classes.c.id == class_id)

    def expire(self, now: float) -> None:
        """Delete classes that nobody has used for KEPT_DAYS. It looks at most once an hour."""
        if now >= self._next_sweep:
            self._next_sweep = now + SWEEP_SECONDS
            if self._found(old := classes.c.used < now - KEPT_DAYS * 86_400):
                with suppress(Stale):  # another process is at it too
                    self._delete(old)

    def _delete(self, which: ColumnElement[bool]) -> None:
        """A pupil exists only within a class, so all their work goes with it."""
        doomed = select(classes.c.id).where(which)
        with self._database.writing() as connection:
            members = select(pupils.c.learner_id).where(pupils.c.class_id.in_(doomed))
            connection.execute(delete(learners).where(learners.c.id.in_(members)))
            played = select(shared.c.table_id).where(shared.c.class_id.in_(doomed))
            connection.execute(delete(tables).where(tables.c.id.in_(played)))
            connection.execute(delete(classes).where(which))

    def _found(self, which: ColumnElement[bool]) -> list[Class]:
        return [Class.of(row) for row in self._database.rows(select(classes).where(which))]


def touch(connection: Connection, class_id: str, **values: Any) -> None:
    """Note a change that the class's browsers should hear of."""
    changed = update(classes).filter_by(id=class_id)
    connection.execute(changed.values(version=classes.c.version + 1, used=time.time(), **values))
