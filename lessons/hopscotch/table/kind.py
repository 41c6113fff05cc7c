"""Hopscotch, as the shared table screen sees it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from markupsafe import Markup

from chalkboard.store import Seat, Table
from chalkboard.table.kind import Moment, Poser, Scene, TableKind
from chalkboard.web.visit import Action
from games.core import AnyGame, Move
from games.hopscotch import BOTS, moves
from games.hopscotch.forecast import MODEL, odds
from games.hopscotch.game import State
from games.hopscotch.habits import person_habit
from games.hopscotch.odds import clean_chance
from games.hopscotch.options import MAX_PLAYERS, MIN_PLAYERS
from games.odds import Odds
from games.text import Message
from lessons.hopscotch.table import form, links, log, moments, playground

# How long each thing is left on show, as a share of the chosen pace.
LOOKS = {"step": 0.15, "throw": 0.75, "done": 0.8, "fault": 1.8, "fall": 0.6}
EVENTS_APART = 4  # in the log, between two chances to estimate: about two attempts
SURE = 0.97  # a throw that is likelier than this to be clean is not worth asking about


class HopscotchTable(TableKind):
    state = State
    bots = BOTS
    text = log.TEXT
    players = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    link_options: ClassVar[Mapping[str, range]] = links.OPTIONS
    short_link: ClassVar[Mapping[str, int]] = {"classes": 3}
    secrets = False

    def first_options(self) -> dict[str, Any]:
        return {"classes": 3, "equal_turns": True}

    def linked_options(self, values: Mapping[str, int]) -> dict[str, Any]:
        return links.options_of(values)

    def first_seats(self, game: AnyGame) -> tuple[Seat, ...]:
        return (Seat(), *(Seat(bot=form.skill_name(skill) or "steady") for skill in game.options.skills[1:]))

    def html(self, scene: Scene) -> Markup:
        return playground.html(scene)

    def panels(self, scene: Scene) -> Markup:
        return playground.help_html(scene)

    def log(self, scene: Scene) -> Sequence[str]:
        return log.lines(scene)

    def odds(self, scene: Scene) -> tuple[Sequence[Odds], Message]:
        ground = playground.Playground(scene)
        return scene.again(odds, scene.view, scene.names, ground.habits, ground.aim), MODEL

    def posers(self, scene: Scene) -> Sequence[Poser]:
        """Before a throw. The aim is the middle, wherever the sight has been moved to."""
        view, one = scene.view, scene.view.attempt
        if view.stance or not one.throw:
            return ()
        aim = view.options.layout.centre(one.stage)

        def found(key: str) -> Odds:
            habits = playground.Playground(scene).habits
            return next(item for item in odds(view, scene.names, habits, aim) if item.key == key)

        players = view.options.players
        last = "finish" if players == 1 else "win_or_tie" if view.options.equal_turns else "win"
        keys = {
            "clean": "clean",
            "complete": "complete",
            last: "finish" if players == 1 else f"win-{view.seat}",
        }
        if clean_chance(one.throw, aim) > SURE:
            del keys["clean"]
        return [
            Poser(
                self.text.message(f"guess.{ask}", n=one.stage),
                partial(found, key),
                max(EVENTS_APART, 2 * players),
            )
            for ask, key in keys.items()
        ]

    def clock(self, scene: Scene) -> int:
        return len(scene.view.log)

    def has_recap(self, scene: Scene) -> bool:
        return scene.view.to_move is None

    def moments(self, game: AnyGame, seat: int) -> Iterable[Moment]:
        return moments.of(game.view(seat), seat)

    def look_back(self, game: AnyGame, seat: int | None) -> Sequence[Move]:
        return [step.move for step in game.history]

    def notes_after(self, table: Table) -> dict[str, Any]:
        """What is known of each person's timing. Whichever seat is on show, its notes hold everyone's."""
        view, made = table.game.view(None), self.look_back(table.game, None)
        people, known = [n for n, seat in enumerate(table.seats) if not seat.bot], table.notes.get("None", {})
        habits = {
            f"habit-{n}": person_habit(view, made, n, earlier=str(known.get(f"habit-{n}", ""))).summary
            for n in people
        }
        return {str(viewer): habits for viewer in (*people, None)}

    def form_of(self, game: AnyGame) -> dict[str, str]:
        return form.fields_of(game.options)

    def form_html(self, fields: Mapping[str, str], lang: str) -> Markup:
        return form.html(fields, lang)

    def options_of(self, fields: Mapping[str, str], seats: Sequence[Seat]) -> dict[str, Any]:
        return form.options_of(fields, seats)

    def routine(self, game: AnyGame) -> bool:
        return not game.position.latest

    def pause(self, game: AnyGame, pace_ms: int) -> int:
        if game.start:
            return round(pace_ms * LOOKS["throw"])  # a puzzle's solution is shown step by step
        p = game.position
        return round(pace_ms * (sum(LOOKS[e.kind] for e in p.latest) or LOOKS["step"] * max(len(p.trail), 3)))

    def act(self, scene: Scene, action: Action, memory: dict[str, Any]) -> None:
        """Note where the player is aiming and whether timing counts, so that the chances shown are theirs."""
        if action.do == "timing":
            memory["timed"] = action.value == "on"
        if action.do == "aim" and (move := moves.read(action.value)) and isinstance(move[0], moves.Toss):
            memory["aim"] = action.ply, move[0].aim


TABLE = HopscotchTable()
