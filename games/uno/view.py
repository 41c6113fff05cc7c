"""What one seat may know. This is the only place where Uno's secrets are sorted from the rest."""

from __future__ import annotations

from typing import Any, NamedTuple

from games.core import Move, view_as_json
from games.uno.cards import Card, Cards
from games.uno.options import Options
from games.uno.position import Event, Phase, Position, Round, next_seat


class View(NamedTuple):
    seat: int | None
    legal_moves: tuple[Move, ...]
    options: Options
    hand: Cards  # in the order received, so a card just drawn is last
    hand_sizes: tuple[int, ...]
    pile_size: int
    discard: Cards
    color: str | None
    direction: int
    to_move: int | None
    phase: Phase
    penalty: int
    accused: int | None  # who played a Wild Draw Four that may be challenged,
    accused_color: str | None  # and on which colour
    called_ahead: bool
    uncalled: tuple[int, ...]
    catchable: tuple[int, ...]
    seats: tuple[int, ...]
    dealer: int
    scores: tuple[int, ...]
    sheet: tuple[Round, ...]
    winners: tuple[int, ...]
    final_hands: tuple[Cards, ...]  # laid open for scoring once a round has ended; until then empty
    log: tuple[Event, ...]  # this round; an event with another's secret has no cards

    @property
    def top(self) -> Card:
        return self.discard[-1]

    def after(self, seat: int) -> int:
        return next_seat(seat, self.seats, self.direction)

    def to_dict(self) -> dict[str, Any]:
        return view_as_json(
            self,
            top=self.top,
            sheet=[line._asdict() for line in self.sheet],
            log=[event._asdict() for event in self.log],
        )


def view_of(p: Position, seat: int | None, legal_moves: tuple[Move, ...]) -> View:
    return View(
        seat=seat,
        legal_moves=legal_moves,
        options=p.options,
        hand=() if seat is None else p.hands[seat],
        hand_sizes=tuple(map(len, p.hands)),
        pile_size=len(p.pile),
        discard=p.discard,
        color=p.color,
        direction=p.direction,
        to_move=None if p.over else p.to_move,
        phase=p.phase,
        penalty=p.penalty,
        accused=p.wild4.seat if p.wild4 else None,
        accused_color=p.wild4.color if p.wild4 else None,
        called_ahead=p.called_ahead,
        uncalled=tuple(sorted(p.uncalled)),
        catchable=tuple(sorted(p.catchable)),
        seats=p.seats,
        dealer=p.dealer,
        scores=p.scores,
        sheet=p.sheet,
        winners=p.winners,
        final_hands=p.hands if p.phase in (Phase.DEAL, Phase.OVER) else (),
        log=tuple([e if e.secret_to in (None, seat) else _face_down(e) for e in p.log]),
    )


def overheard(view: View) -> View:
    """With only as much of the log as every seat knows."""
    return view._replace(log=tuple([e if e.secret_to is None else _face_down(e) for e in view.log]))


def _face_down(e: Event) -> Event:
    return Event(e.kind, e.seat, (), e.n, e.other, e.color, e.why, e.secret_to)
