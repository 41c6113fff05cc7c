"""The page on which a game is played. Every move is stored before it is shown."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, ClassVar

from markupsafe import Markup, escape

from chalkboard.store import Table
from chalkboard.table import recap, setup, turns
from chalkboard.table.guessing import Guessing
from chalkboard.table.kind import TEXT, Scene, TableKind, title_of
from chalkboard.table.sitting import Sitting
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Visit, href
from games.core import AnyGame, Move

PACES_MS = {"slow": 1800, "normal": 1000, "fast": 300}
LOG_LINES = 60


class TableScreen(ABC):
    """What is the same at a learner's own table and at a shared one."""

    CHANGES: ClassVar[tuple[str, ...]]
    STORED: ClassVar[bool] = False  # whether there is a learner to keep estimates and questions for
    sitting: Sitting

    def __init__(self, kind: TableKind, visit: Visit) -> None:
        self.kind, self.visit, self.memory = kind, visit, visit.memory
        self.tables, self.name, self.helps = visit.store.tables, kind.state.NAME, visit.helps

    def _memory_for(self, table: Table) -> dict[str, Any]:
        if self.memory.get("table") != table.id:
            self.memory.update(table=table.id, sitting={})
        memory: dict[str, Any] = self.memory["sitting"]
        return memory

    def act(self, action: Action) -> None:
        if action.scope != self.sitting.table.id:
            return
        sitting, game = self.sitting, self.sitting.game
        if self.STORED and action.do in ("odds", "guess", "undo", *self.kind.switches):
            self._note_chances_seen(action)
        match action.do:
            case "move" if self._guesses():
                self._move_unasked(action)
            case "move":
                self._move(action)
            case "tick":
                if action.ply == game.ply and sitting.bots_may_move() and (move := sitting.bot_move()):
                    self._save(sitting.run_on(game.play(move)))
            case "choose":
                turns.choose(action, sitting.memory)
            case "reveal":
                sitting.reveal(action.seat, action.ply)
            case "hide":
                sitting.show_to(None)
            case "undo":
                ply = sitting.undo_point()
                if ply is not None and ply < (action.ply or 0) <= game.ply:  # not undone already
                    sitting.memory.clear()
                    self._save(game.rewound(ply))
            case "odds":
                self._help_with("odds", "guess", action.value == "on")
            case "guess":
                self._help_with("guess", "odds", action.value == "on")
            case "estimate" | "no-estimate":
                self._guessing().act(action)
            case "recap" if action.seat is not None and action.seat in self._recap_seats(
                scene := self._scene()
            ):
                recap.go_to(self.visit, sitting, action.seat, self._link(scene))
            case "pace" if action.value in PACES_MS:
                self.visit.remember("pace", action.value)
            case "save" if self._may_save():
                self.visit.download(f"{self.name}-{game.ply}.json", setup.to_file(sitting.table))
            case change if change in self.CHANGES:
                self._change_game(action)
            case _:
                if (notes := self.kind.act(self._scene(), action, sitting.memory)) is not None:
                    sitting.table = self.tables.save_notes(sitting.table, sitting.viewer, dict(notes))

    def _help_with(self, setting: str, rival: str, on: bool) -> None:
        """The odds on show would answer every question, so one switch turns the other off."""
        if on:
            self.visit.remember(rival, False)
        self.visit.remember(setting, on)

    def _guesses(self) -> bool:
        wanted = self.visit.learner.settings.get("guess")
        return bool(wanted and self.STORED and self.helps and self.sitting.people)

    def _guessing(self) -> Guessing:
        return Guessing(self.visit, self.sitting, self._scene())

    def _note_chances_seen(self, action: Action) -> None:
        guessing = self._guessing()
        if self.kind.shows_chances(guessing.scene) or (action.do == "odds" and self.helps):
            guessing.give_up()

    def _move_unasked(self, action: Action) -> None:
        """To play on is to skip the question."""
        guessing, seat = self._guessing(), self.sitting.viewer
        place = self.sitting.place(seat) if guessing.poser else None
        self._move(action)
        if place and place != self.sitting.place(seat):
            guessing.skip()

    def _recap_seats(self, scene: Scene) -> list[int]:
        return self.sitting.people if self.STORED and self.kind.has_recap(scene) else []

    def _move(self, action: Action) -> None:
        sitting, game = self.sitting, self.sitting.game
        seat = next((s for s in (action.seat, sitting.viewer, game.to_move) if s is not None), None)
        if seat is None:
            return
        move = Move(seat, action.value)
        # At a shared screen, a move that waited out a reload finds every hand hidden again.
        waited = sitting.viewer is None and action.ply == game.ply and move in game.legal_moves()
        ours = seat in sitting.people and (waited or turns.starts_with(move, self.kind.asides))
        if not (seat == sitting.viewer or ours or move in sitting.offered()):
            return
        if after := turns.attempt(self.kind, game, move, action, sitting.memory):
            self._save(after)

    @abstractmethod
    def _change_game(self, action: Action) -> None:
        """Any of `CHANGES`: set up, load or go to another game."""

    def _save(self, game: AnyGame) -> None:
        self.sitting.moved(self.tables.save(self.sitting.table, game))

    def _scene(self) -> Scene:
        scene = self.sitting.scene(self.visit.lang, bool(self.visit.learner.settings.get("odds")), self.helps)
        return replace(scene, guessing=True, odds_shown=False) if self._guesses() else scene

    def html(self) -> Markup:
        scene, sitting, kind = self._scene(), self.sitting, self.kind
        pace, panel = self._pace(), self.memory.get("panel", "")
        ticking = sitting.bots_may_move() and not panel
        self._note_place(scene)
        return render(
            "table/screen.html",
            TEXT[scene.lang],
            name=self.name,
            title=title_of(self.name),
            table=sitting.table,
            scene=scene,
            felt=kind.html(scene),
            panels=kind.panels(scene),
            log=scene.again(_log_html, kind, scene.bare),
            may_guess=self.STORED and bool(sitting.people),
            guess=Guessing(self.visit, sitting, scene).html() if scene.guessing else "",
            recap_seats=self._recap_seats(scene),
            advice=kind.advice(scene) if scene.odds_shown else "",
            odds=kind.odds(scene) if scene.odds_shown else None,
            wait=kind.pause(sitting.game, PACES_MS[pace or "normal"]) + self._lag_ms() if ticking else None,
            paces=PACES_MS,
            pace=pace,
            may_undo=sitting.undo_point() is not None,
            arrived=self.memory.get("arrived"),
            may_save=self._may_save(),
            seating=self._seating_html(),
            panel=panel,
            panel_html=self._panel_html(panel),
        )

    def _note_place(self, scene: Scene) -> None:
        """For the rule book, which leads back to a game in progress."""
        elsewhere = self.visit.params.keys() - {"lang"} and self.sitting.game.to_move is not None
        self.visit.remember(f"playing.{self.name}", self._link(scene) if elsewhere else None)

    def _link(self, scene: Scene) -> str:
        params = {name: value for name, value in self.visit.params.items() if name != "lang"}
        return href("table" if scene.remote else self.name, **params)

    def _may_save(self) -> bool:
        return True

    def _pace(self) -> str | None:
        """The bots' speed, where it is this learner's to choose."""
        return str(self.visit.learner.settings.get("pace", "normal"))

    def _lag_ms(self) -> int:
        return 0

    def _panel_html(self, panel: str) -> Markup:
        return Markup()

    def _seating_html(self) -> Markup:
        return Markup()


def _log_html(kind: TableKind, scene: Scene) -> Markup:
    """A line of HTML for each, so that a patch need not send the old ones again."""
    return Markup("".join(f"<li>{escape(line)}</li>\n" for line in reversed(kind.log(scene)[-LOG_LINES:])))
