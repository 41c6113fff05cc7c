"""Telling browsers that what they show has changed, so that they need not keep asking.

A page names the tables and classes that it shows, each with the version that it drew. The browser
repeats that list over a socket of its own. One query a tick covers every socket in this process,
and sees changes made by other processes too. All that a socket ever hears is "!".
"""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress

from anyio import to_thread
from starlette.websockets import WebSocket, WebSocketDisconnect

from lessons import store

TICK_SECONDS = 0.1
MAX_SOCKETS = 1000
MAX_MESSAGE = 1000  # characters

_watching: dict[WebSocket, dict[str, int]] = {}
_watcher: asyncio.Task[None] | None = None


async def listen(socket: WebSocket) -> None:
    global _watcher
    if len(_watching) >= MAX_SOCKETS:
        await socket.close(1013)  # the page falls back on asking
        return
    await socket.accept()
    _watching[socket] = {}
    if _watcher is None or _watcher.done():
        _watcher = asyncio.create_task(_watch())
    try:
        while (text := (await socket.receive()).get("text")) and len(text) <= MAX_MESSAGE:
            _watching[socket] = _versions_in(text)
    finally:
        del _watching[socket]


def _versions_in(text: str) -> dict[str, int]:
    with suppress(ValueError, RecursionError, AttributeError):
        return {
            id: n for id, n in json.loads(text).items() if id.isascii() and id.isalnum() and type(n) is int
        }
    return {}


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
                with suppress(WebSocketDisconnect, RuntimeError):
                    await socket.send_text("!")


def _versions(ids: set[str]) -> dict[str, int]:
    return store.shared().sharing.versions(ids)
