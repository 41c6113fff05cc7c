"""Knows to follow the colour and save its wilds, but is not always paying attention."""

from __future__ import annotations

from random import Random

from games.uno.luck import chance
from games.uno.minds.codes import CHALLENGE, COLORED, IN_COLOR, NO_MOVE, NOTHING, UNO, Move, has, just
from games.uno.minds.sight import (
    Sight,
    any_card,
    any_way,
    best_backed,
    catch,
    oldest,
    playable_cards,
    should_call_ahead,
)

# How often it does each thing.
FORGETS_TO_CALL = 0.3
NOTICES_A_MISSED_CALL = 0.4
CHALLENGES = 0.1
PLAYS_WITHOUT_THINKING = 0.6


def aside(s: Sight, luck: Random) -> Move:
    """Having forgotten its call, it remembers only when the chance to catch it has gone."""
    forgot = has(s.catchable, s.seat) and (not has(s.handed, s.seat) or chance(luck) < FORGETS_TO_CALL)
    if has(s.uncalled, s.seat) and not forgot:
        return just(UNO)
    move = catch(s)
    return move if move[0] != NOTHING and chance(luck) < NOTICES_A_MISSED_CALL else NO_MOVE


def turn(s: Sight, luck: Random) -> Move:
    if s.accused != NOTHING and chance(luck) < CHALLENGES:
        return just(CHALLENGE)
    cards = playable_cards(s, may_bluff=False)
    if not cards:
        return any_way(s, NOTHING, luck)
    if should_call_ahead(s) and chance(luck) >= FORGETS_TO_CALL:
        return just(UNO)
    if chance(luck) < PLAYS_WITHOUT_THINKING:
        card = any_card(s, cards, luck)
    else:
        card = s.hand[oldest(s, cards & IN_COLOR[s.color] or cards & COLORED or cards)]
    return best_backed(s, card, luck)
