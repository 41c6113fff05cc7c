"""Players made of code. Each sees one seat's view and returns a move; out of turn, maybe None."""

from __future__ import annotations

from random import Random

from games.core import Bot, Move
from games.uno.cards import CARDS, holds_color
from games.uno.view import View


def random_bot(view: View, rng: Random) -> Move | None:
    """Any card that may honestly be played, and any colour. Always calls; never challenges or catches."""
    moves = {move.text: move for move in view.legal_moves}
    if view.seat in view.uncalled:
        return moves["uno"]
    if view.seat != view.to_move:
        return None
    ways: dict[str, list[Move]] = {}
    for text, move in moves.items():
        if text.startswith("play "):
            ways.setdefault(CARDS[text.split()[1]], []).append(move)
    if holds_color(view.hand, view.color) and "draw" in moves:
        ways.pop("wild4", None)
    if ways:
        return moves.get("uno") or rng.choice(ways[rng.choice([c for c in view.hand if c in ways])])
    return rng.choice(
        [m for text, m in moves.items() if text.split()[0] not in ("uno", "catch", "challenge")]
    )


BOTS: dict[str, Bot] = {"random": random_bot, "beginner": random_bot, "expert": random_bot}
