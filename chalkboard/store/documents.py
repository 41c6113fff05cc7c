"""Small named documents that follow a learner, such as the notes of a game at a real table."""

from __future__ import annotations

import json
import time
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import insert, select, update

from chalkboard.store.database import TEXT, Database, Stale
from chalkboard.store.schema import documents
from games.errors import Problem

MAX_SIZE = 2_000_000  # characters of JSON


@dataclass(frozen=True)
class Document:
    learner_id: str
    name: str
    format: int  # the version of the content's layout, which belongs to the page that keeps it
    revision: int = 0  # how many times it has been saved
    content: dict[str, Any] = field(default_factory=dict)


class Documents:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, learner_id: str, name: str, format: int) -> Document:
        """The document, in `format` or an older one; an empty one if none is stored."""
        with self._database.reading() as connection:
            row = connection.execute(select(documents).filter_by(learner_id=learner_id, name=name)).first()
        if row is None:
            return Document(learner_id, name, format)
        if row.format > format:
            raise Problem(TEXT.message("document.newer"))
        return Document(learner_id, name, row.format, row.revision, row.content)

    def save(self, opened: Document, content: dict[str, Any], format: int) -> Document:
        """Replace the content. Raises Stale if the document has been saved since it was opened."""
        if len(json.dumps(content)) > MAX_SIZE:
            raise Problem(TEXT.message("document.too_large"))
        key = {"learner_id": opened.learner_id, "name": opened.name}
        values = {
            "format": format,
            "revision": opened.revision + 1,
            "content": content,
            "updated": time.time(),
        }
        with self._database.writing() as connection:
            change = update(documents).filter_by(**key, revision=opened.revision).values(**values)
            if not opened.revision:
                connection.execute(insert(documents).values(**key, **values))
            elif not connection.execute(change).rowcount:
                raise Stale
        return Document(opened.learner_id, opened.name, format, opened.revision + 1, content)
