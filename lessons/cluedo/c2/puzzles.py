"""The puzzles. You play Miss Scarlett, the Fox Colonel Mustard, and the Owl Dr Orchid."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from chalkboard.player import Puzzle
from chalkboard.player.puzzles import SOLVED
from games.cluedo.board import BOARD, CENTRE
from games.cluedo.game import from_position
from games.cluedo.position import Phase
from games.core import AnyGame, Move
from lessons.cluedo.mystery import SKIN

Judge = Callable[[AnyGame], str | None]

ENVELOPE = ("plum", "candlestick", "billiard_room")
HANDS = (
    ("green", "peacock", "rope", "dagger", "study", "hall"),
    ("scarlett", "mustard", "wrench", "kitchen", "library", "lounge"),
    ("orchid", "revolver", "lead_pipe", "ballroom", "conservatory", "dining_room"),
)
TWO_HANDS = ((*HANDS[0], "ballroom"), (*HANDS[1], "dining_room"))
SIDE = ("revolver", "orchid", "conservatory", "lead_pipe")
OWL = 2

# Another deal, for the puzzle that follows the one in which ENVELOPE is told.
UNTOLD = ("mustard", "revolver", "library")
_SWAPPED = dict(zip(UNTOLD, ENVELOPE, strict=True))
OTHER_HANDS = tuple(tuple(_SWAPPED.get(card, card) for card in hand) for hand in HANDS)


def puzzle(
    id: str, solution: str, judge: Judge, *, at: str, script: tuple[str, ...] = (), **position: Any
) -> Puzzle:
    """You stand `at` a place. The others first play the `script`, and after that only answer questions."""
    tokens = {"scarlett": at, **position.pop("tokens", {})}

    @cache
    def start() -> AnyGame:
        return from_position(**{"hands": HANDS, "envelope": ENVELOPE, **position}, tokens=tokens, skin=SKIN)

    def reply(game: AnyGame) -> Move | None:
        if game.ply < len(script):
            return Move(game.position.to_move, script[game.ply])
        return game.legal_moves()[0] if game.position.phase == Phase.ANSWER and game.to_move else None

    return Puzzle(id, start, tuple(solution.split(", ")), judge, reply)


def _yours(game: AnyGame) -> list[list[str]]:
    """The words of each move that the learner has made."""
    return [step.move.text.split() for step in game.history if step.move.seat == 0]


def reach(*rooms: str) -> Judge:
    """Get into one of these rooms with the dice."""

    def judge(game: AnyGame) -> str | None:
        match _yours(game)[-1]:
            case ["roll"]:
                return None
            case [_, place] if place in rooms:
                return SOLVED
        return "elsewhere"

    return judge


def first_move(wanted: str) -> Judge:
    def judge(game: AnyGame) -> str | None:
        made = _yours(game)
        return None if not made else SOLVED if made[0] == wanted.split() else "other"

    return judge


def ask(suspect: str, *things: str, peek: bool = False) -> Judge:
    """Stay, ask about the suspect and one of the things, and hear the answers."""

    def judge(game: AnyGame) -> str | None:
        match _yours(game):
            case [["stay"]]:
                return None
            case [["stay"], ["ask", who, what], *later]:
                if game.position.phase == Phase.ANSWER:
                    return None
                if who != suspect or what not in things:
                    return "cards"
                if peek and not later:
                    return None
                return "ended" if later == [["end"]] else SOLVED
            case [["stay"], _]:
                return "ended"
        return "left"

    return judge


def win(game: AnyGame) -> str | None:
    if game.winners:
        return SOLVED
    if game.position.out:
        return "wrong"
    return None if _yours(game)[-1] in (["roll"], ["go", CENTRE]) and game.position.turn == 1 else "elsewhere"


def win_at_once(game: AnyGame) -> str | None:
    return win(game) or "elsewhere"


def asked_by_owl(id: str, question: str, answer: str, **position: Any) -> Puzzle:
    return puzzle(
        id,
        answer,
        first_move(answer),
        at=CENTRE if position.get("out") else "library",
        script=("stay", f"ask {question}"),
        tokens={"orchid": "ballroom"},
        to_move=OWL,
        summoned=[OWL],
        **position,
    )


MOVING = (
    puzzle("enter", "roll, go library", reach("library"), at="8,7", dice=(3, 3)),
    puzzle(
        "block", "roll, go kitchen", reach("kitchen"), at="17,17", dice=(1, 3), tokens={"mustard": "19,18"}
    ),
    puzzle("passage", "passage kitchen", first_move("passage kitchen"), at="study", dice=(6, 6)),
    puzzle(
        "onward",
        "roll, go lounge",
        reach(*(room for room in BOARD.rooms if room != CENTRE)),
        at="hall",
        dice=(2, 4),
    ),
)
ASKING = (
    puzzle("summoned", "stay", first_move("stay"), at="ballroom", summoned=[0]),
    puzzle("question", "stay, ask plum candlestick", ask("plum", "candlestick"), at="ballroom", summoned=[0]),
    puzzle("own", "stay, ask plum rope", ask("plum", "rope", "dagger"), at="hall", summoned=[0]),
)
ANSWERING = (
    asked_by_owl("show", "green wrench", "show green"),
    asked_by_owl("pass", "plum wrench", "pass"),
    asked_by_owl("again", "peacock rope", "show rope"),
)
ACCUSING = (
    puzzle("centre", f"roll, go centre, accuse {' '.join(ENVELOPE)}", win, at="11,8", dice=(1, 2)),
    puzzle(
        "deduce", f"accuse {' '.join(UNTOLD)}", win_at_once, at=CENTRE, hands=OTHER_HANDS, envelope=UNTOLD
    ),
    asked_by_owl("out", "mustard dagger", "show dagger", out=[0]),
)
TWO_PLAYERS = (
    puzzle(
        "peek",
        "stay, ask orchid rope, peek 2",
        ask("orchid", "rope", "dagger", peek=True),
        at="hall",
        summoned=[0],
        hands=TWO_HANDS,
        side=SIDE,
    ),
)
