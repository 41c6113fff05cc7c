"""People and bots at one screen: whose secrets are on show, and who may do what."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from hashlib import blake2s
from random import Random
from typing import Any

from chalkboard.store import Table
from chalkboard.table.kind import Scene, TableKind
from chalkboard.table.turns import starts_with
from games.core import AnyGame, Move, next_bot_move


@dataclass
class Sitting:
    kind: TableKind
    table: Table
    memory: dict[str, Any]  # lost on a refresh, which therefore hides every hand at a shared screen

    @property
    def game(self) -> AnyGame:
        return self.table.game

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.table.seats) if not seat.bot]

    @property
    def viewer(self) -> int | None:
        """The seat whose view is drawn."""
        if len(self.people) == 1:
            return self.people[0]
        if not self.kind.secrets:
            return self.game.to_move if self.game.to_move in self.people else None
        return self._holder

    def offered(self) -> tuple[Move, ...]:
        """The viewer's moves, everyone's calls and catches, and a move that only waits for a nod."""
        game, viewer = self.game, self.viewer
        moves = [move for move in game.legal_moves() if starts_with(move, self.kind.prompted)]
        for seat in self.people:
            moves += [m for m in game.legal_moves(seat) if seat == viewer or starts_with(m, self.kind.asides)]
        return tuple(dict.fromkeys(moves))

    def curtain(self) -> int | None:
        if (owed := self._owed_a_look()) is not None:
            return owed
        waiting = self.viewer is None and self.game.to_move in self.people and not self._waits_for_nod()
        return self.game.to_move if waiting else None

    def reveal(self, seat: int | None, ply: int | None) -> None:
        """Someone says that they have the screen. Said of another position, it shows nothing."""
        if ply == self.game.ply:
            self.show_to(seat)

    def show_to(self, seat: int | None) -> None:
        """Once the game is over there are no secrets, and anyone may look back over their own part."""
        if seat is None or seat == self.curtain() or (self.game.to_move is None and seat in self.people):
            owed = seat is not None and seat == self._owed_a_look()
            looked = self.game.ply if owed else self.memory.get("looked")
            self.memory.clear()
            self.memory.update(holder=seat, held_at=self.game.ply, looked=looked)

    def moved(self, table: Table) -> None:
        """Take the table after a move. A shared screen hides a hand as soon as its owner has done."""
        holder, before, self.table = self._holder, self.game, table
        if holder is None:
            return
        if self._keeps_screen(holder, before):
            self.memory["held_at"] = self.game.ply
        else:
            self.show_to(None)

    def _keeps_screen(self, holder: int, before: AnyGame) -> bool:
        """To move again, or to read what the move has just brought. A call or a catch changes nothing."""
        game = self.game
        if self._waits_for_nod() or game.to_move is None or self._owed_a_look() is not None:
            return False
        return (
            game.to_move == holder
            or starts_with(game.history[-1].move, self.kind.asides)
            or self.kind.learnt_secret(before.view(holder), game.view(holder))
        )

    @property
    def _holder(self) -> int | None:
        """Who has a shared screen. Nobody, once the game has moved on without it, as in another tab."""
        return self.memory.get("holder") if self.memory.get("held_at") == self.game.ply else None

    def _reading(self) -> bool:
        """A hand is on show although its owner has done. The game waits until they hide it."""
        return self._holder not in (None, self.game.to_move)

    def bots_may_move(self) -> bool:
        bots = (number for number, seat in enumerate(self.table.seats) if seat.bot)
        passed = self.memory.get("bots_passed") == self.table.version
        waiting = self._waits_for_nod() or self._owed_a_look() is not None or self._reading()
        return not passed and not waiting and any(self.game.legal_moves(seat) for seat in bots)

    def bot_move(self) -> Move | None:
        """The same position always gets the same answer, so a refresh gives a bot no second thought."""
        move = self._bot_move(self.game)
        if move is None:
            self.memory["bots_passed"] = self.table.version
        return move

    def run_on(self, game: AnyGame) -> AnyGame:
        """After a bot's routine move, all the routine ones that follow it."""
        while self.kind.routine(game) and (move := self._bot_move(game)):
            if not self.kind.routine(further := game.play(move)):
                break
            game = further
        return game

    def _bot_move(self, game: AnyGame) -> Move | None:
        bots = [self.kind.bots[seat.bot] if seat.bot else None for seat in self.table.seats]
        return next_bot_move(game, bots, Random(f"{game.seed}/bots/{game.ply}"))

    def undo_point(self) -> int | None:
        """Where the lone person last made a move of their own."""
        if len(self.people) != 1:
            return None
        for ply in reversed(range(self.game.ply)):
            move = self.game.history[ply].move
            if move.seat in self.people and not starts_with(move, self.kind.asides + self.kind.prompted):
                return ply
        return None

    def deal(self, seat: int | None) -> str:
        """A name for a seat's part in this game, which a saved copy shares."""
        game = self.game
        return _digest(game.NAME, game.seed, game.options.to_dict(), game.start, seat)

    def place(self, seat: int | None) -> str:
        """A name for the position that the seat is in. It rests on no other seat's secret moves."""
        moves = (step.move for step in self.game.history if not starts_with(step.move, self.kind.asides))
        return _digest(self.deal(seat), [move.text if move.seat == seat else move.seat for move in moves])

    def scene(self, lang: str, odds_shown: bool, helps: bool) -> Scene:
        viewer = self.viewer
        return Scene(
            self.game.view(viewer),
            self.game.ply,
            lang,
            self.table.seats,
            self.offered(),
            choosing=self.memory.get("choosing", ""),
            refusal=self.memory.get("refusal"),
            curtain=self.curtain(),
            may_hide=self._reading(),
            notes=self.table.notes.get(str(viewer), {}),
            memory=self.memory,
            odds_shown=odds_shown and helps,
            helps=helps,
            look_back=partial(self.kind.look_back, self.game, viewer),
            drawn=self.memory.setdefault("drawn", {}),
        )

    def _owed_a_look(self) -> int | None:
        """At a shared screen, the person who has just been shown a card and has not seen it yet."""
        seat = self.kind.shown_to(self.game)
        unseen = len(self.people) > 1 and seat in self.people and self.memory.get("looked") != self.game.ply
        return seat if unseen else None

    def _waits_for_nod(self) -> bool:
        return any(starts_with(move, self.kind.prompted) for move in self.game.legal_moves())


def _digest(*parts: object) -> str:
    return blake2s(repr(parts).encode(), digest_size=6).hexdigest()
