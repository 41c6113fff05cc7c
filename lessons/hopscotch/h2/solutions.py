"""The referee's calls and the puzzles' solutions in words, for the printed key."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce

from chalkboard.player import Puzzle, Puzzles, Step
from games.hopscotch import moves
from games.hopscotch.routes import PLACES, Action
from games.hopscotch.tasks import BOTH, LEFT, RIGHT
from games.text import Catalog, Message
from lessons.hopscotch.h2.referee import COURT, SQUARE, STONES

LESSON, PLAN = Catalog(__file__, "lesson"), Catalog(__file__, "plan")


def solutions(steps: Iterable[Step]) -> Message:
    calls = (LESSON.message(f"referee.calls.call.{COURT.result(at, SQUARE)}") for at in STONES.values())
    answers = {"referee": _joined("comma", calls)}
    for step in steps:
        for part in step.parts:
            if isinstance(part, Puzzles):
                numbered = (
                    _say("numbered", n=n, answer=_joined("comma", _moves(puzzle)))
                    for n, puzzle in enumerate(part.puzzles, 1)
                )
                answers[step.id] = _joined("semicolon", numbered)
    titled = (_say("step", title=LESSON.message(f"{id}.title"), answers=said) for id, said in answers.items())
    return _joined("space", titled)


def _say(key: str, **values: object) -> Message:
    return PLAN.message(f"solution.{key}", **values)


def _joined(mark: str, parts: Iterable[Message]) -> Message:
    return reduce(lambda first, rest: _say(f"join.{mark}", first=first, rest=rest), parts)


def _moves(puzzle: Puzzle) -> Iterator[Message]:
    """A single foot is named only where the other would be a fault."""
    game = puzzle.start()
    for text in puzzle.solution:
        read = moves.read(text)
        assert read
        move, attempt = read[0], game.position.attempt
        if isinstance(move, Action):
            sound = {step.action for step in attempt.choices(game.position.stance)}
            either = move.foot != BOTH and all(move._replace(foot=foot) in sound for foot in (LEFT, RIGHT))
            place = PLACES.get(move.squares[0]) if move.squares else None
            said = _say(place or move.verb, where="+".join(map(str, move.squares)))
            yield _say(f"on.{move.foot}", move=said) if move.foot and not either else said
        else:
            result = attempt.throw.court.result(move.aim, attempt.stage)
            yield _say(f"throw.{result}", square=attempt.stage)
        game = game.play(text)
