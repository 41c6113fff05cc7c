"""The mansion at the table: tokens that walk, and the places to which one can go."""

from __future__ import annotations

from typing import NamedTuple

from markupsafe import Markup

from chalkboard.table.kind import Scene
from chalkboard.web.templates import render
from games.cluedo.board import BOARD, Cell, Place
from games.cluedo.cards import SUSPECTS
from games.cluedo.names import card_name
from games.cluedo.navigation import towards
from games.cluedo.position import Phase
from games.cluedo.view import View
from games.cluedo.walking import Path, steps_between
from lessons.cluedo.art import mansion
from lessons.cluedo.art.mansion import SIDE, Point
from lessons.cluedo.table.log import TEXT

RECENT_EVENTS = 12  # a token walks only if its move is among these
STEP_MS, GLIDE_MS = 65, 550
DIRECT = ("go", "passage")


class Token(NamedTuple):
    card: str
    at: Point
    moved: int  # the number of the event that brought it here
    trail: str  # the way that it came, as an SVG path that ends at the origin
    ms: int


class Way(NamedTuple):
    """What a tap on a room does."""

    room: Place
    move: str
    arrives: bool
    steps: int


def html(scene: Scene) -> Markup:
    view, skin, t = scene.view, scene.view.options.skin, TEXT[scene.lang]
    return render(
        "cluedo/table/board.html",
        t,
        view=view,
        mansion=mansion,
        house=Markup(mansion.house(skin, bonus=view.options.bonus)),
        room_names=Markup(mansion.room_names(scene.lang, skin)),
        picture=lambda card: Markup(mansion.token(card, skin)),
        ways=ways(scene),
        playing=bool(scene.moves),
        squares={place: BOARD.squares[place] for place in sorted(view.routes) if place in BOARD.squares},
        bonus_squares=bonus_squares(scene),
        tokens=_tokens(view),
        whereabouts=[
            t("board.stands", who=card_name(who, skin), place=_in_words(view.tokens[who], scene))
            for who in view.options.suspects
        ],
    )


def ways(scene: Scene) -> list[Way]:
    """For each room that one could make for now, the move that does it best. The nearest come first."""
    view = scene.view
    if not scene.moves or not view.options.has_board:
        return []
    found = []
    for room in BOARD.rooms:
        move, here = towards(view, room), view.place_of(view.player)
        if move is None or (room == here and move.text != "stay"):
            continue
        arrives = move.text in ("stay", *(f"{verb} {room}" for verb in DIRECT))
        steps = len(view.routes[room]) - 1 if room in view.routes else steps_between(here, room)
        if arrives or view.phase != Phase.JUMP:
            found.append(Way(room, move.text, arrives, steps))
    return sorted(found, key=lambda way: (not way.arrives, way.steps))


def bonus_squares(scene: Scene) -> list[Place]:
    view = scene.view
    return [place for place in view.routes if view.options.bonus and place in BOARD.bonus_squares]


def _in_words(place: Place, scene: Scene) -> str:
    if place in BOARD.rooms:
        return mansion.place_name(place, scene.view.options.skin).text(scene.lang)
    x, y = BOARD.squares[place]
    return TEXT[scene.lang]("board.square", column=x + 1, row=y + 1)


def _tokens(view: View) -> list[Token]:
    journeys = {
        e.cards[0] if e.kind == "summon" else view.options.suspects[e.seat or 0]: (number, e)
        for number, e in enumerate(view.log)
        if e.path
    }
    tokens = []
    for card, (x, y) in mansion.standing(view.tokens, view.options.skin).items():
        number, e = journeys.get(card, (0, None))
        trail, ms = "", 0
        if e and number >= len(view.log) - RECENT_EVENTS:
            points = _walked(e.path) if e.kind == "walk" else [mansion.middle(e.path[0])]
            trail = "M" + "L".join(f"{px - x:g} {py - y:g}" for px, py in [*points, (x, y)])
            ms = STEP_MS * len(points) if e.kind == "walk" else GLIDE_MS
        tokens.append(Token(card, (x, y), number, trail, ms))
    return sorted(tokens, key=lambda token: token.card in SUSPECTS)


def _walked(path: Path) -> list[Point]:
    """The middle of every square on the way, the doorways included."""
    leaving = [door.inside for door in BOARD.doors if (door.room, door.to) == path[:2]]
    entering = [door.inside for door in BOARD.doors if (door.to, door.room) == path[-2:]]
    cells: list[Cell] = [*leaving, *(BOARD.squares[p] for p in path if p in BOARD.squares), *entering]
    start = [mansion.middle(path[0])] if leaving else []
    return [*start, *(((x + 0.5) * SIDE, (y + 0.5) * SIDE) for x, y in cells)]
