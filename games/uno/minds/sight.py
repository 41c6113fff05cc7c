"""What a seat sees at this moment, and the moves that it has."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from games.uno.luck import any_of, chance
from games.uno.minds.codes import (
    ACCEPT,
    ACTING,
    CATCH,
    COLOR_COUNT,
    COLOR_OF,
    DARED,
    DEAL,
    DONE,
    DRAW,
    DRAWN,
    IN_COLOR,
    NAME,
    NAMING,
    NO_MOVE,
    NOTHING,
    PASS,
    PENALTY,
    PLAY,
    PLAYING,
    REFUSE,
    SOLVED,
    SWAP,
    WILD_FOUR,
    Move,
    has,
    just,
    only,
)
from games.uno.minds.tallies import Tally, copies


@dataclass(slots=True)
class Sight:
    """A `View` in numbers. A list may have spare room at its end, so its length is beside it."""

    seat: int
    to_move: int
    next_seat: int
    last_seat: int  # the one before, in the direction of play
    partner: int
    others: list[int]  # the seats still in the game, but for this one
    other_count: int
    sizes: list[int]  # of the hands, by seat
    hand: list[int]  # in the order received
    held: int
    cards: Tally  # the hand again
    top: int
    color: int
    phase: int
    playable: int  # the cards that the rules allow now,
    swapping: int  # and those that must name a seat
    accused: int  # who played a Wild Draw Four that may be challenged,
    accused_color: int  # and on which colour
    called_ahead: bool
    uncalled: int  # the seats that owe a call,
    catchable: int  # those that can be caught,
    handed: int  # and those that came to their hand by something other than their own play
    deck: int
    must_play_drawn: bool
    stacking: bool
    seven_zero: bool


def held_in(s: Sight, color: int) -> int:
    return copies(IN_COLOR[color], s.cards)


def oldest(s: Sight, cards: int) -> int:
    """The place in the hand of the one that has been held longest."""
    place = 0
    while not has(cards, s.hand[place]):
        place += 1
    return place


def playable_cards(s: Sight, may_bluff: bool) -> int:
    """Those in the hand. A Wild Draw Four that would be a bluff is left out, unless it must be played."""
    cards = s.cards[0] & s.playable
    forced = s.phase == DRAWN and s.must_play_drawn
    if has(cards, WILD_FOUR) and not (may_bluff or forced) and held_in(s, s.color) > 0:
        cards &= ~only(WILD_FOUR)
    return cards


def any_card(s: Sight, cards: int, luck: Random) -> int:
    """One of the `cards` in the hand, at random. Twins have a chance each."""
    to_pass = any_of(luck, copies(cards, s.cards))
    for place in range(s.held):
        to_pass -= has(cards, s.hand[place])
        if to_pass < 0:
            break
    return s.hand[place]


def ways(s: Sight, card: int) -> int:
    """In how many ways `card` can be played. With NOTHING: how many moves play no card, asides apart."""
    if card != NOTHING:
        colors = COLOR_COUNT if COLOR_OF[card] == NOTHING else 1
        return colors * (s.other_count if has(s.swapping, card) else 1)
    if s.phase == NAMING:
        return COLOR_COUNT * (s.other_count if s.top == SWAP else 1)
    if s.phase == ACTING:
        return s.other_count + 1
    return 2 if s.phase == DARED else 1


def way(s: Sight, card: int, number: int) -> Move:
    """One of those `ways`, in the order in which the rules list them."""
    if card != NOTHING or s.phase == NAMING:
        color, other = number, NOTHING
        if s.top == SWAP if card == NOTHING else has(s.swapping, card):
            color, other = number // s.other_count, s.others[number % s.other_count]
        if card == NOTHING:
            return NAME, NOTHING, color, other
        return PLAY, card, color if COLOR_OF[card] == NOTHING else COLOR_OF[card], other
    if s.phase == ACTING and number < s.other_count:
        return SOLVED, NOTHING, NOTHING, s.others[number]
    if s.phase == DARED:
        return just(REFUSE if number else DONE)
    if s.phase == PLAYING:
        return just(DRAW)
    if s.phase == PENALTY:
        return just(ACCEPT)
    return just(PASS if s.phase == DRAWN or s.phase == ACTING else DEAL)


def any_way(s: Sight, card: int, luck: Random) -> Move:
    return way(s, card, any_of(luck, ways(s, card)))


def best_backed(s: Sight, card: int, luck: Random) -> Move:
    """The way whose colour the hand holds most of. A lot is drawn for each, to settle ties."""
    best, most, best_lot = NO_MOVE, -1, 0.0
    for number in range(ways(s, card)):
        move, lot = way(s, card, number), chance(luck)
        backing = 0 if move[2] == NOTHING else held_in(s, move[2])
        if backing > most or (backing == most and lot > best_lot):
            best, most, best_lot = move, backing, lot
    return best


def should_call_ahead(s: Sight) -> bool:
    return s.held == 2 and not s.called_ahead


def catch(s: Sight) -> Move:
    """Catch a rival. One who was handed a last card could not call ahead, so they get until our turn."""
    for place in range(s.other_count):
        other = s.others[place]
        had_time = s.seat == s.to_move or not has(s.handed, other)
        if has(s.catchable, other) and had_time and other != s.partner:
            return CATCH, NOTHING, NOTHING, other
    return NO_MOVE
