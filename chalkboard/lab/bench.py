"""What a game offers the lab: what can be varied, how a set-up is played, and some ready questions.

A worker imports the module that defines a bench, so that module should import little but the engine.

A bench's catalog has `game`, `bots_about`, `bot.NAME`, `knob.NAME.label` (with `.hint`, or an entry for each
choice), and `measure.length.UNIT` and `axis.length.UNIT`. Its entries take the place of the lab's own.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, TypeAlias

from games import checks
from games.text import Catalog, Message, Text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Rows: TypeAlias = "NDArray[np.int32]"  # the fields of tally.Row, for each game

TEXT = Catalog(__file__, "lab")
FLAG = ("0", "1")
OWN = "habits"  # a bot of the learner's own making: this word and its habits, joined by hyphens


@dataclass(frozen=True)
class Setup:
    bots: tuple[str, ...]  # by seat
    rules: Mapping[str, str]  # a value for every knob


class Question(NamedTuple):
    """Its words are under `question.ID`.

    `ask` and `how` put the question. `more` and `less` answer it when the gap is above or below zero, and
    `luck` when it could be either. If it asks how much, `more_by` and `less_by` say that too.
    """

    link: str
    yes: Literal["more", "less", "luck"] | None = "more"  # the answer that means yes; None for "how much?"


@dataclass(frozen=True)  # so a bench equals its copy in a worker
class Bench(ABC):
    name: ClassVar[str]  # as `game` in a link
    text: ClassVar[Catalog]
    players: ClassVar[range]
    usual_players: ClassVar[int]
    bots: ClassVar[tuple[str, ...]]  # the usual one first
    knobs: ClassVar[Mapping[str, tuple[str, ...]]]  # the choices for each rule, the usual one first
    main: ClassVar[tuple[str, ...]]  # knobs that are worth a mention even when left as usual
    questions: ClassVar[Mapping[str, Question]] = {}
    examples: ClassVar[tuple[str, ...]] = ()  # arguments for `simulate --help` to show
    # If OWN is among the bots: habits to tick, and sets of habits to pick one from. Each has an entry
    # `habit.NAME`, and each set `rate.NAME`.
    switches: ClassVar[tuple[str, ...]] = ()
    rates: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    @abstractmethod
    def check(self, setup: Setup) -> None:
        """Raise a Problem if these rules do not go together."""

    @abstractmethod
    def most(self, setup: Setup) -> int:
        """The most games that the page will run, however quick they are."""

    @abstractmethod
    def seconds(self, setup: Setup) -> float:
        """The CPU time of one game, on the high side. `python -m benchmarks.lab` checks the slowest."""

    @abstractmethod
    def play(self, setup: Setup, seed: int, first: int, count: int) -> Rows:
        """For workers only."""

    def prepare(self) -> None:  # noqa: B027
        """Wait for whatever makes `play` quick. The command does; a page's workers play on meanwhile."""

    def unit(self, setup: Setup) -> Literal["game", "round"]:
        """What one trial is."""
        return "game"

    def scored(self, setup: Setup) -> bool:
        """Whether a trial's winner gets points."""
        return False

    def shares_wins(self, setup: Setup) -> bool:
        return False

    @property
    def usual(self) -> Setup:
        return Setup(self.bots[:1] * self.usual_players, {name: ways[0] for name, ways in self.knobs.items()})

    @property
    def habits(self) -> list[str]:
        return [*self.switches, *(rate for ways in self.rates.values() for rate in ways)]

    def flags(self, setup: Setup) -> dict[str, bool]:
        return {name: setup.rules[name] == "1" for name, ways in self.knobs.items() if ways == FLAG}

    def read_bot(self, name: str) -> str:
        """A bot's name in its one spelling. Of two habits from one set, the later counts."""
        if not (self.habits and name.startswith(f"{OWN}-")):
            return checks.one_of("bots", name, self.bots)
        chosen = [checks.one_of(OWN, habit, self.habits) for habit in habits_of(name)]
        rates = (rate for ways in self.rates.values() for rate in [h for h in chosen if h in ways][-1:])
        return "-".join([OWN, *(habit for habit in self.switches if habit in chosen), *rates])

    def words(self, lang: str) -> Text:
        return _words(self.text, lang)

    def message(self, key: str, /, **values: Any) -> Message:
        return (self.text if key in self.text["en"] else TEXT).message(key, **values)


@cache
def _words(own: Catalog, lang: str) -> Text:
    return Text(own[lang].lang, {**TEXT[lang].entries, **own[lang].entries})


def habits_of(bot: str) -> list[str]:
    return bot.split("-")[1:]


def rows_of(winner: Any, length: Any, points: Any = 0) -> Rows:
    """`winner` is a seat for each game, or -1 for nobody."""
    import numpy as np

    winners = (1 << winner.astype(np.int32) + 1) >> 1
    return np.column_stack(np.broadcast_arrays(winners, length, points)).astype(np.int32)
