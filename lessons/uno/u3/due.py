"""Six cards with one that fits, beside a die with one six: only the pile changes after a miss."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.activities.experiment import MAX_TRIALS
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.uno.odds import none_of
from lessons.uno.pictures import shown
from lessons.uno.u3.counts import FITS

PILE = ("red-4", "blue-2", "green-skip", "yellow-9", "green-5", "blue-8")
SIDES = len(PILE)
ROLLS_SHOWN = 8
TRIES = 3  # at each of the two, before going on
RUNS = 10_000
# Where a die's spots go, on a grid of three by three.
SPOTS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def pile_chance(misses: int) -> Fraction:
    """That the next card is the one that fits, after so many that were not."""
    return 1 - none_of(1, SIDES - misses, 1)


@dataclass(frozen=True)
class PileAndDie(Activity):
    """A card is drawn only when it is turned, so the state holds no secret."""

    def start(self) -> State:
        return {"places": [None] * SIDES, "rolls": [], "turned": 0, "rolled": 0}

    def done(self, state: State) -> bool:
        return bool(min(state["turned"], state["rolled"]) >= TRIES)

    def next_action(self, state: State) -> Action:
        if state["rolled"] < TRIES:
            return Action("roll")
        return Action("shuffle") if _found(state) else Action("turn", str(state["places"].index(None)))

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        places = list(state["places"])
        face_down = [str(place) for place, card in enumerate(places) if card is None]
        match action.do:
            case "turn" if action.value in face_down and not _found(state):
                places[int(action.value)] = rng.choice([card for card in PILE if card not in places])
                return {**state, "places": places, "turned": state["turned"] + 1}
            case "shuffle":
                return {**state, "places": [None] * SIDES}
            case "roll":
                rolls = [*state["rolls"], rng.randint(1, SIDES)][-ROLLS_SHOWN:]
                return {**state, "rolls": rolls, "rolled": state["rolled"] + 1}
        return state

    def html(self, state: State, context: Context) -> Markup:
        return context.render(
            "uno/u3/due.html",
            state=state,
            cards=[card and shown(card, context.lang, card in FITS) for card in state["places"]],
            found=_found(state),
            left=state["places"].count(None),
            spots=SPOTS,
            done=self.done(state),
        )


def _found(state: State) -> bool:
    return not FITS.isdisjoint(state["places"])


@dataclass(frozen=True)
class LongRun(Activity):
    """For each tool, how many runs first succeeded at try 1, 2 and so on; the last counts all the rest."""

    def start(self) -> State:
        return {"pile": [0] * (SIDES + 1), "die": [0] * (SIDES + 1)}

    def done(self, state: State) -> bool:
        return any(state["pile"])

    def next_action(self, state: State) -> Action:
        return Action("run")

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "run" or sum(state["pile"]) >= MAX_TRIALS:
            return state
        pile, die, cards = list(state["pile"]), list(state["die"]), list(PILE)
        for _ in range(RUNS):
            rng.shuffle(cards)
            pile[cards.index(PILE[0])] += 1
            die[next((misses for misses in range(SIDES) if rng.randrange(SIDES) == 0), SIDES)] += 1
        return {"pile": pile, "die": die}

    def html(self, state: State, context: Context) -> Markup:
        rows = [
            [
                (state[tool][misses], sum(state[tool][misses:]), exact)
                for tool, exact in (("pile", pile_chance(misses)), ("die", Fraction(1, SIDES)))
            ]
            for misses in range(SIDES)
        ]
        full = sum(state["pile"]) >= MAX_TRIALS
        return context.render("uno/u3/runs.html", rows=rows, runs=RUNS, done=self.done(state), full=full)
