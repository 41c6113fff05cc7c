"""A short way to write an Uno puzzle: a position, and what each line of play comes to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

from chalkboard.player import Puzzle
from games import uno
from games.chance import Chance
from games.core import AnyGame, Move
from games.uno.cards import deck

FOX, OWL = 1, 2  # seats, by the names that the table gives them


def puzzle(
    id: str,
    top: str,
    hands: Sequence[str | int],
    solution: str,
    lines: Mapping[str, str],
    *,
    pile: str = "",
    replies: Sequence[Move] = (),
    **options: Any,
) -> Puzzle:
    """A hand is its cards, or just their number. The rest of the deck lies under the `pile`.

    `lines` gives the verdict on the learner's moves, written as "draw, play red-*"; the first that
    matches counts. It waits for the `replies`: the others make each of these once, as soon as they can.
    """
    about_calling = "uno" in solution

    @cache
    def start() -> AnyGame:
        named = [top, *pile.split(), *(c for hand in hands if isinstance(hand, str) for c in hand.split())]
        box = deck(options.get("deck", "classic"))
        rest = list(Chance(0, 0).shuffle(list((Counter[str](box) - Counter(named)).elements()), id))
        dealt = [
            hand.split() if isinstance(hand, str) else [rest.pop() for _ in range(hand)] for hand in hands
        ]
        return uno.from_position(dealt, [top], [*pile.split(), *rest], **options)

    def reply(game: AnyGame) -> Move | None:
        made = [step.move for step in game.history]
        return next((m for m in replies if m not in made and m in game.legal_moves(m.seat)), None)

    def judge(game: AnyGame) -> str | None:
        if reply(game):
            return None
        own = [step.move.text for step in game.history if step.move.seat == 0]
        line = ", ".join(text for text in own if about_calling or text != "uno")
        return next((verdict for pattern, verdict in lines.items() if fnmatchcase(line, pattern)), None)

    return Puzzle(id, start, tuple(solution.split(", ")), judge, reply)
