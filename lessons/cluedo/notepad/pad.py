"""A grid of cards by holders, filled in by the learner or by the detective."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from markupsafe import Markup

from chalkboard.web.templates import render
from chalkboard.web.visit import Action
from games.cluedo.detective import Contradiction, TooHard, describe_event, explain
from games.cluedo.detective.notes import Position
from games.cluedo.detective.reading import KINDS, read
from games.cluedo.names import card_name, short_name, skin_text
from games.text import Catalog, Message, percent
from lessons.cluedo.art.faces import icon_svg
from lessons.cluedo.notepad.answers import Odds, best_questions, odds_of, proof_of
from lessons.cluedo.notepad.weighing import Rivals, Weighing

TEXT = Catalog(__file__, "notepad")
NEXT_MARK = {"blank": "has", "has": "lacks", "lacks": "maybe", "maybe": "blank"}
HEADING_LETTERS = 32  # about as many as fit across the columns; longer names are turned on end


@dataclass(frozen=True)
class Cell:
    key: str
    mark: str  # one of NEXT_MARK, or "chance"
    label: str  # for a screen reader
    chance: Fraction = Fraction(0)
    verdict: str = ""  # of a checked mark: "wrong", "early" (not certain yet) or "missed"
    action: str = "pad-why"


class Notepad:
    """Draws a position, and handles the actions that its own drawings send.

    `memory` keeps which cell is open. `marks` is the learner's own pencilling: a JSON-ready dict that
    is changed in place, and that lives in `memory` unless the caller has a lasting place for it.
    `names` are the players' display names, by seat. With `rivals`, a percentage also weighs how they play.
    """

    def __init__(
        self,
        position: Position,
        lang: str,
        memory: dict[str, Any],
        *,
        names: Sequence[str | Message] | None = None,
        skin: str = "uk",
        marks: dict[str, str] | None = None,
        rivals: Rivals | None = None,
    ) -> None:
        self.rivals = rivals
        self.position, self.memory, self.skin, self.t = position, memory, skin, TEXT[lang]
        self.notes = notes = read(position)
        self.names = tuple(notes.players if names is None else names)
        self.marks: dict[str, str] = memory.setdefault("pad-marks", {}) if marks is None else marks
        side = [notes.envelope + 1] if notes.sizes[notes.envelope + 1] else []
        self.columns = [*range(notes.envelope), *side, notes.envelope]
        self._cells = {_key(card, n): (card, n) for card in notes.cards for n in self.columns}

    @cached_property
    def odds(self) -> Odds | Contradiction | TooHard:
        return odds_of(self.position)

    @property
    def opened(self) -> tuple[str, str] | None:
        """The card and the holder whose reasons are open."""
        cell = self._cells.get(self.memory.get("pad-open", ""))
        return cell and (cell[0], self.notes.holders[cell[1]])

    def act(self, action: Action) -> bool:
        """False if the action is not the notepad's. Save `marks` afterwards, if they are to last."""
        if not action.do.startswith("pad-"):
            return False
        key, was_open = action.value, self.memory.pop("pad-open", None)
        if key not in self._cells:
            return True
        self.memory["pad-last"] = key
        card, column = self._cells[key]
        if action.do == "pad-why" and was_open != key:
            self.memory["pad-open"] = key
        elif action.do == "pad-mark" and not self._in_sight(card, column):
            self._pencil(key, NEXT_MARK.get(self.marks.get(key, "blank")))
        elif action.do == "pad-correct" and was_open == key and isinstance(odds := self.odds, Odds):
            self._pencil(key, _certain_mark(odds.chance(card, self.notes.holders[column])))
        return True

    def detective(self, cards: Collection[str] | None = None) -> Markup:
        """The detective's ticks, crosses and percentages, for these cards or for all."""
        odds = self.odds
        if not isinstance(odds, Odds):
            return self._render("problem", problem=odds.reason)
        cells = {key: self._worked_out(odds, card, n) for key, (card, n) in self._cells.items()}
        solved = [card for card in self.notes.cards if odds.chance(card, "envelope") == 1]
        hint = self.t("hint.weighed" if self.rivals else "hint.detective", deals=odds.deals)
        return self._grid(cells, cards, solved, odds, hint=hint)

    def own(self, *, checked: bool = False, cards: Collection[str] | None = None) -> Markup:
        """The learner's marks. When `checked`, a cell that differs is flagged, and opens its reasons."""
        found = self.odds if checked else None
        odds = found if isinstance(found, Odds) else None
        cells = {key: self._pencilled(odds, card, n) for key, (card, n) in self._cells.items()}
        solved = [card for card in self.notes.cards if cells[_key(card, self.notes.envelope)].mark == "has"]
        verdicts = [cell.verdict for cell in cells.values() if cell.verdict]
        tally = {verdict: verdicts.count(verdict) for verdict in ("wrong", "early", "missed")}
        return self._grid(cells, cards, solved, odds, hint=self.t("hint.own"), tally=tally if odds else None)

    def questions(self, rooms: Iterable[str] | None = None) -> Markup:
        """The best questions to ask in these rooms, or in any. Nothing if there is nothing to learn."""
        odds = self.odds
        if not isinstance(odds, Odds) or odds.envelope or self.notes.me is None:
            return Markup()
        ranked = best_questions(self.position, None if rooms is None else tuple(rooms))
        return self._render("questions", questions=ranked) if ranked else Markup()

    def model_note(self) -> Markup:
        """What the chances assume, and what they leave out."""
        return self._render("model", model="weighed" if self.rivals else "model")

    @cached_property
    def _weighing(self) -> Weighing | None:
        return self.rivals and Weighing(self.position, self.rivals, self.names)

    def _pencil(self, key: str, mark: str | None) -> None:
        self.marks.pop(key, None)
        if mark and mark != "blank":
            self.marks[key] = mark

    def _in_sight(self, card: str, column: int) -> str | None:
        """The mark that anyone would make on looking at their own cards and the table."""
        for holder, cards in self.notes.in_sight.items():
            if card in cards:
                return "has" if holder == column else "lacks"
        return "lacks" if column == self.notes.me else None

    def _worked_out(self, odds: Odds, card: str, column: int) -> Cell:
        chance = odds.chance(card, self.notes.holders[column])
        mark = _certain_mark(chance) or "chance"
        if mark == "chance" and self._weighing:
            chance = self._weighing.chance(card, column)
        said = percent(chance, self.t.lang, 0) if mark == "chance" else self.t(f"mark.{mark}")
        return Cell(_key(card, column), mark, self._label(card, column, said), chance)

    def _pencilled(self, odds: Odds | None, card: str, column: int) -> Cell:
        key, given = _key(card, column), self._in_sight(card, column)
        mark, verdict = given or self.marks.get(key, "blank"), ""
        if odds and not given:
            right = _certain_mark(odds.chance(card, self.notes.holders[column]))
            if mark in ("has", "lacks"):
                verdict = "" if mark == right else "wrong" if right else "early"
            elif right == "has" or (right and not self._placed(card)):
                verdict = "missed"
        said = self.t(f"mark.{mark}") + (f", {self.t(f'verdict.{verdict}')}" if verdict else "")
        action = "" if given else "pad-why" if verdict else "pad-mark"
        return Cell(key, mark, self._label(card, column, said), verdict=verdict, action=action)

    def _placed(self, card: str) -> bool:
        """Once a card has its tick, the crosses in the rest of its row go without saying."""
        return any(self.marks.get(_key(card, column)) == "has" for column in self.columns)

    def _heading(self, column: int) -> str:
        if column >= self.notes.envelope:
            return self.t(f"holder.{self.notes.holders[column]}")
        name = TEXT.message("holder.you") if column == self.notes.me else self.names[column]
        return name.text(self.t.lang) if isinstance(name, Message) else name

    def _label(self, card: str, column: int, said: str) -> str:
        return f"{card_name(card, self.skin).text(self.t.lang)}, {self._heading(column)}: {said}"

    def _grid(
        self,
        cells: dict[str, Cell],
        cards: Collection[str] | None,
        solved: list[str],
        odds: Odds | None,
        hint: str,
        tally: dict[str, int] | None = None,
    ) -> Markup:
        groups = {
            skin_text(kind, self.skin): {
                card: [cells[_key(card, column)] for column in self.columns]
                for card in members
                if cards is None or card in cards
            }
            for kind, members in zip(KINDS, self.notes.kinds, strict=True)
        }
        rows = [
            row for group in groups.values() for card, row in group.items() if card not in self.notes.face_up
        ]
        controls = [cell.key for row in rows for cell in row if cell.action]
        opened = cells.get(self.memory.get("pad-open", ""))
        if not (odds and opened and opened.action == "pad-why"):
            opened = None
        headings = [self._heading(column) for column in self.columns]
        return self._render(
            "grid",
            groups=groups,
            headings=headings,
            upright=max(map(len, headings[:-1])) * len(headings) > HEADING_LETTERS,
            sizes=[self.notes.sizes[column] for column in self.columns],
            face_up=self.notes.face_up,
            solved=solved,
            tab_stop=last if (last := self.memory.get("pad-last")) in controls else next(iter(controls), ""),
            opened=opened,
            reasons=self._reasons(odds, opened) if odds and opened else None,
            hint=hint,
            tally=tally,
        )

    def _reasons(self, odds: Odds, cell: Cell) -> Markup:
        card, column = self._cells[cell.key]
        holder = self.notes.holders[column]
        try:
            if not _certain_mark(odds.chance(card, holder)):
                story = explain(self.position, card, holder, names=self.names, skin=self.skin)
                return self._render("chance", story=story, weighing=self._weighing, cell=(card, column))
            proof = proof_of(self.position, card, holder, self.names, self.skin)
        except TooHard as problem:
            return self._render("problem", problem=problem.reason)
        cited = [describe_event(self.position, n, names=self.names, skin=self.skin) for n in proof.events]
        return self._render("proof", proof=proof, cited=cited)

    def _render(self, template: str, **values: Any) -> Markup:
        return render(
            f"cluedo/notepad/{template}.html",
            self.t,
            icon=lambda card: Markup(icon_svg(card, self.skin)),
            name=lambda card: short_name(card, self.skin),
            **values,
        )


def _key(card: str, column: int) -> str:
    return f"{card}:{column}"


def _certain_mark(chance: Fraction) -> str | None:
    return "has" if chance == 1 else "lacks" if chance == 0 else None
