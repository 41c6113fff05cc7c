"""Pupils. Joining makes a new learner, so nobody inherits another's answers or shows a teacher their own."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from chalkboard.names import name_key
from chalkboard.store.classes import Class, touch
from chalkboard.store.database import Database
from chalkboard.store.erasing import erase
from chalkboard.store.learners import CODE_LENGTH, enrol, hashed, new_code, point, sign_out
from chalkboard.store.schema import classes, devices, learners, pupils, sharers
from chalkboard.store.stopwatch import Stopwatch

RETURN_CODE_LENGTH = 8
RETURN_MINUTES = 15
SWEEP_SECONDS = 30

_PUPIL = (pupils.c.learner_id, pupils.c.name.label("pupil"), pupils.c.table_id, pupils.c.page, pupils.c.step)
_PLACE = select(classes, *_PUPIL).join(pupils).where(pupils.c.learner_id == bindparam("learner"))
_AS_THEY_JOINED = select(*_PUPIL).join_from(pupils, learners).order_by(learners.c.serial, learners.c.id)
_IN_CLASS = _AS_THEY_JOINED.where(pupils.c.class_id == bindparam("id"))
_SHARING = _AS_THEY_JOINED.join(sharers, sharers.c.learner_id == learners.c.id).where(
    sharers.c.token_hash == bindparam("token")
)
_OFFERED = select(pupils.c.return_code).where(pupils.c.return_code.is_not(None))
_CHANGE = update(pupils).filter_by(learner_id=bindparam("learner"))


@dataclass(frozen=True)
class Pupil:
    id: str  # the learner's
    name: str
    table_id: str | None  # where the teacher has seated them
    page: str | None = field(default=None, compare=False)  # the one that they were shown last,
    step: str | None = field(default=None, compare=False)  # and its step, if it is a lesson

    @classmethod
    def of(cls, row: Any) -> Pupil:
        return cls(row.learner_id, row.pupil, row.table_id, row.page, row.step)


class Pupils:
    def __init__(self, database: Database, stopwatch: Stopwatch) -> None:
        self._database, self._stopwatch = database, stopwatch
        self._next_sweep = time.monotonic()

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
            connection.execute(insert(pupils).values(**pupil, **_named(name)))
            _sit(connection, device, pupil)

    def note_page(self, learner_id: str, page: str, step: str | None) -> None:
        with self._database.writing() as connection:
            connection.execute(_CHANGE, {"learner": learner_id, "page": page, "step": step and step[:64]})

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
            connection.execute(pupil.values(**_named(name)))
            touch(connection, class_id)

    def remove(self, class_id: str, learner_id: str) -> None:
        member = select(pupils.c.learner_id).filter_by(class_id=class_id, learner_id=learner_id)
        with self._database.writing() as connection:
            touch(connection, class_id)
            leaving = connection.scalars(member).all()
            laptops = select(sharers.c.token_hash).where(sharers.c.learner_id.in_(leaving))
            partners = update(devices).where(devices.c.token_hash.in_(laptops))
            connection.execute(partners.values(note={"gone": "partner"}))
            sign_out(connection, leaving, "removed")
            erase(connection, leaving)

    def send(self, class_id: str, seating: Mapping[str, str | None]) -> None:
        """Send each of these pupils to a table, or call them back from one."""
        with self._database.writing() as connection:
            send(connection, class_id, seating)

    def offer_return(self, class_id: str, learner_id: str) -> str:
        """A code that gives the pupil their place back on any device, once, for a short while."""
        code = new_code(RETURN_CODE_LENGTH)
        with self._database.writing() as connection:
            pupil = update(pupils).filter_by(class_id=class_id, learner_id=learner_id)
            connection.execute(pupil.values(return_code=code))
        self._stopwatch.restart(code)
        return code

    def come_back(self, device: str, code: str) -> bool:
        """Every other browser loses the pupil, and the learner's code that it could read stops working."""
        self._end_old_offers()
        offered = select(pupils.c.learner_id, pupils.c.class_id).filter_by(return_code=code).with_for_update()
        with self._database.writing() as connection:
            if row := connection.execute(offered).first():
                connection.execute(update(pupils).filter_by(return_code=code).values(return_code=None))
                sign_out(connection, [row.learner_id], "moved")
                pupil = update(learners).filter_by(id=row.learner_id)
                connection.execute(pupil.values(code=new_code(CODE_LENGTH)))
                _sit(connection, device, row._asdict())
                touch(connection, row.class_id)
        return row is not None

    def sweep(self) -> None:
        """Every process times every return code, so one runs out even if its own process has gone."""
        if time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + SWEEP_SECONDS
            self._end_old_offers()

    def _end_old_offers(self) -> None:
        offered = (row.return_code for row in self._database.rows(_OFFERED))
        if old := [code for code in offered if self._stopwatch.seconds(code) > RETURN_MINUTES * 60]:
            with self._database.writing() as connection:
                connection.execute(
                    update(pupils).where(pupils.c.return_code.in_(old)).values(return_code=None)
                )


def send(connection: Connection, class_id: str, seating: Mapping[str, str | None]) -> None:
    touch(connection, class_id)
    for learner_id, table_id in seating.items():
        pupil = update(pupils).filter_by(class_id=class_id, learner_id=learner_id)
        connection.execute(pupil.values(table_id=table_id))


def _named(name: str) -> dict[str, str]:
    return {"name": name, "name_key": name_key(name)[:255]}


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
