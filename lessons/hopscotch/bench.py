"""Hopscotch in the lab."""

from __future__ import annotations

from typing import Any, ClassVar

from chalkboard.lab.bench import FLAG, Bench, Question, Rows, Setup
from games.hopscotch.options import MAX_PLAYERS, MIN_PLAYERS, read_options
from games.hopscotch.tasks import CHALLENGES
from games.text import Catalog


class Hopscotch(Bench):
    name = "hopscotch"
    text = Catalog(__file__, "bench")
    COURTS: ClassVar = {
        "aeroplane": {"court": "aeroplane"},
        "heaven": {"court": "two_one", "arc": "heaven"},
        "cauldron": {"court": "two_one", "arc": "cauldron"},
        "kick": {"variant": "kick"},
        "varied": {"variant": "varied"},
    }
    players = range(MIN_PLAYERS, MAX_PLAYERS + 1)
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
    questions: ClassVar = {
        "turns": Question("classes=3&equal_turns=1&games=100000", yes="luck"),
        "cauldron": Question(
            "bots=beginner&court=heaven&b.court=cauldron&measure=length&games=100000", yes=None
        ),
    }

    THROW = 2e-8  # seconds

    def options(self, setup: Setup) -> dict[str, Any]:
        flags = self.flags(setup)
        return {
            **self.COURTS[setup.rules["court"]],
            **{name: int(setup.rules[name]) for name in ("classes", "side")},
            **{name: on for name, on in flags.items() if name not in CHALLENGES},
            "challenges": [name for name in CHALLENGES if flags[name]],
            "players": len(setup.bots),
            "skills": list(setup.bots),
        }

    def shares_wins(self, setup: Setup) -> bool:
        return setup.rules["equal_turns"] == "1"

    def check(self, setup: Setup) -> None:
        self.seconds(setup)

    def most(self, setup: Setup) -> int:
        return 1_000_000

    def seconds(self, setup: Setup) -> float:
        from lessons.hopscotch import blocks

        options = read_options(self.options(setup))
        return self.THROW * blocks.throws(options, setup.rules["aiming"])

    def play(self, setup: Setup, seed: int, first: int, count: int) -> Rows:
        from lessons.hopscotch import blocks

        return blocks.play(self.options(setup), setup.rules["aiming"], seed, first, count)


BENCH = Hopscotch()
