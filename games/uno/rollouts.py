"""Each move's chance of winning the round, found by playing the round out many times.

Only a view goes in, so the real hidden cards cannot count. Every move is tried on the same deals with
the same luck, which makes the gap between two moves surer than either of their chances.

The deals come from the same evidence as the odds. In later play a person has `POLICY`. The beginner and the
expert play as themselves, if the kernel is compiled; any other bot has the habits nearest to its own.
The intervals cover the luck of the deals, not these assumptions.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from games.core import Bot, Move
from games.errors import Problem
from games.stats import wilson
from games.stepwise import Steps, finished
from games.text import Message
from games.uno.bots import MINDS
from games.uno.cards import COLORS
from games.uno.deals import TEXT, Deals, possible_deals
from games.uno.decisions import choices
from games.uno.formulas import BLUFF_RATE
from games.uno.habits import HABITS
from games.uno.kernel import COMPILED
from games.uno.luck import key_of
from games.uno.minds.codes import COLOR_NUMBER, NOTHING, PHASES, VERBS
from games.uno.minds.views import memory_of
from games.uno.scoring import team
from games.uno.styles import Person, Style, Who, styles_of
from games.uno.view import View, overheard

# A person's later play. If nobody ever challenged, a bluff would look free.
POLICY = replace(HABITS["sensible"], challenge_rate=0.25)
POLICY_NOTE = TEXT.message(
    "policy", bots=TEXT.message("bots.real" if COMPILED else "bots.simpler"), rate=POLICY.challenge_rate
)

# The work is counted in turns, not in seconds, so that a view always gets the same answer.
# Plain Python has time for the fewest deals only.
TURNS, MOST_TURNS = (3_500_000, 30_000_000) if COMPILED else (0, 1_000_000)
STEP_TURNS = MOST_TURNS if COMPILED else 200  # between two pauses
THOUGHT = 4  # with a beginner or an expert playing, turns are slower, so this many times fewer are played
MAX_DEALS, USUAL_TURNS = 20_000, 30
FEWEST_DEALS = 1_000  # which pin a chance down to about 3 points; with fewer, we say nothing
CLEAR = 3  # standard errors. A review makes dozens of comparisons, and two would often be luck

Wins = NDArray[np.bool_]  # a row for each deal, a column for each move


@dataclass(frozen=True)
class MoveChance:
    move: Move
    chance: float
    low: float  # Wilson's 95% interval
    high: float


@dataclass(frozen=True, eq=False)
class WinChances:
    moves: tuple[MoveChance, ...]  # the best first
    wins: Wins  # its columns are in the same order
    notes: tuple[Message, ...]  # what was assumed

    @property
    def deals(self) -> int:
        return len(self.wins)

    def clearly_differ(self, one: MoveChance, other: MoveChance) -> bool:
        """McNemar's test: only the deals that one move wins and the other loses say anything."""
        first, second = (self.wins[:, self.moves.index(move)] for move in (one, other))
        ahead, behind = int((first & ~second).sum()), int((second & ~first).sum())
        return abs(ahead - behind) > CLEAR * sqrt(ahead + behind)


def win_chances(
    view: View, effort: float = 1.0, bots: Sequence[Who] = (), bluff_rate: Fraction | float = BLUFF_RATE
) -> WinChances:
    """The chance, after each of this seat's choices, that it or its partner wins the round.

    `bots` and `bluff_rate` are those of `odds`.
    """
    return finished(weighing(view, effort, bots, bluff_rate))


def weighing(
    view: View, effort: float, bots: Sequence[Who], bluff_rate: Fraction | float
) -> Steps[WinChances]:
    """`win_chances`, a few deals at a time."""
    styles = styles_of(bots, view.options.players, bluff_rate)
    if not (moves := choices(view)):
        return WinChances((), np.zeros((0, 0), np.bool_), ())
    policies = _policies(view, styles)
    slower = THOUGHT if any(bot in MINDS for bot in policies) else 1
    turns, key = int(effort * TURNS) // slower, key_of((view.hand, view.hand_sizes, view.discard))
    count = max(min(turns // USUAL_TURNS // len(moves), int(effort * MAX_DEALS)), FEWEST_DEALS)
    deals = possible_deals(view, styles, count, key)
    yield 0
    winners = yield from _played_out(view, moves, policies, deals, turns, key)
    if len(winners) < FEWEST_DEALS:  # long rounds, or many moves: it must take longer
        fewest = Deals(deals.cards[:FEWEST_DEALS], deals.discard, deals.guilty[:FEWEST_DEALS])
        winners = yield from _played_out(view, moves, policies, fewest, MOST_TURNS // slower, key)
    if len(winners) < FEWEST_DEALS:
        raise Problem(TEXT.message("too_long"))
    wins = np.isin(winners, team(view.options, moves[0].seat))
    order = np.argsort(-wins.sum(axis=0), kind="stable")
    won, tries = wins.sum(axis=0).tolist(), len(wins)
    found = [MoveChance(moves[m], won[m] / tries, *wilson(won[m], tries)) for m in order]
    return WinChances(tuple(found), wins[:, order], (TEXT.message("method", n=tries), POLICY_NOTE))


def _policies(view: View, styles: Sequence[Style]) -> list[Bot]:
    """How each seat plays on. In plain Python, the real bots would take several times too long."""

    def policy(seat: int, style: Style) -> Bot:
        if isinstance(style, Person) or seat == view.seat:
            return POLICY
        return style.bot if COMPILED and style.bot in MINDS else style.habits(len(view.seats) == 2)

    return [policy(seat, style) for seat, style in enumerate(styles)]


def _played_out(
    view: View, moves: tuple[Move, ...], policies: Sequence[Bot], deals: Deals, turns: int, key: int
) -> Steps[NDArray[np.int8]]:
    """The winner of each deal after each move. The kernel seats only those who are still in the game."""
    from games.uno.kernel import news, runs

    seat, seats = moves[0].seat, view.seats
    holders = np.repeat(np.arange(len(seats), dtype=np.int64), [view.hand_sizes[s] for s in seats])
    mine = deals.cards[0, : len(holders)][holders == seats.index(seat)]
    places = dict(zip(view.hand, mine.tolist(), strict=True))
    tables = runs.new_table(replace(view.options, players=len(seats))).repeat(2)
    for name, value in {
        "to_move": seats.index(seat),
        "direction": view.direction,
        "phase": PHASES.index(view.phase),
        "penalty": view.penalty,
        "top": deals.discard[-1],
        "color": COLOR_NUMBER[view.color],
        "accused": NOTHING if view.accused is None else seats.index(view.accused),
        "accused_color": COLOR_NUMBER[view.accused_color],
        "called_ahead": seats.index(seat) if len(view.hand) == 2 else NOTHING,
        "pile_size": view.pile_size,
        "under_size": len(view.discard) - 1,
    }.items():
        tables[name] = value
    tables["under"][0, : len(deals.discard)] = deals.discard

    def coded(move: Move) -> tuple[int, int, int, int]:
        verb, *words = move.text.split()
        card = next((places[card] for card in view.hand if card in words), NOTHING)
        color = next((n for n, name in enumerate(COLORS) if name in move.text), NOTHING)
        other = next((seats.index(int(word)) for word in words if word.isdigit()), NOTHING)
        return VERBS.index(verb), card, color, other

    bots, memories, sights = runs.new_bots([policies[s] for s in seats])
    if len(memories):
        news.remember(memories, memory_of(overheard(view)), seats)
    winners = np.zeros((len(deals.cards), len(moves)), np.int8)
    given = (
        tables,
        bots,
        memories,
        sights,
        np.uint64(key),
        np.array([coded(move) for move in moves], np.int64),
        np.ascontiguousarray(np.column_stack([deals.cards, deals.guilty])),
        holders,
    )
    used = 0
    while turns > 0 and used < len(winners):
        allowed = min(turns, STEP_TURNS)
        used, left = runs.play_endings(*given, allowed, winners, used)
        turns -= allowed - left
        yield used / len(winners)
    return np.array([*seats, NOTHING], np.int8)[winners[:used]]
