"""The ways into the kernel: many rounds, many games, and many endings of one round.

Each fills arrays that it is given. With numba, importing this module compiles them, and they release the GIL.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

import numpy as np

from games.core import Bot
from games.uno.bots import MINDS
from games.uno.custom_wilds import forfeit
from games.uno.habits import Habits
from games.uno.kernel.cardsets import HANDS_CARD, NOTHING, put
from games.uno.kernel.choices import BEGINNER, BOT, HABITS, decide
from games.uno.kernel.compiling import compiled, entry, give_way, unsigned
from games.uno.kernel.minds import MEMORY, SIGHT
from games.uno.kernel.news import MEMORIES, resume
from games.uno.kernel.table import (
    EFFECTS,
    RULES,
    TABLE,
    Table,
    after,
    apply,
    branch,
    deal,
    give,
    prize,
    set_luck,
)
from games.uno.kernel.watched import think
from games.uno.matches import MAX_DEALS, MAX_TURNS
from games.uno.minds.codes import NO_MOVE, OVER, Move, set_of
from games.uno.options import Options

Array = Any


def new_table(options: Options) -> Array:
    """An array of one table, as the functions below take it."""
    table = np.zeros(3, TABLE)[1:2]  # with room on each side, so that no two threads share a line of cache
    for name in RULES:
        table[name] = getattr(options, name)
    table["deck_size"] = len(options.cards)
    table["faces"], table["called_ahead"] = set_of(options.cards), NOTHING
    table["swap_card"] = HANDS_CARD if options.deck == "swap" else NOTHING
    for place, rule in enumerate(options.custom):
        if rule in EFFECTS:
            table["effects"][0, place] = EFFECTS.index(rule)
        else:
            table["effects"][0, place], table["forfeits"][0, place] = EFFECTS.index("dare"), forfeit(rule)
    return table


def new_bots(bots: Sequence[Bot]) -> tuple[Array, Array, Array]:
    """The bots, their memories and their sights. `Habits` need neither of those."""
    coded = [
        (HABITS, *astuple(bot))
        if isinstance(bot, Habits)
        else (BEGINNER + MINDS.index(bot), *astuple(Habits()))
        for bot in bots
    ]
    if all(mind == HABITS for mind, *_ in coded):
        return np.array(coded, BOT), np.zeros(0, MEMORY), np.zeros(0, SIGHT)
    return np.array(coded, BOT), np.zeros(MEMORIES, MEMORY), np.zeros(len(bots), SIGHT)


def _like(kind: Any, dimensions: int = 1) -> Array:
    return np.zeros((1,) * dimensions, kind)


@compiled
def next_move(t: Table, bots: Array, memories: Array, sights: Array) -> Move:
    move = think(t, bots, memories, sights) if t.watched else NO_MOVE
    return decide(t, bots[unsigned(t.to_move)]) if move[0] == NOTHING else move


@compiled
def finish(t: Table, bots: Array, memories: Array, sights: Array) -> int:
    """Play to the end of the round, and say who won: nobody, if it seems never to end."""
    while t.phase != OVER:
        if t.turns > MAX_TURNS:
            return NOTHING
        apply(t, next_move(t, bots, memories, sights))
    return int(t.to_move)


@compiled
def play_round(t: Table, bots: Array, memories: Array, sights: Array, key: Any, dealer: int) -> int:
    for _ in range(MAX_DEALS):
        set_luck(t, key)
        deal(t, dealer)
        winner = finish(t, bots, memories, sights)
        if winner != NOTHING:
            break
        key = branch(key, 3)
    return winner


@entry(
    _like(TABLE),
    _like(BOT),
    _like(MEMORY),
    _like(SIGHT),
    np.uint64(0),
    np.int64(0),
    _like(np.int8),
    _like(np.int32),
    _like(np.int32, 2),
)
def play_games(
    tables: Array,
    bots: Array,
    memories: Array,
    sights: Array,
    key: Any,
    first: int,
    winners: Array,
    lengths: Array,
    scores: Array,
) -> bool:
    """Games from number `first` on. With a target they fill in their rounds and everyone's score.

    Where `scores` has one column, they are single rounds: they fill in the turns and the winner's points.
    The answer is whether every round came to an end.
    """
    t, single = tables[0], scores.shape[1] == 1
    t.watched = len(sights) > 0
    for game in range(len(winners)):
        dealer, rounds = t.players - 1, 0
        while True:
            winner = play_round(t, bots, memories, sights, branch(branch(key, first + game), rounds), dealer)
            if winner == NOTHING:
                return False
            column = 0 if single else winner
            scores[game, column] += prize(t)
            rounds += 1
            if scores[game, column] >= t.target:
                break
            t.direction = 1
            dealer = after(t, dealer)
        winners[game], lengths[game] = winner, t.turns if single else rounds
    return True


@entry(
    _like(TABLE),
    _like(BOT),
    _like(MEMORY),
    _like(SIGHT),
    np.uint64(0),
    _like(np.int64, 2),
    _like(np.int8, 2),
    _like(np.int64),
    np.int64(0),
    _like(np.int8, 2),
    np.int64(0),
)
def play_endings(
    tables: Array,
    bots: Array,
    memories: Array,
    sights: Array,
    key: Any,
    moves: Array,
    deals: Array,
    holders: Array,
    turns: int,
    winners: Array,
    first: int,
) -> tuple[int, int]:
    """Try every move on each deal from `first` on, with the same luck, for about `turns` turns in all.

    `tables` has the position without its hands and pile, and a second table to play on. A deal lists
    the cards of `holders`, then the pile's; and last, whether the Wild Draw Four was a bluff.
    The answer is the number of the first deal that was not used, and the turns that are left.
    """
    start, t = tables[0], tables[1]
    start.watched = len(sights) > 0
    for number in range(first, len(deals)):
        start.news_count = 0
        for seat in range(start.players):
            put(start.hands, seat, (0, 0))
        for place in range(len(holders)):
            give(start, holders[place], deals[number, place])
        for place in range(start.pile_size):
            start.pile[place] = deals[number, len(holders) + place]
        start.guilty = deals[number, -1]
        set_luck(start, branch(key, number))
        for m in range(len(moves)):
            tables[1] = start
            if t.watched:
                resume(t, memories, sights)
            apply(t, (moves[m, 0], moves[m, 1], moves[m, 2], moves[m, 3]))
            winners[number, m] = finish(t, bots, memories, sights)
            turns -= t.turns + 1
            give_way()
        if turns <= 0:
            return number + 1, turns
    return len(deals), turns
