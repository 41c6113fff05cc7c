"""Each chance at a table, with its working: the count of the cards, and then the clues that moved it."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import log

from games.odds import Odds
from games.text import Message
from games.uno import counting
from games.uno.beliefs import PILE
from games.uno.cards import CARDS, Card, color_name, fitting
from games.uno.counting import WILD_CARDS, Count, of_color
from games.uno.evidence import Clue, evidence
from games.uno.formulas import (
    ACCEPT_COST,
    CHALLENGE_ABOVE,
    ODDS,
    WRONG_CHALLENGE_COST,
    bluff_share,
    challenge_cost,
)
from games.uno.position import Phase
from games.uno.rules import PENALTIES
from games.uno.styles import Person, Spot, Style
from games.uno.view import View

FINEST = Fraction(1, 10_000)  # an estimate is rounded to this, and is never quite 0 or 1
SAME, HARDLY = Fraction(1, 2000), Fraction(2, 100)  # changes that are too small to show, and to explain
CLUES_TOLD = 2


class Working:
    def __init__(self, view: View, styles: tuple[Style, ...], names: Sequence[str | Message]) -> None:
        self.view, self.styles = view, styles
        self.names = names or [ODDS.message("player", n=seat + 1) for seat in range(len(styles))]
        self.known = counting.known_to(view)
        self.evidence = None if self.known.lost == "no_deck" else evidence(view, styles)

    def draw_fits(self, color: str) -> Odds:
        view, count = self.view, counting.draw_fits(self.view, self.known, color)
        estimate = None
        if self.evidence and view.pile_size:
            estimate = self.evidence.beliefs.table[PILE] @ self.evidence.marks(fitting(view.top, color))
        return self._odds("draw_fits", ODDS.message("title.draw_fits"), count, self._moved(count, estimate))

    def holds_fit(self, seat: int) -> Odds:
        view, title = self.view, ODDS.message("title.holds_fit", name=self.names[seat])
        if view.phase == Phase.DRAWN and seat == view.to_move:
            return Odds("holds_fit", title, Fraction(1), (ODDS.message("hand.just_drawn"),))
        return self._holds("holds_fit", title, seat, fitting(view.top, view.color), ODDS.message("kind.fit"))

    def holds_answer(self, seat: int) -> Odds:
        rank = self.view.top.rank
        penalty, answers = f"+{PENALTIES[rank]}", frozenset(c for c in CARDS.values() if c.rank == rank)
        title = ODDS.message("title.holds_answer", name=self.names[seat], penalty=penalty)
        kind, only = (ODDS.message(f"stack.{key}", penalty=penalty) for key in ("kind", "only"))
        return self._holds("holds_fit", title, seat, answers, kind, only)

    def holds_wild(self, seat: int) -> Odds:
        title = ODDS.message("title.holds_wild", name=self.names[seat])
        return self._holds("holds_wild", title, seat, WILD_CARDS, ODDS.message("kind.wild"))

    def guilty(self, seat: int) -> Odds:
        assert self.view.accused_color is not None
        style, name, wanted = self.styles[seat], self.names[seat], of_color(self.view.accused_color)
        color, charge = color_name(self.view.accused_color), self.evidence.charge if self.evidence else None
        kind = ODDS.message("kind.color", color=color)
        count = counting.holds(self.known, seat, wanted, kind, aside=self.known.fresh[seat])
        held, lines = self._moved(
            count, charge.held if charge else None, seat, wanted, charge.clues if charge else ()
        )
        rate = Fraction(charge.rate if charge else style.bluffs(Spot())).limit_denominator(1000)
        guilty = bluff_share(held, rate)
        if isinstance(style, Person):
            lines += (
                ODDS.message("guilty.person", rate=rate),
                ODDS.message("guilty.share", honest=1 - held, bluffs=held * rate, p=guilty),
            )
        else:
            guilty = _rounded(charge.guilty) if charge and 0 < held < 1 else guilty
            lines += (
                ODDS.message(
                    "guilty.bot" if guilty > FINEST or rate else "guilty.never", rate=rate, p=guilty
                ),
            )
        verdict = "above" if guilty > CHALLENGE_ABOVE else "below" if guilty < CHALLENGE_ABOVE else "level"
        lines += (
            ODDS.message(
                "guilty.cost", accept=ACCEPT_COST, wrong=WRONG_CHALLENGE_COST, cost=challenge_cost(guilty)
            ),
            ODDS.message(f"guilty.{verdict}", threshold=CHALLENGE_ABOVE),
        )
        first = ODDS.message("held_by_cards", name=name, color=color, p=count.chance)
        title = ODDS.message("title.guilty", name=name)
        return Odds("guilty", title, guilty, (first, *self._steps(count), *lines), exact=False)

    def _holds(
        self, key: str, title: Message, seat: int, wanted: frozenset[Card], kind: Message, *first: Message
    ) -> Odds:
        count, estimate, clues = counting.holds(self.known, seat, wanted, kind), None, None
        if self.evidence:
            estimate = self.evidence.holds(seat, wanted)
            clues = self.evidence.clues[seat]
        count = count._replace(working=(*first, *count.working))
        return self._odds(key, title, count, self._moved(count, estimate, seat, wanted, clues))

    def _odds(self, key: str, title: Message, count: Count, moved: Count) -> Odds:
        if not moved.working:  # the count is the whole story, and its own steps lead to the figure
            return Odds(key, title, count.chance, self._steps(count), exact=not self.known.lost)
        working = (ODDS.message("by_cards", p=count.chance), *self._steps(count), *moved.working)
        return Odds(key, title, moved.chance, working, exact=False)

    def _steps(self, count: Count) -> tuple[Message, ...]:
        lost = self.known.lost
        return (ODDS.message(f"rough.{lost}"), *count.working) if lost else count.working

    def _moved(
        self,
        count: Count,
        estimate: float | None,
        seat: int = 0,
        wanted: frozenset[Card] = frozenset(),
        clues: Sequence[Clue] | None = None,
    ) -> Count:
        """The chance given the players' moves, and why it is not the count."""
        certain = count.chance in (0, 1) and not self.known.lost
        if estimate is None or certain or abs((chance := _rounded(estimate)) - count.chance) < SAME:
            return Count(count.chance, ())
        if abs(chance - count.chance) < HARDLY:
            return Count(chance, (ODDS.message("moved.hardly", p=chance),))
        rose = chance > count.chance
        if not (told := self._telling(clues or (), wanted, rose)):
            return Count(chance, (ODDS.message("moved.more" if rose else "moved.fewer", p=chance),))
        lines = list(dict.fromkeys(self._said(clue, told, rose) for clue in told))
        if any(clue.seat != seat for clue in told):
            lines.append(ODDS.message("clue.passed", name=self.names[seat]))
        return Count(chance, (*lines, ODDS.message("moved.so", p=chance)))

    def _telling(self, clues: Sequence[Clue], wanted: frozenset[Card], rose: bool) -> list[Clue]:
        """The few clues that did most to move the chance that way, in the order of play."""
        assert self.evidence is not None
        marks = self.evidence.marks(wanted)

        def push(clue: Clue) -> float:
            ratio = clue.factors[marks > 0].mean() / clue.factors[marks == 0].mean()
            return clue.kept * log(max(ratio, 0.02)) * (1 if rose else -1)

        pushes = [push(clue) for clue in clues]
        least = max([0.05, max(pushes, default=0) / 2, *sorted(pushes)[-CLUES_TOLD:][:1]])
        return [clue for clue, size in zip(clues, pushes, strict=True) if size >= least][-CLUES_TOLD:]

    def _said(self, clue: Clue, told: Sequence[Clue], rose: bool) -> Message:
        name = self.names[clue.seat]
        if clue.kind != "chose":
            color = color_name(clue.color) if clue.color else clue.card.name
            return ODDS.message(f"clue.{clue.kind}", name=name, color=color)
        cards = {other.card.name: None for other in told if (other.kind, other.seat) == ("chose", clue.seat)}
        return ODDS.message("clue.saved" if rose else "clue.spent", name=name, cards=tuple(cards))


def _rounded(estimate: float) -> Fraction:
    return min(max(round(float(estimate) / FINEST) * FINEST, FINEST), 1 - FINEST)
