"""The detective: exact odds for every card, with reasons. docs/engine.md is the manual.

Every deal that agrees with a position counts equally. To count them, `narrowing` settles the easy
cards, `automaton` describes each holder's legal hands, and `sweep` runs those descriptions together.

Only the names in `__all__` are public. The others are gathered here for the course, and may change.
"""

from games.cluedo.detective.explanation import explain as explain
from games.cluedo.detective.problems import Contradiction as Contradiction
from games.cluedo.detective.problems import TooHard as TooHard
from games.cluedo.detective.proof import Proof as Proof
from games.cluedo.detective.proof import Step as Step
from games.cluedo.detective.proof import prove
from games.cluedo.detective.questions import Question as Question
from games.cluedo.detective.questions import rank_questions
from games.cluedo.detective.solution import Solution as Solution
from games.cluedo.detective.solution import solve as solve
from games.cluedo.detective.words import describe_event as describe_event

__all__ = ["prove", "rank_questions"]
