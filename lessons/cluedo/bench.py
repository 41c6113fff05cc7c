"""Cluedo in the lab."""

from __future__ import annotations

from typing import Any, ClassVar

from chalkboard.lab.bench import FLAG, Bench, Question, Rows, Setup, rows_of
from games.cluedo.options import EDITIONS, MAX_PLAYERS, MIN_PLAYERS, read_options
from games.text import Catalog


class Cluedo(Bench):
    name = "cluedo"
    text = Catalog(__file__, "bench")
    players = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    usual_players = 3
    bots = ("beginner", "expert", "random")
    knobs: ClassVar = {"edition": EDITIONS, "bonus": FLAG, "centre_start": FLAG}
    main = ("edition",)
    questions: ClassVar = {
        "passes": Question("edition=small&b.bots=expert,beginner,beginner&games=100"),
        "company": Question("edition=small&bots=expert&b.players=4&measure=length&games=100", yes="less"),
    }

    PLAYER: ClassVar = {"standard": 0.022, "one_die": 0.06, "small": 0.005}  # seconds a game, for each

    def _options(self, setup: Setup) -> dict[str, Any]:
        return {"players": len(setup.bots), "edition": setup.rules["edition"], **self.flags(setup)}

    def check(self, setup: Setup) -> None:
        read_options(self._options(setup))

    def most(self, setup: Setup) -> int:
        return 3_000 if setup.rules["edition"] == "small" else 1_000

    def seconds(self, setup: Setup) -> float:
        each: float = self.PLAYER[setup.rules["edition"]]
        return each * len(setup.bots)

    def play(self, setup: Setup, seed: int, first: int, count: int) -> Rows:
        from games.cluedo import simulate as cluedo

        games = cluedo.simulate(games=count, seed=seed, bots=setup.bots, start=first, **self._options(setup))
        return rows_of(games.winner, games.turns)


BENCH = Cluedo()
