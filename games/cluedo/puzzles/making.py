"""Deal, play some turns, and drop those that are not needed, until what is left has the right grade.

Printed sheets and saved marks name a puzzle by its grade and seed, so these draws must never change.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import count

from games.chance import Chance
from games.cluedo.puzzles import table
from games.cluedo.puzzles.judging import CASES, CROSSING_OFF, FULL_HANDS, GRADES, FalseDeals, steps_solve
from games.cluedo.puzzles.table import ENVELOPE, FOX, KINDS, OWL, YOU, Deal, Puzzle, Turn
from games.cluedo.puzzles.working import needs_one_case
from games.errors import Problem, quoted
from games.text import Catalog

TEXT = Catalog(__file__, "puzzles")
MAX_SEED = 999_999_999
CLUES = range(4, 10)  # how many turns a puzzle may have
ASKERS = (YOU, FOX, OWL) * 10  # the turns that are played
TRIES = 8  # ways to thin out one game's turns, before a new deal


@lru_cache(maxsize=1024, typed=True)
def puzzle(grade: int, seed: int) -> Puzzle:
    if type(grade) is not int or grade not in GRADES:
        raise Problem(TEXT.message("bad_grade", given=quoted(grade), most=max(GRADES)))
    if type(seed) is not int or not 0 <= seed <= MAX_SEED:
        raise Problem(TEXT.message("bad_seed", given=quoted(seed), most=MAX_SEED))
    for attempt in count():
        chance = Chance(seed, attempt * len(GRADES) + grade)
        hands = table.deal(chance)
        if turns := _clues(grade, hands, chance):
            break
    return Puzzle(grade, seed, table.position(hands[YOU], turns), table.named(hands[ENVELOPE]))


def _clues(grade: int, hands: Deal, chance: Chance) -> Sequence[Turn]:
    """Turns that make a puzzle of this grade; none if this game does not give one."""
    hand = hands[YOU]
    if any(not kind & ~hand & ~hands[ENVELOPE] for kind in KINDS):
        return ()  # your hand alone would give part of the answer
    played = [table.ask(by, hands, chance) for by in ASKERS]
    turns = {str(n): turn for n, turn in enumerate(played) if turn.cards != hands[ENVELOPE]}
    certain = FalseDeals(hands).ruled_out_by
    enough = certain if grade == CASES else partial(steps_solve, grade, hand)
    if not enough(list(turns.values())):
        return ()
    for _ in range(TRIES):
        order = [turns[key] for key in chance.shuffle(list(turns))]
        if grade >= FULL_HANDS:
            order.sort(key=_is_hidden)  # plain clues go first, which leaves the subtle ones
        kept = _thinned(order, enough)
        if len(kept) in CLUES and _thinned(kept, certain) == kept and _is_hard_enough(grade, hand, kept):
            return kept
    return ()


def _is_hard_enough(grade: int, hand: int, turns: Sequence[Turn]) -> bool:
    if grade == CASES:
        return not steps_solve(CASES, hand, turns) and needs_one_case(table.position(hand, turns))
    return grade == CROSSING_OFF or not steps_solve(grade - 1, hand, turns)


def _is_hidden(turn: Turn) -> bool:
    return turn.shown_by is not None and not turn.seen


def _thinned(turns: list[Turn], enough: Callable[[Sequence[Turn]], bool]) -> list[Turn]:
    """Drop each turn in order, unless the rest would not be enough."""
    kept: list[Turn] = []
    for index, turn in enumerate(turns):
        if not enough(kept + turns[index + 1 :]):
            kept.append(turn)
    return kept
