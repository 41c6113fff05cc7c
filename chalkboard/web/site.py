"""The course as a Streamlit app. Streamlit hosts the page, whose own socket then carries everything."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import cache, partial
from typing import Any

import streamlit as st
from starlette.routing import BaseRoute, WebSocketRoute
from starlette.websockets import WebSocket

from chalkboard import store
from chalkboard.paths import PLATFORM
from chalkboard.web import server
from chalkboard.web.limits import Capacity
from chalkboard.web.live import Live
from chalkboard.web.network import shareable
from chalkboard.web.tab import TEXT, Tab
from chalkboard.web.templates import render
from chalkboard.web.visit import Notice, Page
from games.text import language_of

MAX_LEARNERS = 70  # busy at once in one process, unless CHALK_MAX_LEARNERS says otherwise
OPEN_FILES = 10_240  # the most that macOS allows. It starts a program with 256, and a browser needs seven
LOADER = """
export default async ({ data }) =>
  (await import(new URL("assets/web/static/bridge.js", location.href))).default(data);
"""


def show(pages: Sequence[Page]) -> None:
    """Whichever page the browser has asked for, start the script that shows them all."""
    t = TEXT[language_of(st.query_params.get("lang") or st.context.locale or "")]
    st.set_page_config(t("name"), _icon())
    known = [st.Page(lambda: None, title="·", url_path=page.path, default=not page.path) for page in pages]
    st.navigation(known, position="hidden")
    _component()(data=str(render("web/line.html", t)))


def routes(pages: Sequence[Page]) -> list[BaseRoute]:
    asked = os.environ.get("CHALK_MAX_LEARNERS", "")
    capacity = Capacity(int(asked) if asked.isdecimal() else MAX_LEARNERS)
    live = Live(partial(_new_tab, {page.path: page for page in pages}, capacity))
    return [*server.routes(), WebSocketRoute("/live", live.listen)]


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    # What is loaded by now lasts for ever. Searching it for garbage would stop every page each time.
    gc.freeze()
    gc.set_threshold(10_000)  # drawing one page would set off several searches
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < OPEN_FILES else OPEN_FILES, hard))
    yield


def _new_tab(pages: Mapping[str, Page], capacity: Capacity, socket: WebSocket) -> Tab:
    device, asked = server.device_in(socket.cookies), socket.query_params
    lang, address = language_of(asked.get("lang", "")), socket.client.host if socket.client else ""
    tab = Tab(pages, store.shared, device or f"no cookie/{asked.get('tab')}", lang, address)
    tab.own_origin = socket.headers.get("origin", "")
    tab.origins = partial(shareable, tab.own_origin, st.get_option("server.address"))
    tab.capacity = capacity
    if device is None:
        tab.notices.append(Notice(TEXT.message("no_cookie")))
    return tab


@cache
def _component() -> Any:
    return st.components.v2.component("chalk_scene", js=LOADER, isolate_styles=False)


@cache
def _icon() -> str:
    return (PLATFORM / "web" / "static" / "icon.svg").read_text(encoding="utf-8")
