"""Hopscotch in slices.

Its simulation draws a whole batch from one stream of luck, so it cannot begin at game 1,234. The lab
therefore numbers games in blocks, each with a seed of its own, and cuts slices out of whole blocks.
"""

from __future__ import annotations

import hashlib
from functools import lru_cache
from typing import Any

import numpy as np

from chalkboard.lab.bench import Rows
from games.errors import Problem
from games.hopscotch.odds import class_chances
from games.hopscotch.options import Options, read_options
from games.hopscotch.race import expected_throws
from games.hopscotch.simulate import simulate
from games.text import Catalog

TEXT = Catalog(__file__, "bench")
MAX_THROWS = 100_000  # expected in one game, by all the players together
BLOCK_THROWS = 2**22  # expected in one block
MAX_BLOCK = 2**15


def play(given: dict[str, Any], aiming: str, seed: int, first: int, count: int) -> Rows:
    options = read_options(given)
    size = _block_size(options, aiming)
    numbers = range(first // size, (first + count - 1) // size + 1)
    rows = np.concatenate([_block(options, aiming, seed, number) for number in numbers])
    return rows[first % size :][:count]


@lru_cache(maxsize=128)
def throws(options: Options, aiming: str) -> float:
    """In one game, on average."""
    racers = [class_chances(options, skill, aiming) for skill in options.skills]
    total = sum(expected_throws(racer.success, racer.cauldron) for racer in racers)
    if total > MAX_THROWS:
        raise Problem(TEXT.message("bad.endless", limit=MAX_THROWS))
    return total


def _block_size(options: Options, aiming: str) -> int:
    return min(MAX_BLOCK, BLOCK_THROWS >> int(throws(options, aiming)).bit_length())


@lru_cache(maxsize=16)
def _block(options: Options, aiming: str, seed: int, number: int) -> Rows:
    own_seed = int.from_bytes(hashlib.shake_256(f"{seed}/{number}".encode()).digest(8))
    games = simulate(games=_block_size(options, aiming), seed=own_seed, aiming=aiming, **options.to_dict())
    shared = games.level @ (1 << np.arange(options.players))
    winners = shared if options.equal_turns else 1 << games.winner
    return np.column_stack([winners, games.rounds, np.zeros_like(winners)]).astype(np.int32)
