"""Each move's chance of winning the round, found by playing the round out many times.

Only a view goes in, so the real hidden cards cannot count. Every move is tried on the same deals with
the same luck, which makes the gap between two moves surer than either of their chances.

The figures are for one kind of later play, `POLICY`. The deals take no account of what players chose to
do, except that a player who holds the colour is taken to bluff one time in four. The intervals cover the
luck of the deals, not these assumptions. With 112 cards there is time for only a few deals, so they are wide.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from games.core import Move
from games.stats import wilson
from games.text import Message
from games.uno import rules
from games.uno.cards import COLORS
from games.uno.deals import TEXT, Deals, possible_deals
from games.uno.decisions import choices, uses_kernel
from games.uno.habits import HABITS
from games.uno.luck import Shuffler, branch, key_of
from games.uno.matches import ENDED, finish
from games.uno.odds import BLUFF_RATE
from games.uno.position import Phase, Position, WildFour
from games.uno.scoring import team
from games.uno.view import View

# Everybody's later play. If nobody ever challenged, a bluff would look free.
POLICY = replace(HABITS["sensible"], challenge_rate=0.25)
POLICY_NOTE = TEXT.message("policy", rate=POLICY.challenge_rate)

# The work is counted in turns, not in seconds, so that a view always gets the same answer.
KERNEL_TURNS, ENGINE_TURNS = 3_500_000, 1_600
MAX_DEALS, USUAL_TURNS = 20_000, 30
LONGEST_ON_ENGINE = 300  # turns; a round that goes on longer counts as not won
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


def win_chances(view: View, effort: float = 1.0) -> WinChances:
    """The chance, after each of this seat's choices, that it or its partner wins the round."""
    if not (moves := choices(view)):
        return WinChances((), np.zeros((0, 0), np.bool_), ())
    kernel = uses_kernel(view)
    turns = int(effort * (KERNEL_TURNS if kernel else ENGINE_TURNS))
    key = key_of((view.hand, view.hand_sizes, view.discard))
    count = min(turns // USUAL_TURNS // len(moves), int(effort * MAX_DEALS))
    deals = possible_deals(view, max(count, 4), key)
    winners = (_on_kernel if kernel else _on_engine)(view, moves, deals, turns, key)
    wins = np.isin(winners, team(view.options, moves[0].seat))
    order = np.argsort(-wins.sum(axis=0), kind="stable")
    notes = [TEXT.message("method", n=len(wins)), POLICY_NOTE]
    notes += [TEXT.message("bluff", rate=BLUFF_RATE)] * (view.accused is not None)
    notes += [TEXT.message("rough")] * deals.rough + [TEXT.message("slow")] * (not kernel)
    won, tries = wins.sum(axis=0).tolist(), len(wins)
    found = [MoveChance(moves[m], won[m] / tries, *wilson(won[m], tries)) for m in order]
    return WinChances(tuple(found), wins[:, order], tuple(notes))


def _on_kernel(view: View, moves: tuple[Move, ...], deals: Deals, turns: int, key: int) -> NDArray[np.int8]:
    """The kernel seats only those who are still in the game."""
    from games.uno.kernel import runs, table
    from games.uno.kernel.cardsets import NOTHING

    seat, seats = moves[0].seat, view.seats
    holders = np.repeat(np.arange(len(seats), dtype=np.int64), [view.hand_sizes[s] for s in seats])
    mine = deals.cards[0, : len(holders)][holders == seats.index(seat)]
    places = dict(zip(view.hand, mine.tolist(), strict=True))
    tables = runs.new_table(replace(view.options, players=len(seats))).repeat(2)
    phases = (Phase.COLOR, Phase.PLAY, Phase.DRAWN, Phase.PENALTY)
    for name, value in {
        "to_move": seats.index(seat),
        "direction": view.direction,
        "phase": phases.index(view.phase),
        "penalty": view.penalty,
        "top": deals.discard[-1],
        "color": COLORS.index(view.color) if view.color else NOTHING,
        "accused": NOTHING if view.accused is None else seats.index(view.accused),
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
        return table.VERBS.index(verb), card, color, other

    winners = np.zeros((len(deals.cards), len(moves)), np.int8)
    used = runs.play_endings(
        tables,
        runs.new_bots([POLICY] * len(seats)),
        np.uint64(key),
        np.array([coded(move) for move in moves], np.int64),
        np.ascontiguousarray(np.column_stack([deals.cards, deals.guilty])),
        holders,
        turns,
        winners,
    )
    return np.array([*seats, NOTHING], np.int8)[winners[:used]]


def _on_engine(view: View, moves: tuple[Move, ...], deals: Deals, turns: int, key: int) -> NDArray[np.int8]:
    winners: list[list[int]] = []
    while turns > 0 and len(winners) < len(deals.cards):
        start, luck = _position(view, deals, len(winners)), branch(key, len(winners))
        winners.append([])
        for move in moves:
            shuffler = Shuffler(branch(luck, 0))
            p = rules.apply(start, move.seat, move.text, shuffler)
            p, taken = finish(p, [POLICY] * len(p.hands), shuffler, luck, LONGEST_ON_ENGINE)
            winners[-1].append(p.sheet[-1].winner if p.phase in ENDED else -1)
            turns -= taken + 1
    return np.array(winners, np.int8)


def _position(view: View, deals: Deals, number: int) -> Position:
    cards = iter([view.options.cards[place] for place in deals.cards[number]])
    hands = tuple(tuple(next(cards) for _ in range(size)) for size in view.hand_sizes)
    wild4 = None
    if view.accused is not None:
        shown = hands[view.accused] if deals.guilty[number] else ()
        wild4 = WildFour(view.accused, view.accused_color, shown)
    assert view.to_move is not None
    return Position(
        view.options,
        hands,
        tuple(cards),
        view.discard,
        view.scores,
        view.seats,
        view.dealer,
        view.to_move,
        view.phase,
        view.color,
        view.direction,
        view.penalty,
        wild4,
    )
