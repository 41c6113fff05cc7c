"""Who is learning. There are no accounts: a browser points at a learner, and a code moves the pointer."""

from __future__ import annotations

import hashlib
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from lessons.store.database import Database, Stale
from lessons.store.schema import devices, learners, sharers, teachers

# Nothing that is easily misread (0 and O, 1 and I, U and V); twelve of these make 58 bits.
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 12
_TYPED_IN_RUSSIAN = str.maketrans("АВСЕНКМРТХУ", "ABCEHKMPTXY")

_AT = select(learners).join(devices).where(devices.c.token_hash == bindparam("token"))
_SETTINGS = select(learners.c.settings).filter_by(id=bindparam("learner")).with_for_update()
_CHANGE = update(learners).filter_by(id=bindparam("learner"))


@dataclass(frozen=True)
class Learner:
    id: str
    code: str
    settings: dict[str, Any]

    @property
    def spelled_code(self) -> str:
        return "-".join(self.code[start : start + 4] for start in range(0, len(self.code), 4))


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def clean_code(typed: str) -> str:
    """A code as people type it: in any case, with spaces or dashes, or in Cyrillic look-alikes."""
    return "".join(filter(str.isalnum, typed.upper().translate(_TYPED_IN_RUSSIAN)))


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    def at(self, device: str) -> Learner:
        """The learner at this browser; a new one if it has none."""
        for row in self._database.rows(_AT, token=hashed(device)):
            return Learner(row.id, row.code, row.settings)
        with suppress(Stale), self._database.writing() as connection:  # stale: another tab was quicker
            sharer = select(sharers.c.learner_id).filter_by(token_hash=hashed(device))
            # After a pupil leaves or is removed, the browser goes back to its own learner, the first there.
            own = connection.scalar(sharer.join(learners).order_by(learners.c.created).limit(1))
            learner_id = own or enrol(connection, {})
            connection.execute(insert(devices).values(token_hash=hashed(device), learner_id=learner_id))
        return self.at(device)

    def hand_over(self, device: str, settings: dict[str, Any]) -> Learner:
        """Give this browser to a new learner. The last one's work stays, under their code."""
        with self._database.writing() as connection:
            for table in (sharers, teachers):
                connection.execute(delete(table).filter_by(token_hash=hashed(device)))
            point(connection, device, enrol(connection, settings))
        return self.at(device)

    def carry(self, device: str, typed_code: str) -> Learner | None:
        """Continue here as the learner with this code, if there is one."""
        with self._database.writing() as connection:
            found = connection.scalar(select(learners.c.id).where(learners.c.code == clean_code(typed_code)))
            if found is None:
                return None
            point(connection, device, found)
        return self.at(device)

    def erase(self, learner: Learner) -> None:
        """Delete the learner with every answer and game, on all their devices."""
        with self._database.writing() as connection:
            connection.execute(delete(learners).where(learners.c.id == learner.id))

    def with_setting(self, learner: Learner, name: str, value: object) -> Learner:
        with self._database.writing() as connection:
            stored = connection.scalar(_SETTINGS, {"learner": learner.id})
            settings = {**(stored or {}), name: value}
            connection.execute(_CHANGE, {"learner": learner.id, "settings": settings})
        return replace(learner, settings=settings)


def enrol(connection: Connection, settings: dict[str, Any]) -> str:
    learner_id = secrets.token_hex(16)
    code = new_code(CODE_LENGTH)
    connection.execute(
        insert(learners).values(id=learner_id, code=code, settings=settings, created=time.time())
    )
    return learner_id


def point(connection: Connection, device: str, learner_id: str) -> None:
    connection.execute(delete(devices).where(devices.c.token_hash == hashed(device)))
    connection.execute(insert(devices).values(token_hash=hashed(device), learner_id=learner_id))


def hashed(device: str) -> str:
    return hashlib.sha256(device.encode()).hexdigest()
