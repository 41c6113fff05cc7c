"""The exact odds of the dice, and of reaching each room with them."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from itertools import product

from games import checks
from games.cluedo import walking
from games.cluedo.board import BOARD, CENTRE, Place
from games.cluedo.names import card_name, skin_text
from games.cluedo.position import Phase
from games.cluedo.view import View
from games.odds import Odds
from games.text import Catalog, Message

ODDS = Catalog(__file__, "odds")


def ways_to_roll(dice: int = 2) -> dict[int, int]:
    """For each total, how many of the equally likely rolls give it."""
    return dict(Counter(map(sum, product(range(1, 7), repeat=checks.whole("dice", dice, 1, 2)))))


def at_least(steps: int, dice: int = 2) -> Fraction:
    """The chance of rolling `steps` or more."""
    return Fraction(sum(ways for total, ways in ways_to_roll(dice).items() if total >= steps), 6**dice)


def odds(view: View) -> tuple[Odds, ...]:
    """Before a roll, the chance that the player reaches each room and the centre this turn; else nothing.

    It uses only what everyone can see, so every seat gets the same figures.
    """
    if view.phase != Phase.START:
        return ()
    return tuple(_reaching(view, room) for room in BOARD.rooms)


def _reaching(view: View, room: Place) -> Odds:
    options, here = view.options, view.place_of(view.player)
    name = skin_text("centre", options.skin) if room == CENTRE else card_name(room, options.skin)

    def found(chance: Fraction | int, *working: Message) -> Odds:
        return Odds(f"reach.{room}", ODDS.message("title", room=name), Fraction(chance), working)

    if room == here:
        may_stay = room == CENTRE or view.player in view.summoned
        return found(1, ODDS.message("here")) if may_stay else found(0, ODDS.message("no_return"))
    if room in BOARD.shortcuts[here]:
        return found(1, ODDS.message("passage"))
    caveat = [ODDS.message("no_bonus")] * options.bonus
    most = 6 * options.dice
    path = walking.routes(options, here, most, walking.taken(view.tokens), here).get(room)
    if path is None:
        steps = walking.steps_between(here, room)
        return found(
            0, ODDS.message("too_far" if steps > most else "blocked", steps=steps, most=most), *caveat
        )
    steps = len(path) - 1
    return found(
        at_least(steps, options.dice),
        ODDS.message("steps", steps=steps),
        *working(steps, options.dice),
        *caveat,
    )


def working(steps: int, dice: int = 2) -> tuple[Message, ...]:
    """Why `at_least` is what it is, by counting the rolls."""
    counts = [ways for total, ways in ways_to_roll(dice).items() if total >= steps]
    good, rolls = sum(counts), 6**dice
    if good in (0, rolls):
        return (ODDS.message("any_roll" if good else "no_roll"),)
    added = " + ".join(map(str, counts))
    return (
        ODDS.message(
            "add" if dice == 2 and len(counts) > 1 else "count", steps=steps, added=added, good=good
        ),
        ODDS.message("share", good=good, rolls=rolls, chance=Fraction(good, rolls)),
    )
