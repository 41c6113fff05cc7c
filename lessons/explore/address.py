"""Widgets whose values live in the address, so that a reload, Back and a shared link all keep them.

Streamlit's `bind="query-params"` writes a choice as it is shown: in one language, and with pupils' names.
These write its id.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import streamlit as st

from lessons.explore.data import Span

CHOICES = ("lang", "view", "of", "x", "y", "by")
ONLY = "only."  # before a column's name, a filter


def is_choice(name: str) -> bool:
    return name in CHOICES or name.startswith(ONLY)


def link_in(params: Mapping[str, str]) -> dict[str, str]:
    """The parameters that say which run to open."""
    return {name: value for name, value in params.items() if name != "data" and not is_choice(name)}


def open_afresh(params: Mapping[str, str]) -> None:
    """Go to other data. The choices made about the last data mean nothing there."""
    kept = {name: st.query_params[name] for name in ("lang", "view") if name in st.query_params}
    st.query_params.from_dict({**kept, **params})


def pick(
    widget: Callable[..., Any],
    label: str,
    name: str,
    options: Mapping[str, str],
    chosen: str,
    then: Callable[[Mapping[str, str]], None],
    **more: Any,
) -> None:
    """Show one of the `options`, which are labels by id, as chosen. A change goes to `then` as {name: id}."""

    def changed() -> None:
        then({name: st.session_state[name]})

    _hold(name, chosen)
    widget(label, list(options), format_func=options.get, key=name, on_change=changed, **more)


@dataclass(frozen=True)
class Address:
    """`link` opens the data. It is written with each choice, since "the latest run" can change."""

    link: Mapping[str, str]

    def one(
        self,
        widget: Callable[..., Any],
        label: str,
        name: str,
        options: Mapping[str, str],
        usual: str | None = None,
        **more: Any,
    ) -> str:
        chosen = next(id for id in (st.query_params.get(name), usual, *options) if id and id in options)
        pick(widget, label, name, options, chosen, self.write, **more)
        return chosen

    def some(self, label: str, name: str, options: Mapping[str, str], placeholder: str) -> list[str]:
        chosen = [id for id in dict.fromkeys(st.query_params.get(name, "").split(",")) if id in options]
        _hold(name, chosen)
        st.multiselect(
            label,
            list(options),
            format_func=options.__getitem__,
            key=name,
            on_change=lambda: self.write({name: ",".join(st.session_state[name])}),
            placeholder=placeholder,
            select_all=False,
            filter_mode=None,
        )
        return chosen

    def span(
        self, label: str, name: str, stops: Sequence[float], show: Callable[[float], str]
    ) -> Span | None:
        """None while the slider keeps everything."""
        chosen = whole = Span(stops[0], stops[-1])
        with suppress(ValueError):
            low, high = sorted(map(float, st.query_params.get(name, "").split("..")))
            if low <= whole.high and high >= whole.low:
                chosen = Span(max(low, whole.low), min(high, whole.high))

        # A slider with two ends needs a `value`, and then must not be set through the session's state.
        # So when the address moves it, it is replaced by one with a new key.
        keys = st.session_state.setdefault("sliders", {})
        if name not in keys or st.session_state.get(keys[name]) != chosen:
            keys[name] = f"{name}-{uuid4().hex}"

        def changed() -> None:
            ends = tuple(st.session_state[keys[name]])
            self.write({name: "" if ends == whole else "..".join(f"{end:.12g}" for end in ends)})

        options = {show(stop): stop for stop in (*stops, *chosen)}  # Streamlit tells them apart by label
        st.select_slider(label, sorted(options.values()), tuple(chosen), show, keys[name], on_change=changed)
        return None if chosen == whole else chosen

    def write(self, changes: Mapping[str, str]) -> None:
        """An empty value leaves the address."""
        choices = {name: value for name, value in st.query_params.items() if is_choice(name)}
        params = {**self.link, **choices, **changes}
        st.query_params.from_dict({name: value for name, value in params.items() if value})


def _hold(key: str, value: object) -> None:
    if st.session_state.get(key) != value:
        st.session_state[key] = value
