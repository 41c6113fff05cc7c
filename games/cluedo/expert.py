"""The expert: a bot that hands its notes to the detective, and walks where a question is worth most."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from random import Random
from typing import Any

from games.cluedo import walking
from games.cluedo.board import BOARD, CENTRE, Place
from games.cluedo.cards import ROOMS, Cards
from games.cluedo.detective import Solution, rank_questions, solve
from games.cluedo.navigation import towards, turns_to
from games.cluedo.odds import ways_to_roll
from games.cluedo.position import Phase
from games.cluedo.view import View
from games.core import Move

DISCOUNT = 0.6  # what a question is worth a turn from now, beside the same question today

Scores = Mapping[Cards, float]  # what each question is worth; of equals, the first is asked
Scorer = Callable[[dict[str, Any]], Scores]


def information(position: dict[str, Any]) -> Scores:
    """The bits that each question is expected to tell about the envelope."""
    return {question.cards: question.bits for question in rank_questions(position)}


def expert_bot(view: View, rng: Random, scorer: Scorer = information) -> Move | None:
    """Accuses as soon as it is certain, and never before."""
    if view.seat is None or not view.legal_moves:
        return None
    if view.phase in (Phase.ANSWER, Phase.SHOW):
        return min(view.legal_moves, key=lambda move: _gives_away(view, move.text.removeprefix("show ")))
    notes = json.dumps(view.position())
    solution = _solved(notes)
    if envelope := solution.envelope():
        accusation = Move(view.seat, f"accuse {' '.join(envelope)}")
        if accusation in view.legal_moves:
            return accusation
        return towards(view, CENTRE) or view.legal_moves[-1]  # "end", wherever a turn can be ended
    return Move(view.seat, _investigate(view, view.seat, solution, lambda: _scored(notes, scorer)))


@lru_cache(maxsize=32)
def _solved(notes: str) -> Solution:
    """The notes stay the same through the several moves of a turn."""
    return solve(json.loads(notes))


@lru_cache(maxsize=32)
def _scored(notes: str, scorer: Scorer) -> Scores:
    return scorer(json.loads(notes))


def _investigate(view: View, seat: int, solution: Solution, scored: Callable[[], Scores]) -> str:
    def doubt(card: str) -> float:
        chance = solution.count(card, "envelope") / solution.deals
        return chance * (1 - chance)

    match view.phase:
        case Phase.START | Phase.WALK | Phase.JUMP:
            return _travel(view, seat, scored())
        case Phase.ASK:
            here = [question for question in scored() if question[2] == view.place_of(seat)]
            return "ask " + " ".join(max(here, key=scored().__getitem__)[:2])
        case Phase.ASK_ANY:
            return "ask " + " ".join(max(scored(), key=scored().__getitem__))
        case Phase.PEEK if None in view.side:
            return f"peek {view.side.index(None) + 1}"
        case Phase.NAME:
            return f"name {max(solution.cards, key=doubt)}"
        case Phase.CHOOSE:
            rivals = [other for other in range(view.options.players) if other != seat]
            unknown = {r: sum(solution.count(c, r) * doubt(c) for c in solution.cards) for r in rivals}
            return f"choose {max(rivals, key=unknown.__getitem__)}"
    return "end"


def _travel(view: View, seat: int, scores: Scores) -> str:
    """Go where the question that can be asked now, and the best one to follow, are worth most."""
    worth = dict.fromkeys(ROOMS, 0.0)
    for (_, _, room), score in scores.items():
        worth[room] = max(worth[room], score)

    @cache
    def value(place: Place) -> float:
        later = max(worth[room] * weight for room, weight in _prospects(place, view.options.dice))
        return worth.get(place, 0) + later

    here = view.place_of(seat)
    values = {}
    for move in view.legal_moves:
        match move.text.split():
            case ["go" | "passage", place]:
                values[move.text] = value(place)
            case ["stay"]:
                values[move.text] = value(here)
            case ["roll"]:
                ways, taken = ways_to_roll(view.options.dice), walking.taken(view.tokens)
                reach = {roll: walking.routes(view.options, here, roll, taken, here) for roll in ways}
                total = sum(ways[roll] * max(map(value, reach[roll]), default=0) for roll in ways)
                values[move.text] = total / sum(ways.values())
    return max(values, key=values.__getitem__)


@cache
def _prospects(place: Place, dice: int) -> list[tuple[Place, float]]:
    """Each other room, with the share of its worth that is left after walking there from `place`."""
    return [
        (room, DISCOUNT ** (1 if room in BOARD.shortcuts[place] else 0.7 + turns_to(room, dice)[place]))
        for room in ROOMS
        if room != place
    ]


def _gives_away(view: View, card: str) -> tuple[bool, bool, bool]:
    """Best is a card that the asker has seen, then one that anyone has. Rooms are hardest to check."""
    showings = [e for e in view.log if e.kind in ("show", "give", "name") and e.cards == (card,)]
    asker_has_seen = any(e.kind == "name" or e.other == view.player for e in showings)
    return not asker_has_seen, not showings, card in ROOMS
