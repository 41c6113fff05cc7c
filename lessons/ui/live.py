"""A page's own socket: it carries actions and replies, and says when what is shown has changed.

    {"outbox": …}    is answered with the page (see session.py), or with "?": ask Streamlit
    {"watching": …}  lists the tables and classes on the page, each with the version that was drawn.
                     It is answered with "!" when one of them changes

One query a tick covers every socket in this process, and sees changes made by other processes too.
"""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress

from anyio import to_thread
from starlette.websockets import WebSocket, WebSocketDisconnect

from lessons import store
from lessons.ui import session

TICK_SECONDS = 0.1
MAX_SOCKETS = 1000
MAX_WATCHED = 20  # by one page

_watching: dict[WebSocket, dict[str, int]] = {}
_watcher: asyncio.Task[None] | None = None


async def listen(socket: WebSocket) -> None:
    global _watcher
    if len(_watching) >= MAX_SOCKETS:
        await socket.close(1013)  # the page falls back on Streamlit
        return
    await socket.accept()
    _watching[socket] = {}
    if _watcher is None or _watcher.done():
        _watcher = asyncio.create_task(_watch())
    try:
        while True:
            match _read((await socket.receive()).get("text")):
                case {"outbox": outbox}:
                    await _say(socket, await to_thread.run_sync(_reply, outbox))
                case {"watching": dict(versions)} if len(versions) <= MAX_WATCHED:
                    _watching[socket] = {id: n for id, n in versions.items() if _is_id(id) and type(n) is int}
                case _:
                    break
    finally:
        del _watching[socket]


def _read(text: str | None) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text or "")
    return None


def _is_id(text: str) -> bool:
    return len(text) <= 64 and text.isascii() and text.isalnum()


def _reply(outbox: object) -> str:
    data = session.answer(outbox)
    return json.dumps(data) if data else "?"


async def _say(socket: WebSocket, text: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(text)


async def _watch() -> None:
    while _watching:
        await asyncio.sleep(TICK_SECONDS)
        asked = {socket: seen for socket, seen in _watching.items() if seen}
        if not asked:
            continue
        try:
            now = await to_thread.run_sync(_versions, set[str]().union(*asked.values()))
        except store.StoreError:
            await asyncio.sleep(1)
            continue
        for socket, seen in asked.items():
            # It is told once; it will send a new list when it has drawn the change.
            if _watching.get(socket) is seen and any(now.get(id) != version for id, version in seen.items()):
                _watching[socket] = {}
                await _say(socket, "!")


def _versions(ids: set[str]) -> dict[str, int]:
    return store.shared().sharing.versions(ids)
