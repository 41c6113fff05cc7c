"""Guess first: now and then a table asks for an estimate, and only then works the chance out.

The learner's document holds `pairs` for calibration.py, the `last` answer with its working, and `games`:
for each, the reading of the table's clock up to which chances have been asked about or seen. That only
ever rises, so a reload, an undo or another tab brings no question back.
"""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from markupsafe import Markup

from chalkboard.store import Document
from chalkboard.table.calibration import DOCUMENT, FORMAT, KEPT, TEXT, WHOLE, Calibration
from chalkboard.table.kind import Poser, Scene
from chalkboard.table.sitting import Sitting
from chalkboard.typed import MAX_LENGTH, read
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Visit
from games.errors import Problem
from games.text import LANGUAGES

GAMES_KEPT = 100
CLOSE, NEAR = Fraction(5, 100), Fraction(15, 100)


@dataclass
class Guessing:
    visit: Visit
    sitting: Sitting
    scene: Scene

    @cached_property
    def document(self) -> Document:
        return self.visit.store.documents.open(self.visit.learner.id, DOCUMENT, FORMAT)

    @cached_property
    def _place(self) -> str:
        return self.sitting.place(self.scene.view.seat)

    def _spent(self, seat: int | None) -> tuple[int | None, int]:
        """The clock's reading, and how many questions this seat has had."""
        games, deal = self.document.content.get("games", []), self.sitting.deal(seat)
        return next(((clock, asked) for each, clock, asked in games if each == deal), (None, 0))

    @cached_property
    def poser(self) -> Poser | None:
        """The question that is open. Only the seat to move is asked, so the position waits for the answer."""
        scene, kind, seat = self.scene, self.sitting.kind, self.scene.view.seat
        if not scene.guessing or seat not in self.sitting.people or seat != scene.view.to_move:
            return None
        if scene.curtain is not None or not (posers := kind.posers(scene)):
            return None
        clock, asked = self._spent(seat)
        poser = posers[asked % len(posers)]
        return poser if clock is None or kind.clock(scene) >= clock + poser.gap else None

    def act(self, action: Action) -> None:
        if self.poser is None or action.value != self._place:
            return None
        if action.do == "no-estimate":
            return self.skip()
        typed = action.fields.get("estimate", "")
        try:
            self._answer(self.poser, _estimate(typed, self.scene.lang))
        except _Unusable as problem:
            self.sitting.memory["estimate"] = self._place, typed[:MAX_LENGTH], problem.reason

    def skip(self) -> None:
        self._store([self.scene.view.seat], asked=1)

    def give_up(self) -> None:
        """The odds are on show, or were a moment ago, to everyone at this screen."""
        self._store(list(self.sitting.people), asked=0)

    def _answer(self, poser: Poser, estimate: Fraction) -> None:
        odds, pairs = poser.odds(), self.document.content.get("pairs", [])
        pair = [round(estimate * WHOLE), round(odds.chance * WHOLE)]
        words = {
            lang: {
                "ask": poser.ask.text(lang),
                "figure": odds.figure(lang),
                "working": [line.text(lang) for line in odds.working],
            }
            for lang in LANGUAGES
        }
        alone = len(self.sitting.people) == 1  # or the estimate may be somebody else's
        self._store(
            [self.scene.view.seat],
            asked=1,
            pairs=[*pairs, pair][-KEPT:] if alone else pairs,
            last={"place": self._place, "pair": pair, "words": words},
        )

    def _store(self, seats: list[int], asked: int, **changes: Any) -> None:
        now, content, fresh = self.sitting.kind.clock(self.scene), self.document.content, {}
        for seat in seats:
            clock, before = self._spent(seat)
            fresh[self.sitting.deal(seat)] = max(clock or 0, now), before + asked
        games = [game for game in content.get("games", []) if game[0] not in fresh]
        games = [*games, *([deal, *spent] for deal, spent in fresh.items())][-GAMES_KEPT:]
        if (changed := {**content, **changes, "games": games}) != content:
            self.visit.store.documents.save(self.document, changed, FORMAT)

    def html(self) -> Markup:
        scene, content = self.scene, self.document.content
        last = content["last"] if content.get("last", {}).get("place") == self._place else None
        estimate, chance = (Fraction(parts, WHOLE) for parts in (last["pair"] if last else (0, 0)))
        place, typed, problem = self.sitting.memory.get("estimate", ("", "", None))
        miss, clock = abs(estimate - chance), self._spent(scene.view.seat)[0]
        return render(
            "table/guessing.html",
            TEXT[scene.lang],
            poser=self.poser,
            place=self._place,
            typed=typed if place == self._place else "",
            problem=problem if place == self._place else None,
            most=MAX_LENGTH,
            answer=last and last["words"][scene.lang],
            estimate=estimate,
            chance=chance,
            miss=round(100 * miss, 1),
            verdict="close" if miss <= CLOSE else "near" if miss <= NEAR else "far",
            waiting="over"
            if scene.view.to_move is None
            else "behind"
            if (clock or 0) > self.sitting.kind.clock(scene)
            else "soon",
            several=len(self.sitting.people) > 1,
            score=Calibration(content.get("pairs", [])).line(scene.lang),
        )


class _Unusable(Problem):
    """What was typed is no chance."""


def _estimate(typed: str, lang: str) -> Fraction:
    if not typed.strip():
        raise _Unusable(TEXT.message("empty"))
    try:
        readings = read(typed, chance=True, lang=lang)
    except Problem as problem:
        raise _Unusable(problem.reason) from None
    if not (chances := [each.value for each in readings if 0 <= each.value <= 1]):
        raise _Unusable(TEXT.message("range"))
    return chances[0]
