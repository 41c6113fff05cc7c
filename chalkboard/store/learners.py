"""Who is learning. There are no accounts: a browser points at a learner, and a code moves the pointer."""

from __future__ import annotations

import hashlib
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from chalkboard.store.database import Database, Stale
from chalkboard.store.erasing import erase
from chalkboard.store.schema import devices, learners, next_serial, pupils, sharers, teachers

# Nothing that is easily misread (0 and O, 1 and I, U and V); twelve of these make 58 bits.
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 12
_TYPED_IN_RUSSIAN = str.maketrans("АВСЕНКМРТХУ", "ABCEHKMPTXY")

_COMPANY = select(sharers).join(pupils, pupils.c.learner_id == sharers.c.learner_id)
_COMPANY = _COMPANY.where(sharers.c.token_hash == devices.c.token_hash, sharers.c.learner_id != learners.c.id)
_AT = select(learners, devices.c.note, _COMPANY.exists().label("company")).join_from(learners, devices)
_AT = _AT.where(devices.c.token_hash == bindparam("token"))
# A browser's own learner was there before any pupil, and has it back when they go.
_OWN = (
    select(learners.c.id, learners.c.code)
    .join(sharers)
    .outerjoin(pupils, pupils.c.learner_id == learners.c.id)
    .where(sharers.c.token_hash == bindparam("token"), pupils.c.learner_id.is_(None))
    .order_by(learners.c.serial)
)
_AT_EACH = select(devices.c.token_hash, devices.c.learner_id)
_AT_EACH = _AT_EACH.where(devices.c.token_hash.in_(bindparam("keys", expanding=True)))
_SETTINGS = select(learners.c.settings).filter_by(id=bindparam("learner")).with_for_update()
_CHANGE = update(learners).filter_by(id=bindparam("learner"))


@dataclass(frozen=True)
class Learner:
    id: str
    code: str
    settings: dict[str, Any]
    # For this browser alone: the "codes" of those who had it before, or why a pupil has "gone" from it.
    note: dict[str, Any] = field(default_factory=dict, compare=False)
    company: bool = field(default=False, compare=False)  # whether other pupils take turns at this browser

    @property
    def spelled_code(self) -> str:
        return spelled(self.code)


def spelled(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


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
            return Learner(row.id, row.code, row.settings, row.note or {}, row.company)
        token = hashed(device)
        with suppress(Stale), self._database.writing() as connection:  # stale: another tab was quicker
            connection.execute(insert(devices).values(token_hash=token, learner_id=_own(connection, token)))
        return self.at(device)

    def codes_at(self, device: str) -> list[str]:
        """The codes of the work that this browser would lose sight of, if it were handed over."""
        with self._database.reading() as connection:
            return _codes_at(connection, hashed(device), with_own=True)

    def at_each(self, tokens: list[str]) -> dict[str, str]:
        """The id of the learner at each of these browsers that has one, by the hash of its cookie."""
        return dict(self._database.rows_among(_AT_EACH, tokens))

    def hand_over(self, device: str, settings: dict[str, Any]) -> Learner:
        """Give this browser to a new learner. The last one's work stays, under their code."""
        with self._database.writing() as connection:
            codes = _no_pupil_s(connection, _codes_at(connection, hashed(device), with_own=True))
            for table in (sharers, teachers):
                connection.execute(delete(table).filter_by(token_hash=hashed(device)))
            point(connection, device, enrol(connection, settings), {"codes": codes})
        return self.at(device)

    def carry(self, device: str, typed_code: str) -> Learner | None:
        """Continue here as the learner with this code, if there is one."""
        code = clean_code(typed_code)
        with self._database.writing() as connection:
            found = connection.scalar(select(learners.c.id).filter_by(code=code))
            if found is None:
                return None
            codes = [
                other
                for other in _no_pupil_s(connection, _codes_at(connection, hashed(device)))
                if other != code
            ]
            point(connection, device, found, {"codes": codes} if codes else None)
        return self.at(device)

    def drop_note(self, device: str) -> Learner:
        with self._database.writing() as connection:
            connection.execute(update(devices).filter_by(token_hash=hashed(device)).values(note=None))
        return self.at(device)

    def erase(self, learner: Learner) -> None:
        """Delete the learner with every answer and game of their own, on all their devices."""
        with self._database.writing() as connection:
            erase(connection, [learner.id])

    def with_setting(self, learner: Learner, name: str, value: object) -> Learner:
        with self._database.writing() as connection:
            stored = connection.scalar(_SETTINGS, {"learner": learner.id})
            settings = {**(stored or {}), name: value}
            connection.execute(_CHANGE, {"learner": learner.id, "settings": settings})
        return replace(learner, settings=settings)


def enrol(connection: Connection, settings: dict[str, Any]) -> str:
    learner_id = secrets.token_hex(16)
    values = {"id": learner_id, "code": new_code(CODE_LENGTH), "settings": settings, "created": time.time()}
    connection.execute(insert(learners).values(**values, serial=next_serial(learners)))
    return learner_id


def point(connection: Connection, device: str, learner_id: str, note: dict[str, Any] | None = None) -> None:
    connection.execute(delete(devices).where(devices.c.token_hash == hashed(device)))
    connection.execute(insert(devices).values(token_hash=hashed(device), learner_id=learner_id, note=note))


def sign_out(connection: Connection, pupil_ids: Sequence[str], why: str) -> None:
    """Take these pupils off every browser. One that they were using is told, and has its own learner back."""
    using = select(devices.c.token_hash).where(devices.c.learner_id.in_(pupil_ids))
    for token in connection.scalars(using).all():
        browser = update(devices).filter_by(token_hash=token)
        connection.execute(browser.values(learner_id=_own(connection, token), note={"gone": why}))
    connection.execute(delete(sharers).where(sharers.c.learner_id.in_(pupil_ids)))


def _own(connection: Connection, token: str) -> str:
    return connection.scalar(_OWN, {"token": token}) or enrol(connection, {})


def _codes_at(connection: Connection, token: str, *, with_own: bool = False) -> list[str]:
    codes = []
    for row in connection.execute(_AT, {"token": token}):
        codes += [row.code, *(row.note or {}).get("codes", ())]
    if with_own:
        codes += [row.code for row in connection.execute(_OWN, {"token": token})]
    return list(dict.fromkeys(codes))


def _no_pupil_s(connection: Connection, codes: list[str]) -> list[str]:
    """A pupil's code is not left on show for the next person: their teacher can give it to them again."""
    theirs = set(connection.scalars(select(learners.c.code).join(pupils).where(learners.c.code.in_(codes))))
    return [code for code in codes if code not in theirs]


def hashed(device: str) -> str:
    return hashlib.sha256(device.encode()).hexdigest()
