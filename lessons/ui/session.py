"""A tab's replies, whichever way its actions arrive.

Actions normally come over the socket of live.py, which spares them the cost of a rerun. Streamlit draws
the first page, and every reply that changes the address. It also carries the actions when that socket
is down, or has reached another process. Replies are numbered, since one way may overtake the other.
"""

from __future__ import annotations

import threading
from collections.abc import Mapping
from typing import Any
from weakref import WeakValueDictionary

from lessons.ui.inbox import Inbox
from lessons.ui.limits import Turnstile
from lessons.ui.tab import Reply, Tab

DRAWING = Turnstile(at_once=2, patience_seconds=5)

Data = dict[str, Any]  # what bridge.js receives

_sessions: WeakValueDictionary[str, Session] = WeakValueDictionary()  # Streamlit decides how long one lasts


class Session:
    def __init__(self, tab: Tab) -> None:
        self.tab, self.inbox = tab, Inbox()
        self._lock = threading.Lock()
        self._drawn = 0
        self._address: tuple[str, Mapping[str, str]] | None = None  # None while Streamlit has work to do
        self._unsent: dict[str, tuple[Reply, Data]] = {}
        _sessions[self.inbox.session] = self

    def rerun(self, path: str, params: Mapping[str, str], outbox: object) -> tuple[Reply, Data]:
        """Streamlit may stop a run at any of its own calls, so a reply is kept until it is `handed_over`."""
        with self._lock:
            self._address = None
            if path not in self._unsent:
                self._unsent = {path: self._draw(path, params, outbox)}
            return self._unsent[path]

    def handed_over(self, reply: Reply) -> None:
        with self._lock:
            self._address, self._unsent = (reply.path, reply.params), {}

    def in_place(self, outbox: object) -> Data | None:
        """The reply, if it leaves the address as it is. Otherwise it is kept for the next `rerun`."""
        with self._lock:
            if self._address is None:
                return None
            path, params = self._address
            reply, data = self._draw(path, params, outbox)
            if (reply.path, reply.params) == self._address:
                return data
            self._address, self._unsent = None, {path: (reply, data)}
            return None

    def _draw(self, path: str, params: Mapping[str, str], outbox: object) -> tuple[Reply, Data]:
        with DRAWING.turn():
            reply = self.tab.respond(path, params, self.inbox.take(outbox))
        self._drawn += 1
        return reply, {
            "html": str(reply.html),
            "lang": reply.lang,
            "title": reply.title,
            "downloads": list(reply.downloads),
            "watching": dict(reply.watching),
            "session": self.inbox.session,
            "taken": self.inbox.taken,
            "drawn": self._drawn,
        }


def answer(outbox: object) -> Data | None:
    """None sends the browser to Streamlit. A session's name is a secret that only its own tab is told."""
    match outbox:
        case {"session": str(name)} if session := _sessions.get(name):
            return session.in_place(outbox)
    return None
