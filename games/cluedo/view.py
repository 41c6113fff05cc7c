"""What one seat may know. This is the only place where Cluedo's secrets are sorted from the rest."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.cluedo import rules
from games.cluedo.board import SETUP, Place
from games.cluedo.cards import CAST, Cards
from games.cluedo.detective.notes import Event as Seen
from games.cluedo.detective.notes import Notes
from games.cluedo.log import Event, Sheet
from games.cluedo.options import Options
from games.cluedo.position import Phase, Position
from games.cluedo.walking import Path
from games.core import Move, view_as_json
from games.errors import Problem

SEAT_NAMES = "ABCDEF"


class Truth(NamedTuple):
    """Where the cards were, laid open when the game is over."""

    envelope: Cards
    hands: tuple[Cards, ...]
    side: Cards


class View(NamedTuple):
    seat: int | None
    legal_moves: tuple[Move, ...]
    options: Options
    hand: Cards
    hand_sizes: tuple[int, ...]
    face_up: Cards
    side: tuple[str | None, ...]  # the row of side cards: None for each that this seat has not seen
    tokens: dict[str, Place]
    player: int  # whose turn it is
    to_move: int | None
    phase: Phase
    turn: int
    dice: tuple[int, ...]
    steps: int
    routes: dict[Place, Path]  # where the player may walk now, and the path to each
    question: Cards
    summoned: tuple[int, ...]
    out: tuple[int, ...]
    bonus: str | None
    bonus_pile_size: int
    winners: tuple[int, ...]
    truth: Truth | None
    log: tuple[Event, ...]  # an event with another's secret has no cards
    sheet: Sheet  # the log, summed up for the bots

    def place_of(self, seat: int) -> Place:
        return self.tokens[self.options.suspects[seat]]

    def position(self, names: Sequence[str] | None = None, *, turns: bool = False) -> dict[str, Any]:
        """What this seat has seen, as `solve` takes it. Players are "A", "B", … unless named.

        With `turns`, each event also has its "turn", so that a proof cites the game's own numbers.
        """
        players = list(SEAT_NAMES[: len(self.hand_sizes)] if names is None else names)
        if not len(players) == len(set(players)) == len(self.hand_sizes):
            raise Problem(SETUP.message("names"))
        cast = self.options.cast
        return {
            "players": players,
            "me": None if self.seat is None else players[self.seat],
            "hand_sizes": dict(zip(players, self.hand_sizes, strict=True)),
            "hand": list(self.hand),
            "face_up": list(self.face_up),
            "side_cards": len(self.side),
            "events": [
                _plain(seen, players) | ({"turn": seen.turn} if turns else {}) for seen in self._evidence()
            ],
        } | ({} if cast == CAST else {"cast": {kind: list(cards) for kind, cards in cast.items()}})

    def event_turns(self) -> tuple[int, ...]:
        """For each of `position()["events"]`, the number of the turn in which it happened."""
        return tuple(seen.turn for seen in self._evidence())

    def notes(self) -> Notes:
        """`position()`, as the detective has it once it is read."""
        kinds, players = tuple(self.options.cast.values()), tuple(SEAT_NAMES[: len(self.hand_sizes)])
        sizes = (*self.hand_sizes, len(kinds), len(self.side), len(self.face_up))
        return Notes(kinds, players, self.seat, sizes, self.hand, self.face_up, self._evidence())

    def _evidence(self) -> tuple[Seen, ...]:
        """A question that nobody has answered yet says nothing."""
        found = self.sheet.evidence
        is_open = found and found[-1].type == "question" and not found[-1].passed and found[-1].holder is None
        return found[:-1] if is_open else found

    def to_dict(self) -> dict[str, Any]:
        plain = view_as_json(
            self,
            truth=self.truth and self.truth._asdict(),
            log=[event._asdict() for event in self.log],
            sheet=None,
        )
        del plain["sheet"]
        return plain


def sheet_of(p: Position, seat: int | None) -> Sheet:
    sheet = p.sheets.get(seat) or Sheet()
    if not (news := p.log[len(sheet.log) :]):
        return sheet
    seen = [e if not e.secret_to or seat in e.secret_to else e._replace(cards=()) for e in news]
    return sheet.after(seen, seat, len(p.hands))


def view_of(p: Position, seat: int | None, legal_moves: tuple[Move, ...]) -> View:
    sheet = sheet_of(p, seat)
    return View(
        seat=seat,
        legal_moves=legal_moves,
        options=p.options,
        hand=() if seat is None else p.hands[seat],
        hand_sizes=tuple(map(len, p.hands)),
        face_up=p.face_up,
        side=tuple(map(sheet.peeked.get, range(1, len(p.side) + 1))),
        tokens=dict(p.tokens),
        player=p.player,
        to_move=None if p.over else p.to_move,
        phase=p.phase,
        turn=p.turn,
        dice=p.dice,
        steps=p.steps,
        routes=rules.routes(p).copy(),
        question=p.question,
        summoned=tuple(sorted(p.summoned)),
        out=tuple(sorted(p.out)),
        bonus=p.bonus,
        bonus_pile_size=len(p.bonus_pile),
        winners=p.winners,
        truth=Truth(p.envelope, p.hands, p.side) if p.over else None,
        log=sheet.log,
        sheet=sheet,
    )


def _plain(seen: Seen, names: Sequence[str]) -> dict[str, Any]:
    if seen.type == "peek":
        return {"type": seen.type, "card": seen.card}
    holder = None if seen.holder is None else names[seen.holder]
    if seen.by is None:
        return {"type": seen.type, "card": seen.card, "holder": holder}
    named = {"type": seen.type, "by": names[seen.by], "cards": list(seen.cards)}
    if seen.type == "accusation":
        return named
    return {**named, "passed": [names[seat] for seat in seen.passed], "shown_by": holder, "card": seen.card}
