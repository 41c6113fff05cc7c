"""Deleting classes that nobody uses, where a host has asked for that. By default nothing is."""

from __future__ import annotations

import os
import time

from sqlalchemy import select, update

from chalkboard.store.classes import DAY, delete_class
from chalkboard.store.database import TEXT, Database, StoreError
from chalkboard.store.schema import classes
from games.errors import quoted

GRACE_DAYS = 14
SWEEP_SECONDS = 3600


def configured_keep_days() -> int | None:
    asked = os.environ.get("CHALK_KEEP_DAYS", "").strip()
    if asked and not (asked.isdecimal() and len(asked) <= 5 and int(asked)):
        raise StoreError(TEXT.message("bad_keep_days", value=quoted(asked)))
    return int(asked) if asked else None


class Retention:
    """The calendar can only begin a class's grace. That is then served in the course's own running time."""

    def __init__(self, database: Database, keep_days: int | None) -> None:
        self._database, self.keep_days = database, keep_days
        self._next_sweep = time.monotonic()
        self._began: dict[tuple[str, float], float] = {}  # by class and its last use

    def sweep(self) -> None:
        now = time.monotonic()
        if self.keep_days is None or now < self._next_sweep:
            return
        self._next_sweep = now + SWEEP_SECONDS
        overdue = select(classes.c.id, classes.c.used, classes.c.grace)
        overdue = overdue.where(classes.c.used < time.time() - self.keep_days * DAY)
        self._began = began = {
            (row.id, row.used): min(self._began.get((row.id, row.used), now), now - row.grace)
            for row in self._database.rows(overdue)
        }
        for (class_id, used), start in began.items():
            unused = update(classes).filter_by(id=class_id, used=used).values(grace=now - start)
            with self._database.writing() as connection:
                if connection.execute(unused).rowcount and now - start >= GRACE_DAYS * DAY:
                    delete_class(connection, class_id)
