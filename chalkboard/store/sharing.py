"""Tables whose players are each on their own device. A table's id is its invitation."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from sqlalchemy import Connection, bindparam, insert, select, union_all, update

from chalkboard.store.database import Database, Stale
from chalkboard.store.schema import classes, places, pupils, shared, tables
from chalkboard.store.tables import SHARED_LINK, Listing, Seat, Table, Tables, insert_table
from games.core import AnyGame

_TABLE = select(tables, shared).join(shared).where(tables.c.id == bindparam("id"))
_SITTERS = (
    select(places.c.seat, places.c.learner_id, pupils.c.name)
    .outerjoin(pupils, pupils.c.learner_id == places.c.learner_id)
    .where(places.c.table_id == bindparam("id"))
)
_IDS = bindparam("keys", expanding=True, type_=tables.c.id.type)
_VERSIONS = union_all(*(select(t.c.id, t.c.version).where(t.c.id.in_(_IDS)) for t in (tables, classes)))


@dataclass(frozen=True)
class Shared:
    table: Table
    host: str  # the learner who set it up, or a player who has outlasted them
    class_id: str | None
    helps: bool  # whether the odds and a game's other helps may be used
    places: Mapping[int, str]  # the learner at each seat. They keep it while a bot stands in
    next_id: str | None  # the table at which they play again

    @property
    def empty_seats(self) -> list[int]:
        return [n for n, seat in enumerate(self.table.seats) if not seat.bot and n not in self.places]

    def seat_of(self, learner_id: str) -> int | None:
        return next((seat for seat, holder in self.places.items() if holder == learner_id), None)


class Sharing:
    def __init__(self, database: Database, games: Tables) -> None:
        self._database, self._tables = database, games

    def create(
        self,
        host: str,
        game: AnyGame,
        seats: tuple[Seat, ...],
        seated: Mapping[int, str],
        *,
        helps: bool = True,
        class_id: str | None = None,
        after: str | None = None,
    ) -> str:
        """A new table's id. With `after`, it follows that table; Stale if another already does."""
        with self._database.writing() as connection:
            table = insert_shared(connection, host, game, seats, seated, helps=helps, class_id=class_id)
            if after:
                last = update(shared).filter_by(table_id=after, next_id=None)
                if not connection.execute(last.values(next_id=table.id)).rowcount:
                    raise Stale
                _touch(connection, after)
        return table.id

    def open(self, table_id: str) -> Shared | None:
        with self._database.reading() as connection:
            row = connection.execute(_TABLE, {"id": table_id}).first()
            if row is None:
                return None
            table = self._tables.read(connection, row)
            seated = connection.execute(_SITTERS, {"id": table_id}).all()
        names = {seat: name for seat, _, name in seated if name}  # a teacher may have renamed a pupil
        seats = tuple(replace(seat, name=names.get(n, seat.name)) for n, seat in enumerate(table.seats))
        holders = {seat: learner_id for seat, learner_id, _ in seated}
        table = replace(table, seats=seats)
        return Shared(table, row.learner_id, row.class_id, row.helps, holders, row.next_id)

    def reseat(self, table_id: str, number: int, seat: Seat, learner_id: str | None = None) -> None:
        """Change a seat; with `learner_id`, also give it to them. Stale if it is somebody's already."""
        with self._database.writing() as connection:
            reseat(connection, table_id, number, seat, learner_id)

    def unfinished(self, learner_id: str, game: str, limit: int) -> list[Listing]:
        query = select(tables).filter_by(game=game, finished=False).join(places)
        query = query.where(places.c.learner_id == learner_id).order_by(tables.c.serial.desc()).limit(limit)
        with self._database.reading() as connection:
            return [Listing.of(row) for row in connection.execute(query)]

    def versions(self, ids: set[str]) -> dict[str, int]:
        """The version of each of these tables and classes that still exists."""
        return dict(self._database.rows_among(_VERSIONS, ids))


def insert_shared(
    connection: Connection,
    host: str,
    game: AnyGame,
    seats: tuple[Seat, ...],
    seated: Mapping[int, str],
    *,
    helps: bool = True,
    class_id: str | None,
) -> Table:
    table = insert_table(connection, host, SHARED_LINK, game, seats, {})
    connection.execute(insert(shared).values(table_id=table.id, class_id=class_id, helps=helps))
    for seat, learner_id in seated.items():
        connection.execute(insert(places).values(table_id=table.id, seat=seat, learner_id=learner_id))
    return table


def reseat(connection: Connection, table_id: str, number: int, seat: Seat, learner_id: str | None) -> None:
    seats = connection.scalar(select(tables.c.seats).filter_by(id=table_id).with_for_update())
    if seats is None:
        raise Stale
    if learner_id:
        connection.execute(insert(places).values(table_id=table_id, seat=number, learner_id=learner_id))
    _touch(connection, table_id, seats=[*seats[:number], asdict(seat), *seats[number + 1 :]])


def _touch(connection: Connection, table_id: str, **values: object) -> None:
    connection.execute(update(tables).filter_by(id=table_id).values(version=tables.c.version + 1, **values))
