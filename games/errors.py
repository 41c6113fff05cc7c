"""Errors that a learner may read: each can explain itself in either language."""

from __future__ import annotations

from games.text import Catalog, Message

ERRORS = Catalog(__file__, "errors")


class Problem(ValueError):
    """Bad input, with its cause in plain words."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason

    def message(self, lang: str = "en") -> str:
        return self.reason.text(lang)

    def __str__(self) -> str:
        return self.message()


class IllegalMove(Problem):
    """A move that cannot be made now. `rule` is the id of the rule in the way, or "turn"."""

    def __init__(self, rule: str, reason: Message) -> None:
        super().__init__(reason)
        self.args = (rule, reason)
        self.rule = rule


class UnreadableMove(IllegalMove):
    """Text that is no move of this game in any position."""


class BadOption(Problem):
    """Options, a seed or a position from which no game can start."""


class BadRecord(Problem):
    """A saved game that is damaged, too large, or from a newer version."""


def quoted(value: object, limit: int = 40) -> str:
    """What the user gave, cut short enough to repeat in a message."""
    if isinstance(value, int) and value.bit_length() > 256:
        return "…"  # Python refuses to print a huge integer
    try:
        text = value if isinstance(value, str) else repr(value)
    except (RecursionError, ValueError):
        return "…"  # nested too deeply to print, or holding a huge integer
    text = "".join(char if char.isprintable() else "?" for char in text[: limit + 1])
    return text if len(text) <= limit else text[:limit] + "…"
