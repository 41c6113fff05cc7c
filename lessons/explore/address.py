"""Widgets whose values live in the address, so that a reload, Back and a shared link all keep them.

Streamlit's `bind="query-params"` writes a choice as it is shown: in one language, and with pupils' names.
These write its id.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import uuid4

import streamlit as st

from lessons.explore.data import Column, Span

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
    key = _key_holding(chosen, name, options)

    def changed() -> None:
        then({name: st.session_state[key]})

    widget(label, list(options), format_func=options.get, key=key, on_change=changed, **more)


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
        key = _key_holding(chosen, name, options)
        st.multiselect(
            label,
            list(options),
            format_func=options.__getitem__,
            key=key,
            on_change=lambda: self.write({name: ",".join(st.session_state[key])}),
            placeholder=placeholder,
            select_all=False,
            filter_mode=None,
        )
        return chosen

    def span(self, column: Column, name: str, stops: Sequence[float], lang: str) -> Span | None:
        """None while the slider keeps everything."""
        chosen = whole = Span(stops[0], stops[-1])
        with suppress(ValueError):
            ends = st.query_params.get(name, "").split("..")
            low, high = sorted(round(float(end), column.places) for end in ends)
            if low <= whole.high and high >= whole.low:
                chosen = Span(max(low, whole.low), min(high, whole.high))

        # A slider with two ends needs a `value`, and then must not be set through the session's state.
        # So when the address moves it, it is replaced by one with a new key.
        keys, slider = st.session_state.setdefault("sliders", {}), (name, lang, whole)
        if slider not in keys or st.session_state.get(keys[slider]) != chosen:
            keys[slider] = f"{name}-{uuid4().hex}"

        def changed() -> None:
            ends = tuple(st.session_state[keys[slider]])
            self.write({name: "" if ends == whole else "..".join(f"{end:.12g}" for end in ends)})

        options, show = sorted({*stops, *chosen}), partial(column.show, lang=lang)
        st.select_slider(column.title, options, tuple(chosen), show, keys[slider], on_change=changed)
        return None if chosen == whole else chosen

    def write(self, changes: Mapping[str, str]) -> None:
        """An empty value leaves the address."""
        choices = {name: value for name, value in st.query_params.items() if is_choice(name)}
        params = {**self.link, **choices, **changes}
        st.query_params.from_dict({name: value for name, value in params.items() if value})


def _key_holding(value: object, name: str, options: Mapping[str, str]) -> str:
    """The browser knows a choice by its label, so new labels, as in another language, need a new widget."""
    key = f"{name}-{hash(tuple(options.items()))}"
    if st.session_state.get(key) != value:
        st.session_state[key] = value
    return key
