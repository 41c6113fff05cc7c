"""Actions from the browser, each taken once and in order.

A connection may drop with an action on its way, and Streamlit keeps only the last value that a
component sent, and sends it again with every rerun. So the browser numbers its actions and sends all
that are not yet acknowledged. It also names the session that it is talking to: after a restart, the
new session ignores what the old one was sent.
"""

from __future__ import annotations

import base64
import binascii
import secrets
from dataclasses import dataclass, field
from typing import Any

from lessons.ui.visit import MAX_TEXT, Action

MAX_ACTIONS = 100
MAX_FIELDS = 200


@dataclass
class Inbox:
    session: str = field(default_factory=lambda: secrets.token_urlsafe(32))
    taken: int = 0

    def take(self, outbox: object) -> list[Action]:
        actions = []
        match outbox:
            case {"session": self.session, "actions": list(sent)}:
                for item in sent[:MAX_ACTIONS]:
                    if isinstance(item, dict) and (n := _whole(item.get("n"))) and n > self.taken:
                        self.taken = n
                        actions.append(read_action(item))
        return actions


def read_action(item: dict[str, Any]) -> Action:
    fields = item["fields"] if isinstance(item.get("fields"), dict) else {}
    return Action(
        do=_text(item.get("do")),
        value=_text(item.get("value")),
        scope=_text(item.get("scope")),
        ply=_whole(item.get("ply")),
        seat=_whole(item.get("seat")),
        fields={_text(name): _text(value) for name, value in list(fields.items())[:MAX_FIELDS]},
        file=_file(item.get("file")),
    )


def _text(value: object) -> str:
    """Text that any database will take: no lone surrogates and no NUL."""
    text = value[:MAX_TEXT] if isinstance(value, str) else ""
    return text.encode(errors="replace").decode().replace("\0", "")


def _whole(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < 10**9 else None


def _file(value: object) -> bytes | None:
    try:
        return base64.b64decode(value, validate=True) if isinstance(value, str) else None
    except (binascii.Error, ValueError):
        return None
