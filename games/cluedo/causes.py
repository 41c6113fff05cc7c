"""Why one rival's play moves a chance: the tell that does most, and how it bears on the card in question.

A tell is about one card and one holder. It reaches other holders because a card is in just one place, and
other cards because a hand, and the envelope's slot for each kind, has only so much room.
"""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from games.cluedo.chances import Chances

# Each kind of tell, with the way that it pushes its holder's chance. Only an expert has a "decoy".
PUSHES = {"unnamed": 1, "named": -1, "decoy": 1, "dropped": 1, "kept": -1, "withheld": -1}
ENOUGH = 1 / 3  # to be named: a tell's share of the shift, or of what the leading tell accounts for
VISIBLE = 0.001


class Cause(NamedTuple):
    """A tell of one of the kinds in PUSHES, and what became of the chance that `holder` has `card`."""

    kind: str
    card: str
    holder: int
    before: float
    after: float
    alike: tuple[str, ...] = ()  # other competing cards, of which the same is true


def cause_of(chances: Chances, seat: int, card: str, holder: int) -> Cause | None:
    """A tell about this card if there is one, or else about a card that competes for the same place."""
    notes, (before, after) = chances.notes, chances.around(seat)
    changes = after - before

    def change(card: str, holder: int) -> float:
        return float(changes[notes.card_number(card), holder])

    def passed_on(cause: Cause) -> float:
        """How much of the shift it can account for."""
        if cause.card != card and cause.card not in competing:
            return 0
        wanted = way if cause.card == card else -way  # what must happen to that card in `holder`'s place
        pushed = (cause.after - cause.before) * (1 if cause.holder == holder else -1)
        return min(wanted * pushed, wanted * change(cause.card, holder))

    shift = change(card, holder)
    way = 1 if shift > 0 else -1
    competing = next(k for k in notes.kinds if card in k) if holder == notes.envelope else notes.cards
    causes = [
        Cause(kind, about, who, float(before[row, who]), float(after[row, who]))
        for kind, about, who in _strongest_first(chances, seat)
        if PUSHES[kind] * changes[(row := notes.card_number(about)), who] >= VISIBLE
    ]
    causes = sorted((cause for cause in causes if passed_on(cause) > 0), key=passed_on, reverse=True)
    direct = [cause for cause in causes if cause.card == card and passed_on(cause) >= ENOUGH * abs(shift)]
    if direct or not causes:
        return next(iter(direct), None)
    lead, *others = causes
    alike = (c for c in others if (c.kind, c.holder) == (lead.kind, lead.holder) and c.card != card)
    return lead._replace(alike=tuple(c.card for c in alike if passed_on(c) >= ENOUGH * passed_on(lead)))


def _strongest_first(chances: Chances, seat: int) -> list[tuple[str, str, int]]:
    """The kind, card and holder of each of a seat's tells about a hand, if it pushes the usual way."""
    logs: dict[tuple[str, str, int], float] = defaultdict(float)
    for tell, log in chances.tells:
        if tell.seat == seat and tell.holder != chances.notes.envelope:
            for kind in _kinds(tell.name):
                logs[kind, tell.card, tell.holder] += PUSHES[kind] * log
    return sorted((key for key in logs if logs[key] > 0), key=logs.__getitem__, reverse=True)


def _kinds(name: str) -> tuple[str, ...]:
    group, pattern = name.split(".")
    if group == "showing":
        return ("withheld",)
    if pattern.startswith(("never", "skipped")):
        return ("unnamed",)
    if pattern.endswith("shower"):
        return ("kept",) if pattern.startswith("kept") else ("dropped",)
    return ("named", "decoy") if group.startswith("expert") else ("named",)
