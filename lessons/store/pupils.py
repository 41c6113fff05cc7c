"""Pupils. Joining makes a new learner, so nobody inherits another's answers or shows a teacher their own."""

from __future__ import annotations

import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from lessons.store.classes import Class, touch
from lessons.store.database import Database
from lessons.store.learners import enrol, hashed, new_code, point
from lessons.store.schema import classes, devices, learners, pupils, sharers

RETURN_CODE_LENGTH = 8
RETURN_MINUTES = 15

_PUPIL = (pupils.c.learner_id, pupils.c.name.label("pupil"), pupils.c.table_id)
_PLACE = select(classes, *_PUPIL).join(pupils).where(pupils.c.learner_id == bindparam("learner"))
_IN_CLASS = select(*_PUPIL).filter_by(class_id=bindparam("id")).order_by(pupils.c.joined, pupils.c.learner_id)
_SHARING = (
    select(*_PUPIL)
    .join(sharers, sharers.c.learner_id == pupils.c.learner_id)
    .where(sharers.c.token_hash == bindparam("token"))
    .order_by(pupils.c.joined)
)


@dataclass(frozen=True)
class Pupil:
    id: str  # the learner's
    name: str
    table_id: str | None  # where the teacher has seated them

    @classmethod
    def of(cls, row: Any) -> Pupil:
        return cls(row.learner_id, row.pupil, row.table_id)


class Pupils:
    def __init__(self, database: Database) -> None:
        self._database = database

    def place_of(self, learner_id: str) -> tuple[Class, Pupil] | None:
        rows = self._database.rows(_PLACE, learner=learner_id)
        return (Class.of(rows[0]), Pupil.of(rows[0])) if rows else None

    def in_class(self, class_id: str) -> list[Pupil]:
        return [Pupil.of(row) for row in self._database.rows(_IN_CLASS, id=class_id)]

    def sharing(self, device: str) -> list[Pupil]:
        """The pupils who take turns at this browser."""
        return [Pupil.of(row) for row in self._database.rows(_SHARING, token=hashed(device))]

    def join(self, device: str, class_id: str, name: str, settings: dict[str, Any]) -> None:
        """Raises Stale if the class already has that name."""
        with self._database.writing() as connection:
            pupil = {"learner_id": enrol(connection, settings), "class_id": class_id, "joined": time.time()}
            connection.execute(insert(pupils).values(**pupil, name=name, name_key=name.casefold()))
            connection.execute(update(classes).filter_by(id=class_id).values(used=time.time()))
            _sit(connection, device, pupil)

    def switch(self, device: str, learner_id: str) -> None:
        with self._database.writing() as connection:
            allowed = select(sharers).filter_by(token_hash=hashed(device), learner_id=learner_id)
            if connection.execute(allowed).first():
                point(connection, device, learner_id)

    def leave(self, device: str) -> None:
        """Sign every pupil out of this browser. They stay in the class, with their work."""
        everyone = select(pupils.c.learner_id)
        with self._database.writing() as connection:
            for table in (sharers, devices):
                here = delete(table).filter_by(token_hash=hashed(device))
                connection.execute(here.where(table.c.learner_id.in_(everyone)))

    def rename(self, class_id: str, learner_id: str, name: str) -> None:
        """Raises Stale if the class already has that name."""
        with self._database.writing() as connection:
            pupil = update(pupils).filter_by(class_id=class_id, learner_id=learner_id)
            connection.execute(pupil.values(name=name, name_key=name.casefold()))
            touch(connection, class_id)

    def remove(self, class_id: str, learner_id: str) -> None:
        member = select(pupils.c.learner_id).filter_by(class_id=class_id, learner_id=learner_id)
        with self._database.writing() as connection:
            connection.execute(delete(learners).where(learners.c.id.in_(member)))
            touch(connection, class_id)

    def send(self, class_id: str, seating: dict[str, str | None]) -> None:
        """Send each of these pupils to a table, or call them back from one."""
        with self._database.writing() as connection:
            for learner_id, table_id in seating.items():
                pupil = update(pupils).filter_by(class_id=class_id, learner_id=learner_id)
                connection.execute(pupil.values(table_id=table_id))
            touch(connection, class_id)

    def offer_return(self, class_id: str, learner_id: str) -> str:
        """A code that gives the pupil their place back on any device, once, for a short while."""
        code = new_code(RETURN_CODE_LENGTH)
        with self._database.writing() as connection:
            pupil = update(pupils).filter_by(class_id=class_id, learner_id=learner_id)
            connection.execute(pupil.values(return_code=code, return_until=time.time() + RETURN_MINUTES * 60))
        return code

    def come_back(self, device: str, code: str) -> bool:
        offered = update(pupils).filter_by(return_code=code).where(pupils.c.return_until > time.time())
        spent = offered.values(return_code=None).returning(pupils.c.learner_id, pupils.c.class_id)
        with self._database.writing() as connection:
            if row := connection.execute(spent).first():
                _sit(connection, device, row._asdict())
        return row is not None


def _sit(connection: Connection, device: str, pupil: dict[str, Any]) -> None:
    """Keep the browser's own learner and this pupil's classmates; drop the pupils of any other class."""
    token = hashed(device)
    present = set(connection.scalars(select(devices.c.learner_id).filter_by(token_hash=token)))
    listed = set(connection.scalars(select(sharers.c.learner_id).filter_by(token_hash=token)))
    for learner_id in (present | {pupil["learner_id"]}) - listed:
        connection.execute(insert(sharers).values(token_hash=token, learner_id=learner_id))
    strangers = select(pupils.c.learner_id).where(pupils.c.class_id != pupil["class_id"])
    connection.execute(delete(sharers).filter_by(token_hash=token).where(sharers.c.learner_id.in_(strangers)))
    point(connection, device, pupil["learner_id"])
