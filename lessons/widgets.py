"""The course's tables and questions, for anyone's Streamlit script. See docs/streamlit.md."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from typing import Any

import streamlit as st

from chalkboard.web.plain import current_visit
from games.core import AnyGame
from games.errors import Problem
from games.text import language_of
from lessons.exercises.widget import asking, reruns
from lessons.exercises.widget.asking import Answered, LoneQuestion
from lessons.exercises.widget.bots import TEXT
from lessons.exercises.widget.playing import ScriptTable
from lessons.exercises.widget.screen import Bots

__all__ = ["Answered", "language", "question", "table"]


def language() -> str:
    """The course's language; outside it, the one in the address (`?lang=ru`), or else the browser's."""
    visit = current_visit()
    return visit.lang if visit else language_of(st.query_params.get("lang") or st.context.locale or "")


def table(
    game: AnyGame | str | PathLike[str],
    bots: Bots | None = None,
    lang: str | None = None,
    *,
    key: str | int | None = None,
) -> AnyGame:
    """Show a table to play at, and return the game as it stands.

    The first three arguments are those of `lessons.exercises.table`. A rerun keeps the game, unless it gives
    other options, another seed, position or file, or other seats. Two tables of one game each need a `key`.
    """
    fresh = ScriptTable.of(game, bots, lang or language())
    fresh.helps = visit.helps if (visit := current_visit()) else True
    return reruns.show(f"table/{fresh.name if key is None else repr(key)}", fresh).hand_back()


def question(
    ask: str,
    answer: object,
    *,
    options: Iterable[object] | None = None,
    mistakes: Mapping[Any, str] | None = None,
    why: str = "",
    chance: bool | None = None,
    within: object = None,
    lang: str | None = None,
    key: str | int | None = None,
) -> Answered:
    """Ask for a number, or for one of the `options`, and return how the question stands.

    `mistakes` has the feedback for each likely wrong answer, and `why` is shown with the right one.
    A number from 0 to 1 is read as a chance unless it is an `int`, or `chance` says otherwise.
    A rerun keeps the learner's answers, unless it asks another question.
    """
    if not isinstance(mistakes := {} if mistakes is None else mistakes, Mapping):
        raise Problem(TEXT.message("asking.mistakes"))
    if options is None:
        asked = asking.number(answer, mistakes, chance, within)
    else:
        asked = asking.choice(answer, options, mistakes)
    fresh = LoneQuestion(replace(asked, words={**asked.words, "ask": ask, "why": why}), lang or language())
    name = f"question/{fresh.asked.wording if key is None else key}"
    return reruns.show(name, fresh).answered()
