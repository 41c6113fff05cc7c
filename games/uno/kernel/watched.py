"""Asking a beginner or an expert for its move, with rules `uno` and `catch`.

The kernel's secrets are sorted from the rest in `look` and in news.py, and nowhere else.
"""

from __future__ import annotations

from typing import Any

from games.uno.kernel.cardsets import NOTHING, OF_FACE, both, nth, row
from games.uno.kernel.choices import BEGINNER, HABITS, Bot
from games.uno.kernel.compiling import apart, compiled, unsigned
from games.uno.kernel.minds import (
    FITS,
    SAME_RANK,
    beginner_aside,
    beginner_turn,
    expert_aside,
    expert_turn,
    has,
    only,
)
from games.uno.kernel.news import catch_up, excuse, memory_of
from games.uno.kernel.table import Table, after, before, face, take
from games.uno.minds.codes import CATCH, DRAWN, NO_MOVE, PENALTY, PLAY, PLAYING, SEVENS, SWAP, UNO, Move
from games.uno.rules import CAUGHT_PENALTY

Array = Any


@apart
def think(t: Table, bots: Array, memories: Array, sights: Array) -> Move:
    """Make every call and catch, and then find the next move. If `Habits` are to find it, it is NO_MOVE."""
    while True:
        catch_up(t, bots, memories, sights)
        seat, move = t.to_move, NO_MOVE
        for step in range(1 if t.uncalled else t.players, t.players + 1):  # those out of turn go first
            seat = (t.to_move + step) % t.players if step < t.players else t.to_move
            move = ask(t, seat, bots[unsigned(seat)], memories, sights)
            if move[0] != NOTHING:
                break
        verb, card, color, other = move
        if verb == UNO and has(t.uncalled, seat):
            excuse(t, seat)
        elif verb == UNO:
            t.called_ahead = seat
        elif verb == CATCH:
            excuse(t, other)
            take(t, other, CAUGHT_PENALTY)
        elif verb == PLAY:
            twins = both(row(t.hands, seat), row(OF_FACE, card))
            return PLAY, t.drawn if t.phase == DRAWN else nth(twins, 0), color, other
        else:
            return move


@compiled
def ask(t: Table, seat: int, bot: Bot, memories: Array, sights: Array) -> Move:
    s = sights[unsigned(seat)]
    if bot.mind == HABITS:
        ahead = seat == t.to_move and s.held == 2 and t.called_ahead != seat
        return (UNO, NOTHING, NOTHING, NOTHING) if has(t.uncalled, seat) or ahead else NO_MOVE
    look(t, s, sights)
    move = NO_MOVE
    if t.uncalled:
        move = beginner_aside(s, t) if bot.mind == BEGINNER else expert_aside(s, t)
    if move[0] == NOTHING and seat == t.to_move:
        move = (
            beginner_turn(s, t) if bot.mind == BEGINNER else expert_turn(s, memory_of(t, memories, seat), t)
        )
    return move


@compiled
def look(t: Table, s: Any, sights: Array) -> None:
    """As `sight_of` in games/uno/minds/views.py. The news has kept the rest of the sight up to date."""
    s.to_move, s.next_seat, s.last_seat = t.to_move, after(t, s.seat), before(t, s.seat)
    for seat in range(t.players):
        s.sizes[seat] = sights[seat].held
    s.top, s.color, s.phase = face(t, t.top), t.color, t.phase
    s.playable, s.accused, s.accused_color = 0, NOTHING, NOTHING
    if t.phase == PENALTY and not t.stacking:
        s.accused, s.accused_color = t.accused, t.accused_color
    elif s.seat == t.to_move and t.phase == PENALTY:
        s.playable = SAME_RANK[s.top]
    elif s.seat == t.to_move and t.phase == PLAYING:
        s.playable = FITS[s.top][t.color]
    elif s.seat == t.to_move and t.phase == DRAWN:
        s.playable = only(s.hand[s.held - 1])
    s.swapping = (only(SWAP) | SEVENS * t.seven_zero) * (s.held > 1)
    s.called_ahead = t.called_ahead != NOTHING
    s.uncalled, s.catchable, s.handed = t.uncalled, t.catchable, t.handed
