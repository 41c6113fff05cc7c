"""Many games between bots, on the readable engine."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games import checks
from games.cluedo.bots import BOTS
from games.cluedo.game import new_game
from games.cluedo.options import read_options
from games.core import Bot, play_out
from games.errors import BadOption
from games.text import Catalog

TEXT = Catalog(__file__, "simulate")

NOBODY = -1
MAX_GAMES = 1_000_000


@dataclass(frozen=True, eq=False)
class Games:
    """One entry a game."""

    winner: NDArray[np.int8]  # a seat; NOBODY when the mystery stays unsolved
    turns: NDArray[np.int32]  # of all the players together


def simulate(
    players: int = 4,
    games: int = 100,
    seed: int = 1,
    bots: str | Bot | Sequence[str | Bot] = "beginner",
    *,
    start: int = 0,
    **options: Any,
) -> Games:
    """Games number `start` onwards. Each has luck of its own, so slices join up into the same whole.

    `bots` is a name from BOTS or a function, or a list with one for each seat.
    """
    read_options({"players": players, **options})
    seated = _seated(bots, players)
    games, start = checks.whole("games", games, 1, MAX_GAMES), checks.whole("start", start, 0, 2**62)
    seed = checks.whole("seed", seed, 0, 2**64 - 1)
    winner, turns = np.empty(games, np.int8), np.empty(games, np.int32)
    for row in range(games):
        own_seed = seed << 64 | start + row
        game = play_out(new_game(players, own_seed, **options), seated, Random(own_seed))
        winner[row], turns[row] = (*game.winners, NOBODY)[0], game.position.turn
    return Games(winner, turns)


def _seated(bots: str | Bot | Sequence[str | Bot], players: int) -> list[Bot]:
    chosen = list(bots) if isinstance(bots, list | tuple) else [bots] * players
    if len(chosen) != players:
        raise BadOption(TEXT.message("bots", n=players))
    return [bot if callable(bot) else BOTS[checks.one_of("bots", bot, BOTS)] for bot in chosen]
