"""Players made of code. Each sees one seat's view and returns a move; out of turn, maybe None.

An aside is a call or a catch, which need not wait for a turn. `minds` has the thinking.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import cast

from games.core import Bot, Move
from games.uno.habits import Habits
from games.uno.minds import beginner, codes, expert
from games.uno.minds.codes import NO_MOVE, NOTHING, UNO, has, just
from games.uno.minds.memory import Memory
from games.uno.minds.sight import Sight, any_card, any_way, playable_cards, should_call_ahead
from games.uno.minds.views import Recalled, move_of, sight_of
from games.uno.view import View

Choice = Callable[[Sight, Random], codes.Move]


def random_bot(view: View, rng: Random) -> Move | None:
    """Any card that may honestly be played, and any colour. Always calls; never challenges or catches."""
    return _ask(view, rng, lambda s, _: just(UNO) if has(s.uncalled, s.seat) else NO_MOVE, _at_random)


def beginner_bot(view: View, rng: Random) -> Move | None:
    """Knows to follow the colour and save its wilds, but is not always paying attention."""
    return _ask(view, rng, beginner.aside, beginner.turn)


def expert_bot(view: View, rng: Random) -> Move | None:
    """Counts cards, remembers who could not follow what, and never misses a call or a catch."""
    m = cast(Memory, Recalled(view))
    return _ask(view, rng, expert.aside, lambda s, luck: expert.turn(s, m, luck))


BOTS: dict[str, Bot] = {"random": random_bot, "beginner": beginner_bot, "expert": expert_bot}
MINDS: tuple[Bot, ...] = (beginner_bot, expert_bot)


def known_to_kernel(bot: object) -> bool:
    return type(bot) is Habits or bot in MINDS


def _at_random(s: Sight, luck: Random) -> codes.Move:
    if not (cards := playable_cards(s, may_bluff=False)):
        return any_way(s, NOTHING, luck)
    return just(UNO) if should_call_ahead(s) else any_way(s, any_card(s, cards, luck), luck)


def _ask(view: View, rng: Random, aside: Choice, turn: Choice) -> Move | None:
    if view.seat is None or not view.legal_moves:
        return None
    s = sight_of(view, view.seat)
    move = aside(s, rng)
    if move == NO_MOVE and view.seat == view.to_move:
        move = turn(s, rng)
    return move_of(view.seat, move)
