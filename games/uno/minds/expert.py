"""Counts cards, remembers who could not follow what, and never misses a call or a catch."""

from __future__ import annotations

from math import factorial, inf
from random import Random

from games.uno import formulas
from games.uno.luck import chance
from games.uno.minds.codes import (
    ACCEPT,
    ACTION_CARDS,
    ANY,
    CHALLENGE,
    COLOR_COUNT,
    COLOR_OF,
    COLORED,
    DARED,
    DONE,
    FEEDING,
    FITS,
    FOURFOLD,
    IN_COLOR,
    NO_MOVE,
    NOTHING,
    SAME_RANK,
    SHUFFLE,
    STOPPING,
    TWINS,
    UNO,
    WILD_FOUR,
    ZEROS,
    Move,
    first,
    has,
    just,
    only,
    size,
)
from games.uno.minds.memory import Memory
from games.uno.minds.sight import (
    Sight,
    best_backed,
    catch,
    held_in,
    oldest,
    playable_cards,
    should_call_ahead,
    way,
    ways,
)
from games.uno.minds.tallies import copies, together

# What each feature of a play is worth. The sizes come from simulated rounds against `random`.
GOES_OUT = 1000  # starts an unbroken run to the last card
SPENDS_WILD = -12.5
SPENDS_WILD_FOUR = -8.5
RIVAL_STUCK = 9  # the chance that the next player has nothing to play
COLOR_SHARE = 5  # the share of my other cards in the colour that I leave
COLORS_LEFT = -2.5
SPENDS_BRIDGE = -2  # I hold this number in another colour, so it could change colour for me later
STRANDS_ACTION = -3  # better to play an action of this colour first, and this card after it
PLAYS_AGAIN = 2  # gained if I move again and can follow, lost if I move again and cannot
STOPS_RIVAL = 5  # these two grow as the next player's hand shrinks
FEEDS_RIVAL = 7
CARDS_SHED = 6  # by changing hands

NEARLY_OUT = 2
LONGEST_RUN = 6
ORDERS = [factorial(cards) for cards in range(LONGEST_RUN)]
BLUFF_RATE, CHALLENGE_ABOVE = float(formulas.BLUFF_RATE), float(formulas.CHALLENGE_ABOVE)

Unseen = tuple[int, int, int, int]  # the cards whose first, second, third and fourth copy is still hidden


def aside(s: Sight, luck: Random) -> Move:
    return just(UNO) if has(s.uncalled, s.seat) else catch(s)


def turn(s: Sight, m: Memory, luck: Random) -> Move:
    if s.accused != NOTHING:
        return just(CHALLENGE if _should_challenge(s, m) else ACCEPT)
    if s.phase == DARED:
        return just(DONE)
    cards = playable_cards(s, has(s.cards[0], WILD_FOUR) and _may_bluff(s, m))
    if not cards:
        return best_backed(s, NOTHING, luck)
    if should_call_ahead(s):
        return just(UNO)
    return _best_play(s, m, cards, luck)


def _may_bluff(s: Sight, m: Memory) -> bool:
    """Bluff only when the round hangs on it, and never against one who has challenged already."""
    if s.stacking:  # nobody can challenge
        return True
    return min(s.sizes[s.next_seat], s.held) <= NEARLY_OUT and not has(m.challengers, s.next_seat)


def _should_challenge(s: Sight, m: Memory) -> bool:
    """Challenge when a bluff is likely enough. People bluff more under threat, and true to form."""
    honest = _lacks(m, s.accused, m.left_by_play, IN_COLOR[s.accused_color], _unseen(s, m))
    if m.bluffs[s.accused]:
        rate = 2 * BLUFF_RATE
    else:
        rate = BLUFF_RATE / (2 if s.held <= NEARLY_OUT else 5) / (1 + m.honest_fours[s.accused])
    bluffing = (1 - honest) * rate
    return bluffing / (bluffing + honest) > CHALLENGE_ABOVE


def _best_play(s: Sight, m: Memory, cards: int, luck: Random) -> Move:
    """A lot is drawn for each play, to settle ties."""
    if size(cards) == 1 and ways(s, first(cards)) == 1:
        return way(s, first(cards), 0)
    best, most, best_lot, unseen = NO_MOVE, -inf, 0.0, _unseen(s, m)
    while cards:
        card, cards = first(cards), cards & cards - 1
        for number in range(ways(s, card)):
            move = way(s, card, number)
            worth, lot = _worth(s, m, unseen, move), chance(luck)
            if worth > most or (worth == most and lot > best_lot):
                best, most, best_lot = move, worth, lot
    return best


def _worth(s: Sight, m: Memory, unseen: Unseen, move: Move) -> float:
    _, card, color, other = move
    rest = s.cards[0] & ~only(card) | s.cards[1]
    in_color, colors_left = held_in(s, color) - has(COLORED, card), 0
    for each in range(COLOR_COUNT):
        colors_left += rest & IN_COLOR[each] != 0
    rival, fitting, duel = s.next_seat, FITS[card][color], s.other_count == 1
    stops, danger = has(STOPPING, card), 1 / s.sizes[rival]

    worth = 0.0
    if duel and stops and s.held <= LONGEST_RUN and _runs_out(s, oldest(s, only(card)), fitting):
        worth += GOES_OUT
    if not has(COLORED, card):
        worth += SPENDS_WILD_FOUR if card == WILD_FOUR else SPENDS_WILD
    if not stops:
        worth += RIVAL_STUCK * _lacks(m, rival, m.sizes[rival], fitting, unseen)
    worth += COLOR_SHARE * (in_color / max(s.held - 1, 1))
    worth += COLORS_LEFT * colors_left
    if rest & COLORED & SAME_RANK[card] & ~IN_COLOR[color]:
        worth += SPENDS_BRIDGE
    if duel and rest & IN_COLOR[color] & ACTION_CARDS:
        worth += STRANDS_ACTION
    if duel and stops:
        worth += PLAYS_AGAIN if rest & COLORED & fitting else -PLAYS_AGAIN
    if stops:
        worth += STOPS_RIVAL * danger
    if has(FEEDING, card):
        worth += FEEDS_RIVAL * danger
    return worth + CARDS_SHED * _cards_shed(s, card, other)


def _cards_shed(s: Sight, card: int, other: int) -> float:
    """How much smaller my hand gets if this play makes hands change places."""
    mine = s.held - 1
    if other != NOTHING:
        return 0 if other == s.partner else mine - s.sizes[other]
    if card == SHUFFLE:
        everyones = mine
        for place in range(s.other_count):
            everyones += s.sizes[s.others[place]]
        return mine - everyones / (s.other_count + 1)
    if s.seven_zero and has(ZEROS, card):
        return mine - s.sizes[s.last_seat]
    return 0


def _runs_out(s: Sight, spent: int, first_fitting: int) -> bool:
    """With two players: whether the rest of the hand can be played without the other getting a turn."""
    if copies(~STOPPING, s.cards) > 1:  # these pass the turn on, so must come last
        return False
    for order in range(ORDERS[s.held - 1]):
        gone, fitting, choices = only(spent), first_fitting, order
        for left in range(s.held - 1, 0, -1):
            place = _nth_left(gone, choices % left)  # each order's number spells out one choice at each step
            card, choices = s.hand[place], choices // left
            if not has(fitting, card) or (left > 1 and not has(STOPPING, card)):
                break
            gone |= only(place)
            fitting = ANY if card == WILD_FOUR else FITS[card][COLOR_OF[card]]  # it can name any colour
        if size(gone) == s.held:
            return True
    return False


def _nth_left(gone: int, n: int) -> int:
    """The place, counting from 0 and passing over those that are `gone`."""
    place = 0
    while n > 0 or has(gone, place):
        n -= not has(gone, place)
        place += 1
    return place


def _unseen(s: Sight, m: Memory) -> Unseen:
    """The deck, without this hand and the discards."""
    once, twice, thrice, four_times = together(s.cards, m.discards)
    return s.deck & ~once, TWINS & ~twice, FOURFOLD & ~thrice, FOURFOLD & ~four_times


def _lacks(m: Memory, seat: int, held: int, wanted: int, unseen: Unseen) -> float:
    """Roughly, the chance that none of the first `held` cards of `seat` is `wanted`."""
    none = 1.0
    for place in range(held):
        guess = m.guesses[seat][place]
        possible = copies(guess, unseen)
        if possible:
            none *= 1 - copies(guess & wanted, unseen) / possible
    return none
