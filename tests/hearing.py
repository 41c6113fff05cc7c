"""What a screen reader must be told of a game, worked out from the engine's events."""

from dataclasses import replace

from chalkboard.store import Seat
from chalkboard.table.kind import Scene
from lessons.cluedo.table import log as cluedo
from lessons.hopscotch.table import log as hopscotch
from lessons.uno.table import log as uno


def scene_of(game):
    """For a person in seat 0, among bots."""
    seats = (Seat(), *[Seat(bot="expert")] * (game.players - 1))
    return Scene(game.view(0), game.ply, "en", seats, game.legal_moves(0))


def news(game):
    """The phrases that tell of the last move."""
    scene, move = scene_of(game), game.history[-1].move
    view, known = scene.view, game.rewound(game.ply - 1).view(0).log
    events = view.log if move.text == "deal" else view.log[len(known) :]
    if game.NAME == "uno":
        return [line for e in events for line in uno.lines(replace(scene, view=view._replace(log=(e,))))]
    if game.NAME == "cluedo":
        return list(filter(None, (cluedo.sentences(scene, [e]) for e in events)))
    endings = [hopscotch.told(e, view.options).text("en") for e in events if e.kind != "throw"]
    verb, *words = move.text.split()
    if verb == "throw":
        return endings or [f"lands in square {events[0].stage}"]
    if not words:
        return [{"pick": "picked up", "nudge": "nudged"}[verb], *endings]
    squares = [f"square {n}" for n in words[0].split("-") if n.isdecimal()]
    return [*squares, words[1].capitalize(), *endings]
