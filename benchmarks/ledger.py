"""What the server has acknowledged, to be looked for in its database afterwards."""

from __future__ import annotations

import json
import sys
from collections import Counter
from dataclasses import dataclass, field

from sqlalchemy import select

from chalkboard.store import Store
from chalkboard.store.learners import hashed
from chalkboard.store.schema import answers, devices, moves, responses, tries


@dataclass
class Ledger:
    # A move's table, the ply that its player saw, the ply that they were then shown, and its text.
    moves: list[tuple[str, int, int, str]] = field(default_factory=list)
    answers: Counter[tuple[str, str, str]] = field(default_factory=Counter)  # by device, lesson and question
    tries: list[tuple[str, int, dict[str, str]]] = field(default_factory=list)  # device, question, answers
    responses: dict[tuple[str, int], dict[str, str]] = field(default_factory=dict)  # the latest in the test

    def missing(self, url: str) -> int:
        store = Store(url)
        with store.database.reading() as connection:
            made = {
                (row.table_id, row.ply): json.loads(row.entry)[1] for row in connection.execute(select(moves))
            }
            given = select(devices.c.token_hash, answers.c.lesson, answers.c.question)
            given = given.join(answers, answers.c.learner_id == devices.c.learner_id)
            stored = Counter(tuple(row) for row in connection.execute(given))
            tried, written = (
                connection.execute(
                    select(devices.c.token_hash, kept.table.c.number, kept).join_from(
                        devices, kept.table, kept.table.c.learner_id == devices.c.learner_id
                    )
                ).all()
                for kept in (tries.c.answers, responses.c.work)
            )
        store.database.close()
        typed = {(token, number, frozenset(given.items())) for token, number, given in tried}
        sat = {(token, number): work["answers"] for token, number, work in written}
        lost: list[object] = [
            (table, before, after, text)
            for table, before, after, text in self.moves
            if all(made.get((table, ply)) != text for ply in range(before, after))
        ]
        for (device, lesson, question), count in self.answers.items():
            lost += [(lesson, question)] * (count - stored[hashed(device), lesson, question])
        for device, number, guess in self.tries:
            if (hashed(device), number, frozenset(guess.items())) not in typed:
                lost.append(("practice", number, guess))
        for (device, number), guess in self.responses.items():
            if sat.get((hashed(device), number)) != guess:
                lost.append(("test", number, guess))
        for each in lost:
            print("Not in the database:", each, file=sys.stderr)
        return len(lost)
