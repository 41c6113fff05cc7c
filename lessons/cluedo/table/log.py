"""What has happened, in words. It reads one seat's log, in which others' secrets are already missing."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from games.cluedo.board import BOARD, CENTRE
from games.cluedo.mansion import place_name
from games.cluedo.names import card_name, solution
from games.cluedo.position import Event
from games.text import Catalog
from lessons.table.kind import Scene

TEXT = Catalog(__file__, "table")
TURNS_TOLD = 60


def lines(scene: Scene) -> list[str]:
    """A line for each turn. Its number is the one that the detective's proofs cite."""
    t, recent = TEXT[scene.lang], (e for e in scene.view.log if e.turn > scene.view.turn - TURNS_TOLD)
    told = ((turn, sentences(scene, events)) for turn, events in groupby(recent, lambda e: e.turn))
    return [t("log.numbered", n=turn, words=words) if turn else words for turn, words in told if words]


def sentences(scene: Scene, events: Iterable[Event]) -> str:
    return " ".join(filter(None, (sentence(scene, event) for event in events)))


def sentence(scene: Scene, e: Event) -> str:
    t, skin, key = TEXT[scene.lang], scene.view.options.skin, _key(scene, e)
    if e.seat is not None and e.seat == scene.you and f"log.you.{key}" in t:
        key = f"you.{key}"
    if f"log.{key}" not in t:
        return ""
    return t(
        f"log.{key}",
        name="" if e.seat is None else scene.names[e.seat],
        other="" if e.other is None else scene.names[e.other],
        cards=solution(e.cards, skin)
        if e.kind in ("ask", "accuse")
        else [card_name(c, skin) for c in e.cards],
        room=place_name(e.path[-1], skin) if e.path else "",
        bonus=t(f"bonus.{e.why}") if e.kind == "bonus" else "",
        n=sum(e.dice) or e.n or len(e.path) - 1,
    )


def _key(scene: Scene, e: Event) -> str:
    match e.kind:
        case "walk" if e.path[-1] in BOARD.rooms:
            return "centre" if e.path[-1] == CENTRE else "enter"
        case "passage" if set(e.path) not in map(set, BOARD.passages):
            return "door"
        case "summon" if e.seat is None:
            return ""
        case "show" | "give":
            return "show" if not e.cards else "show_mine" if e.seat == scene.view.seat else "show_me"
        case "peek" if e.cards:
            return "peek_mine"
        case "name" | "choose" if e.other is not None and e.other == scene.you:
            return f"{e.kind}_me"
        case "name" if e.other is None:
            return "name_nobody"
        case "accuse":
            return f"accuse_{e.why}"
    return e.kind
