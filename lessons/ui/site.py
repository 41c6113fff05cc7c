"""The course as a Streamlit app: each page is one component, rerun alone as a fragment."""

from __future__ import annotations

import gc
import os
import secrets
from collections.abc import Sequence
from functools import cache, partial
from typing import Any
from urllib.parse import urlsplit

import streamlit as st

from games.text import language_of
from lessons import store
from lessons.paths import PACKAGE
from lessons.ui.limits import Capacity
from lessons.ui.network import shareable
from lessons.ui.server import device_in
from lessons.ui.session import Session
from lessons.ui.tab import TEXT, Tab
from lessons.ui.visit import Notice, Page

KEY = "scene"
MAX_LEARNERS = 70  # busy at once in one process, unless CHALK_MAX_LEARNERS says otherwise
# Streamlit sends a component's code with every rerun, so this only fetches the real thing.
LOADER = """
export default async (component) =>
  (await import(new URL("assets/ui/static/bridge.js", location.href))).default(component);
"""


def show(pages: Sequence[Page]) -> None:
    """Run the page that the browser has asked for."""
    if "session" not in st.session_state:
        _settle_in()
        st.session_state["session"] = Session(_new_tab(pages))
    st.set_page_config(TEXT[st.session_state["session"].tab.lang]("name"), _icon(), layout="wide")
    st.session_state["routes"] = routes = {
        page.path: st.Page(partial(_scene, page.path), title="·", url_path=page.path, default=not page.path)
        for page in pages
    }
    st.navigation(list(routes.values()), position="hidden").run()
    # A restarted server has no fragment to rerun. Through this, the browser can ask for the whole page.
    _component()(key="waker", data={"waker": True}, on_wake_change=lambda: None)


@st.fragment
def _scene(path: str) -> None:
    session: Session = st.session_state["session"]
    params = st.query_params.to_dict()
    reply, data = session.rerun(path, params, (st.session_state.get(KEY) or {}).get("outbox"))
    if reply.path != path:
        st.switch_page(st.session_state["routes"][reply.path], query_params=reply.params)
    if reply.params != params:
        st.query_params.from_dict(reply.params)
    _component()(key=KEY, data=data, on_outbox_change=lambda: None)
    session.handed_over(reply)


def _new_tab(pages: Sequence[Page]) -> Tab:
    device = device_in(st.context.cookies)
    lang = language_of(st.context.locale or "")
    by_path = {page.path: page for page in pages}
    tab = Tab(by_path, store.shared, device or secrets.token_urlsafe(32), lang, st.context.ip_address or "")
    tab.own_origin = "{0.scheme}://{0.netloc}".format(urlsplit(st.context.url or ""))
    tab.origins = partial(shareable, tab.own_origin, st.get_option("server.address"))
    tab.capacity = _capacity()
    if device is None:
        tab.notices.append(Notice(TEXT.message("no_cookie")))
    return tab


@cache
def _settle_in() -> None:
    """What is loaded by now lasts for ever. Searching it for garbage would stop every page each time."""
    gc.freeze()
    gc.set_threshold(10_000)  # drawing one page would set off several searches


@cache
def _capacity() -> Capacity:
    asked = os.environ.get("CHALK_MAX_LEARNERS", "")
    return Capacity(int(asked) if asked.isdecimal() else MAX_LEARNERS)


@cache
def _component() -> Any:
    return st.components.v2.component("chalk_scene", js=LOADER, isolate_styles=False)


@cache
def _icon() -> str:
    return (PACKAGE / "ui" / "static" / "icon.svg").read_text(encoding="utf-8")
