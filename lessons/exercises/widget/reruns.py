"""Between a screen and a Streamlit component (reruns.js), whose script may be cut short and run again.

The component's state, `said`, lists every action that is not yet acknowledged, each with its number `n`.
It outlasts a run, so none is lost; and the last number taken is kept with the screen, so none is made twice.
"""

from __future__ import annotations

import hashlib
import threading
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, Self, TypeVar

import streamlit as st

from chalkboard.web.actions import read_action, text_of, whole_of
from chalkboard.web.session import MAX_ACTIONS
from chalkboard.web.visit import Screen
from lessons.exercises.widget.frame import files, script

_SCRIPT = script("reruns.js")


class Guest(Screen, Protocol):
    lang: str
    title: str

    def carries_on(self, fresh: Self) -> bool:
        """Whether `fresh` is what it was itself, asked for again. If so, it takes on the new wording."""


GuestT = TypeVar("GuestT", bound=Guest)


@dataclass
class Kept(Generic[GuestT]):
    """One widget, from run to run."""

    screen: GuestT
    taken: dict[str, int] = field(default_factory=dict)  # by outbox
    lock: threading.Lock = field(default_factory=threading.Lock)  # a run starts before the last has stopped

    def take(self, said: dict[str, Any]) -> None:
        outbox, sent = text_of(said.get("outbox")), said.get("actions")
        for item in sent[:MAX_ACTIONS] if isinstance(sent, list) else ():
            number = whole_of(item.get("n")) if isinstance(item, dict) else None
            if number and number > self.taken.get(outbox, 0):
                self.taken[outbox] = number
                self.screen.act(read_action(item))


def show(name: str, fresh: GuestT) -> GuestT:
    """Show the screen kept under `name` if it carries on, or else `fresh`, and return the one shown."""
    key = f"chalk-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:16]}"
    kept: Kept[GuestT] = st.session_state.setdefault(f"{key}-kept", Kept(fresh))
    said = st.session_state.get(key, {}).get("said")
    said = said if isinstance(said, dict) else {}
    first = st.session_state.setdefault("chalk-first-widget", key) == key
    with kept.lock:
        if kept.screen is not fresh and not kept.screen.carries_on(fresh):
            kept.screen = fresh
        kept.take(said)
        screen = kept.screen
        data = {
            "html": str(screen.html()),
            "lang": screen.lang,
            "title": screen.title,
            "taken": {**kept.taken},
        }
    # The assets are large, and a page needs them once.
    assets = files() if said.get("lacks_assets", first) else None
    component = st.components.v2.component("chalk_widget", js=_SCRIPT)
    component(key=key, data={**data, "key": key, "assets": assets}, on_said_change=lambda: None)
    return screen
