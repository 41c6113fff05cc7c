"""The course as a Streamlit app. Streamlit's server hosts the page, whose own socket carries everything."""

from __future__ import annotations

import asyncio
import gc
import os
import sys
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cache, partial

import streamlit as st
from anyio import to_thread
from starlette.routing import BaseRoute, WebSocketRoute
from starlette.websockets import WebSocket

from chalkboard import store
from chalkboard.store.clocks import BEAT_SECONDS
from chalkboard.web import heap, plain, server
from chalkboard.web.assets import assets
from chalkboard.web.limits import Capacity
from chalkboard.web.live import Live
from chalkboard.web.network import shareable
from chalkboard.web.tab import TEXT, Tab
from chalkboard.web.visit import Notice, Page
from games.text import language_of

OPEN_FILES = 10_240  # the most that macOS allows. It starts a program with 256, and a browser needs seven


def show(pages: Sequence[Page]) -> None:
    """Streamlit's script. Only the browser of a plain page asks for it."""
    known = [st.Page(lambda: None, title="·", url_path=page.path, default=not page.path) for page in pages]
    path = st.navigation(known, position="hidden").url_path
    page, context = next(page for page in pages if page.path == path), st.context
    st.set_page_config(page_icon=assets()["icon.svg"].decode())
    if page.show:
        lang = language_of(st.query_params.get("lang") or context.locale or "")
        address = context.ip_address or "127.0.0.1"
        plain.run(page, partial(_new_tab, pages, context.cookies, context.headers, address, lang))


def routes(pages: Sequence[Page]) -> list[BaseRoute]:
    def new_tab(socket: WebSocket) -> Tab:
        asked, address = socket.query_params, socket.client.host if socket.client else ""
        lang = language_of(asked.get("lang", ""))
        return _new_tab(pages, socket.cookies, socket.headers, address, lang, asked.get("tab", ""))

    return [*server.routes(), WebSocketRoute("/live", Live(new_tab).listen)]


@asynccontextmanager
async def lifespan(prepare: Callable[[], None], _app: object) -> AsyncIterator[None]:
    prepare()
    # What is loaded by now lasts for ever. Searching it for garbage would stop every page each time.
    gc.freeze()
    gc.set_threshold(3_000, 10, 500)  # a search of all the rest takes a third of a second, and finds little
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < OPEN_FILES else OPEN_FILES, hard))
    chores = [asyncio.create_task(chore()) for chore in (heap.keep_small, _keep_time)]
    yield
    for chore in chores:
        chore.cancel()


async def _keep_time() -> None:
    """A test's clock runs even when no page is open, so it must know that the server is up."""

    def beat() -> None:
        with suppress(store.Stale, store.StoreError):
            if (clocks := store.shared().clocks).needed:
                clocks.keep()

    while True:
        await to_thread.run_sync(beat)
        await asyncio.sleep(BEAT_SECONDS)


def _new_tab(
    pages: Sequence[Page],
    cookies: Mapping[str, str],
    headers: Mapping[str, str],
    address: str,
    lang: str,
    name: str,
) -> Tab:
    device = server.device_in(cookies)
    tab = Tab({page.path: page for page in pages}, store.shared, device or f"no cookie/{name}", lang, address)
    tab.own_origin = headers.get("origin", "")
    tab.origins = partial(shareable, tab.own_origin, st.get_option("server.address"))
    tab.capacity = _capacity()
    if device is None:
        tab.notices.append(Notice(TEXT.message("no_cookie")))
    return tab


@cache
def _capacity() -> Capacity:
    asked = os.environ.get("CHALK_MAX_LEARNERS", "")
    return Capacity(int(asked) if asked.isdecimal() else None)
