"""The detective: exact odds for every card, with reasons. See docs/detective.md."""

from games.cluedo.detective.explanation import Explanation, explain
from games.cluedo.detective.problems import BadPosition, Contradiction, TooHard
from games.cluedo.detective.proof import Fact, Proof, Step, prove
from games.cluedo.detective.questions import Question, rank_questions
from games.cluedo.detective.solution import Solution, solve
from games.cluedo.detective.words import describe_event

__all__ = [
    "BadPosition",
    "Contradiction",
    "Explanation",
    "Fact",
    "Proof",
    "Question",
    "Solution",
    "Step",
    "TooHard",
    "describe_event",
    "explain",
    "prove",
    "rank_questions",
    "solve",
]
