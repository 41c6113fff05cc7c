"""Uno in the lab."""

from __future__ import annotations

from functools import partial
from typing import Any, ClassVar, Literal

from chalkboard.lab.bench import FLAG, OWN, Bench, Question, Rows, Setup, habits_of, rows_of
from games.text import Catalog
from games.uno import kernel
from games.uno.habits import SWITCHES, Habits
from games.uno.kernel import COMPILED
from games.uno.options import DECKS, HOUSE_RULES, MAX_PLAYERS, MIN_PLAYERS
from games.uno.simulate import runs_on_kernel, simulate, simulate_games
from lessons.uno import stand_in

RATES = {kind: {f"{kind}{n}": n / 100 for n in (25, 50, 100)} for kind in ("bluff", "challenge")}


class Uno(Bench):
    name = "uno"
    text = Catalog(__file__, "bench")
    players = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    usual_players = 4
    bots = ("random", "sensible", "highest", OWN, "beginner", "expert")
    knobs: ClassVar = {
        "target": ("0", "100", "200", "500"),
        "deck": DECKS,
        **dict.fromkeys((*HOUSE_RULES, "must_play_drawn"), FLAG),
    }
    main = ("target",)
    switches = SWITCHES
    rates: ClassVar = {kind: tuple(ways) for kind, ways in RATES.items()}
    questions: ClassVar = {  # each of the usual size
        "first": Question("players=4"),
        "wilds": Question("players=2&b.bots=habits-hold_wilds,random"),
        "stacking": Question("players=4&b.stacking=1&measure=length"),
        "bluff": Question(
            "players=2&bots=habits-challenge50&b.bots=habits-bluff100-challenge50,habits-challenge50"
        ),
        "crowd": Question("players=2&b.players=8&measure=length"),
    }
    examples = ("players=2 bots=sensible,random target=500", "b.stacking=1 --measure length --seed 7")

    KERNEL_ROUND = 6e-6 if COMPILED else 2e-3  # seconds, with `Habits` alone
    KERNEL_ROUNDS = 1_000_000 if COMPILED else 100_000  # at most; a tenth is the usual size
    THINKING_ROUNDS = 1_000_000 if COMPILED else 10_000  # the same, with a beginner or an expert
    # How many times longer a round takes with the slowest bot at the table: plain, with sevens and zeros,
    # when drawing until one can play, and with both. Then the hands grow, and a round may go in circles.
    SLOWER: ClassVar = {
        ("beginner", "duel"): (2, 2, 3, 3),
        ("beginner", "more"): (4, 5, 6, 8),
        ("expert", "duel"): (2, 3, 4, 6),
        ("expert", "more"): (5, 10, 12, 30),
    }

    def _bot(self, name: str) -> str | Habits:
        if not name.startswith(OWN):
            return name
        habits = habits_of(name)
        rates = {f"{kind}_rate": ways[h] for kind, ways in RATES.items() for h in habits if h in ways}
        values: dict[str, Any] = {habit: habit in habits for habit in SWITCHES} | rates
        return Habits(**values)

    def _options(self, setup: Setup) -> dict[str, Any]:
        return self.flags(setup) | {
            "players": len(setup.bots),
            "bots": [self._bot(name) for name in setup.bots],
            "target": int(setup.rules["target"]),
            "deck": setup.rules["deck"],
        }

    def unit(self, setup: Setup) -> Literal["game", "round"]:
        return "round" if setup.rules["target"] == "0" else "game"

    def scored(self, setup: Setup) -> bool:
        return self.unit(setup) == "round"

    def check(self, setup: Setup) -> None:
        runs_on_kernel(**self._options(setup))

    def _slowest(self, setup: Setup) -> str | None:
        return next((bot for bot in ("expert", "beginner") if bot in setup.bots), None)

    def most(self, setup: Setup) -> int:
        rounds = self.THINKING_ROUNDS if self._slowest(setup) else self.KERNEL_ROUNDS
        return rounds if self.unit(setup) == "round" else rounds // 10

    def _rounds(self, setup: Setup) -> float:
        """In one game."""
        each = 24 if self.flags(setup)["draw_until_playable"] else 12  # points that a player adds to the lead
        return 1 + int(setup.rules["target"]) / (each * len(setup.bots))

    def seconds(self, setup: Setup) -> float:
        on, slower = self.flags(setup), 1
        if bot := self._slowest(setup):
            table = bot, "duel" if len(setup.bots) == 2 else "more"
            slower = self.SLOWER[table][on["seven_zero"] + 2 * on["draw_until_playable"]]
        return self._rounds(setup) * slower * self.KERNEL_ROUND

    def prepare(self) -> None:
        kernel.warm_up(wait=True)

    def play(self, setup: Setup, seed: int, first: int, count: int) -> Rows:
        options: dict[str, Any] = {**self._options(setup), "seed": seed, "start": first, "progress": False}
        if self.unit(setup) == "round":
            rounds = stand_in.call(partial(simulate, rounds=count, **options))
            return rows_of(rounds.winner, rounds.turns, rounds.points)
        games = stand_in.call(partial(simulate_games, games=count, **options))
        return rows_of(games.winner, games.rounds)


BENCH = Uno()
