"""A page's own socket (live.js). It carries the conversation of session.py, and two signs from the server:

    !   what the page shows has changed: a table, a class, or the learner at that browser
    .   the line is alive

An answer also has `ease`: milliseconds to add to the page's own timers while the server is busy.

One query a tick covers every socket in this process, and sees changes made by other processes too.
"""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from anyio import to_thread
from cachetools import TTLCache
from starlette.websockets import WebSocket, WebSocketDisconnect

from chalkboard import store
from chalkboard.store.learners import hashed
from chalkboard.web.session import Session
from chalkboard.web.tab import Tab
from chalkboard.web.turnstile import Turnstile

TICK_SECONDS = 0.1
LEARNER_TICKS = 5  # between looks at who is at each browser
BEAT_TICKS = 30
MAX_SOCKETS = 1000
KEPT_SECONDS = 20 * 60  # for which a page out of range finds its scratch space again
LEFT = 1001  # the code with which a browser closes the socket of a page that has gone for good


@dataclass(frozen=True)
class Drawn:
    """What a page was last shown."""

    token: str  # of its browser
    learner: str
    versions: Mapping[str, int]


class Live:
    def __init__(self, new_tab: Callable[[WebSocket], Tab]) -> None:
        self._new_tab = new_tab
        self._drawn: dict[WebSocket, Drawn | None] = {}  # None while the page is about to be drawn
        self._sessions: TTLCache[tuple[str, str], Session] = TTLCache(2 * MAX_SOCKETS, KEPT_SECONDS)
        self._watcher: asyncio.Task[None] | None = None
        self._drawing = Turnstile()
        self._signs: set[asyncio.Task[None]] = set()

    async def listen(self, socket: WebSocket) -> None:
        name = socket.query_params.get("tab", "")  # a secret that the page has made up
        if len(self._drawn) >= MAX_SOCKETS or len(name) != 32:
            await socket.close()
            return
        await socket.accept()
        tab = self._new_tab(socket)
        key = tab.device, name
        session = self._sessions.setdefault(key, Session(tab))
        self._drawn[socket] = None
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        try:
            while isinstance(question := _read((message := await socket.receive()).get("text")), dict):
                self._drawn[socket], self._sessions[key] = None, session
                given = session, question, self._drawing.ease_ms
                text, drawn = await self._drawing.run(_answer, *given, timer=is_timers(question))
                await _say(socket, text)
                self._drawn[socket] = drawn
            if message.get("code") == LEFT:
                self._sessions.pop(key, None)
            else:
                self._sessions[key] = session
                session.rest()
        finally:
            del self._drawn[socket]

    async def _watch(self) -> None:
        for tick in count(1):
            await asyncio.sleep(TICK_SECONDS)
            if not self._drawn:
                return
            if tick % BEAT_TICKS == 0:
                self._sign(self._drawn, ".")
            who = tick % LEARNER_TICKS == 0
            asked = {socket: d for socket, d in self._drawn.items() if d and (d.versions or who)}
            try:
                changed = await to_thread.run_sync(_changed, asked, who) if asked else []
            except store.StoreError:
                continue
            changed = [socket for socket in changed if self._drawn.get(socket) is asked[socket]]
            self._drawn.update(dict.fromkeys(changed))  # each is told once
            self._sign(changed, "!")

    def _sign(self, sockets: Collection[WebSocket], text: str) -> None:
        """Without waiting, so that a page on a dead line holds up no other."""
        for socket in sockets:
            self._signs.add(task := asyncio.create_task(_say(socket, text)))
            task.add_done_callback(self._signs.discard)


def _read(text: str | None) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text or "")
    return None


def is_timers(question: Mapping[str, object]) -> bool:
    """Whether the page asks by itself, and nobody has clicked."""
    actions = question.get("actions")
    if question.get("going") or not actions or not isinstance(actions, list):
        return False
    return all(isinstance(action, dict) and "n" not in action for action in actions)


def _answer(session: Session, question: Mapping[str, object], ease_ms: int) -> tuple[str, Drawn]:
    answer = session.answer(question)
    answer["ease"] = ease_ms
    return json.dumps(answer), Drawn(hashed(session.tab.device), answer["who"], answer["watching"])


async def _say(socket: WebSocket, text: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(text)


def _changed(pages: Mapping[WebSocket, Drawn], learners_too: bool) -> list[WebSocket]:
    opened = store.shared()
    versions = opened.sharing.versions({id for page in pages.values() for id in page.versions})
    tokens = [page.token for page in pages.values() if learners_too and page.learner]
    learners = dict.fromkeys(tokens) | (opened.learners.at_each(tokens) if tokens else {})
    return [
        socket
        for socket, page in pages.items()
        if learners.get(page.token, page.learner) != page.learner
        or any(versions.get(id) != version for id, version in page.versions.items())
    ]
