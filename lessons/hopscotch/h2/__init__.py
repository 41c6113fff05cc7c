"""H2: how do you play? The rules, as a ladder of puzzles on the real table."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from markupsafe import Markup

from chalkboard.player import Choice, Context, Lesson, Number, Puzzle, Puzzles, Reveal, Say, Step
from chalkboard.player.activities.figure import Figure
from games.hopscotch.courts import ROWS, SQUARES, Box, court
from games.hopscotch.game import from_position
from games.hopscotch.options import MIN_SIDE
from games.text import Catalog
from lessons.hopscotch.art import court_svg
from lessons.hopscotch.h2 import ladder
from lessons.hopscotch.h2.referee import COURT, SQUARE, Referee
from lessons.hopscotch.h2.solutions import solutions
from lessons.hopscotch.table.kind import TABLE

SIDE, LENGTH, RADIUS = COURT.side // 10, COURT.length // 10, COURT.radius // 10  # cm
BEGAN, REACHED = 3, 5
AFTER_FALL = from_position([REACHED]).play("throw 0 3700").stages[0]


def _courts(*names: str) -> Figure:
    def draw(context: Context) -> Markup:
        view, drawings = Box(-560, -60, 560, COURT.length + COURT.radius + 60), {}
        for name in names:
            rows = "; ".join(" ".join(map(str, row)) for row in ROWS[name])
            drawings[name] = Markup(court_svg(court(name), context.text("court.rows", rows=rows), view=view))
        return context.render("hopscotch/h2/courts.html", courts=drawings)

    return Figure("courts", draw)


def _rung(id: str, puzzles: tuple[Puzzle, ...]) -> Step:
    return Step(id, Say("intro"), Puzzles("puzzles", TABLE, puzzles))


def figures() -> dict[str, Any]:
    return {
        "square": SQUARE,
        "least": MIN_SIDE,
        "side": SIDE,
        "rows": len(COURT.rows),
        "length": LENGTH,
        "radius": RADIUS,
        "after_fall": AFTER_FALL,
        "solutions": solutions(LESSON.steps),
    }


LESSON: Lesson = Lesson(
    "H2",
    Catalog(__file__, "lesson"),
    (
        Step(
            "guess",
            Say("intro"),
            _courts(*ROWS),
            Choice("line", ("counts", "again", "wait", "restart"), "wait", predict=True),
        ),
        Step("referee", Say("intro"), Referee("calls"), Reveal("answer", "guess.line")),
        _rung("throw", ladder.THROWS),
        _rung("aeroplane", ladder.AEROPLANE),
        _rung("two_one", ladder.TWO_ONE),
        _rung("wardrobe", ladder.WARDROBE),
        _rung("tasks", ladder.TASKS),
        Step(
            "chalk",
            Say("intro"),
            _courts(COURT.name),
            Number(
                "length",
                LENGTH,
                chance=False,
                centimetres=True,
                mistakes={
                    "squares": len(SQUARES) * SIDE,
                    "arc": LENGTH + RADIUS,
                    "metres": Fraction(LENGTH, 100),
                },
            ),
            Say("after"),
        ),
        Step(
            "check",
            Number(
                "turn",
                AFTER_FALL,
                chance=False,
                mistakes={"kept": REACHED, "start": BEGAN, "first": 1, "early": BEGAN - 1},
            ),
            Choice("foot", ("resume", "lower", "next", "same"), "same"),
            Choice("rest", ("arc", "break", "pair", "stone"), "break"),
        ),
    ),
    figures,
    minutes=20,
)
