"""C2: the rules of Cluedo, as puzzles on the real table."""

from __future__ import annotations

from typing import Any

from chalkboard.player import Choice, Lesson, Puzzles, Reveal, Say, Step
from chalkboard.player.activities.figure import Figure
from games.text import Catalog
from lessons.cluedo.c2.puzzles import ACCUSING, ANSWERING, ASKING, HANDS, MOVING, TWO_PLAYERS
from lessons.cluedo.mystery import NAMES, cards_html
from lessons.cluedo.table.kind import TABLE


def _figures() -> dict[str, Any]:
    """For the plan's key, `key_ID` names the cards and rooms in the solution of puzzle ID."""
    solutions = {
        f"key_{puzzle.id}": [
            NAMES[word] for move in puzzle.solution for word in move.split() if word in NAMES
        ]
        for puzzle in (*MOVING, *ASKING, *ANSWERING, *ACCUSING, *TWO_PLAYERS)
    }
    return {**NAMES, **solutions}


LESSON = Lesson(
    "C2",
    Catalog(__file__, "lesson"),
    (
        Step(
            "guess",
            Say("intro"),
            Figure("hand", lambda context: cards_html(context.lang, hand=HANDS[0])),
            Choice("own", ("forbidden", "wasted", "useful"), "useful", predict=True),
        ),
        Step("move", Say("intro"), Puzzles("ladder", TABLE, MOVING)),
        Step("ask", Say("intro"), Puzzles("ladder", TABLE, ASKING), Reveal("answer", "guess.own")),
        Step("answer", Say("intro"), Puzzles("ladder", TABLE, ANSWERING)),
        Step("accuse", Say("intro"), Puzzles("ladder", TABLE, ACCUSING)),
        Step("two", Say("intro"), Puzzles("ladder", TABLE, TWO_PLAYERS), Say("book")),
        Step(
            "check",
            Choice("room", ("any", "here", "near"), "here"),
            Choice("show", ("one", "both", "pass"), "one"),
            Choice("side", ("envelope", "opponent", "either"), "either"),
        ),
    ),
    _figures,
    minutes=20,
)
