"""How sure should you be, and when could you have known?"""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.cluedo.detective import solve
from games.cluedo.detective.notes import Position
from games.cluedo.game import State as Game
from games.cluedo.game import from_position
from games.cluedo.review import Review, review
from lessons.cluedo.c6.asking import HAND, NOTES
from lessons.cluedo.mystery import PLAYERS, SKIN, asked, clues_html, draw, notepad, position

ACCUSATION = ("scarlett", "wrench", "library")
_LATER = (asked(4, "scarlett wrench hall", "owl", "hall"), asked(5, "green dagger kitchen", "owl"))
MOMENTS = [position(HAND, *NOTES["events"], *_LATER[:n]) for n in range(len(_LATER) + 1)]
PERCENTAGES = [str(n) for n in range(101)]

TURNS = (
    "ask peacock wrench study, show peacock, end",
    "ask mustard dagger study, show study, end",
    "ask green dagger library, show green, end",
    "ask scarlett wrench hall, show scarlett, end",
    "ask green wrench kitchen, show wrench, end",
    "ask mustard dagger library, pass, show library, end",
    "ask mustard wrench hall, pass, show wrench, end",
    "ask mustard candlestick kitchen, show kitchen, end",
    "ask peacock dagger hall, pass, show peacock, end",
    "ask mustard dagger hall, pass, pass, accuse mustard dagger hall",
)


def chance(notes: Position) -> Fraction:
    solution = solve(notes)
    return Fraction(solution.envelopes()[ACCUSATION], solution.deals)


@cache
def recorded_game() -> Game:
    hands = ["green rope candlestick", "peacock scarlett library", "wrench study kitchen"]
    game = from_position(
        [hand.split() for hand in hands], ("mustard", "dagger", "hall"), edition="small", skin=SKIN
    )
    for move in ", ".join(TURNS).split(", "):
        game = game.play(move)
    return game


@cache
def reviewed() -> Review:
    return review(recorded_game().view(0))


@dataclass(frozen=True)
class Confidence(Activity):
    """State a chance for one accusation as the clues come in, and see the detective's beside it."""

    def start(self) -> State:
        return {"at": 0, "slider": 50, "stated": []}

    def done(self, state: State) -> bool:
        return len(state["stated"]) == len(MOMENTS)

    def next_action(self, state: State) -> Action:
        return (
            Action("next") if len(state["stated"]) > state["at"] else Action("state", fields={"sure": "50"})
        )

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if len(state["stated"]) > state["at"]:
            return {**state, "at": state["at"] + 1} if action.do == "next" and not self.done(state) else state
        if action.do not in ("slide", "state") or action.fields.get("sure") not in PERCENTAGES:
            return state
        slider = int(action.fields["sure"])
        return {**state, "slider": slider, "stated": state["stated"] + [slider] * (action.do == "state")}

    def html(self, state: State, context: Context) -> Markup:
        notes = MOMENTS[state["at"]]
        stated = len(state["stated"]) > state["at"]
        return draw(
            "cluedo/c6/confidence.html",
            context,
            state=state,
            clues=clues_html(notes, context.lang),
            accusation=ACCUSATION,
            yours=Fraction(state["slider"], 100),
            exact=chance(notes) if stated else None,
            deals=solve(notes).deals,
            done=self.done(state),
        )


@dataclass(frozen=True)
class Replay(Activity):
    """Watch a game a turn at a time, call the moment when it is solved, and then see the review."""

    def start(self) -> State:
        return {"turn": 1, "called": False, "marks": {}}

    def done(self, state: State) -> bool:
        return bool(state["called"])

    def next_action(self, state: State) -> Action:
        return Action("call")

    def _notes(self, state: State) -> Position:
        notes = recorded_game().view(0).position(PLAYERS, turns=True)
        return {
            **notes,
            "events": notes["events"][: reviewed().solvable if state["called"] else state["turn"]],
        }

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        marks = dict(state["marks"])
        if notepad(self._notes(state), context, marks).act(action):
            return {**state, "marks": marks}
        if action.do == "next" and not state["called"]:
            return {**state, "turn": min(state["turn"] + 1, len(TURNS))}
        if action.do == "call":
            return {**state, "called": True}
        return self.start() if action.do == "again" else state

    def html(self, state: State, context: Context) -> Markup:
        notes = self._notes(state)
        pad = notepad(notes, context, dict(state["marks"]))
        return draw(
            "cluedo/c6/replay.html",
            context,
            state=state,
            last=len(TURNS),
            clues=clues_html(notes, context.lang),
            pad=pad.detective() if state["called"] else pad.own(),
            review=reviewed() if state["called"] else None,
        )
