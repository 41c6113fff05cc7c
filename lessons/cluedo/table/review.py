"""After a game: when the answer could first be known, and what the notepad missed."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from chalkboard.table.kind import Scene
from chalkboard.web.templates import render
from chalkboard.web.visit import Action
from games.cluedo.detective import TooHard
from games.cluedo.names import card_name
from games.cluedo.review import Fact, Holder, Review, review
from games.cluedo.view import View
from games.text import Message
from lessons.cluedo.art.faces import icon_svg
from lessons.cluedo.notepad.answers import proof_of
from lessons.cluedo.table import notes
from lessons.cluedo.table.log import TEXT

FACTS_LISTED = 8


@dataclass(frozen=True)
class _Ending:
    """A last view and its notepad, in a form that a cache can hold."""

    story: tuple[object, ...]
    marks: frozenset[tuple[tuple[str, Holder], bool]]
    view: View = field(compare=False)


def html(scene: Scene) -> Markup:
    view, skin = scene.view, scene.view.options.skin
    if view.seat is None:
        return Markup()
    marks = notes.pencilled(scene)
    found = _reviewed(
        _Ending((view.seat, view.options, view.truth, view.log), frozenset(marks.items()), view)
    )
    deduced = [fact for fact in found.missed if not fact.seen]
    deduced.sort(key=lambda fact: (not fact.has, fact.holder != "envelope"))
    lists = {"mistaken": found.mistaken, "missed": deduced}
    listed = [fact for facts in lists.values() for fact in facts[:FACTS_LISTED]]
    opened = next((fact for fact in listed if _key(fact) == scene.memory.get("review-open")), None)
    return render(
        "cluedo/table/review.html",
        TEXT[scene.lang],
        review=found,
        last_turn=view.turn,
        line=_line(found, view.turn),
        lists=lists,
        limit=FACTS_LISTED,
        unnoted=sum(fact.seen for fact in found.missed),
        blank=not marks,
        opened=opened,
        steps=_steps(scene, opened) if opened else (),
        key=_key,
        claim=lambda fact: _claim(scene, fact),
        icon=lambda card: Markup(icon_svg(card, skin)),
        name=lambda card: card_name(card, skin),
    )


def act(action: Action, memory: dict[str, Any]) -> None:
    if action.do == "review-why":
        memory["review-open"] = None if memory.get("review-open") == action.value else action.value


@lru_cache(maxsize=64)
def _reviewed(ending: _Ending) -> Review:
    return review(ending.view, dict(ending.marks))


def _key(fact: Fact) -> str:
    return f"{fact.card}:{fact.holder}"


def _claim(scene: Scene, fact: Fact) -> Message:
    holder, name = ("player", scene.names[fact.holder]) if isinstance(fact.holder, int) else (fact.holder, "")
    holder = "you" if fact.holder == scene.view.seat else holder
    card = card_name(fact.card, scene.view.options.skin)
    return TEXT.message(f"review.{'has' if fact.has else 'lacks'}.{holder}", card=card, name=name)


def _steps(scene: Scene, fact: Fact) -> list[tuple[int, Message]]:
    """The proof as it could have been found then, with the depth of each step."""
    position = scene.view.position(turns=True)
    then = {**position, "events": position["events"][: fact.events]}
    holder = position["players"][fact.holder] if isinstance(fact.holder, int) else fact.holder
    try:
        proof = proof_of(then, fact.card, holder, scene.names, scene.view.options.skin)
    except TooHard as problem:
        return [(0, problem.reason)]
    return [(step.depth, step.text) for step in proof.steps]


def _line(found: Review, last_turn: int) -> str:
    """The true envelope's chance, turn by turn, as a staircase in a box of 100 by 100."""
    first, *later = ((100 * m.turn / last_turn, 100 - 100 * float(m.chance)) for m in found.moments)
    return f"M0 {first[1]:.1f}" + "".join(f"H{x:.1f}V{y:.1f}" for x, y in later) + "H100"
