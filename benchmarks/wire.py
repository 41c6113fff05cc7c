"""A browser tab with no browser: it says what client.js says."""

from __future__ import annotations

import asyncio
import json
import secrets
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import closing, suppress
from functools import cached_property
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import Any, Self
from urllib.parse import parse_qsl

from websockets import ConnectionClosed, Origin
from websockets.asyncio.client import ClientConnection, connect

from benchmarks import markup
from chalkboard.web.patches import patched

HOST = "127.0.0.1"
COOKIE = "chalk_device"
NOT_SAVED = "Work cannot be saved"
PATIENCE_SECONDS = 60
AGAIN_SECONDS = 3  # as in client.js

Waiting = tuple[dict[str, Any], "asyncio.Future[Drawn]"]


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
    """With `timers`, it also sends what a page sends by itself."""

    def __init__(self, port: int, device: str = "", *, timers: bool = True) -> None:
        self.port, self.device, self._timed = port, device, timers
        self.path = self.query = ""
        self.page = Drawn({"html": ""})
        self.on_draw: Callable[[Drawn], None] = lambda page: None
        self.counts: Counter[str] = Counter()  # of ticks sent, and of pages and bytes received
        self.late: list[float] = []  # for each timer: seconds from when an idle server would have had it
        self._numbered, self._due = 0, False
        self._waiting: list[Waiting] = []
        self._trip: Waiting | None = None
        self._asked: tuple[Waiting | None, list[Waiting]] | None = None
        self._tasks: set[asyncio.Task[Any]] = set()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._live: ClientConnection | None = None

    @property
    def params(self) -> dict[str, str]:
        return dict(parse_qsl(self.query))

    async def open(self, link: str) -> Self:
        """Load a page afresh, as from the address bar. Waiting actions are kept, as a browser keeps them."""
        self.close()
        self.path, _, self.query = link.partition("?")
        self._name = secrets.token_hex(16)
        self.device = await asyncio.to_thread(self._fetch_cookie)
        self.send({"do": "go", "value": link})
        return await self.connect()

    async def connect(self) -> Self:
        """Also after a dropped connection: send again what is waiting."""
        self._live, self._drawn = await self._socket(f"live?tab={self._name}&lang=en-GB"), asyncio.Event()
        self._spawn(self._listen(self._live))
        self._ask()
        await asyncio.wait_for(self._drawn.wait(), PATIENCE_SECONDS)
        return self

    def close(self) -> None:
        """Vanish with no goodbye, as when the Wi-Fi goes."""
        for task in self._tasks:
            task.cancel()
        for timer in self._timers.values():
            timer.cancel()
        if self._live:
            self._live.transport.abort()
        self._timers, self._live, self._asked = {}, None, None

    def send(self, action: dict[str, Any], timer: bool = False) -> asyncio.Future[Drawn]:
        """The future gets the page that acknowledges the action."""
        acknowledged: asyncio.Future[Drawn] = asyncio.get_running_loop().create_future()
        if action["do"] == "go":
            self._trip = action, acknowledged
        else:
            self._numbered += 1
            number = {} if timer else {"outbox": self._name, "n": self._numbered}
            shown = {"at": self.page.data["at"], "who": self.page.data["who"]}
            self._waiting.append(({**action, **shown, **number}, acknowledged))
        self._ask()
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

    async def _socket(self, path: str) -> ClientConnection:
        return await connect(
            f"ws://{HOST}:{self.port}/{path}",
            origin=Origin(f"http://{HOST}:{self.port}"),
            additional_headers={"Cookie": f"{COOKIE}={self.device}"},
            proxy=None,
            open_timeout=PATIENCE_SECONDS,
            ping_interval=None,
            max_size=None,
        )

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def _ask(self) -> None:
        self._due = self._asked is not None
        if self._asked is None and self._live:
            self._asked = self._trip, list(self._waiting)
            question = {
                "at": self._trip[0]["value"] if self._trip else self.page.data["at"],
                "going": self._trip is not None,
                "heard": self.page.data.get("number"),
                "patches": True,
                "actions": [action for action, _ in self._waiting],
            }
            self._spawn(self._say(self._live, json.dumps(question)))

    async def _say(self, socket: ClientConnection, text: str) -> None:
        with suppress(ConnectionClosed):  # an action then stays unacknowledged
            await socket.send(text)

    async def _listen(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            async for text in socket:
                self.counts["bytes"] += len(text)
                if text == "!":
                    self.counts["ticks"] += 1
                    self._ask()
                elif text != ".":
                    answer = json.loads(text)
                    if "patch" in answer:
                        answer["html"] = patched(self.page.html, answer["patch"])
                    self._receive(Drawn(answer))

    def _receive(self, page: Drawn) -> None:
        assert self._asked is not None
        (trip, sent), self._asked, self.page = self._asked, None, page
        self.path, _, self.query = page.data["at"].partition("?")
        self.counts.update(pages=1, not_saved=NOT_SAVED in page.html)
        done = sent[: page.data["taken"]]
        del self._waiting[: len(done)]
        if trip and trip is self._trip:
            done, self._trip = [*done, trip], None
        for _, acknowledged in done:
            if not acknowledged.done():
                acknowledged.set_result(page)
        self._drawn.set()
        self.on_draw(page)
        if self._timed:
            self._wind(page)
        if self._due:
            self._ask()
        elif self._waiting:
            self.counts["resent"] += 1
            asyncio.get_running_loop().call_later(AGAIN_SECONDS, self._ask)

    def _wind(self, page: Drawn) -> None:
        timed = page.controls if "data-after" in page.html else []
        wanted = {c.scope + c.attributes["data-key"]: c for c in timed if "data-after" in c.attributes}
        for key in self._timers.keys() - wanted.keys():
            self._timers.pop(key).cancel()
        for key in wanted.keys() - self._timers.keys():
            seconds, ease = int(wanted[key].attributes["data-after"]) / 1000, page.data["ease"] / 1000
            self._timers[key] = asyncio.get_running_loop().call_later(
                seconds + ease, self._tick, wanted[key].action(), ease
            )

    def _tick(self, action: dict[str, Any], ease: float) -> None:
        self.counts["ticks"] += 1
        due = time.perf_counter() - ease
        self.send(action, timer=True).add_done_callback(lambda _: self.late.append(time.perf_counter() - due))
