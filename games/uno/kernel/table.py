"""The rules of games/uno/rules.py again, on one table that is changed in place.

`Habits` call Uno in time and remember nothing. For the other bots the table is `watched`: it notes the news
of each move, for news.py to pass on. The pile is never shuffled: each card is drawn from it at
random, which comes to the same thing and spares the cards that nobody reaches.

A comparison counts as 1 or 0, so `TWO * (rank == DRAW2)` is two cards for a Draw Two and none otherwise.
It stands in for an `if` that hangs on the cards: a processor guesses each `if` ahead, and wrong guesses
are slow. `|` and `&` stand in for `or` and `and` for the same reason.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from games.uno import luck
from games.uno.cards import CUSTOM
from games.uno.custom_wilds import ALL_DRAW_PENALTY
from games.uno.kernel.cardsets import (
    COLOR,
    COLORED,
    DECK_SIZE,
    DRAW2,
    FACE,
    FIRST_CUSTOM,
    FITTING,
    HANDS_CARD,
    NOTHING,
    OF_COLOR,
    ONLY,
    RANK,
    REVERSE,
    SKIP,
    WILD4,
    ZERO,
    CardSet,
    both,
    either,
    list_out,
    points,
    put,
    row,
    some,
    without,
)
from games.uno.kernel.compiling import apart, compiled, signed, unsigned
from games.uno.minds.codes import (
    ACCEPT,
    ACTING,
    CHALLENGE,
    DARED,
    DONE,
    DRAW,
    DRAWN,
    NAME,
    NAMING,
    OVER,
    PASS,
    PENALTY,
    PLAY,
    PLAYING,
    REFUSE,
    SHUFFLE,
    SOLVED,
    Move,
)
from games.uno.minds.memory import (
    DISCARDED,
    GAVE_UP,
    HOLDS,
    KEPT,
    NEW_ROUND,
    ON_TOP,
    PLAYED,
    PROVED_GUILTY,
    PROVED_INNOCENT,
    STUCK,
    SWAPPED,
    TOOK,
)
from games.uno.minds.tallies import COPIES
from games.uno.options import HOUSE_RULES, MAX_PLAYERS
from games.uno.rules import HAND_SIZE, PENALTIES, WRONG_CHALLENGE_EXTRA

MOST_NEWS = DECK_SIZE + 2 * MAX_PLAYERS  # from one move
RULES = ("players", "target", "partners", "must_play_drawn", *HOUSE_RULES)
TABLE = np.dtype(
    [
        *((name, np.int64) for name in RULES),
        ("deck_size", np.int64),
        ("swap_card", np.int64),  # HANDS_CARD, unless that is Shuffle Hands
        *((name, np.int64) for name in ("to_move", "direction", "phase", "penalty", "turns")),
        *((name, np.int64) for name in ("top", "color", "drawn", "pile_size", "under_size")),
        ("accused", np.int64),  # who played the last Wild Draw Four,
        ("accused_color", np.int64),  # on which colour,
        ("guilty", np.int64),  # and whether it was a bluff
        *((name, np.int64) for name in ("watched", "news_count", "faces")),
        *((name, np.int64) for name in ("uncalled", "catchable", "handed")),  # sets of seats, as in a Sight
        ("informed", np.int64),  # the seats with memories of their own
        ("discards", np.int64, (COPIES,)),  # as a Tally
        ("called_ahead", np.int64),  # who has
        ("card_luck", np.uint64),
        ("choice_luck", np.uint64),
        ("luck_ahead", np.int64),  # how much Shuffle Hands has spent, beyond what the pile will need
        ("effects", np.int8, (len(CUSTOM),)),  # of the customizable wilds,
        ("forfeits", np.int8, (len(CUSTOM),)),  # and the cards to draw for refusing their dares
        ("hands", np.int64, (MAX_PLAYERS, 2)),
        ("pile", np.int8, (DECK_SIZE,)),
        ("under", np.int8, (DECK_SIZE,)),  # the discards under the top card
        ("news", np.int8, (4, MOST_NEWS)),
    ],
    align=True,
)
EFFECTS = ("blank", "dare", "all_draw", "discard_wilds", "charade", "again")
BLANK, DARE, ALL_DRAW, DISCARD_WILDS, CHARADE, AGAIN = range(len(EFFECTS))
TWO, FOUR = PENALTIES["draw2"], PENALTIES["wild4"]
STEP, FIRST_FACTOR, SECOND_FACTOR = map(unsigned, (luck.STEP, luck.FIRST_FACTOR, luck.SECOND_FACTOR))

Table = Any  # one record of TABLE. When the round is OVER, `to_move` has won


# Luck, as in games/uno/luck.py


@compiled
def scrambled(bits: Any) -> Any:
    bits = unsigned(bits)
    bits = unsigned((bits ^ bits >> unsigned(30)) * FIRST_FACTOR)
    bits = unsigned((bits ^ bits >> unsigned(27)) * SECOND_FACTOR)
    return bits ^ bits >> unsigned(31)


@compiled
def branch(key: Any, number: int) -> Any:
    return scrambled(key + unsigned(number + 1) * STEP)


@compiled
def below(stream: Any, n: int) -> int:
    """A number from 0 to n - 1."""
    return signed(scrambled(stream) >> unsigned(32)) * n >> 32


@compiled
def set_luck(t: Table, key: Any) -> None:
    t.card_luck, t.choice_luck, t.luck_ahead = branch(key, 0), branch(key, 1), 0


# The news, as in games/uno/minds/memory.py


@compiled
def note(t: Table, what: int, seat: int, card: int, number: int) -> None:
    if t.watched:
        line = unsigned(t.news_count)
        t.news[0][line], t.news[1][line], t.news[2][line], t.news[3][line] = what, seat, card, number
        t.news_count += 1


@compiled
def face(t: Table, card: int) -> int:
    return SHUFFLE if card == HANDS_CARD and t.swap_card == NOTHING else FACE[unsigned(card)]


# The cards


@compiled
def from_pile(t: Table) -> int:
    t.card_luck += STEP
    place = unsigned(below(t.card_luck, t.pile_size))
    card: int = t.pile[place]
    t.pile_size -= 1
    t.pile[place] = t.pile[unsigned(t.pile_size)]
    return card


@compiled
def put_under(t: Table, card: int) -> None:
    t.under[unsigned(t.under_size)] = card
    t.under_size += 1


@apart
def reshuffle(t: Table) -> None:
    if t.deck_size > HANDS_CARD:  # sorted first, as by a `tidy` Shuffler
        cards = (0, 0)
        for place in range(t.under_size):
            cards = either(cards, row(ONLY, t.under[place]))
        list_out(cards, t.under, 0)
        t.card_luck += unsigned(t.luck_ahead) * STEP
        t.luck_ahead = 0
    for place in range(t.under_size):
        t.pile[place] = t.under[place]
    t.pile_size, t.under_size = t.under_size, 0


@compiled
def give(t: Table, seat: int, card: int) -> None:
    put(t.hands, seat, either(row(t.hands, seat), row(ONLY, card)))
    note(t, TOOK, seat, card, 0)


@compiled
def take_one(t: Table, seat: int) -> int:
    """The card drawn, if there is one left to draw."""
    if t.pile_size == 0:
        reshuffle(t)
        if t.pile_size == 0:
            return NOTHING
    card = from_pile(t)
    give(t, seat, card)
    return card


@compiled
def take(t: Table, seat: int, cards: int) -> None:
    for _ in range(cards):
        take_one(t, seat)


@compiled
def fitting(t: Table) -> CardSet:
    return row(FITTING, 4 * RANK[unsigned(t.top)] + t.color)


@compiled
def holds_color(t: Table, seat: int) -> bool:
    return some(both(row(t.hands, seat), row(OF_COLOR, t.color)))


@compiled
def in_hands(t: Table) -> CardSet:
    held = (0, 0)
    for seat in range(t.players):
        held = either(held, row(t.hands, seat))
    return held


@compiled
def prize(t: Table) -> int:
    """What the winner scores: every card that is still in a hand."""
    return points(in_hands(t))


# Whose turn it is


@compiled
def after(t: Table, seat: int) -> int:
    return round_the_table(t, seat + t.direction)


@compiled
def before(t: Table, seat: int) -> int:
    return round_the_table(t, seat - t.direction)


@compiled
def round_the_table(t: Table, seat: int) -> int:
    seat += t.players * (seat < 0)
    return int(seat * (seat < t.players))


@compiled
def turn_to(t: Table, seat: int, phase: int, penalty: int) -> None:
    t.to_move, t.phase, t.penalty = seat, phase, penalty


@compiled
def end_turn(t: Table, seat: int) -> None:
    turn_to(t, after(t, seat), PLAYING, 0)


# Starting a round


@apart
def deal(t: Table, dealer: int) -> None:
    """Rules `deal` and `opening`."""
    for card in range(DECK_SIZE):
        t.pile[card] = card
    t.pile_size, t.under_size, t.direction, t.turns = t.deck_size, 0, 1, 0
    t.news_count = 0
    note(t, NEW_ROUND, 0, NOTHING, 0)
    for seat in range(t.players):
        put(t.hands, seat, (0, 0))
    seat = dealer
    for _ in range(HAND_SIZE * t.players):
        seat = after(t, seat)
        give(t, seat, from_pile(t))
    t.top = from_pile(t)
    while RANK[t.top] == WILD4:
        while t.pile_size:  # card by card, to spend the same luck as the engine's shuffle
            put_under(t, from_pile(t))
        put_under(t, t.top)
        reshuffle(t)
        t.top = from_pile(t)
    first, rank, t.color = after(t, dealer), RANK[t.top], COLOR[t.top]
    note(t, ON_TOP, 0, t.top, t.color)
    turn_to(t, first, NAMING if t.color == NOTHING else PLAYING, 0)
    if rank == REVERSE:
        t.direction, t.to_move = -1, dealer
    elif (rank == SKIP) | (rank == DRAW2):
        take(t, first, TWO * (rank == DRAW2))
        end_turn(t, first)


# What a move does


@compiled
def apply(t: Table, move: Move) -> None:
    verb, card, color, other = move
    seat = t.to_move
    t.turns += (t.phase == PLAYING) | (t.phase == PENALTY) & (verb == PLAY)
    if t.watched:
        note_move(t, seat, verb, card, color)
    if verb == PLAY:
        play(t, seat, card, color, other)
    elif verb == DRAW:
        draw(t, seat)
    elif verb == NAME:
        t.color, t.phase = color, PLAYING
        if other != NOTHING:
            swap_and_look(t, seat, other)
    elif verb == SOLVED:
        bury(t, other, both(row(t.hands, other), row(OF_COLOR, t.color)))
        end_turn_or_round(t, seat)
    elif (verb == DONE) | (verb == REFUSE):
        take(t, seat, t.penalty * (verb == REFUSE))
        turn_to(t, seat, PLAYING, 0)
    elif verb == CHALLENGE and t.guilty:
        take(t, t.accused, t.penalty)
        turn_to(t, seat, PLAYING, 0)
    else:  # passing, accepting or challenging wrongly
        take(t, seat, t.penalty + WRONG_CHALLENGE_EXTRA * (verb == CHALLENGE))
        end_turn(t, seat)


@apart
def note_move(t: Table, seat: int, verb: int, card: int, color: int) -> None:
    if verb in (PLAY, DRAW, ACCEPT, CHALLENGE):
        t.catchable = 0  # rule `catch`: the chance has gone
    if verb == PLAY:
        t.accused_color = t.color
        note(t, PLAYED, seat, card, t.phase == DRAWN)
        note(t, ON_TOP, seat, card, color)
    elif verb == NAME:
        note(t, ON_TOP, seat, t.top, color)
    elif verb == PASS and t.phase == DRAWN:
        note(t, KEPT, seat, NOTHING, 0)
    elif verb == CHALLENGE:
        note(t, HOLDS, t.accused, NOTHING, seat)
        note(t, PROVED_GUILTY if t.guilty else PROVED_INNOCENT, seat, NOTHING, t.accused)


@compiled
def play(t: Table, seat: int, card: int, color: int, other: int) -> None:
    rest, rank = without(row(t.hands, seat), row(ONLY, card)), RANK[unsigned(card)]
    put(t.hands, seat, rest)
    if rank == WILD4:
        t.accused, t.guilty = seat, holds_color(t, seat)
    put_under(t, t.top)
    t.top, t.color = card, color
    t.direction *= 1 - 2 * (rank == REVERSE)
    victim, penalty = after(t, seat), t.penalty + TWO * (rank == DRAW2) + FOUR * (rank == WILD4)

    if not some(rest):
        take(t, victim, penalty)
        turn_to(t, seat, OVER, 0)
    elif penalty and (t.stacking or rank == WILD4):
        turn_to(t, victim, PENALTY, penalty)
    elif penalty:
        take(t, victim, penalty)
        end_turn(t, victim)
    elif card >= HANDS_CARD:
        new_wild(t, seat, card, other)
    else:
        if t.seven_zero:
            change_hands(t, seat, rank, other)
        skips = (rank == SKIP) | (rank == REVERSE) & (t.players == 2)
        end_turn(t, victim if skips else seat)


@apart
def change_hands(t: Table, seat: int, rank: int, other: int) -> None:
    """Rule `seven_zero`. Swapping with each player in turn moves every hand on one seat."""
    if rank == ZERO:
        other = after(t, seat)
        while other != seat:
            swap(t, seat, other)
            other = after(t, other)
        for holder in range(t.players):
            note(t, HOLDS, holder, NOTHING, holder)
    elif other != NOTHING:
        swap_and_look(t, seat, other)


@apart
def swap_and_look(t: Table, seat: int, other: int) -> None:
    swap(t, seat, other)
    note(t, HOLDS, seat, NOTHING, seat)
    note(t, HOLDS, other, NOTHING, other)


@compiled
def swap(t: Table, seat: int, other: int) -> None:
    mine = row(t.hands, seat)
    put(t.hands, seat, row(t.hands, other))
    put(t.hands, other, mine)
    note(t, SWAPPED, seat, NOTHING, other)


@compiled
def draw(t: Table, seat: int) -> None:
    while True:
        card = take_one(t, seat)
        if card == NOTHING:
            break
        if some(both(row(ONLY, card), fitting(t))):
            t.phase, t.drawn = DRAWN, card
            note(t, STUCK, seat, NOTHING, 0)
            return
        if not t.draw_until_playable:
            break
    note(t, STUCK, seat, NOTHING, 0)
    end_turn(t, seat)


# The wilds of the 112-card decks


@apart
def new_wild(t: Table, seat: int, card: int, other: int) -> None:
    """Rules `swap`, `shuffle` and `custom`."""
    end_turn(t, seat)  # unless the card says otherwise
    if card == t.swap_card:
        swap_and_look(t, seat, other)
    elif card == HANDS_CARD:
        shuffle_hands(t, seat)
    else:
        custom(t, seat, t.effects[card - FIRST_CUSTOM], t.forfeits[card - FIRST_CUSTOM])


@compiled
def custom(t: Table, seat: int, effect: int, forfeit: int) -> None:
    if effect == DARE:
        t.phase, t.penalty = DARED, forfeit
    elif effect == CHARADE:
        turn_to(t, seat, ACTING, 0)
    elif effect == AGAIN:
        t.to_move = seat
    elif effect != BLANK:
        other = after(t, seat)
        while other != seat:
            if effect == ALL_DRAW:
                take(t, other, ALL_DRAW_PENALTY)
            else:
                bury(t, other, without(row(t.hands, other), COLORED))
            other = after(t, other)
        end_turn_or_round(t, seat)


@compiled
def shuffle_hands(t: Table, seat: int) -> None:
    """The engine has shuffled its whole pile by now, so the luck for this comes after the pile's."""
    first = t.under_size  # the hands are gathered in the free room behind the discards
    end = list_out(in_hands(t), t.under, first)
    for holder in range(t.players):
        put(t.hands, holder, (0, 0))
        note(t, GAVE_UP, holder, NOTHING, 0)
    while end > first:
        t.luck_ahead += 1
        place = first + below(t.card_luck + unsigned(t.pile_size + t.luck_ahead) * STEP, end - first)
        seat = (seat + 1) % t.players
        give(t, seat, t.under[place])
        end -= 1
        t.under[place] = t.under[end]


@apart
def bury(t: Table, seat: int, cards: CardSet) -> None:
    put(t.hands, seat, without(row(t.hands, seat), cards))
    t.under_size = list_out(cards, t.under, t.under_size)
    note(t, DISCARDED, seat, NOTHING, 0)


@compiled
def end_turn_or_round(t: Table, seat: int) -> None:
    """After a card that can empty the others' hands: the first empty one in the order of play wins."""
    other = after(t, seat)
    while other != seat and some(row(t.hands, other)):
        other = after(t, other)
    if other == seat:
        end_turn(t, seat)
    else:
        turn_to(t, other, OVER, 0)
