"""What the games share: moves, the state of a game, and how bots take their turns."""

from __future__ import annotations

import json
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import repeat
from numbers import Integral
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from games.chance import Chance, Outcome
from games.errors import ERRORS, BadOption, BadRecord, IllegalMove, Problem, quoted

SEED_BITS = 256
# A game stops growing here, so that whatever is played can be saved and opened again.
MAX_MOVES = 30_000
MAX_SIZE = 1_800_000  # bytes of moves and luck, in a record


@dataclass(frozen=True, slots=True)
class Move:
    """What one seat does. `str(move)` is its text, such as "play red-7"."""

    seat: int
    text: str

    def __str__(self) -> str:
        return self.text


_move = lru_cache(maxsize=16_384)(Move)


@lru_cache(maxsize=1024)
def _moves(seat: int, texts: tuple[str, ...]) -> tuple[Move, ...]:
    """The same hundreds of moves are on offer again and again."""
    return tuple(map(_move, repeat(seat), texts))


class Step(NamedTuple):
    """A move that was made, and the luck that came with it."""

    move: Move
    chance: tuple[Outcome, ...]


class Options(Protocol):
    @property
    def players(self) -> int: ...

    def to_dict(self) -> dict[str, Any]:
        """Every option, defaults included, as JSON that `new_game` takes back."""


class Position(Protocol):
    """Everything on the table at one moment, hidden or not."""

    @property
    def over(self) -> bool: ...

    @property
    def to_move(self) -> int:
        """Means nothing once the game is over."""

    @property
    def winners(self) -> tuple[int, ...]: ...


class View(Protocol):
    """All that one seat may know, as a NamedTuple. It is built from what is allowed, never by deleting."""

    @property
    def legal_moves(self) -> tuple[Move, ...]: ...

    @property
    def options(self) -> Options: ...

    def _asdict(self) -> dict[str, Any]: ...

    def to_dict(self) -> dict[str, Any]: ...


def view_as_json(view: View, **instead: object) -> dict[str, Any]:
    """A view's fields, and those given `instead`, in JSON's own types: lists for tuples, plain strings."""
    shared = {"legal_moves": [move.text for move in view.legal_moves], "options": view.options.to_dict()}
    plain: dict[str, Any] = json.loads(json.dumps(view._asdict() | shared | instead))
    return plain


Bot = Callable[[Any, Random], Move | None]
OptionsT = TypeVar("OptionsT", bound=Options)
PositionT = TypeVar("PositionT", bound=Position)


@dataclass(frozen=True, eq=False, repr=False)
class Game(ABC, Generic[OptionsT, PositionT]):
    """A game at one moment. It never changes: `play` returns the next moment.

    Each game fills in the abstract methods from its rules. A fix to a rule raises `REVISION` and
    applies only where `revision` is new enough, so that an older record replays as it was played.
    """

    NAME: ClassVar[str]
    REVISION: ClassVar[int]
    RULES: ClassVar[tuple[str, ...]]  # the id of every rule, in the rule book's order
    OUT_OF_TURN: ClassVar[bool] = True  # whether any seat but `to_move` can ever move

    options: OptionsT
    seed: int
    revision: int
    start: str | None  # a chosen first position, as JSON; None for an ordinary start
    start_chance: tuple[Outcome, ...]
    history: tuple[Step, ...]
    position: PositionT
    size: int  # its moves and luck take no more bytes than this in a record

    @classmethod
    def begin(
        cls,
        options: Mapping[str, Any],
        seed: int | None,
        start: Mapping[str, Any] | None = None,
        *,
        revision: int | None = None,
        recorded: Iterable[Outcome] | None = None,
    ) -> Self:
        """A game before its first move. `revision` and `recorded` come from a record."""
        chosen, seed = cls._read_options(options), read_seed(seed)
        revision = revision or cls.REVISION
        chance = Chance(seed, -1, recorded)
        position = cls._set_up(chosen, start, chance, revision)
        start_text = None if start is None else json.dumps(start, sort_keys=True, default=int)
        size = _within_limits(0, _size(*chance.outcomes))
        return cls(chosen, seed, revision, start_text, tuple(chance.outcomes), (), position, size)

    @property
    def players(self) -> int:
        return self.options.players

    @property
    def ply(self) -> int:
        """How many moves have been made."""
        return len(self.history)

    @property
    def to_move(self) -> int | None:
        """The seat that must decide now; None once the game is over."""
        return None if self.position.over else self.position.to_move

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over, and when nobody wins."""
        return self.position.winners

    def legal_moves(self, seat: int | None = None) -> tuple[Move, ...]:
        """The moves of `seat`; by default, of the seat that must decide now."""
        seat = self.position.to_move if seat is None else seat
        if self.position.over or not self._has_seat(seat):
            return ()
        return _moves(int(seat), tuple(self._legal(seat)))

    def play(self, move: Move | str, seat: int | None = None) -> Self:
        """The game after `move`. Bare text is the move of `seat`, or else of `to_move`."""
        step, position = self._step(self._checked(move, seat), self.ply, None)
        history = self.history + (step,)  # noqa: RUF005 (one copy of it, not two)
        size = _within_limits(len(history), self.size + _size(step.move.text, *step.chance))
        return type(self)(
            self.options, self.seed, self.revision, self.start, self.start_chance, history, position, size
        )

    def view(self, seat: int | None) -> Any:
        """All that `seat` may know; for None, all that an onlooker may."""
        if seat is not None and not self._has_seat(seat):
            raise Problem(ERRORS.message("move.no_seat", seat=quoted(seat), last=self.players - 1))
        return self._view_of(self.position, seat, () if seat is None else self.legal_moves(seat))

    def replayed(self, steps: Iterable[Step]) -> Self:
        """The game after moves that were made before, each with the luck that it had then."""
        game, history = self, list(self.history)
        for step in steps:
            made, position = game._step(game._checked(step.move, None), len(history), step.chance)
            if made != step:
                raise BadRecord(ERRORS.message("record.chance"))
            history.append(made)
            game = replace(game, position=position, size=game.size + _size(made.move.text, *made.chance))
        return replace(game, history=tuple(history))

    def rewound(self, ply: int) -> Self:
        """The game as it stood after its first `ply` moves."""
        start = None if self.start is None else json.loads(self.start)
        first = self.begin(
            self.options.to_dict(), self.seed, start, revision=self.revision, recorded=self.start_chance
        )
        return first.replayed(self.history[:ply])

    def _has_seat(self, seat: object) -> bool:
        return isinstance(seat, (int, Integral)) and 0 <= int(seat) < self.options.players

    def _checked(self, move: Move | str, seat: int | None) -> Move:
        if self.position.over:
            raise IllegalMove("turn", ERRORS.message("move.over"))
        if isinstance(move, Move):
            if seat not in (None, move.seat):
                raise IllegalMove("turn", ERRORS.message("move.other_seat"))
            seat = move.seat
        seat = self.position.to_move if seat is None else seat
        if not self._has_seat(seat):
            raise IllegalMove(
                "turn", ERRORS.message("move.no_seat", seat=quoted(seat), last=self.players - 1)
            )
        checked = move if type(move) is Move and type(seat) is int else Move(int(seat), str(move))
        if not self._accepts(checked):
            raise self._refusal(checked)
        return checked

    def _step(self, move: Move, ply: int, recorded: Iterable[Outcome] | None) -> tuple[Step, PositionT]:
        chance = Chance(self.seed, ply, recorded)
        position = self._apply(move, chance)
        return Step(move, tuple(chance.outcomes)), position

    def _identity(self) -> tuple[object, ...]:
        return self.NAME, self.options, self.seed, self.revision, self.start, self.start_chance, self.history

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.NAME, self.seed, self.ply, self.history[-8:]))

    def __repr__(self) -> str:
        return f"<{self.NAME}: {self.players} players, {self.ply} moves, to_move={self.to_move}>"

    # What each game supplies.

    @abstractmethod
    def result(self) -> Any:
        """Where the game stands, as JSON. Records hold its digest, so its shape never changes."""

    @staticmethod
    @abstractmethod
    def _read_options(given: Mapping[str, Any], /) -> OptionsT: ...

    @staticmethod
    @abstractmethod
    def _view_of(position: PositionT, seat: int | None, legal_moves: tuple[Move, ...], /) -> View: ...

    @classmethod
    @abstractmethod
    def _set_up(
        cls, options: OptionsT, start: Mapping[str, Any] | None, chance: Chance, revision: int
    ) -> PositionT: ...

    @abstractmethod
    def _legal(self, seat: int) -> Sequence[str]: ...

    def _accepts(self, move: Move) -> bool:
        """Only the listed moves, unless a game has moves that are points."""
        return move.text in self._legal(move.seat)

    @abstractmethod
    def _refusal(self, move: Move) -> IllegalMove:
        """Why a move that is not accepted cannot be made."""

    @abstractmethod
    def _apply(self, move: Move, chance: Chance) -> PositionT: ...


AnyGame = Game[Any, Any]
GameT = TypeVar("GameT", bound=AnyGame)


@lru_cache(maxsize=4096)
def _size(*items: Outcome) -> int:
    return len(json.dumps(items)) + len("9,,")  # the seat, and a comma before the next move


def _within_limits(moves: int, size: int) -> int:
    if moves > MAX_MOVES:
        raise IllegalMove("turn", ERRORS.message("move.too_many", limit=MAX_MOVES))
    if size > MAX_SIZE:
        raise IllegalMove("turn", ERRORS.message("move.too_large", limit=MAX_SIZE / 10**6))
    return size


def read_seed(seed: object) -> int:
    if seed is None:
        return secrets.randbits(128)
    if isinstance(seed, bool) or not isinstance(seed, Integral) or int(seed).bit_length() > SEED_BITS:
        raise BadOption(ERRORS.message("option.seed", value=quoted(seed)))
    return int(seed)


def next_bot_move(game: AnyGame, bots: Sequence[Bot | None], rng: Random) -> Move | None:
    """What the bots do next: first those with a move out of turn, then the one to move.

    `bots` has None at a person's seat. The answer is None when the table waits for a person.
    """
    if (to_move := game.to_move) is None:
        return None
    others = [*range(to_move + 1, game.players), *range(to_move)] if game.OUT_OF_TURN else []
    for seat in (*others, to_move):
        bot = bots[seat]
        if bot and (seat == to_move or game.legal_moves(seat)) and (move := bot(game.view(seat), rng)):
            return move
    return None


def play_out(game: GameT, bots: Sequence[Bot | None], rng: Random) -> GameT:
    """Let bots play until the game is over or waits for a person."""
    while move := next_bot_move(game, bots, rng):
        game = game.play(move)
    return game
