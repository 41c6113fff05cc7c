"""The detective: exact odds for every card, with reasons. See docs/detective.md."""

from games.cluedo.detective.problems import BadPosition, Contradiction, TooHard
from games.cluedo.detective.questions import Question, rank_questions
from games.cluedo.detective.solution import Solution, solve

__all__ = ["BadPosition", "Contradiction", "Question", "Solution", "TooHard", "rank_questions", "solve"]
