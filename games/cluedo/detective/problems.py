"""Why the detective may have no answer."""

from __future__ import annotations

from games.errors import Problem
from games.text import Catalog, Message

PROBLEMS = Catalog(__file__, "problems")


class BadPosition(Problem):
    """A position that cannot be read, or a request that does not fit it."""


class TooHard(Problem):
    """A position that would take too much time or memory."""


class Contradiction(Problem):
    """No deal fits. `events` are the indexes of events that clash; none of them can be left out."""

    def __init__(self, events: tuple[int, ...], reason: Message) -> None:
        super().__init__(reason)
        self.args = (events, reason)
        self.events = events


def bad(key: str, /, **values: object) -> BadPosition:
    return BadPosition(PROBLEMS.message(key, **values))


def too_hard() -> TooHard:
    return TooHard(PROBLEMS.message("too_hard"))
