"""The app's tables in a notebook. Nothing heavy is imported until one is asked for."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike, fspath
from typing import TYPE_CHECKING

from chalkboard.files import content_of
from games import record
from games.core import AnyGame, Bot

if TYPE_CHECKING:
    from lessons.exercises.widget.adapter import TableWidget


def table(
    game: AnyGame | str | PathLike[str], bots: Sequence[Bot | str | None] | None = None, lang: str = "en"
) -> TableWidget:
    """A table to play at, for a game or the name of a saved file. Its `.game` is the game as it now stands.

    `bots` has an entry for each seat: None for a person, the name of one of the game's bots, or a
    function `(view, rng)` that returns a move. Without it, the seats are filled as in the app.
    """
    from lessons.exercises.widget.adapter import TableWidget
    from lessons.exercises.widget.screen import NotebookTable

    return TableWidget(NotebookTable.of(game, bots, lang))


def load_game(path: str | PathLike[str]) -> AnyGame:
    """The game in a file that the app's Save button made."""
    return record.loads(content_of(fspath(path), record.MAX_BYTES))
