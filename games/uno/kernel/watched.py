"""Rounds with a beginner or an expert at the table: what each seat is told, and rules `uno` and `catch`.

The kernel's secrets are sorted from the rest here: in `tell` and `look`, and nowhere else.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

import numpy as np

from games.uno import luck
from games.uno.kernel import choices
from games.uno.kernel.cardsets import DECK_SIZE, NOTHING, OF_FACE, both, nth, row, some
from games.uno.kernel.choices import BEGINNER, EXPERT, HABITS, Bot
from games.uno.kernel.compiling import adopted, apart, compiled, lookup, lowest_one, ones, signed
from games.uno.kernel.table import Table, after, face, take
from games.uno.minds import beginner, codes, expert, memory
from games.uno.minds.codes import (
    CATCH,
    DRAWN,
    NO_MOVE,
    PENALTY,
    PLAY,
    PLAYING,
    SEVENS,
    SWAP,
    UNO,
    Move,
)
from games.uno.minds.memory import (
    DISCARDED,
    GAVE_UP,
    HOLDS,
    KEPT,
    NEW_ROUND,
    PLAYED,
    STUCK,
    TOOK,
    Memory,
    News,
)
from games.uno.minds.sight import Sight
from games.uno.options import MAX_PLAYERS
from games.uno.rules import CAUGHT_PENALTY

Array = Any

_TYPES = {"int": np.int64, "bool": np.bool_}
SIGHT = np.dtype(
    [(field.name, _TYPES.get(str(field.type), (np.int64, DECK_SIZE))) for field in fields(Sight)], align=True
)
_BY_SEAT = {"list[int]": (np.int64, MAX_PLAYERS), "list[list[int]]": (np.int64, (MAX_PLAYERS, DECK_SIZE))}
MEMORY = np.dtype([(field.name, _BY_SEAT.get(str(field.type), np.int64)) for field in fields(Memory)])

# Each seat has a memory, and there are two more. TRUTH is shown every card, so it has the hands in the order
# received. SO_FAR is an onlooker's, for rounds that start in the middle.
TRUTH, SO_FAR, MEMORIES = range(MAX_PLAYERS, MAX_PLAYERS + 3)

FITS, SAME_RANK = (lookup(np.array(table)) for table in (codes.FITS, codes.SAME_RANK))

_WORDS: dict[Any, Any] = {luck.chance: choices.chance, luck.any_of: choices.any_of, codes.size: ones}
hear, has, only = (adopted(each, _WORDS) for each in (memory.hear, codes.has, codes.only))
beginner_aside, beginner_turn, expert_aside, expert_turn = (
    adopted(each, _WORDS) for each in (beginner.aside, beginner.turn, expert.aside, expert.turn)
)


@apart
def think(t: Table, bots: Array, memories: Array, s: Any) -> Move:
    """Make every call and catch, and then find the next move. If `Habits` are to find it, it is NO_MOVE."""
    while True:
        catch_up(t, bots, memories)
        seat, move = t.to_move, NO_MOVE
        for step in range(1 if t.uncalled else t.players, t.players + 1):  # those out of turn go first
            seat = (t.to_move + step) % t.players if step < t.players else t.to_move
            move = ask(t, seat, bots[seat], memories, s)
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
def ask(t: Table, seat: int, bot: Bot, memories: Array, s: Any) -> Move:
    if bot.mind == HABITS:
        ahead = seat == t.to_move and memories[TRUTH].sizes[seat] == 2 and t.called_ahead != seat
        return (UNO, NOTHING, NOTHING, NOTHING) if has(t.uncalled, seat) or ahead else NO_MOVE
    look(t, seat, memories[TRUTH], s)
    move = NO_MOVE
    if t.uncalled:
        move = beginner_aside(s, t) if bot.mind == BEGINNER else expert_aside(s, t)
    if move[0] != NOTHING or seat != t.to_move:
        return move
    if bot.mind == BEGINNER:
        move = beginner_turn(s, t)
    else:
        s.discard_count = t.under_size + 1  # only the expert counts them
        for place in range(t.under_size):
            s.discards[place] = face(t, t.under[place])
        s.discards[t.under_size] = s.top
        move = expert_turn(s, memories[seat], t)
    return move


@compiled
def look(t: Table, seat: int, truth: Any, s: Any) -> None:
    """As `sight_of` in games/uno/minds/views.py."""
    s.seat, s.to_move, s.next_seat = seat, t.to_move, after(t, seat)
    s.partner = (seat + 2) % t.players if t.partners else NOTHING
    s.other_count = 0
    for other in range(t.players):
        s.sizes[other] = truth.sizes[other]
        if other != seat:
            s.others[s.other_count] = other
            s.other_count += 1
        if after(t, other) == seat:
            s.last_seat = other
    s.held = truth.sizes[seat]
    for place in range(s.held):
        s.hand[place] = lowest_one(truth.guesses[seat][place])
    s.top, s.color, s.phase = face(t, t.top), t.color, t.phase
    s.playable, s.swapping, s.accused, s.accused_color = 0, 0, NOTHING, NOTHING
    if t.phase == PENALTY and not t.stacking:
        s.accused, s.accused_color = t.accused, t.accused_color
    elif seat == t.to_move and t.phase == PENALTY:
        s.playable = SAME_RANK[s.top]
    elif seat == t.to_move and t.phase == PLAYING:
        s.playable = FITS[s.top][t.color]
    elif seat == t.to_move and t.phase == DRAWN:
        s.playable = only(s.hand[s.held - 1])
    if s.held > 1:
        s.swapping = only(SWAP) | (SEVENS if t.seven_zero else 0)
    s.called_ahead = t.called_ahead != NOTHING
    s.uncalled, s.catchable, s.handed, s.deck = t.uncalled, t.catchable, t.handed, t.faces
    s.must_play_drawn, s.stacking, s.seven_zero = t.must_play_drawn, t.stacking, t.seven_zero


@compiled
def catch_up(t: Table, bots: Array, memories: Array) -> None:
    """Pass on what the rules have noted. Where they name no cards, TRUTH has them."""
    truth, played = memories[TRUTH], False
    for line in range(t.news_count):
        what, seat = signed(t.news[0][line]), signed(t.news[1][line])
        card, number = signed(t.news[2][line]), signed(t.news[3][line])
        if what == HOLDS:  # the seat `number` is shown the hand: its own, or one that it challenged
            for place in range(truth.left_by_play if seat != number else truth.sizes[seat]):
                tell(t, bots, memories, (HOLDS, seat, lowest_one(truth.guesses[seat][place]), place), number)
        elif what == DISCARDED:
            place = 0
            while place < truth.sizes[seat]:
                card = lowest_one(truth.guesses[seat][place])
                if some(both(row(t.hands, seat), row(OF_FACE, card))):
                    place += 1
                else:
                    tell(t, bots, memories, (DISCARDED, seat, card, 0), NOTHING)
                    changed(t, seat, truth.sizes[seat], True)
        else:
            shown = NOTHING if card == NOTHING else face(t, card)
            tell(t, bots, memories, (what, seat, shown, number), seat if what == TOOK else NOTHING)
        if what == NEW_ROUND:
            t.uncalled, t.catchable, t.called_ahead = 0, 0, NOTHING
        elif what == PLAYED:
            played = True
            changed(t, seat, truth.sizes[seat], False)
        elif what == TOOK:
            changed(t, seat, truth.sizes[seat], has(t.handed, seat))
        elif what == GAVE_UP or (what == HOLDS and seat == number):
            changed(t, seat, truth.sizes[seat], True)
    t.news_count = 0
    if played or t.called_ahead != t.to_move:
        t.called_ahead = NOTHING


@apart
def tell(t: Table, bots: Array, memories: Array, news: News, secret_to: int) -> None:
    """Every expert hears the news. With `secret_to`, only that seat learns the card."""
    what, seat, _, number = news
    for hearer in range(t.players + 1):
        if hearer == t.players:
            wanted, hearer = what != KEPT and what != STUCK, TRUTH  # it has no need to guess
        else:
            wanted = bots[hearer].mind == EXPERT
        if wanted:
            may_see = secret_to in (NOTHING, hearer) or hearer == TRUTH
            hear(memories[hearer], news if may_see else (what, seat, NOTHING, number))


@compiled
def changed(t: Table, seat: int, held: int, handed: bool) -> None:
    """Coming to one card needs a call, each time that it happens."""
    excuse(t, seat)
    t.handed = t.handed | only(seat) if handed else t.handed & ~only(seat)
    if held == 1 and t.called_ahead != seat:
        t.uncalled |= only(seat)
        t.catchable |= only(seat)


@compiled
def excuse(t: Table, seat: int) -> None:
    t.uncalled &= ~only(seat)
    t.catchable &= ~only(seat)


def remember(memories: Array, m: Memory, seats: Sequence[int]) -> None:
    """Make `m` the memory SO_FAR, for a table that has only these `seats`."""
    known = memories[SO_FAR]
    known["fitting"], known["left_by_play"] = m.fitting, m.left_by_play
    for place, seat in enumerate(seats):
        known["guesses"][place, : m.sizes[seat]] = m.guesses[seat][: m.sizes[seat]]
        known["challengers"] |= codes.has(m.challengers, seat) << place
        for name in ("sizes", "bluffs", "honest_fours"):
            known[name][place] = getattr(m, name)[seat]


@apart
def resume(t: Table, bots: Array, memories: Array) -> None:
    """Start in the middle of a round, from what an onlooker remembers. The news is who holds which card."""
    known = memories[SO_FAR]
    for hearer in range(TRUTH + 1):
        if hearer == TRUTH or (hearer < t.players and bots[hearer].mind == EXPERT):
            m = memories[hearer]
            m.challengers, m.fitting, m.left_by_play = known.challengers, known.fitting, known.left_by_play
            for seat in range(t.players):
                m.sizes[seat], m.bluffs[seat] = known.sizes[seat], known.bluffs[seat]
                m.honest_fours[seat] = known.honest_fours[seat]
                for place in range(known.sizes[seat]):
                    m.guesses[seat][place] = known.guesses[seat][place]
    line = 0
    for seat in range(t.players):
        for place in range(known.sizes[seat]):
            tell(t, bots, memories, (HOLDS, seat, face(t, t.news[2][line]), place), seat)
            line += 1
    t.news_count = 0
