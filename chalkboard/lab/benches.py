"""What the lab can vary in each game, and how a set-up becomes a call to that game's simulation."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

from games import checks
from games.cluedo import options as cluedo_options
from games.hopscotch import options as hopscotch_options
from games.hopscotch.tasks import CHALLENGES
from games.uno import options as uno_options
from games.uno.habits import SWITCHES, Habits
from games.uno.simulate import runs_on_kernel, simulate, simulate_games

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Rows: TypeAlias = "NDArray[np.int32]"  # the fields of tally.Row, for each game

FLAG = ("0", "1")
OWN = "habits"  # an Uno bot of the learner's own making, such as "habits-hold_wilds-attack-bluff25"
PERCENTS = (25, 50, 100)
RATES = {kind: {f"{kind}{n}": n / 100 for n in PERCENTS} for kind in ("bluff", "challenge")}


@dataclass(frozen=True)
class Setup:
    bots: tuple[str, ...]  # by seat
    rules: Mapping[str, str]  # a value for every knob


def habits_of(bot: str) -> list[str]:
    return bot.split("-")[1:]


class Bench(ABC):
    players: ClassVar[range]
    usual_players: ClassVar[int]
    bots: ClassVar[tuple[str, ...]]  # the usual one first
    knobs: ClassVar[Mapping[str, tuple[str, ...]]]  # the choices for each rule, the usual one first
    main: ClassVar[tuple[str, ...]]  # knobs that are worth a mention even when left as usual

    @property
    def usual(self) -> Setup:
        return Setup(self.bots[:1] * self.usual_players, {name: ways[0] for name, ways in self.knobs.items()})

    def read_bot(self, name: str) -> str:
        return checks.one_of("bots", name, self.bots)

    def unit(self, setup: Setup) -> str:
        """What one trial is: a "game", or a "round" of Uno."""
        return "game"

    def _flags(self, setup: Setup) -> dict[str, bool]:
        return {name: setup.rules[name] == "1" for name, ways in self.knobs.items() if ways == FLAG}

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


def _rows(winner: Any, length: Any, points: Any = 0) -> Rows:
    """`winner` is a seat for each game, or -1 for nobody."""
    import numpy as np

    winners = (1 << winner.astype(np.int32) + 1) >> 1
    return np.column_stack(np.broadcast_arrays(winners, length, points)).astype(np.int32)


class Uno(Bench):
    players = range(uno_options.MIN_PLAYERS, uno_options.MAX_PLAYERS + 1)
    usual_players = 4
    bots = ("random", "sensible", "highest", OWN, "beginner", "expert")
    knobs: ClassVar = {
        "target": ("0", "100", "200", "500"),
        "deck": uno_options.DECKS,
        **dict.fromkeys((*uno_options.HOUSE_RULES, "must_play_drawn"), FLAG),
    }
    main = ("target",)
    KERNEL_ROUND = 6e-6  # seconds
    # Seconds for a round with the slowest bot at the table: plain, with sevens and zeros, when drawing
    # until one can play, and with both. Then a round may go in circles, and a bot rereads it every turn.
    SLOW_ROUND: ClassVar = {
        ("beginner", "duel"): (0.002, 0.002, 0.005, 0.005),
        ("beginner", "more"): (0.006, 0.008, 0.025, 0.05),
        ("expert", "duel"): (0.005, 0.006, 0.02, 0.045),
        ("expert", "more"): (0.015, 0.04, 0.15, 0.8),
    }

    def read_bot(self, name: str) -> str:
        if not name.startswith(f"{OWN}-"):
            return super().read_bot(name)
        known = [*SWITCHES, *RATES["bluff"], *RATES["challenge"]]
        chosen = [checks.one_of(OWN, habit, known) for habit in habits_of(name)]
        rates = [[habit for habit in chosen if habit in ways][-1:] for ways in RATES.values()]
        return "-".join([OWN, *(habit for habit in SWITCHES if habit in chosen), *rates[0], *rates[1]])

    def _bot(self, name: str) -> str | Habits:
        if not name.startswith(OWN):
            return name
        habits = habits_of(name)
        rates = {f"{kind}_rate": ways[h] for kind, ways in RATES.items() for h in habits if h in ways}
        values: dict[str, Any] = {habit: habit in habits for habit in SWITCHES} | rates
        return Habits(**values)

    def _options(self, setup: Setup) -> dict[str, Any]:
        return self._flags(setup) | {
            "players": len(setup.bots),
            "bots": [self._bot(name) for name in setup.bots],
            "target": int(setup.rules["target"]),
            "deck": setup.rules["deck"],
        }

    def unit(self, setup: Setup) -> str:
        return "round" if setup.rules["target"] == "0" else "game"

    def check(self, setup: Setup) -> None:
        runs_on_kernel(**self._options(setup))

    def most(self, setup: Setup) -> int:
        rounds = 1_000_000 if runs_on_kernel(**self._options(setup)) else 3_000
        return rounds if self.unit(setup) == "round" else rounds // 10

    def seconds(self, setup: Setup) -> float:
        players, on = len(setup.bots), self._flags(setup)
        points = players * (24 if on["draw_until_playable"] else 12)  # that a round adds to the lead
        rounds = 1 + int(setup.rules["target"]) / points
        if runs_on_kernel(**self._options(setup)):
            return rounds * self.KERNEL_ROUND
        table = "expert" if "expert" in setup.bots else "beginner", "duel" if players == 2 else "more"
        each: float = self.SLOW_ROUND[table][on["seven_zero"] + 2 * on["draw_until_playable"]]
        return rounds * each

    def play(self, setup: Setup, seed: int, first: int, count: int) -> Rows:
        options: dict[str, Any] = {**self._options(setup), "seed": seed, "start": first, "progress": False}
        if self.unit(setup) == "round":
            rounds = simulate(rounds=count, **options)
            return _rows(rounds.winner, rounds.turns, rounds.points)
        games = simulate_games(games=count, **options)
        return _rows(games.winner, games.rounds)


class Hopscotch(Bench):
    COURTS: ClassVar = {
        "aeroplane": {"court": "aeroplane"},
        "heaven": {"court": "two_one", "arc": "heaven"},
        "cauldron": {"court": "two_one", "arc": "cauldron"},
        "kick": {"variant": "kick"},
        "varied": {"variant": "varied"},
    }
    players = range(hopscotch_options.MIN_PLAYERS, hopscotch_options.MAX_PLAYERS + 1)
    usual_players = 2
    bots = ("steady", "beginner", "expert")
    knobs: ClassVar = {
        "court": tuple(COURTS),
        "classes": tuple(map(str, range(10, 0, -1))),
        "side": ("50", "45", "40"),
        "aiming": ("best", "middle"),
        **dict.fromkeys(("equal_turns", "skip_stone", "exams", *CHALLENGES), FLAG),
    }
    main = ("court", "classes")
    THROW = 2e-8  # seconds

    def options(self, setup: Setup) -> dict[str, Any]:
        flags = self._flags(setup)
        return {
            **self.COURTS[setup.rules["court"]],
            **{name: int(setup.rules[name]) for name in ("classes", "side")},
            **{name: on for name, on in flags.items() if name not in CHALLENGES},
            "challenges": [name for name in CHALLENGES if flags[name]],
            "players": len(setup.bots),
            "skills": list(setup.bots),
        }

    def check(self, setup: Setup) -> None:
        self.seconds(setup)

    def most(self, setup: Setup) -> int:
        return 1_000_000

    def seconds(self, setup: Setup) -> float:
        from chalkboard.lab import blocks

        options = hopscotch_options.read_options(self.options(setup))
        return self.THROW * blocks.throws(options, setup.rules["aiming"])

    def play(self, setup: Setup, seed: int, first: int, count: int) -> Rows:
        from chalkboard.lab import blocks

        return blocks.play(self.options(setup), setup.rules["aiming"], seed, first, count)


class Cluedo(Bench):
    players = range(cluedo_options.MIN_PLAYERS, cluedo_options.MAX_PLAYERS + 1)
    usual_players = 3
    bots = ("beginner", "expert", "random")
    knobs: ClassVar = {"edition": cluedo_options.EDITIONS, "bonus": FLAG, "centre_start": FLAG}
    main = ("edition",)
    PLAYER: ClassVar = {"standard": 0.022, "one_die": 0.06, "small": 0.005}  # seconds a game, for each

    def _options(self, setup: Setup) -> dict[str, Any]:
        return {"players": len(setup.bots), "edition": setup.rules["edition"], **self._flags(setup)}

    def check(self, setup: Setup) -> None:
        cluedo_options.read_options(self._options(setup))

    def most(self, setup: Setup) -> int:
        return 3_000 if setup.rules["edition"] == "small" else 1_000

    def seconds(self, setup: Setup) -> float:
        each: float = self.PLAYER[setup.rules["edition"]]
        return each * len(setup.bots)

    def play(self, setup: Setup, seed: int, first: int, count: int) -> Rows:
        from games.cluedo import simulate as cluedo

        games = cluedo.simulate(games=count, seed=seed, bots=setup.bots, start=first, **self._options(setup))
        return _rows(games.winner, games.turns)


BENCHES: dict[str, Bench] = {"uno": Uno(), "hopscotch": Hopscotch(), "cluedo": Cluedo()}
