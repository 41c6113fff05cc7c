"""A round's events in words."""

from __future__ import annotations

from functools import lru_cache

from chalkboard.table.kind import Scene
from chalkboard.table.screen import LOG_LINES
from games.text import Catalog
from games.uno.cards import color_name
from games.uno.options import Dare, Options
from games.uno.position import Event
from games.uno.view import View

TEXT = Catalog(__file__, "table")

# Events that begin a move; the rest follow from one, and join its line.
_BEGIN = {
    "deal",
    "play",
    "color",
    "pass",
    "challenge",
    "uno",
    "catch",
    "done",
    "refuse",
    "solved",
    "unsolved",
}
_SILENT = {"hand", "show"}


def lines(scene: Scene) -> list[str]:
    return list(latest(scene, LOG_LINES).values())


def latest(scene: Scene, most: int) -> dict[int, str]:
    """A line for each of the last moves, by its place in the round."""
    reader = (scene.names, scene.you, scene.view.options, scene.lang)
    return {n: _line(tuple(events), *reader) for n, events in list(enumerate(_by_move(scene.view)))[-most:]}


def _by_move(view: View) -> list[list[Event]]:
    moves: list[list[Event]] = []
    previous = None
    last_play = next((n for n in reversed(range(len(view.log))) if view.log[n].kind == "play"), 0)
    for n, event in enumerate(view.log):
        if event.kind in _SILENT:
            continue
        unasked = view.final_hands and n > last_play  # a last card's penalty is nobody's move
        takes_card = event.kind == "draw" and event.why in ("turn", "wild4") and not unasked
        if not moves or event.kind in _BEGIN or (takes_card and previous != (event.seat, event.why)):
            moves.append([])
        moves[-1].append(event)
        previous = (event.seat, event.why) if event.kind == "draw" else None
    return moves


@lru_cache(maxsize=8192)
def _line(
    events: tuple[Event, ...], names: tuple[str, ...], you: int | None, options: Options, lang: str
) -> str:
    return " ".join(_sentence(event, names, you, options, lang) for event in events)


def _sentence(event: Event, names: tuple[str, ...], you: int | None, options: Options, lang: str) -> str:
    """A catalog key ends in `_you` when "you" act, and in `_me` when you are acted on."""
    t, key = TEXT[lang], f"log.{_variant(event)}"
    if you is not None:
        personal = key + ("_you" if event.seat == you else "_me" if event.other == you else "")
        key = personal if personal in t else key
    cards = [card.name for card in event.cards]
    return t(
        key,
        name="" if event.seat is None else names[event.seat],
        other="" if event.other is None else names[event.other],
        card=cards[-1] if cards else "",
        cards=cards,
        n=event.n,
        color=color_name(event.color) if event.color else "",
        rule=custom_rule(options.rule_of(event.cards[0]), lang) if event.kind == "custom" else "",
    )


def custom_rule(rule: str | Dare, lang: str) -> str:
    t = TEXT[lang]
    return t("custom.dare", dare=rule.dare, n=rule.draw) if isinstance(rule, Dare) else t(f"custom.{rule}")


def _variant(event: Event) -> str:
    match event.kind:
        case "play" if event.color:
            return "play_wild"
        case "draw" if not event.n:
            return "draw_nothing"
        case "draw" if event.n == 1:
            return "draw_seen" if event.cards else "draw_one"
        case "challenge":
            return str(event.why)
        case "reverse":
            return "clockwise" if event.n == 1 else "anticlockwise"
    return event.kind
