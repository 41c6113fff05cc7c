"""What a game must supply to be played at a table, and what it is given to draw."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from markupsafe import Markup

from chalkboard.names import TEXT as NAMES
from chalkboard.paths import LESSONS
from chalkboard.store import Seat, Table
from chalkboard.web.visit import Action
from games.core import AnyGame, Bot, Move
from games.odds import Odds
from games.text import Catalog, Message, Text

TEXT = Catalog(__file__, "table")

Result = TypeVar("Result")


@dataclass(frozen=True)
class Scene:
    """All that may be drawn. It holds one seat's view and never the game, so it cannot leak a secret."""

    view: Any
    ply: int
    lang: str
    seats: tuple[Seat, ...]
    moves: tuple[Move, ...]  # what the people at this screen may do now
    choosing: str = ""  # the first words of a move, while the rest is being chosen
    refusal: Message | None = None
    curtain: int | None = None  # at a shared screen, the seat that is asked to take it
    may_hide: bool = False  # the seat on show has finished, and should pass the screen on
    notes: Mapping[str, Any] = field(default_factory=dict)  # that seat's own, such as a notepad
    memory: Mapping[str, Any] = field(default_factory=dict)  # what `TableKind.act` keeps until a refresh
    odds_shown: bool = False
    guessing: bool = False  # the learner guesses first, so nothing on show may give a chance away
    puzzle: bool = False
    remote: bool = False  # each player is on a device of their own
    helps: bool = True  # False where the odds and a game's other helps are switched off
    look_back: Callable[[], Sequence[Any]] = tuple  # `TableKind.look_back` for this seat, when it is wanted
    drawn: dict[Any, Any] = field(default_factory=dict, compare=False)  # see `again`

    def again(self, work: Callable[..., Result], *given: Any) -> Result:
        """`work(*given)`, or what it gave last time at this screen, if it is given the same."""
        last: tuple[object, Result] | None = self.drawn.get(work)
        if last is None or last[0] != given:
            last = self.drawn[work] = given, work(*given)
        return last[1]

    @cached_property
    def bare(self) -> Scene:
        """Without what lies beside the game, and so changes more often."""
        return replace(self, notes={}, memory={}, odds_shown=False, look_back=tuple, drawn={})

    @property
    def words(self) -> Text:
        """The texts that all tables share."""
        return TEXT[self.lang]

    @property
    def you(self) -> int | None:
        """The seat that is called "you": the only person at this screen, if there is just one."""
        if self.remote:
            seat: int | None = self.view.seat
            return seat
        people = [number for number, seat in enumerate(self.seats) if not seat.bot]
        return people[0] if len(people) == 1 else None

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(
            seat.name or (self.words("you") if number == self.you else usual_name(seat, number, self.lang))
            for number, seat in enumerate(self.seats)
        )


@dataclass(frozen=True)
class Poser:
    """A chance to estimate. It is not worked out until the estimate is in."""

    ask: Message
    odds: Callable[[], Odds]
    gap: int  # how far `TableKind.clock` must have gone since the last question


@dataclass(frozen=True)
class Moment:
    """A position that would make a question. `questions.py`, beside the game's `kind.py`, makes it."""

    kind: str
    turn: int  # the seat's own, from 1
    interest: float  # from 0, for a last resort, to 3
    facts: Mapping[str, Any]  # JSON, which is stored: all that the question and its picture need


def title_of(game: str) -> Message:
    """What the course calls a game, from the `unit` catalog in the game's folder."""
    return Catalog(str(LESSONS / game / "unit.py"), "unit").message("name")


def usual_name(seat: Seat, number: int, lang: str) -> str:
    return NAMES[lang](f"bot_names.{number}") if seat.bot else TEXT[lang]("player", n=number + 1)


class TableKind(ABC):
    """One game's table. Moves are told apart by their first word."""

    state: ClassVar[type[AnyGame]]
    bots: ClassVar[Mapping[str, Bot]]  # each has a label `bots.NAME` in the table's catalog
    text: ClassVar[Catalog]
    players: ClassVar[range]
    link_options: ClassVar[Mapping[str, range]] = {}  # whole-number options that a URL may set
    short_link: ClassVar[Mapping[str, int]] = {}  # those of a game that fits into a lesson
    secrets: ClassVar[bool] = True  # whether people at one screen must take it in turns
    asides: ClassVar[tuple[str, ...]] = ()  # moves that are never stale, and make no other move stale
    prompted: ClassVar[tuple[str, ...]] = ()  # moves that a bot makes only when a person says so
    switches: ClassVar[tuple[str, ...]] = ()  # its own actions that may change what `shows_chances` says

    def prepare(self) -> None:  # noqa: B027
        """Begin loading anything heavy, in the background, because a class is about to play."""

    def first_options(self) -> dict[str, Any]:
        """How the game that opens at once differs from the engine's defaults."""
        return {}

    def linked_options(self, values: Mapping[str, int]) -> dict[str, Any]:
        """The engine's options for the numbers in a URL."""
        return dict(values)

    @abstractmethod
    def first_seats(self, game: AnyGame) -> tuple[Seat, ...]: ...

    @abstractmethod
    def html(self, scene: Scene) -> Markup:
        """The table itself. It includes table/prompt.html, for the curtain and refusals."""

    def advice(self, scene: Scene) -> Markup:
        """What stands above the odds, while they are shown."""
        return Markup()

    def panels(self, scene: Scene) -> Markup:
        """What stands beside the table, such as a score sheet."""
        return Markup()

    @abstractmethod
    def log(self, scene: Scene) -> Sequence[str]:
        """What has happened, a line for each move, the latest last."""

    @abstractmethod
    def odds(self, scene: Scene) -> tuple[Sequence[Odds], Message] | None:
        """The chances to show, and a sentence on what they assume. None if `advice` shows them itself."""

    def shows_chances(self, scene: Scene) -> bool:
        return scene.odds_shown

    def posers(self, scene: Scene) -> Sequence[Poser]:
        """What the seat to move could be asked to estimate just now. They take it in turns."""
        return ()

    def clock(self, scene: Scene) -> int:
        """How far the game has gone, in any unit that spaces the posers well."""
        return scene.ply

    def has_recap(self, scene: Scene) -> bool:
        """Whether a game or a round has just ended, and `moments` may be asked for."""
        return False

    def moments(self, game: AnyGame, seat: int) -> Iterable[Moment]:
        """Their facts must hold nothing that `seat` did not know at the time."""
        return ()

    @abstractmethod
    def form_of(self, game: AnyGame) -> dict[str, str]:
        """The game's options as the fields of the set-up form."""

    @abstractmethod
    def form_html(self, fields: Mapping[str, str], lang: str) -> Markup: ...

    @abstractmethod
    def options_of(self, fields: Mapping[str, str], seats: Sequence[Seat]) -> dict[str, Any]:
        """The options that a filled form asks for, other than `players`."""

    def pause(self, game: AnyGame, pace_ms: int) -> int:
        """How long people get to look before a bot moves."""
        return pace_ms

    def routine(self, game: AnyGame) -> bool:
        """Whether the last move needs no look of its own. A bot makes a run of such moves in one go."""
        return False

    def learnt_secret(self, before: Any, after: Any) -> bool:
        """Whether a seat, between these two views, saw something that it needs time to read."""
        return False

    def shown_to(self, game: AnyGame) -> int | None:
        """The seat to which the last move showed another's card. A shared screen goes to them next."""
        return None

    def look_back(self, game: AnyGame, seat: int | None) -> Sequence[Any]:
        """What a review needs from earlier in the game. It must hold nothing that `seat` may not know."""
        return ()

    def notes_after(self, table: Table) -> dict[str, Any]:
        """The notes, by seat, with which the same players start their next game."""
        return {}

    def act(self, scene: Scene, action: Action, memory: dict[str, Any]) -> Mapping[str, Any] | None:
        """An action of this table's own. It may change `memory`, and returns the seat's new notes, if any."""
        return None
