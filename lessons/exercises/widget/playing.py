"""A table in a script, which asks for it anew at every rerun."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import Self

from chalkboard.table.setup import Setup
from games.core import AnyGame, Bot
from lessons.exercises.widget.screen import Bots, NotebookTable

CHOSEN_SEED_BITS = 64  # a longer seed was drawn by `new_game`, and is another at every rerun


class ScriptTable(NotebookTable):
    def __init__(self, first: Setup, bots: Bots | None, lang: str) -> None:
        super().__init__(first, bots, lang)
        game = first.game
        fixed = game.seed.bit_length() <= CHOSEN_SEED_BITS
        self.asked_for: object = game if fixed else (game.NAME, game.options, game.start)
        self.handed: deque[AnyGame] = deque(maxlen=8)  # lately. A script may keep one, and give it again

    @classmethod
    def of(cls, game: object, bots: Bots | None, lang: str) -> Self:
        table = super().of(game, bots, lang)
        if table.sitting.game is not game:  # a file's game is the same at every rerun, whatever its seed
            table.asked_for = table.sitting.game
        return table

    def carries_on(self, fresh: Self) -> bool:
        sitting = self.sitting
        same = fresh.asked_for == self.asked_for or fresh.sitting.game in self.handed
        if not same or fresh.sitting.table.seats != sitting.table.seats:
            return False
        self.visit.lang = self.lang = fresh.lang
        self.title, self.helps = fresh.title, fresh.helps
        if sitting.trouble and _code_of(sitting.functions) != _code_of(fresh.sitting.functions):
            del sitting.memory["trouble"]
            sitting.memory.pop("bots_passed", None)
        sitting.functions = fresh.sitting.functions
        return True

    def hand_back(self) -> AnyGame:
        self.handed.append(game := self.sitting.game)
        return game


def _code_of(functions: Mapping[int, Bot]) -> list[object]:
    return [getattr(function, "__code__", None) for function in functions.values()]
