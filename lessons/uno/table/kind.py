"""Uno, as the shared table screen sees it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from markupsafe import Markup

from chalkboard.store import Seat
from chalkboard.table.kind import Moment, Poser, Scene, TableKind
from chalkboard.web.templates import fragment
from chalkboard.web.visit import Action
from games.core import AnyGame
from games.uno import BOTS, kernel
from games.uno.cards import CARDS, CUSTOM
from games.uno.decisions import Decision, decisions
from games.uno.game import State
from games.uno.options import MAX_PLAYERS, MIN_PLAYERS
from games.uno.view import View
from lessons.uno.table import felt, form, log, moments, odds, winning
from lessons.uno.table.log import TEXT

FAIR_MOMENT_MS = 2500  # to call or to catch, however fast the bots are set


class UnoTable(TableKind):
    state = State
    bots = BOTS
    text = TEXT
    players = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    link_options: ClassVar[Mapping[str, range]] = {"target": form.TARGETS}
    short_link: ClassVar[Mapping[str, int]] = {"target": 0}
    asides = ("uno", "catch")
    prompted = ("deal",)

    def prepare(self) -> None:
        kernel.warm_up()

    def first_seats(self, game: AnyGame) -> tuple[Seat, ...]:
        return (Seat(), *(Seat(bot="beginner" if n % 2 else "expert") for n in range(1, game.players)))

    def html(self, scene: Scene) -> Markup:
        return scene.again(felt.html, scene.bare) + winning.review_html(scene)

    def advice(self, scene: Scene) -> Markup:
        return winning.chances_html(scene) + odds.html(scene)

    def panels(self, scene: Scene) -> Markup:
        view: View = scene.view
        rules = [(card, view.options.rule_of(CARDS[card])) for card in CUSTOM if card in view.options.cards]
        return fragment(
            "uno/table/sheet.html",
            TEXT,
            scene.lang,
            names=scene.names,
            seats=scene.seats,
            options=view.options,
            scores=view.scores,
            sheet=view.sheet,
            customs=tuple((CARDS[card], log.custom_rule(rule, scene.lang)) for card, rule in rules),
        )

    def log(self, scene: Scene) -> Sequence[str]:
        return log.lines(scene)

    def odds(self, scene: Scene) -> None:
        """Uno's odds arrive after the table is drawn, in a panel of their own in `advice`."""

    def posers(self, scene: Scene) -> Sequence[Poser]:
        return odds.posers(scene)

    def has_recap(self, scene: Scene) -> bool:
        return bool(scene.view.final_hands)

    def moments(self, game: AnyGame, seat: int) -> Iterable[Moment]:
        return moments.of(decisions(game, seat))

    def form_of(self, game: AnyGame) -> dict[str, str]:
        return form.fields_of(game.options)

    def form_html(self, fields: Mapping[str, str], lang: str) -> Markup:
        return form.html(fields, lang)

    def options_of(self, fields: Mapping[str, str], seats: Sequence[Seat]) -> dict[str, Any]:
        return form.options_of(fields)

    def pause(self, game: AnyGame, pace_ms: int) -> int:
        return max(pace_ms, FAIR_MOMENT_MS) if game.position.catchable else pace_ms

    def learnt_secret(self, before: View, after: View) -> bool:
        return any(event.secret_to == after.seat for event in after.log[len(before.log) :])

    def look_back(self, game: AnyGame, seat: int | None) -> Sequence[Decision]:
        return () if seat is None else decisions(game, seat)

    def act(self, scene: Scene, action: Action, memory: dict[str, Any]) -> Mapping[str, Any] | None:
        winning.act(scene, action, memory)
        return odds.act(scene, action, memory)


TABLE = UnoTable()
