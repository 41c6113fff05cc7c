"""The bot of games/uno/habits.py again. With the same luck, it makes the same moves."""

from __future__ import annotations

from typing import Any

import numpy as np

from games.uno.habits import NEARLY_OUT, RATES, SWITCHES
from games.uno.kernel.cardsets import (
    ATTACKING,
    COLOR,
    COLORED,
    NOTHING,
    OF_COLOR,
    OF_RANK,
    OF_VALUE,
    ONLY,
    RANK,
    SEVEN,
    WILD_FOURS,
    CardSet,
    both,
    count,
    nth,
    nth_one,
    row,
    some,
    without,
)
from games.uno.kernel.compiling import compiled, ones, signed, unsigned
from games.uno.kernel.table import STEP, Table, after, below, fitting, holds_color, scrambled
from games.uno.minds.codes import (
    ACCEPT,
    ACTING,
    CHALLENGE,
    DARED,
    DONE,
    DRAW,
    DRAWN,
    NAME,
    PASS,
    PENALTY,
    PLAY,
    PLAYING,
    REFUSE,
    SOLVED,
    Move,
)

HABITS, BEGINNER, EXPERT = range(3)  # a bot's `mind`. The last two are in games/uno/minds
BOT = np.dtype(
    [("mind", np.int8), *((name, np.bool_) for name in SWITCHES), *((name, np.float64) for name in RATES)],
    align=True,
)

Bot = Any  # one record of BOT


@compiled
def decide(t: Table, bot: Bot) -> Move:
    hand = row(t.hands, t.to_move)
    if t.phase == PLAYING:
        cards, otherwise = both(hand, fitting(t)), DRAW
    elif t.phase == DRAWN:
        cards, otherwise = row(ONLY, t.drawn), PASS
    elif t.phase == PENALTY and t.stacking:
        cards, otherwise = both(hand, row(OF_RANK, RANK[t.top])), ACCEPT
    elif t.phase == PENALTY:
        return CHALLENGE if happens(t, bot.challenge_rate) else ACCEPT, NOTHING, NOTHING, NOTHING
    elif t.phase == DARED:
        return REFUSE if any_of(t, 2) else DONE, NOTHING, NOTHING, NOTHING
    elif t.phase == ACTING:
        return end_charade(t)
    else:
        color = pick_color(t, bot, hand)
        return NAME, NOTHING, color, pick_seat(t, bot) if t.top == t.swap_card else NOTHING
    if some(cards):
        cards = favourites(t, bot, cards)
    if not some(cards):
        return otherwise, NOTHING, NOTHING, NOTHING
    card = nth(cards, any_of(t, count(cards)))
    color, other = COLOR[unsigned(card)], NOTHING
    if color == NOTHING:
        color = pick_color(t, bot, hand)
    if (card == t.swap_card or (t.seven_zero and RANK[card] == SEVEN)) and count(hand) > 1:
        other = pick_seat(t, bot)
    return PLAY, card, color, other


@compiled
def favourites(t: Table, bot: Bot, cards: CardSet) -> CardSet:
    fours = both(cards, WILD_FOURS)
    if some(fours) and holds_color(t, t.to_move) and not (t.phase == DRAWN and t.must_play_drawn):
        cards = fours if happens(t, bot.bluff_rate) else without(cards, fours)
    if bot.hold_wilds:
        cards = preferring(cards, COLORED)
    if bot.attack and count(row(t.hands, after(t, t.to_move))) <= NEARLY_OUT:
        cards = preferring(cards, ATTACKING)
    if bot.highest_first:
        for value in range(len(OF_VALUE)):
            cards = preferring(cards, row(OF_VALUE, value))
    return cards


@compiled
def preferring(cards: CardSet, liked: CardSet) -> CardSet:
    return both(cards, liked) if some(both(cards, liked)) else cards


@compiled
def pick_color(t: Table, bot: Bot, hand: CardSet) -> int:
    if not bot.longest_color:
        return any_of(t, len(OF_COLOR))
    most, best = 0, 0  # `best` has a bit for each colour that ties for the most
    for color in range(len(OF_COLOR)):
        held = count(both(hand, row(OF_COLOR, color)))
        if held > most:
            most, best = held, 0
        if held == most:
            best |= 1 << color
    return nth_one(best, any_of(t, ones(best)))


@compiled
def pick_seat(t: Table, bot: Bot) -> int:
    fewest, best = len(ONLY), 0  # `best` has a bit for each seat that ties for the fewest
    for seat in range(t.players):
        if seat != t.to_move:
            held = count(row(t.hands, seat)) if bot.attack else 0
            if held < fewest:
                fewest, best = held, 0
            if held == fewest:
                best |= 1 << seat
    return nth_one(best, any_of(t, ones(best)))


@compiled
def end_charade(t: Table) -> Move:
    """Each of the others is as likely to solve it as it is to go unsolved."""
    solver = any_of(t, t.players)
    if solver >= t.to_move:  # the actor is passed over
        solver += 1
    if solver == t.players:
        return PASS, NOTHING, NOTHING, NOTHING
    return SOLVED, NOTHING, NOTHING, solver


@compiled
def any_of(t: Table, options: int) -> int:
    t.choice_luck += STEP
    return below(t.choice_luck, options)


@compiled
def chance(t: Table) -> float:
    t.choice_luck += STEP
    return signed(scrambled(t.choice_luck) >> unsigned(32)) / 2**32


@compiled
def happens(t: Table, rate: float) -> bool:
    return chance(t) < rate
