"""The notepad beside the board. A seat's notes are its marks, and under "mode" who holds the pencil."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from chalkboard.table.kind import Scene
from chalkboard.web.templates import render
from chalkboard.web.visit import Action
from games.cluedo.cards import Cards, cards_of
from games.cluedo.position import Phase
from games.cluedo.review import Holder
from games.cluedo.view import View
from lessons.cluedo.notepad import Notepad, Odds, odds_of
from lessons.cluedo.notepad.answers import best_questions
from lessons.cluedo.notepad.weighing import Rivals
from lessons.cluedo.table import clues
from lessons.cluedo.table.log import TEXT

MODES = ("own", "check", "detective")
MARKS = ("has", "lacks", "maybe")


def modes(scene: Scene) -> tuple[str, ...]:
    """The detective's percentages would answer the questions of someone who guesses first."""
    return () if not scene.helps else MODES[:-1] if scene.guessing else MODES


def mode(scene: Scene) -> str:
    return str(scene.notes["mode"]) if scene.notes.get("mode") in modes(scene) else MODES[0]


def rivals(scene: Scene) -> Rivals:
    """A bot that stands in for someone is read as a person, who may have asked that seat's questions."""
    bots = (None if scene.remote and seat.name else seat.bot for seat in scene.seats)
    return Rivals(tuple(bots), scene.view.options)


def html(scene: Scene) -> Markup:
    view, t = scene.view, TEXT[scene.lang]
    if view.seat is None:
        return Markup()
    pad = _notepad(scene, dict(scene.memory)) if mode(scene) == "detective" else None
    own_turn = view.seat == view.player == view.to_move
    return render(
        "cluedo/table/notes.html",
        t,
        modes=modes(scene),
        mode=mode(scene),
        grid=_grid(json.dumps(_drawn_from(scene)), scene.lang, scene.names, rivals(scene), mode(scene)),
        questions=pad.questions(_rooms(view)) if pad and own_turn else "",
        model=pad.model_note() if pad else "",
    )


def _drawn_from(scene: Scene) -> list[Any]:
    remembered = {key: value for key, value in scene.memory.items() if key.startswith("pad-")}
    position = scene.view.position(turns=True)
    if mode(scene) == "own":
        position["events"] = []  # nobody checks these marks against them
    return [position, _marks(scene), remembered]


@lru_cache(maxsize=64)
def _grid(drawn_from: str, lang: str, names: tuple[str, ...], rivals: Rivals, mode: str) -> Markup:
    """Most moves change nothing on the notepad, and it is the largest thing on the page."""
    position, marks, memory = json.loads(drawn_from)
    pad = Notepad(position, lang, memory, names=names, skin=rivals.options.skin, marks=marks, rivals=rivals)
    return pad.detective() if mode == "detective" else pad.own(checked=mode == "check")


def act(scene: Scene, action: Action, memory: dict[str, Any]) -> Mapping[str, Any] | None:
    """The seat's new notes, if the action changes them."""
    if action.do == "notes" and action.value in MODES:
        memory.pop("pad-open", None)
        return {**_marks(scene), "mode": action.value}
    if action.do == "note-clue" and (key := unnoted_clue(scene)):
        return {**_marks(scene), key: "has", "mode": mode(scene)}
    pad = _notepad(scene, memory)
    return {**pad.marks, "mode": mode(scene)} if pad.act(action) and pad.marks != _marks(scene) else None


def unnoted_clue(scene: Scene) -> str | None:
    """The cell for the card that the seat was just shown, while that cell lacks its tick."""
    clue, view = clues.own_clue(scene.view), scene.view
    if not clue or not clue.cards or mode(scene) == "detective":
        return None
    column = view.options.players + 1 if clue.kind == "peek" else clue.seat
    key = f"{clue.cards[0]}:{column}"
    return None if scene.notes.get(key) == "has" else key


def pencilled(scene: Scene) -> dict[tuple[str, Holder], bool]:
    """The learner's ticks and crosses, by card and holder."""
    cells = _cells(scene.view)
    return {cells[key]: mark == "has" for key, mark in _marks(scene).items() if mark != "maybe"}


def ticks(scene: Scene) -> dict[str, Holder]:
    """Where the notepad on show says that each card is."""
    view = scene.view
    if mode(scene) != "detective":
        return {card: holder for (card, holder), has in pencilled(scene).items() if has}
    position = view.position(turns=True)
    if not isinstance(odds := odds_of(position), Odds):
        return {}
    named: dict[Holder, str] = dict(enumerate(position["players"]))
    return {card: at for card, at in _cells(view).values() if odds.chance(card, named.get(at, str(at))) == 1}


def advice(scene: Scene) -> Cards:
    """The detective's first choice of question, for those who have handed it the notepad."""
    position = scene.view.position(turns=True)
    if mode(scene) != "detective" or not isinstance(odds := odds_of(position), Odds) or odds.envelope:
        return ()
    ranked = best_questions(position, _rooms(scene.view))
    return tuple(ranked[0].cards) if ranked else ()


def _rooms(view: View) -> Cards | None:
    return (view.place_of(view.player),) if view.phase == Phase.ASK else None


def _cells(view: View) -> dict[str, tuple[str, Holder]]:
    holders: list[Holder] = [*range(view.options.players), "envelope", *["side"] * bool(view.side)]
    cards = cards_of(view.options.cast)
    return {f"{card}:{column}": (card, holder) for card in cards for column, holder in enumerate(holders)}


def _marks(scene: Scene) -> dict[str, str]:
    """Notes may come from a file, so only real cells and marks are kept."""
    cells = _cells(scene.view)
    return {key: mark for key, mark in scene.notes.items() if key in cells and mark in MARKS}


def _notepad(scene: Scene, memory: dict[str, Any]) -> Notepad:
    view = scene.view
    return Notepad(
        view.position(turns=True),
        scene.lang,
        memory,
        names=scene.names,
        skin=view.options.skin,
        marks=_marks(scene),
        rivals=rivals(scene),
    )
