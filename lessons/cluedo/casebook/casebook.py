"""One game's notes as they are stored. A row stays as it was typed until it can be understood."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from chalkboard.shapes import by_name, fits, text
from chalkboard.web.visit import MAX_TEXT
from games.cluedo.names import SKINS
from games.errors import Problem
from games.text import Message
from lessons.cluedo.casebook.notes import (
    COLUMNS,
    MAX_NOTES,
    TEXT,
    Cells,
    Note,
    Seating,
    read_cast,
    read_note,
    seating,
)

DOCUMENT = "cluedo-notes"  # holds "now", and "before" for one undo (a redo, once "undone")
FORMAT = 1


@dataclass(frozen=True)
class Casebook:
    table: Seating
    skin: str = "uk"
    rows: tuple[Cells, ...] = ()

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Casebook:
        table: dict[str, Any] = {
            k: tuple(v) if isinstance(v, list) else v for k, v in stored["table"].items()
        }
        if "kinds" in table:
            table["kinds"] = tuple(map(tuple, table["kinds"]))
        return cls(
            Seating(**table),
            stored["skin"],
            tuple(dict.fromkeys(COLUMNS, "") | row for row in stored["rows"]),
        )

    def to_dict(self) -> dict[str, Any]:
        rows = [{column: text for column, text in row.items() if text} for row in self.rows]
        return {"table": asdict(self.table), "skin": self.skin, "rows": rows}

    def read(self, row: Cells) -> Note | Message:
        """What a row says, or what is wrong with it."""
        return _read(tuple(row.get(column, "") for column in COLUMNS), self.table)

    @cached_property
    def notes(self) -> dict[int, Note]:
        """The rows that can be understood, by their numbers from 1."""
        return {n: note for n, note in enumerate(map(self.read, self.rows), 1) if isinstance(note, Note)}

    @cached_property
    def position(self) -> dict[str, Any]:
        return self.table.position(self.notes)

    def with_rows(self, *rows: Cells) -> Casebook:
        if len(rows) > MAX_NOTES:
            raise Problem(TEXT.message("too_many", limit=MAX_NOTES))
        tidy = (note.cells() if isinstance(note := self.read(row), Note) else dict(row) for row in rows)
        return replace(self, rows=tuple(tidy))

    def reseated(self, table: Seating, skin: str) -> Casebook:
        """With a corrected set-up. A new name in an old name's seat takes over that player's notes."""
        seats = zip(self.table.players, table.players, strict=False)
        renamed = {
            old: new for old, new in seats if old not in table.players and new not in self.table.players
        }
        rows = (
            {**row, **{key: renamed[row[key]] for key in ("asker", "shown_by") if row.get(key) in renamed}}
            for row in self.rows
        )
        return Casebook(table, skin).with_rows(*rows)

    def next_asker(self) -> str:
        """Whoever sits after the last one to ask, and has not accused wrongly."""
        turns = [note for note in self.notes.values() if note.asker]
        out = {note.asker for note in turns if note.type == "accusation"}
        order = self.table.after(last) if turns and (last := turns[-1].asker) else self.table.players
        return next((player for player in order if player not in out), order[0])


@lru_cache(maxsize=2 * MAX_NOTES)
def _read(cells: tuple[str, ...], table: Seating) -> Note | Message:
    try:
        return read_note(dict(zip(COLUMNS, cells, strict=True)), table)
    except Problem as problem:
        return problem.reason


def merged(own: dict[str, Any], came: dict[str, Any]) -> dict[str, Any]:
    """There is room for one game: a progress file's is taken if it goes on from the notes that are here."""
    given = Casebook.from_dict(came["now"])
    if given.skin not in SKINS or not fits([*given.rows], [by_name(text(MAX_TEXT))]):
        raise ValueError
    at = given.table
    table = seating(at.players, at.me, at.hand, at.face_up, at.hand_sizes, at.side_cards, read_cast(at.cast))
    theirs = Casebook(table, given.skin).with_rows(*given.rows)
    mine = Casebook.from_dict(own["now"]) if own else None
    if mine and (not theirs.rows or _begins(mine, theirs)):
        return own
    if mine and mine.rows and not _begins(theirs, mine):
        raise Problem(TEXT.message("other_game"))
    return {"now": theirs.to_dict(), "before": own.get("now"), "undone": False}


def _begins(book: Casebook, start: Casebook) -> bool:
    return book.table == start.table and book.to_dict()["rows"][: len(start.rows)] == start.to_dict()["rows"]
