"""A ladder of small puzzles, played on a game's real table. The learner has seat 0.

Puzzle `p` of activity `a` has the entries `STEP.a.p.goal` and `.solved`, and `.mistake.ID` for each
mistake that its judge can name.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from chalkboard.player.lesson import Activity, Context, State
from chalkboard.player.questions import TEXT
from chalkboard.store import Seat
from chalkboard.table import turns
from chalkboard.table.kind import Scene, TableKind
from chalkboard.web.templates import render
from chalkboard.web.visit import Action
from games.core import AnyGame, Move
from games.errors import IllegalMove

SOLVED = "solved"
PAUSE_MS = 1100
READING_MS = 3500  # before another player opens a puzzle: time to read its goal


@dataclass(frozen=True)
class Puzzle:
    id: str
    start: Callable[[], AnyGame]
    solution: tuple[str, ...]  # the learner's moves
    judge: Callable[[AnyGame], str | None]  # after each move: SOLVED, a mistake's id, or None to play on
    reply: Callable[[AnyGame], Move | None] = lambda game: None  # what the others do next, if anything


@dataclass(frozen=True)
class Puzzles(Activity):
    kind: TableKind
    puzzles: tuple[Puzzle, ...]

    def start(self) -> State:
        return {"solved": [], "at": self.puzzles[0].id, "moves": [], "tries": 0, "showing": False}

    def done(self, state: State) -> bool:
        return all(puzzle.id in state["solved"] for puzzle in self.puzzles)

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        puzzle, game, verdict = self._now(state)
        after = None
        match action.do:
            case "open" | "show" if any(other.id == action.value for other in self.puzzles):
                context.memory.clear()
                fresh = {"at": action.value, "moves": [], "showing": action.do == "show"}
                return {**state, **fresh, "tries": state["tries"] + 1}
            case "choose":
                turns.choose(action, context.memory)
            case "move" if not verdict and not state["showing"]:
                after = turns.attempt(self.kind, game, Move(0, action.value), action, context.memory)
            case "tick" if not verdict and action.ply == game.ply:
                move = self._own_move(state, puzzle, game)
                after = game.play(move) if move else None
            case _:
                self.kind.act(self._scene(game, context, playing=True), action, context.memory)
        if after is None:
            return state
        earned = puzzle.judge(after) == SOLVED and not state["showing"]
        solved = sorted({*state["solved"], puzzle.id}) if earned else state["solved"]
        return {**state, "solved": solved, "moves": [[s.move.seat, s.move.text] for s in after.history]}

    def next_action(self, state: State) -> Action:
        puzzle, game, verdict = self._now(state)
        if verdict:
            return Action("open", next(p.id for p in self.puzzles if p.id not in state["solved"]))
        if self._own_move(state, puzzle, game):
            return Action("tick", ply=game.ply)
        return Action("move", _next_of_solution(puzzle, game), ply=game.ply)

    def html(self, state: State, context: Context) -> Markup:
        puzzle, game, verdict = self._now(state)
        scene = self._scene(game, context, playing=not verdict and not state["showing"])
        feedback = "" if not verdict else "solved" if verdict == SOLVED else f"mistake.{verdict}"
        return render(
            "player/puzzles.html",
            TEXT[context.lang],
            puzzles=self.puzzles,
            puzzle=puzzle,
            state=state,
            ply=game.ply,
            goal=context.words(f"{puzzle.id}.goal"),
            table=self.kind.html(scene),
            solved=verdict == SOLVED,
            feedback=feedback and context.words(f"{puzzle.id}.{feedback}"),
            following=self._following(state, puzzle),
            wait=self.kind.pause(game, PAUSE_MS if game.ply or state["showing"] else READING_MS)
            if not verdict and self._own_move(state, puzzle, game)
            else None,
        )

    def _now(self, state: State) -> tuple[Puzzle, AnyGame, str | None]:
        puzzle = next((p for p in self.puzzles if p.id == state["at"]), self.puzzles[0])
        game = puzzle.start()
        try:
            for seat, text in state["moves"]:
                game = game.play(text, seat)
        except IllegalMove:  # the puzzle has been rewritten since these moves were stored
            game = puzzle.start()
        return puzzle, game, puzzle.judge(game) if game.ply else None

    def _following(self, state: State, puzzle: Puzzle) -> Puzzle | None:
        """The next one unsolved. Those that were passed over come round again."""
        place = self.puzzles.index(puzzle)
        others = (*self.puzzles[place + 1 :], *self.puzzles[:place])
        return next((other for other in others if other.id not in state["solved"]), None)

    def _own_move(self, state: State, puzzle: Puzzle, game: AnyGame) -> Move | None:
        """The move that is made without a click: the solution's, when it is being shown, or a reply."""
        if state["showing"] and (text := _next_of_solution(puzzle, game)):
            try:
                game.play(text, 0)
            except IllegalMove:
                return puzzle.reply(game)
            return Move(0, text)
        return puzzle.reply(game)

    def _scene(self, game: AnyGame, context: Context, playing: bool) -> Scene:
        return Scene(
            game.view(0),
            game.ply,
            context.lang,
            (Seat(), *[Seat(bot="expert")] * (game.players - 1)),
            game.legal_moves(0) if playing else (),
            choosing=context.memory.get("choosing", ""),
            refusal=context.memory.get("refusal"),
            memory=context.memory,
            puzzle=True,
        )


def _next_of_solution(puzzle: Puzzle, game: AnyGame) -> str:
    made = sum(step.move.seat == 0 for step in game.history)
    return puzzle.solution[made] if made < len(puzzle.solution) else ""
