"""One position of a small mystery, and what each question is worth there."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.cluedo.cards import SMALL_CAST, Cards
from games.cluedo.detective import rank_questions
from lessons.cluedo.mystery import PLAYERS, asked, clues_html, draw, every_deal, position

HAND = ("green", "rope", "study")
NOTES = position(
    HAND,
    asked(1, "peacock dagger kitchen", "fox", "peacock"),
    asked(2, "scarlett wrench study", "you", "study"),
)
OWN_CARDS = ("green", "wrench", "study")
SEEN_CARD = ("peacock", "wrench", "hall")
OFFERED = {"seen": SEEN_CARD, "hand": HAND, "fresh": ("mustard", "wrench", "hall"), "own": OWN_CARDS}


@cache
def bits() -> dict[Cards, float]:
    """Every question, the best first."""
    return {question.cards: question.bits for question in rank_questions(NOTES)}


class Answer(NamedTuple):
    player: str | None
    card: str | None
    chance: Fraction
    envelopes: int  # still possible afterwards


@cache
def answers(question: Cards) -> list[Answer]:
    """What may come back, the likeliest first. A player with a choice shows each card equally often."""
    deals = every_deal(NOTES)
    chances: dict[tuple[str | None, str | None], Fraction] = defaultdict(Fraction)
    envelopes = defaultdict(set)
    for deal in deals:
        player = next((p for p in PLAYERS[1:] if any(deal[card] == p for card in question)), None)
        cards: list[str | None] = [card for card in question if deal[card] == player]
        for card in cards or [None]:
            chances[player, card] += Fraction(1, len(deals) * max(len(cards), 1))
            envelopes[player, card].add(tuple(each for each in deal if deal[each] == "envelope"))
    found = [Answer(*answer, chance, len(envelopes[answer])) for answer, chance in chances.items()]
    return sorted(found, key=lambda answer: -answer.chance)


@dataclass(frozen=True)
class Ranking(Activity):
    """Put four questions in order, then compare with the detective."""

    def start(self) -> State:
        return {"order": []}

    def done(self, state: State) -> bool:
        return len(state["order"]) == len(OFFERED)

    def next_action(self, state: State) -> Action:
        return Action("place", str(next(n for n in range(len(OFFERED)) if n not in state["order"])))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "place" or action.value not in map(str, range(len(OFFERED))) or self.done(state):
            return state
        number, order = int(action.value), state["order"]
        return {"order": [n for n in order if n != number] if number in order else [*order, number]}

    def html(self, state: State, context: Context) -> Markup:
        rows = [(n, name, cards, bits()[cards]) for n, (name, cards) in enumerate(OFFERED.items())]
        done = self.done(state)
        return draw(
            "cluedo/c6/ranking.html",
            context,
            clues=clues_html(NOTES, context.lang),
            rows=sorted(rows, key=lambda row: -row[-1]) if done else rows,
            order=state["order"],
            done=done,
        )


@dataclass(frozen=True)
class Laboratory(Activity):
    """Build any question and see all its answers, until one of the best is found."""

    def start(self) -> State:
        return {"cards": list(OWN_CARDS)}

    def done(self, state: State) -> bool:
        return bits()[tuple(state["cards"])] == max(bits().values())

    def next_action(self, state: State) -> Action:
        return Action("pick", next(card for card in next(iter(bits())) if card not in state["cards"]))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "pick":
            return state
        kinds = zip(SMALL_CAST.values(), state["cards"], strict=True)
        return {"cards": [action.value if action.value in kind else old for kind, old in kinds]}

    def html(self, state: State, context: Context) -> Markup:
        question = tuple(state["cards"])
        return draw(
            "cluedo/c6/laboratory.html",
            context,
            clues=clues_html(NOTES, context.lang),
            cast=SMALL_CAST,
            question=question,
            bits=bits()[question],
            best=max(bits().values()),
            answers=answers(question),
            before=answers(HAND)[0].envelopes,  # asking for one's own hand rules nothing out
        )
