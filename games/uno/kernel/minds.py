"""The functions and records of games/uno/minds, as parts of the kernel."""

from __future__ import annotations

from dataclasses import fields
from typing import Any

import numpy as np

from games.uno import luck
from games.uno.kernel import choices
from games.uno.kernel.cardsets import DECK_SIZE
from games.uno.kernel.compiling import adopted, lookup, lowest_one, ones
from games.uno.minds import beginner, codes, expert, memory, sight, tallies
from games.uno.options import MAX_PLAYERS


def _record(kind: type, **lists: Any) -> Any:
    """The fields of a dataclass, with the most room that each of its `lists` can need."""
    shapes: dict[object, object] = {"int": (), "bool": (), "Tally": tallies.COPIES}
    return np.dtype(
        [(each.name, np.int64, lists.get(each.name) or shapes[each.type]) for each in fields(kind)]
    )


SIGHT = _record(sight.Sight, hand=DECK_SIZE, others=MAX_PLAYERS, sizes=MAX_PLAYERS)
MEMORY = _record(
    memory.Memory,
    guesses=(MAX_PLAYERS, DECK_SIZE),
    **dict.fromkeys(("sizes", "bluffs", "honest_fours"), MAX_PLAYERS),
)
FITS, SAME_RANK = (lookup(np.array(table)) for table in (codes.FITS, codes.SAME_RANK))

_WORDS: dict[Any, Any] = {
    luck.chance: choices.chance,
    luck.any_of: choices.any_of,
    codes.size: ones,
    codes.first: lowest_one,
}
hear, has, only = (adopted(each, _WORDS) for each in (memory.hear, codes.has, codes.only))
copies, count_in, count_out = (
    adopted(each, _WORDS) for each in (tallies.copies, tallies.count_in, tallies.count_out)
)
beginner_aside, beginner_turn, expert_aside, expert_turn = (
    adopted(each, _WORDS) for each in (beginner.aside, beginner.turn, expert.aside, expert.turn)
)
