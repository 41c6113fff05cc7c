"""A teacher's seating of a class at shared tables. Each change is made whole, or not at all."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, select

from chalkboard.store.classes import touch
from chalkboard.store.database import Database
from chalkboard.store.erasing import STAND_IN
from chalkboard.store.pupils import send
from chalkboard.store.schema import places, pupils, shared, tables
from chalkboard.store.sharing import insert_shared, reseat
from chalkboard.store.tables import Seat
from games.core import AnyGame

_UNFINISHED = (
    select(tables.c.id, tables.c.game, tables.c.ply, places.c.learner_id)
    .join_from(shared, tables)
    .join(places)
    .where(shared.c.class_id == bindparam("id"), ~tables.c.finished)
    .order_by(tables.c.serial.desc(), places.c.seat)
)

Party = tuple[AnyGame, tuple[Seat, ...], Sequence[str]]  # the pupils take the first seats


@dataclass(frozen=True)
class Unfinished:
    id: str
    game: str
    ply: int
    pupils: list[str]


class Seating:
    def __init__(self, database: Database) -> None:
        self._database = database

    def seat(self, class_id: str, parties: Sequence[Party]) -> None:
        """Start a game for each party, and send its pupils there."""
        with self._database.writing() as connection:
            for game, seats, party in parties:
                seated = dict(enumerate(party))
                table = insert_shared(connection, party[0], game, seats, seated, class_id=class_id)
                send(connection, class_id, dict.fromkeys(party, table.id))

    def move(self, class_id: str, learner_id: str, table_id: str, number: int) -> None:
        """Give a pupil this seat. Whoever is in it gets the pupil's last seat; failing them, a bot does."""
        with self._database.writing() as connection:
            touch(connection, class_id)  # also makes a second teacher wait
            members = select(pupils.c.learner_id, pupils.c.table_id).filter_by(class_id=class_id)
            sent_to = {row.learner_id: row.table_id for row in connection.execute(members)}
            if learner_id not in sent_to:
                return
            holder = connection.scalar(select(places.c.learner_id).filter_by(table_id=table_id, seat=number))
            ousted = holder if holder != learner_id and sent_to.get(holder) == table_id else None
            last = sent_to[learner_id]

            def lift(who: str | None, *at: str | None) -> dict[str, int]:
                held = (places.c.learner_id == who) & places.c.table_id.in_(at)
                left = connection.execute(select(places).where(held).with_for_update()).all()
                connection.execute(delete(places).where(held))
                for place in left:
                    reseat(connection, place.table_id, place.seat, Seat(bot=STAND_IN), None)
                return {place.table_id: place.seat for place in left}

            freed = lift(learner_id, last, table_id)
            lift(holder, table_id)
            reseat(connection, table_id, number, Seat(), learner_id)
            send(connection, class_id, {learner_id: table_id})
            if ousted and last in freed:
                lift(ousted, last)
                reseat(connection, last, freed[last], Seat(), ousted)
            if ousted:
                send(connection, class_id, {ousted: last if last in freed else None})

    def unfinished(self, class_id: str) -> list[Unfinished]:
        """The class's games that could go on, the latest first."""
        found: dict[str, Unfinished] = {}
        for row in self._database.rows(_UNFINISHED, id=class_id):
            found.setdefault(row.id, Unfinished(row.id, row.game, row.ply, [])).pupils.append(row.learner_id)
        return list(found.values())
