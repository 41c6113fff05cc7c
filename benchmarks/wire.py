"""A browser tab with no browser: Streamlit's socket, the outbox of bridge.js, and the socket of live.js."""

from __future__ import annotations

import asyncio
import json
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import closing, suppress
from functools import cached_property
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import Any, Self
from urllib.parse import parse_qsl

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets import ConnectionClosed, Origin, Subprotocol
from websockets.asyncio.client import ClientConnection, connect

from benchmarks import markup

HOST = "127.0.0.1"
COOKIE = "chalk_device"
NOT_SAVED = "Work cannot be saved"
PATIENCE_SECONDS = 60
RESEND_SECONDS, BUSY_RESEND_SECONDS, ASK_SECONDS = 2, 10, 2.5  # as in bridge.js and live.js


class Drawn:
    """One reply from the server."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.html: str = data["html"]

    @cached_property
    def controls(self) -> list[markup.Control]:
        return markup.controls(self.html)

    def all(self, do: str) -> list[markup.Control]:
        return [control for control in self.controls if control.do == do]


class Tab:
    """With `timers`, it also sends what a page sends by itself. With `poll`, it asks for news.

    Without `direct` it has no /live socket, as behind a proxy that does not pass it.
    """

    def __init__(
        self, port: int, device: str = "", *, timers: bool = True, poll: float = 0, direct: bool = True
    ) -> None:
        self.port, self.device, self._timed, self._direct = port, device, timers, direct
        self._poll = poll or (0 if direct else ASK_SECONDS)
        self.path = self.query = ""
        self.page = Drawn({"html": "", "session": "", "drawn": 0, "watching": {}})
        self.on_draw: Callable[[Drawn], None] = lambda page: None
        self.counts: Counter[str] = Counter()  # of ticks sent, and of pages and bytes received
        self._numbered, self._streamlit_session, self._detour = 0, "", False
        self._waiting: dict[int, tuple[dict[str, Any], asyncio.Future[Drawn]]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._sockets: dict[str, ClientConnection] = {}

    @property
    def params(self) -> dict[str, str]:
        return dict(parse_qsl(self.query))

    async def open(self, link: str) -> Self:
        """Load a page afresh, as from the address bar."""
        self.close()
        self.path, _, self.query = link.partition("?")
        self._streamlit_session = ""
        self._waiting.clear()
        self.device = await asyncio.to_thread(self._fetch_cookie)
        return await self.connect()

    async def connect(self) -> Self:
        """Also after a dropped connection: ask for the same session, and send again what is waiting."""
        resumed = ["PLACEHOLDER_AUTH_TOKEN", self._streamlit_session] if self._streamlit_session else []
        self._sockets["stream"] = await self._socket("_stcore/stream", ["streamlit", *resumed])
        self._script_hash = self._fragment = self._widget = ""
        self._drawn, self._busy = asyncio.Event(), False
        self._spawn(self._read())
        await self._rerun()
        await asyncio.wait_for(self._drawn.wait(), PATIENCE_SECONDS)
        if self._direct:
            self._sockets["live"] = await self._socket("live", [])
            self._spawn(self._listen())
        if self._poll:
            self._spawn(self._ask_often())
        self._spawn(self._resend())
        return self

    def close(self) -> None:
        """Vanish with no goodbye, as when the Wi-Fi goes."""
        for task in self._tasks:
            task.cancel()
        for timer in self._timers.values():
            timer.cancel()
        for socket in self._sockets.values():
            socket.transport.abort()
        self._timers, self._sockets = {}, {}

    def send(self, action: dict[str, Any]) -> asyncio.Future[Drawn]:
        """The future gets the page that acknowledges the action."""
        self._numbered += 1
        acknowledged: asyncio.Future[Drawn] = asyncio.get_running_loop().create_future()
        self._waiting[self._numbered] = (
            {**action, "n": self._numbered, "at": time.monotonic()},
            acknowledged,
        )
        self._spawn(self._flush())
        return acknowledged

    async def act(self, action: dict[str, Any]) -> Drawn:
        return await asyncio.wait_for(self.send(action), PATIENCE_SECONDS)

    async def submit(self, form: str, changes: dict[str, str], **more: Any) -> Drawn:
        control = self.page.all(form)[-1]
        filled = markup.fields(markup.form_of(self.page.html, control))
        return await self.act(control.action(fields=filled | changes, **more))

    def _fetch_cookie(self) -> str:
        with closing(HTTPConnection(HOST, self.port, timeout=PATIENCE_SECONDS)) as web:
            web.request("GET", f"/{self.path}", headers={"Cookie": f"{COOKIE}={self.device}"})
            cookies = SimpleCookie()
            for header in web.getresponse().headers.get_all("set-cookie", []):
                cookies.load(header)
            return cookies[COOKIE].value

    async def _socket(self, path: str, protocols: list[str]) -> ClientConnection:
        return await connect(
            f"ws://{HOST}:{self.port}/{path}",
            origin=Origin(f"http://{HOST}:{self.port}"),
            subprotocols=[Subprotocol(name) for name in protocols] or None,
            additional_headers={"Cookie": f"{COOKIE}={self.device}"},
            proxy=None,
            open_timeout=PATIENCE_SECONDS,
            ping_interval=None,
            max_size=None,
        )

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _say(self, socket: str, message: str | bytes) -> None:
        with suppress(ConnectionClosed, KeyError):  # an action then stays unacknowledged
            await self._sockets[socket].send(message)

    async def _resend(self) -> None:
        while True:
            await asyncio.sleep(RESEND_SECONDS / 4)
            if not (self._waiting and self._detour):
                continue
            waited = time.monotonic() - self._waiting[min(self._waiting)][0]["at"]
            patience = BUSY_RESEND_SECONDS if self._busy else max(RESEND_SECONDS, waited / 2)
            if time.monotonic() - self._sent >= min(patience, BUSY_RESEND_SECONDS):
                self.counts["resent"] += 1
                await self._rerun()
                await asyncio.sleep(0.1)
                await self._rerun(whole=True)

    def _outbox(self) -> str:
        actions = [action for action, _ in self._waiting.values()]
        return json.dumps({"outbox": {"session": self.page.data["session"], "actions": actions}})

    async def _flush(self) -> None:
        self._detour |= "live" not in self._sockets
        await (self._rerun() if self._detour else self._say("live", self._outbox()))

    async def _rerun(self, whole: bool = False) -> None:
        message, self._sent = BackMsg(), time.monotonic()
        state = message.rerun_script
        state.query_string, state.fragment_id = self.query, "" if whole else self._fragment
        state.page_name, state.page_script_hash = self.path, self._script_hash
        state.context_info.url, state.context_info.locale = f"http://{HOST}:{self.port}/{self.path}", "en-GB"
        if self._widget:
            state.widget_states.widgets.add(id=self._widget, json_value=self._outbox())
        await self._say("stream", message.SerializeToString())

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for packet in self._sockets["stream"]:
                assert isinstance(packet, bytes)
                self.counts["bytes"] += len(packet)
                self._hear(ForwardMsg.FromString(packet))

    def _hear(self, message: ForwardMsg) -> None:
        match message.WhichOneof("type"):
            case "new_session":
                self._streamlit_session = message.new_session.initialize.session_id
            case "session_status_changed":
                self._busy = message.session_status_changed.script_is_running
            case "navigation":
                paths = {page.page_script_hash: page.url_pathname for page in message.navigation.app_pages}
                if self._script_hash != message.navigation.page_script_hash:
                    self._script_hash, self._fragment = message.navigation.page_script_hash, ""
                self.path = paths[self._script_hash]
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
            case "delta" if message.delta.new_element.HasField("bidi_component"):
                component = message.delta.new_element.bidi_component
                if "html" in (data := json.loads(component.json)):
                    self._widget, self._fragment = component.id, message.delta.fragment_id
                    self._detour = False
                    self._show(Drawn(data))
                    if self._waiting:
                        self._spawn(self._flush())

    def _show(self, page: Drawn) -> None:
        self.counts["pages"] += 1
        self._drawn.set()
        if (
            page.data["session"] == self.page.data["session"]
            and page.data["drawn"] <= self.page.data["drawn"]
        ):
            return
        self.page = page
        self.counts["not_saved"] += NOT_SAVED in page.html
        for n in [n for n in self._waiting if n <= page.data["taken"]]:
            if not (acknowledged := self._waiting.pop(n)[1]).done():
                acknowledged.set_result(page)
        self.on_draw(page)
        self._spawn(self._watch())
        if self._timed:
            self._wind(page)

    def _wind(self, page: Drawn) -> None:
        timed = page.controls if "data-after" in page.html else []
        wanted = {c.scope + c.attributes["data-key"]: c for c in timed if "data-after" in c.attributes}
        for key in self._timers.keys() - wanted.keys():
            self._timers.pop(key).cancel()
        for key in wanted.keys() - self._timers.keys():
            seconds = int(wanted[key].attributes["data-after"]) / 1000
            self._timers[key] = asyncio.get_running_loop().call_later(
                seconds, self._tick, wanted[key].action()
            )

    def _tick(self, action: dict[str, Any]) -> None:
        self.counts["ticks"] += 1
        self.send(action)

    def _refresh(self) -> None:
        if not any(action.get("live") for action, _ in self._waiting.values()):
            self._tick({"do": "tick", "live": True})

    async def _watch(self) -> None:
        if not self._poll:
            await self._say("live", json.dumps({"watching": self.page.data["watching"]}))

    async def _listen(self) -> None:
        await self._watch()
        with suppress(ConnectionClosed):
            async for text in self._sockets["live"]:
                self.counts["bytes"] += len(text)
                if text == "!":
                    self._refresh()
                elif text != "?":
                    self.counts["direct"] += 1
                    self._show(Drawn(json.loads(text)))
                elif self._waiting and not self._detour:
                    self._detour = True
                    await self._flush()

    async def _ask_often(self) -> None:
        while True:
            await asyncio.sleep(self._poll)
            if self.page.data["watching"]:
                self._refresh()
