"""The app's table screen, with the learner's own bots in its seats and nothing stored."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from os import PathLike, fspath
from random import Random
from secrets import token_hex
from typing import Any, Self, cast

from markupsafe import Markup

from chalkboard.files import content_of
from chalkboard.names import tidy_name
from chalkboard.store import Seat, Table
from chalkboard.table import setup
from chalkboard.table.kind import TableKind, title_of
from chalkboard.table.screen import TableScreen
from chalkboard.table.sitting import Sitting
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Visit
from games import record
from games.core import AnyGame, Bot, Game, Move, next_bot_move
from games.errors import Problem, quoted
from lessons.exercises.widget.bots import TEXT, Guarded, Trouble, name_of

OWN = "own"  # what a seat calls its bot when the learner wrote it
Bots = Sequence[Bot | str | None]


@dataclass
class OwnBots(Sitting):
    functions: Mapping[int, Bot] = field(default_factory=dict)

    def bots_may_move(self) -> bool:
        return self.trouble is None and super().bots_may_move()

    @property
    def trouble(self) -> Trouble | None:
        """Why a bot cannot move in this position."""
        game, trouble = self.memory.get("trouble", (None, None))
        return cast(Trouble, trouble) if game == self.game else None

    def _bot_move(self, game: AnyGame, stand_in: bool = False) -> Move | None:
        bots = [
            Guarded(self.functions[number], game, number)
            if number in self.functions and not stand_in
            else self.kind.bots["random" if seat.bot == OWN else seat.bot]
            if seat.bot
            else None
            for number, seat in enumerate(self.table.seats)
        ]
        try:
            return next_bot_move(game, bots, Random(f"{game.seed}/bots/{game.ply}"))
        except Trouble as trouble:
            self.memory["trouble"] = game, trouble
            return None

    def stand_in_move(self) -> Move | None:
        """What happens next if the learner's bots play at random, just this once."""
        del self.memory["trouble"]
        self.memory["bots_passed"] = self.table.version
        return self._bot_move(self.game, stand_in=True)


@dataclass
class Scratch:
    """What a table screen asks of a visit and of the store, kept only in memory."""

    lang: str
    helps: bool = True
    params: dict[str, str] = field(default_factory=dict)
    memory: dict[str, Any] = field(default_factory=dict)
    settings: dict[str, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.store = self.tables = self.learner = self

    def remember(self, setting: str, value: object) -> None:
        self.settings[setting] = value

    def save(self, table: Table, game: AnyGame) -> Table:
        return replace(table, version=table.version + 1, game=game)

    def save_notes(self, table: Table, seat: int | None, notes: dict[str, Any]) -> Table:
        return replace(table, notes={**table.notes, str(seat): notes})


class NotebookTable(TableScreen):
    CHANGES = ("panel", "again", "stand_in")
    sitting: OwnBots

    def __init__(self, first: setup.Setup, bots: Bots | None, lang: str) -> None:
        kind, self.lang = _kind_of(first.game), TEXT[lang].lang
        super().__init__(kind, cast(Visit, Scratch(self.lang)))
        seats = first.seats if bots is None else _seats(kind, first.game, bots)
        functions = {number: bot for number, bot in enumerate(bots or ()) if callable(bot)}
        self.title = title_of(self.name).text(lang)
        self.sitting = OwnBots(kind, Table(token_hex(8), 0, first.game, seats, first.notes), {}, functions)
        self.stand_in_text = TEXT[lang]("run_to_play", game=self.title)

    @classmethod
    def of(cls, game: object, bots: Bots | None, lang: str) -> Self:
        """For a game, or the name of a saved file."""
        if isinstance(game, str | PathLike):
            content = content_of(fspath(game), record.MAX_BYTES)
            return cls(setup.from_file(_kind_of(record.loads(content)), content), bots, lang)
        if not isinstance(game, Game):
            raise Problem(TEXT.message("not_a_game", given=quoted(game)))
        return cls(setup.Setup(game, _kind_of(game).first_seats(game)), bots, lang)

    def _change_game(self, action: Action) -> None:
        sitting = self.sitting
        if action.do != "stand_in":
            fresh = self.kind.state.begin(sitting.game.options.to_dict(), None)
            table = Table(token_hex(8), 0, fresh, sitting.table.seats, {})
            self.sitting = replace(sitting, table=table, memory={})
        elif sitting.trouble and (move := sitting.stand_in_move()):
            self._save(sitting.game.play(move))

    def _may_save(self) -> bool:
        return False  # a notebook has `games.dumps(table.game)`

    def _seating_html(self) -> Markup:
        if (trouble := self.sitting.trouble) is None:
            return Markup()
        return render("exercises/widget/trouble.html", TEXT[self.lang], trouble=trouble.reason)


def _kind_of(game: AnyGame) -> TableKind:
    kind: TableKind = import_module(f"lessons.{game.NAME}.table.kind").TABLE
    return kind


def _seats(kind: TableKind, game: AnyGame, bots: object) -> tuple[Seat, ...]:
    if not isinstance(bots, list | tuple) or len(bots) != game.players:
        raise Problem(TEXT.message("one_a_seat", n=game.players))
    for bot in bots:
        if not (bot is None or callable(bot) or (isinstance(bot, str) and bot in kind.bots)):
            raise Problem(TEXT.message("not_a_bot", given=quoted(bot), names=", ".join(kind.bots)))
    names = [tidy_name(name_of(bot)) if callable(bot) else "" for bot in bots]
    return tuple(
        Seat(f"{name} {number}" if name and names.count(name) > 1 else name, OWN if callable(bot) else bot)
        for number, (bot, name) in enumerate(zip(bots, names, strict=True))
    )
