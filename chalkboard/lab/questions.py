"""Ready questions. Each is a link's set-up, with entries under `question.ID`.

`ask` and `how` put the question. `more` and `less` answer it when the gap is above or below zero, and
`luck` when it could be either. If it asks how much, `more_by` and `less_by` say that too.
"""

from __future__ import annotations

from dataclasses import replace

from chalkboard.lab import links
from chalkboard.lab.plan import Plan

_LINKS = {
    "uno": {
        "first": "players=4&games=100000",
        "wilds": "players=2&b.bots=habits-hold_wilds,random&games=100000",
        "stacking": "players=4&b.stacking=1&measure=length&games=100000",
        "bluff": "bots=habits-challenge50&b.bots=habits-bluff100-challenge50,habits-challenge50"
        "&players=2&games=100000",
        "crowd": "players=2&b.players=8&measure=length&games=100000",
    },
    "hopscotch": {
        "turns": "classes=3&equal_turns=1&games=100000",
        "cauldron": "bots=beginner&court=heaven&b.court=cauldron&measure=length&games=100000",
    },
    "cluedo": {
        "passes": "edition=small&b.bots=expert,beginner,beginner&games=100",
        "company": "edition=small&bots=expert&b.players=4&measure=length&games=100",
    },
}
QUESTIONS = {
    game: {id: links.plan_of(f"game={game}&{link}") for id, link in each.items()}
    for game, each in _LINKS.items()
}
# The answer that means yes, where it is not `more`. A question that asks how much has none.
YES = {"turns": "luck", "cauldron": None, "company": "less"}


def question_of(plan: Plan) -> str | None:
    """The ready question that a plan answers, whatever its size and seed."""
    ready = QUESTIONS[plan.game].items()
    return next((id for id, own in ready if replace(plan, trials=own.trials, seed=None) == own), None)
