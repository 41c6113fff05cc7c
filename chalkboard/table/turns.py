"""Turning a click into a move, the same way at a table and in a puzzle."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from chalkboard.table.kind import TEXT, TableKind
from chalkboard.web.visit import Action
from games.core import AnyGame, Move
from games.errors import IllegalMove


def starts_with(move: Move, verbs: Collection[str]) -> bool:
    return move.text.partition(" ")[0] in verbs


def attempt(
    kind: TableKind, game: AnyGame, move: Move, action: Action, memory: dict[str, Any]
) -> AnyGame | None:
    """The game after a clicked move; or None, with the reason left in `memory` for the scene."""
    seen = action.ply if action.ply is not None else game.ply + 1
    since = [step.move for step in game.history[seen:]]
    if move in since:
        return None  # the same click twice
    memory.pop("refusal", None)
    moved_on = seen > game.ply or any(not starts_with(made, kind.asides) for made in since)
    if moved_on and not starts_with(move, kind.asides):
        memory["refusal"] = TEXT.message("moved_on")
        return None
    try:
        after = game.play(move)
    except IllegalMove as refusal:
        memory["refusal"] = refusal.reason
        return None
    if not starts_with(move, kind.asides):
        memory.pop("choosing", None)
    return after


def choose(action: Action, memory: dict[str, Any]) -> None:
    """Note the first words of a move, such as "play wild"; an empty value cancels them."""
    memory.pop("refusal", None)
    memory["choosing"] = action.value
