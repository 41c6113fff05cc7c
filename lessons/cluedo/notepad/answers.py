"""The detective's answers, kept for a while: a page draws the same position on every click."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from games.cluedo.detective import Contradiction, Proof, Question, TooHard, prove, rank_questions, solve
from games.cluedo.detective.notes import Position, Triple
from games.text import Message

BEST = 5  # questions kept of each ranking


@dataclass(frozen=True)
class Odds:
    deals: int
    counts: Mapping[str, Mapping[str, int]]  # by card, then by holder; zeros are left out
    envelope: Triple | None  # once it is certain

    def chance(self, card: str, holder: str) -> Fraction:
        return Fraction(self.counts[card].get(holder, 0), self.deals)


def odds_of(position: Position) -> Odds | Contradiction | TooHard:
    """The counts for a position, or the reason why there are none."""
    return _odds(_key(position))


def best_questions(position: Position, rooms: tuple[str, ...] | None) -> tuple[Question, ...]:
    return _ranked(_key(position), rooms)


def proof_of(
    position: Position, card: str, holder: str, names: tuple[str | Message, ...], skin: str
) -> Proof:
    return _proof(_key(position), card, holder, names, skin)


def _key(position: Position) -> str:
    return json.dumps(position, sort_keys=True, default=dict)


@lru_cache(maxsize=96)
def _odds(key: str) -> Odds | Contradiction | TooHard:
    try:
        solution = solve(json.loads(key))
    except (Contradiction, TooHard) as problem:
        return problem.with_traceback(None)
    return Odds(solution.deals, solution.to_dict()["counts"], solution.envelope())


@lru_cache(maxsize=256)
def _ranked(key: str, rooms: tuple[str, ...] | None) -> tuple[Question, ...]:
    return tuple(rank_questions(json.loads(key), rooms)[:BEST])


@lru_cache(maxsize=128)
def _proof(key: str, card: str, holder: str, names: tuple[str | Message, ...], skin: str) -> Proof:
    return prove(json.loads(key), card, holder, names=names, skin=skin)
