"""Small named documents that follow a learner or a class, such as the notes of a game at a real table."""

from __future__ import annotations

import json
import time
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Table, bindparam, insert, select, update

from chalkboard.store.database import TEXT, Database, Stale
from games.errors import Problem

MAX_SIZE = 2_000_000  # characters of JSON


@dataclass(frozen=True)
class Document:
    owner: str
    name: str
    format: int  # the version of the content's layout, which belongs to the page that keeps it
    revision: int = 0  # how many times it has been saved
    content: dict[str, Any] = field(default_factory=dict)


class Documents:
    def __init__(self, database: Database, table: Table) -> None:
        self._database, self._owner = database, table.c[0].name
        named = table.c[0] == bindparam("of_owner"), table.c.name == bindparam("of_name")
        self._read, self._add = select(table).where(*named), insert(table)
        self._change = update(table).where(*named, table.c.revision == bindparam("of_revision"))

    def open(self, owner: str, name: str, format: int) -> Document:
        """The document, in `format` or an older one; an empty one if none is stored."""
        row = next(iter(self._database.rows(self._read, of_owner=owner, of_name=name)), None)
        if row is None:
            return Document(owner, name, format)
        if row.format > format:
            raise Problem(TEXT.message("document.newer"))
        return Document(owner, name, row.format, row.revision, row.content)

    def save(self, opened: Document, content: dict[str, Any], format: int) -> Document:
        """Replace the content. Raises Stale if the document has been saved since it was opened."""
        with self._database.writing() as connection:
            return self.save_in(connection, opened, content, format)

    def save_in(
        self, connection: Connection, opened: Document, content: dict[str, Any], format: int
    ) -> Document:
        if len(json.dumps(content)) > MAX_SIZE:
            raise Problem(TEXT.message("document.too_large"))
        values = {
            "format": format,
            "revision": opened.revision + 1,
            "content": content,
            "updated": time.time(),
        }
        which = {"of_owner": opened.owner, "of_name": opened.name, "of_revision": opened.revision}
        if not opened.revision:
            connection.execute(self._add, {self._owner: opened.owner, "name": opened.name, **values})
        elif not connection.execute(self._change, which | values).rowcount:
            raise Stale
        return Document(opened.owner, opened.name, format, opened.revision + 1, content)
