"""From a `View` to the numbers that a bot thinks in, and from its answer back to a move."""

from __future__ import annotations

from functools import cache
from typing import Any

from games import core
from games.uno.cards import CARDS, COLORS, Cards
from games.uno.minds import memory
from games.uno.minds.codes import COLOR_NUMBER, FACES, NOTHING, NUMBER, PHASES, VERBS, Move, only, set_of
from games.uno.minds.memory import Memory, News
from games.uno.minds.sight import Sight
from games.uno.minds.tallies import tally_of
from games.uno.position import Event, next_seat
from games.uno.scoring import team
from games.uno.view import View

_deck = cache(set_of)


def sight_of(view: View, seat: int) -> Sight:
    others = [other for other in view.seats if other != seat]
    hand = [NUMBER[card] for card in view.hand]
    playable = swapping = 0
    for move in view.legal_moves:
        card, names_a_seat = _played(move.text)
        playable, swapping = playable | card, swapping | card * names_a_seat
    return Sight(
        seat=seat,
        to_move=NOTHING if view.to_move is None else view.to_move,
        next_seat=view.after(seat),
        last_seat=next_seat(seat, view.seats, -view.direction),
        partner=next((other for other in team(view.options, seat) if other != seat), NOTHING),
        others=others,
        other_count=len(others),
        sizes=list(view.hand_sizes),
        hand=hand,
        held=len(hand),
        cards=tally_of(hand),
        top=NUMBER[view.top],
        color=COLOR_NUMBER[view.color],
        phase=PHASES.index(view.phase),
        playable=playable,
        swapping=swapping,
        accused=NOTHING if view.accused is None else view.accused,
        accused_color=COLOR_NUMBER[view.accused_color],
        called_ahead=view.called_ahead,
        uncalled=sum(map(only, view.uncalled)),
        catchable=sum(map(only, view.catchable)),
        handed=sum(only(other) for other in view.catchable if _was_handed(view, other)),
        deck=_deck(view.options.cards),
        must_play_drawn=view.options.must_play_drawn,
        stacking=view.options.stacking,
        seven_zero=view.options.seven_zero,
    )


@cache
def _played(text: str) -> tuple[int, bool]:
    """The card that a move plays, as a set, and whether the move names a seat."""
    verb, *words = text.split()
    return (only(NUMBER[CARDS[words[0]]]), words[-1].isdigit()) if verb == "play" else (0, False)


def _was_handed(view: View, seat: int) -> bool:
    changes = (e.kind for e in reversed(view.log) if e.seat == seat and e.kind in ("play", "hand", "discard"))
    return next(changes) != "play"


def memory_of(view: View) -> Memory:
    seats, cards = len(view.hand_sizes), sum(view.hand_sizes) + view.pile_size + len(view.discard)
    discards = tally_of(NUMBER[card] for card in view.discard)
    m = Memory([[0] * cards for _ in range(seats)], [0] * seats, [0] * seats, [0] * seats, discards)
    for event in view.log:
        for news in _news(event, m):
            memory.hear(m, news)
    return m


class Recalled:
    """`memory_of`, put off until it is read. Most moves are plain without it."""

    def __init__(self, view: View) -> None:
        self._view = view

    def __getattr__(self, name: str) -> Any:
        m = memory_of(self._view)
        vars(self).update({field: getattr(m, field) for field in Memory.__slots__})
        return getattr(m, name)


def _news(event: Event, m: Memory) -> list[News]:
    seat, other = event.seat or 0, event.other or 0
    cards = [NUMBER[card] for card in event.cards] if event.cards else [NOTHING] * event.n
    match event.kind:
        case "play":
            return [(memory.PLAYED, seat, cards[0], event.why == "drawn"), _on_top(event.cards, event.color)]
        case "draw":
            took = [(memory.TOOK, seat, card, 0) for card in cards]
            return [*took, (memory.STUCK, seat, NOTHING, 0)] if event.why == "turn" else took
        case "hand" if not m.sizes[seat]:
            return [(memory.TOOK, seat, card, 0) for card in cards]
        case "hand" | "show":
            return [(memory.HOLDS, seat, card, place) for place, card in enumerate(cards)]
        case "turn_up":
            return [_on_top(event.cards, None)]
        case "color":
            return [_on_top((CARDS["wild"],), event.color)]
        case "pass":
            return [(memory.KEPT, seat, NOTHING, 0)]
        case "discard":
            return [(memory.DISCARDED, seat, card, 0) for card in cards]
        case "swap":
            return [(memory.SWAPPED, seat, NOTHING, other)]
        case "rotate":  # swapping with each player in turn moves every hand on one seat
            holders = [each for each, held in enumerate(m.sizes) if held and each != seat]
            holders.sort(key=lambda each: (each - seat) * event.n % len(m.sizes))
            return [(memory.SWAPPED, seat, NOTHING, each) for each in holders]
        case "shuffle":
            return [(memory.GAVE_UP, each, NOTHING, 0) for each in range(len(m.sizes))]
        case "challenge":
            verdict = memory.PROVED_GUILTY if event.why == "guilty" else memory.PROVED_INNOCENT
            return [(verdict, seat, NOTHING, other)]
    return []


def _on_top(discards: Cards, named: str | None) -> News:
    return memory.ON_TOP, 0, NUMBER[discards[-1]], COLOR_NUMBER[named or discards[-1].color]


def move_of(seat: int, move: Move) -> core.Move | None:
    verb, card, color, other = move
    if verb == NOTHING:
        return None
    words = [VERBS[verb]]
    if card != NOTHING:
        words.append(FACES[card])
    if color != NOTHING and (card == NOTHING or not FACES[card].color):
        words.append(COLORS[color])
    if other != NOTHING:
        words.append(str(other))
    return core.Move(seat, " ".join(words))
