"""Deleting learners, without taking other people's games with them."""

from __future__ import annotations

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select, update

from chalkboard.store.schema import learners, places, tables

STAND_IN = "expert"  # the bot that plays for someone who is not there


def erase(connection: Connection, learner_ids: Sequence[str]) -> None:
    """Their names and notes leave each shared table, a bot takes their seat, and another player hosts it."""
    theirs = places.c.learner_id.in_(learner_ids)
    for place in connection.execute(select(places).where(theirs).order_by(places.c.table_id)).all():
        stored = select(tables.c.seats, tables.c.notes).filter_by(id=place.table_id).with_for_update()
        seats, notes = connection.execute(stored).one()
        seats[place.seat] = {"name": "", "bot": STAND_IN}
        notes.pop(str(place.seat), None)
        changed = update(tables).filter_by(id=place.table_id)
        connection.execute(changed.values(seats=seats, notes=notes, version=tables.c.version + 1))
    others = select(places.c.learner_id).where(places.c.table_id == tables.c.id, ~theirs)
    hosted = update(tables).where(tables.c.learner_id.in_(learner_ids), others.exists())
    connection.execute(hosted.values(learner_id=others.order_by(places.c.seat).limit(1).scalar_subquery()))
    connection.execute(delete(learners).where(learners.c.id.in_(learner_ids)))
