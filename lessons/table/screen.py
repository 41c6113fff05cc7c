"""The page on which a game is played. Every move is stored before it is shown."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import UTC, datetime
from urllib.parse import parse_qsl

from babel.dates import format_timedelta
from markupsafe import Markup

from games import record
from games.core import AnyGame, Move
from games.errors import BadOption, BadRecord, Problem
from games.text import LOCALES
from lessons.store import StoreError, Table
from lessons.table import setup, turns
from lessons.table.kind import TEXT, Scene, TableKind, usual_name
from lessons.table.sitting import Sitting
from lessons.ui.templates import render
from lessons.ui.visit import Action, Visit

PACES_MS = {"slow": 1800, "normal": 1000, "fast": 300}
EARLIER_GAMES = 8
LOG_LINES = 60


class TableScreen:
    def __init__(self, kind: TableKind, visit: Visit) -> None:
        self.kind, self.visit, self.memory = kind, visit, visit.memory
        self.tables, self.name = visit.store.tables, kind.state.NAME
        link, problems = setup.read_link(kind, visit.params)
        for name, problem in problems.items():
            visit.tell(TEXT.message("bad_link", why=problem.reason))
            del visit.params[name]
        self._open(link)

    def act(self, action: Action) -> None:
        self.memory.pop("failed", None)
        try:
            if action.scope == self.sitting.table.id:
                self._act_at_table(action)
        except StoreError:
            self.memory["failed"] = True  # the bots wait until the learner tries again
            raise

    def _act_at_table(self, action: Action) -> None:
        sitting, game = self.sitting, self.sitting.game
        match action.do:
            case "move":
                self._move(action)
            case "tick":
                if action.ply == game.ply and sitting.bots_may_move() and (move := sitting.bot_move()):
                    self._save(game.play(move))
            case "choose":
                turns.choose(action, sitting.memory)
            case "reveal":
                sitting.show_to(action.seat)
            case "hide":
                sitting.show_to(None)
            case "undo":
                ply = sitting.undo_point()
                if ply is not None and ply < (action.ply or 0) <= game.ply:  # not undone already
                    sitting.memory.clear()
                    self._save(game.rewound(ply))
            case "odds":
                self.visit.remember("odds", action.value == "on")
            case "pace" if action.value in PACES_MS:
                self.visit.remember("pace", action.value)
            case "save":
                self.visit.download(f"{self.name}-{game.ply}.json", setup.to_file(sitting.table))
            case "panel" | "form" | "start" | "again" | "load" | "resume":
                self._change_game(action)
            case _:
                if (notes := self.kind.act(self._scene(), action, sitting.memory)) is not None:
                    all_notes = {**sitting.table.notes, str(sitting.viewer): dict(notes)}
                    sitting.table = self.tables.save_notes(sitting.table, all_notes)

    def _move(self, action: Action) -> None:
        sitting = self.sitting
        seat = sitting.viewer if action.seat is None else action.seat
        if seat is None:
            return
        move = Move(seat, action.value)
        ours = seat in sitting.people and turns.starts_with(move, self.kind.asides)
        if not (seat == sitting.viewer or ours or move in sitting.offered()):
            return
        if after := turns.attempt(self.kind, sitting.game, move, action, sitting.memory):
            self._save(after)

    def _change_game(self, action: Action) -> None:
        table = self.sitting.table
        self.memory.pop("problem", None)
        try:
            match action.do:
                case "panel":
                    self.memory.update(panel=action.value, form=setup.form_of(self.kind, table))
                case "form":
                    self.memory["form"] = action.fields
                case "start":
                    self.memory["form"] = action.fields
                    self._start(*setup.from_form(self.kind, action.fields))
                case "again":
                    fresh = self.kind.state.begin(table.game.options.to_dict(), None)
                    self._start(setup.Setup(fresh, table.seats), {})
                case "load":
                    self._start(setup.from_file(self.kind, action.file), {})
                case "resume":
                    if (link := self.tables.bring_back(self.visit.learner.id, action.value)) is not None:
                        self._go_to({name: int(value) for name, value in parse_qsl(link)})
        except StoreError:
            raise
        except Problem as problem:
            self.memory["problem"] = problem.reason  # shown in the panel, which keeps what was typed

    def _open(self, link: dict[str, int]) -> None:
        try:
            table = self.tables.latest(self.visit.learner.id, self.name, setup.link_text(link))
        except BadRecord as problem:
            self.visit.tell(TEXT.message("set_aside", why=problem.reason))
            table = None
        table = table or self._create(self._linked(link), link)
        if self.memory.get("table") != table.id:
            self.memory.update(table=table.id, sitting={})
        self.sitting = Sitting(self.kind, table, self.memory["sitting"])

    def _linked(self, link: dict[str, int]) -> setup.Setup:
        try:
            return setup.from_link(self.kind, link)
        except BadOption as clash:
            self.visit.tell(TEXT.message("bad_link", why=clash.reason))
            return setup.from_link(self.kind, {name: n for name, n in link.items() if name != "players"})

    def _create(self, new: setup.Setup, link: dict[str, int]) -> Table:
        return self.tables.create(
            self.visit.learner.id, setup.link_text(link), new.game, new.seats, new.notes
        )

    def _start(self, new: setup.Setup, link: dict[str, int]) -> None:
        self._create(new, link)
        self._go_to(link)

    def _go_to(self, link: dict[str, int]) -> None:
        params = self.visit.params
        for name in setup.read_link(self.kind, params)[0]:
            del params[name]
        params.update({name: str(value) for name, value in link.items()})
        self.memory.update(panel="", arrived=True)
        self._open(link)

    def _save(self, game: AnyGame) -> None:
        self.sitting.moved(self.tables.save(self.sitting.table, game))

    def _scene(self) -> Scene:
        return self.sitting.scene(self.visit.lang, bool(self.visit.learner.settings.get("odds")))

    def html(self) -> Markup:
        scene, sitting, kind = self._scene(), self.sitting, self.kind
        pace, panel = self.visit.learner.settings.get("pace", "normal"), self.memory.get("panel", "")
        ticking = sitting.bots_may_move() and not panel and not self.memory.get("failed")
        return render(
            "table/screen.html",
            TEXT[scene.lang],
            name=self.name,
            table=sitting.table,
            scene=scene,
            felt=kind.html(scene),
            panels=kind.panels(scene),
            log=kind.log(scene)[-LOG_LINES:],
            odds=kind.odds(scene) if scene.odds_shown else None,
            wait=kind.pause(sitting.game, PACES_MS[pace]) if ticking else None,
            paces=PACES_MS,
            pace=pace,
            may_undo=sitting.undo_point() is not None,
            failed=self.memory.get("failed"),
            arrived=self.memory.get("arrived"),
            panel=panel,
            panel_html=self._panel_html(panel),
        )

    def _panel_html(self, panel: str) -> Markup:
        t, problem = TEXT[self.visit.lang], self.memory.get("problem")
        if panel == "new":
            fields = self.memory["form"]
            seats = setup.seats_of(self.kind, {**fields, "players": self._player_count(fields)})
            return render(
                "table/setup.html",
                t,
                kind=self.kind,
                fields=fields,
                seats=[(seat, usual_name(seat, number, t.lang)) for number, seat in enumerate(seats)],
                options=self.kind.form_html(fields, t.lang),
                max_name=setup.MAX_NAME,
                problem=problem,
            )
        if panel == "load":
            listed = self.tables.unfinished(self.visit.learner.id, self.name, EARLIER_GAMES + 1)
            earlier = [
                (game, _ago(game.updated, t.lang)) for game in listed if game.id != self.sitting.table.id
            ]
            return render("table/load.html", t, earlier=earlier, limit=record.MAX_BYTES, problem=problem)
        return Markup()

    def _player_count(self, fields: Mapping[str, str]) -> str:
        counts = [str(count) for count in self.kind.players]
        return fields["players"] if fields.get("players") in counts else counts[0]


def _ago(when: float, lang: str) -> str:
    elapsed = datetime.fromtimestamp(when, UTC) - datetime.now(UTC)
    return format_timedelta(elapsed, add_direction=True, locale=LOCALES[lang])
