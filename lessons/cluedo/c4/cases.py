"""A small mystery, with cells to mark sure, impossible or unknown. Every key is the detective's."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.cluedo.detective import Proof, prove
from games.cluedo.detective.notes import Position
from lessons.cluedo.mystery import (
    NAMES,
    PLAYER_NAMES,
    PLAYERS,
    SKIN,
    Deal,
    clues_html,
    draw,
    every_deal,
    notepad,
)

VERDICTS = {"sure": "has", "impossible": "lacks", "unknown": "maybe"}  # each with its mark on the notepad
HOLDERS = (*PLAYERS, "envelope")


class Cell(NamedTuple):
    card: str
    holder: str
    reasons: tuple[str, ...]


class Key(NamedTuple):
    """A certain cell has a proof. An unknown one has two deals that fit and disagree about it."""

    verdict: str
    reason: str
    proof: Proof | None = None
    witnesses: tuple[Deal, ...] = ()


@dataclass(frozen=True)
class Case(Activity):
    notes: Position
    cells: tuple[Cell, ...]

    @cached_property
    def keys(self) -> list[Key]:
        deals = every_deal(self.notes)
        return [self._key(cell, deals) for cell in self.cells]

    def _key(self, cell: Cell, deals: list[Deal]) -> Key:
        yes = [deal for deal in deals if deal[cell.card] == cell.holder]
        no = [deal for deal in deals if deal[cell.card] != cell.holder]
        if yes and no:
            alike = max(no, key=lambda deal: len(deal.items() & yes[0].items()))
            return Key("unknown", "both_fit", witnesses=(yes[0], alike))
        proof = prove(self.notes, cell.card, cell.holder, names=PLAYER_NAMES, skin=SKIN)
        return Key("sure" if yes else "impossible", proof.steps[-1].kind, proof)

    def start(self) -> State:
        return {"at": 0, "stage": "verdict", "wrong": "", "marks": {}, "firsts": {}}

    def first_tries(self, state: State) -> list[bool]:
        """A claim is right first time if its verdict and its reason both are."""
        return list(state["firsts"].values())

    def done(self, state: State) -> bool:
        return bool(state["at"] == len(self.cells) - 1 and state["stage"] == "solved")

    def next_action(self, state: State) -> Action:
        cell, key = self.cells[state["at"]], self.keys[state["at"]]
        answers = {"verdict": key.verdict, "reason": str(cell.reasons.index(key.reason))}
        return (
            Action(state["stage"], answers[state["stage"]]) if state["stage"] in answers else Action("next")
        )

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        cell, key, marks = self.cells[state["at"]], self.keys[state["at"]], dict(state["marks"])
        if notepad(self.notes, context, marks).act(action):
            return {**state, "marks": marks}
        if action.do == state["stage"] == "verdict" and action.value in VERDICTS:
            state = _tried(state, action.value == key.verdict)
            if action.value != key.verdict:
                return {**state, "wrong": action.value}
            marks[f"{cell.card}:{HOLDERS.index(cell.holder)}"] = VERDICTS[key.verdict]
            return {**state, "stage": "reason", "wrong": "", "marks": marks}
        if action.do == state["stage"] == "reason" and action.value in map(str, range(len(cell.reasons))):
            reason = cell.reasons[int(action.value)]
            state = _tried(state, reason == key.reason)
            return (
                {**state, "stage": "solved", "wrong": ""}
                if reason == key.reason
                else {**state, "wrong": reason}
            )
        if action.do == "next" and state["stage"] == "solved" and not self.done(state):
            return {**state, "at": state["at"] + 1, "stage": "verdict"}
        return state

    def html(self, state: State, context: Context) -> Markup:
        cell, pad = self.cells[state["at"]], notepad(self.notes, context, dict(state["marks"]))
        return draw(
            "cluedo/c4/case.html",
            context,
            say=context.text,
            state=state,
            count=len(self.cells),
            cell=cell,
            claim=context.text(f"claim.{cell.holder}", card=NAMES[cell.card]),
            key=self.keys[state["at"]],
            verdicts=VERDICTS,
            done=self.done(state),
            clues=clues_html(self.notes, context.lang),
            pad=pad.detective() if self.done(state) else pad.own(),
        )


def _tried(state: State, right: bool) -> State:
    claim = str(state["at"])
    return {**state, "firsts": {**state["firsts"], claim: right and state["firsts"].get(claim, True)}}
