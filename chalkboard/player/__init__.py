"""The lesson player. A lesson is built from the names below; docs/architecture.md shows how."""

from chalkboard.player.lesson import Activity, Context, Lesson, Pooled, Reveal, Say, Step
from chalkboard.player.puzzles import Puzzle, Puzzles
from chalkboard.player.questions import Choice, Number

__all__ = [
    "Activity",
    "Choice",
    "Context",
    "Lesson",
    "Number",
    "Pooled",
    "Puzzle",
    "Puzzles",
    "Reveal",
    "Say",
    "Step",
]
