"""Deduction puzzles about the missing cake: what the page and the printed sheets share."""

from __future__ import annotations

from functools import lru_cache

from games.cluedo.detective import Step
from games.cluedo.puzzles import puzzle, worked
from games.text import Catalog
from lessons.cluedo.mystery import PLAYER_NAMES, SKIN

TEXT = Catalog(__file__, "puzzles")


@lru_cache(maxsize=512)
def proof(grade: int, seed: int) -> tuple[Step, ...]:
    return worked(puzzle(grade, seed), names=PLAYER_NAMES, skin=SKIN)
