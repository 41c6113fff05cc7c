"""The expert: a bot that hands its notes to the detective, and walks where a question is worth most."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import product
from math import sqrt
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.cluedo import walking
from games.cluedo.board import BOARD, CENTRE, Place
from games.cluedo.cards import ROOMS, WEAPONS, Cards
from games.cluedo.detective import Solution
from games.cluedo.log import EVERYONE
from games.cluedo.navigation import towards, turns_to
from games.cluedo.odds import ways_to_roll
from games.cluedo.position import Phase
from games.cluedo.view import View
from games.core import Move

DISCOUNT = 0.6  # what a question is worth a turn from now, beside the same question today
IDLE = 0.5  # a question worth less than this share of the best is only asked on the way
NAGGING, LATELY = 8, 12  # a pursuer named its suspect in 8 of their last 12 questions; fewer may be chance

PLACES = tuple(BOARD.neighbours)

# What questions are worth. Of equals, the first is asked; one that is not its room's best may be left out.
Scores = Mapping[Cards, float]
Scorer = Callable[[Solution], Scores]


def promise(solution: Solution) -> Scores:
    """Name the likeliest cards of the envelope. Where a kind is settled, name one that no rival can show.

    A card already traced to a rival is all but worthless, since it could be shown again and again.
    """
    notes, deals = solution.notes, solution.deals
    rivals = [seat for seat in range(len(notes.players)) if seat != notes.me]
    counts = {card: solution.counts(card) for card in solution.cards}
    inside = {card: row[len(notes.players)] / deals for card, row in counts.items()}

    def weight(card: str, solved: bool) -> float:
        held = [counts[card][rival] for rival in rivals]
        safe = 1 - sum(held) / deals
        if deals in held:
            return 1e-6
        if solved:
            return 1 if safe == 1 else 0.02 + 0.3 * safe
        return inside[card] or max(0.01, 0.1 * safe)

    def contenders(kind: Cards) -> list[str]:
        """A question must name a card in doubt to be worth anything, so the best of those is one."""
        in_doubt = [card for card in kind if card in doubts] or kind[:1]
        best = max(kind, key=weights.__getitem__), max(in_doubt, key=weights.__getitem__)
        return [card for card in kind if card in best]

    weights, doubts = {}, {card for card, chance in inside.items() if 0 < chance < 1}
    for kind in notes.kinds:
        solved = doubts.isdisjoint(kind)
        weights.update({card: weight(card, solved) for card in kind})
    suspects, weapons, rooms = notes.kinds
    # The square root keeps a modest question now in the running against a better one later.
    return {
        (s, w, r): 0 if doubts.isdisjoint((s, w, r)) else sqrt(weights[s] * weights[w] * weights[r])
        for s, w, r in product(contenders(suspects), contenders(weapons), rooms)
    }


def expert_bot(view: View, rng: Random, scorer: Scorer = promise) -> Move | None:
    """Accuses as soon as it is certain, and never before."""
    if view.seat is None or not view.legal_moves:
        return None
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if view.phase in (Phase.ANSWER, Phase.SHOW):
        return min(view.legal_moves, key=lambda move: _gives_away(view, move.text.removeprefix("show ")))
    solution = _solved(view.notes())
    if envelope := solution.envelope():
        accusation = Move(view.seat, f"accuse {' '.join(envelope)}")
        if accusation in view.legal_moves:
            return accusation
        return _to_the_centre(view, view.seat)
    return Move(view.seat, _investigate(view, view.seat, solution, lambda: _scored(solution, scorer)))


def _to_the_centre(view: View, seat: int) -> Move:
    """A pursuer would call it back from any corridor, so it goes by a room, and calls them there too."""
    if pursuer := _pursuer(view, seat):
        if view.phase == Phase.ASK:
            return Move(seat, f"ask {pursuer} {WEAPONS[0]}")
        if rooms := [place for place in view.routes if place in BOARD.rooms]:
            return Move(seat, f"go {min(rooms, key=turns_to(CENTRE, view.options.dice).__getitem__)}")
    return towards(view, CENTRE) or view.legal_moves[-1]  # "end", wherever a turn can be ended


def _pursuer(view: View, seat: int) -> str | None:
    """The suspect of a rival who keeps naming this seat's, and so drags its token back every turn."""
    suspects = view.options.suspects
    for rival, suspect in enumerate(suspects):
        named = view.sheet.suspects.get(rival, ())[-LATELY:]
        if rival != seat and rival not in view.out and named.count(suspects[seat]) >= NAGGING:
            return suspect
    return None


_solved = lru_cache(maxsize=32)(Solution)  # the notes stay the same through the several moves of a turn


@lru_cache(maxsize=32)
def _scored(solution: Solution, scorer: Scorer) -> Scores:
    return scorer(solution)


def _investigate(view: View, seat: int, solution: Solution, scored: Callable[[], Scores]) -> str:
    def doubt(card: str) -> float:
        chance = solution.count(card, "envelope") / solution.deals
        return chance * (1 - chance)

    match view.phase:
        case Phase.START | Phase.WALK | Phase.JUMP:
            return _travel(view, seat, scored())
        case Phase.ASK:
            room = view.place_of(seat)
            here = [question for question in scored() if question[2] == room]
            suspect, weapon, _ = best = max(here, key=scored().__getitem__)
            if scored()[best] < IDLE * max(scored().values()):
                suspect = _pursuer(view, seat) or suspect  # bring them along, towards a better room
            return f"ask {suspect} {weapon}"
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
        if score > worth[room]:
            worth[room] = score
    later = (_prospects(view.options.dice) * np.array([*worth.values()])[:, None]).max(axis=0)
    ends = dict(zip(PLACES, later.tolist(), strict=True))
    for room, score in worth.items():
        ends[room] += score
    value = ends.__getitem__
    here = view.place_of(seat)
    if _pursuer(view, seat):  # only a room in reach of one roll is any progress
        if rooms := [place for place in view.routes if place in ROOMS]:
            return f"go {max(rooms, key=value)}"
        at_hand = max(worth.get(place, 0) for place in (here, *BOARD.shortcuts[here]))
        if view.phase == Phase.START and at_hand < IDLE * max(worth.values()):
            return "roll"
    if view.routes:
        return f"go {max(view.routes, key=value)}"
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
def _prospects(dice: int) -> NDArray[np.float64]:
    """By room, then by each other place: the share of the room's worth that is left after walking there."""

    def left(room: Place, place: Place) -> float:
        turns = 1 if room in BOARD.shortcuts[place] else 0.7 + turns_to(room, dice)[place]
        return 0 if room == place else DISCOUNT**turns

    return np.array([[left(room, place) for place in PLACES] for room in ROOMS])


def _gives_away(view: View, card: str) -> tuple[bool, bool, bool]:
    """Best is a card that the asker has seen, then one that anyone has. Rooms are hardest to check."""
    seen_by = view.sheet.shown.get(card, frozenset())
    return seen_by.isdisjoint((view.player, EVERYONE)), not seen_by, card in ROOMS
