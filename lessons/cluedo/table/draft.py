"""A question or an accusation while its cards are being picked.

A draft belongs to one position, and an accusation always starts empty: none can be made by accident.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from chalkboard.table.kind import Scene
from chalkboard.web.visit import Action
from games.cluedo.cards import Cards, Cast, in_order
from games.cluedo.position import Phase


@dataclass(frozen=True)
class Draft:
    ply: int
    verb: str  # "ask" or "accuse"
    kinds: Cast  # one card of each is needed
    cards: Cards = ()
    last_step: bool = False

    @property
    def move(self) -> str | None:
        return " ".join((self.verb, *self.cards)) if len(self.cards) == len(self.kinds) else None

    def picking(self, card: str) -> Draft:
        kind = next((kind for kind in self.kinds.values() if card in kind), None)
        if kind is None:
            return self
        return replace(
            self, cards=in_order((*(c for c in self.cards if c not in kind), card)), last_step=False
        )


def current(scene: Scene) -> Draft | None:
    if not scene.moves:
        return None
    kept: Draft | None = scene.memory.get("draft")
    if kept and kept.ply == scene.ply:
        return kept
    cast, phase = scene.view.options.cast, scene.view.phase
    kinds = {kind: cards for kind, cards in cast.items() if kind != "rooms" or phase == Phase.ASK_ANY}
    return Draft(scene.ply, "ask", kinds) if phase in (Phase.ASK, Phase.ASK_ANY) else None


def may_accuse(scene: Scene) -> bool:
    return any(move.text.startswith("accuse ") for move in scene.moves)


def act(scene: Scene, action: Action, memory: dict[str, Any]) -> None:
    draft = current(scene)
    match action.do, action.value:
        case "accusing", "begin" if may_accuse(scene):
            draft = Draft(scene.ply, "accuse", scene.view.options.cast)
        case "accusing", "cancel":
            draft = None
        case "accusing", "check" | "back" if draft and draft.verb == "accuse" and draft.move:
            draft = replace(draft, last_step=action.value == "check")
        case "pick", cards if draft and action.ply == scene.ply:
            for card in cards.split():
                draft = draft.picking(card)
        case _:
            return
    memory.pop("refusal", None)
    memory["draft"] = draft
