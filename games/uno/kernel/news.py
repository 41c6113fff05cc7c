"""Who is told what, at a `watched` table. Each seat's `Sight` keeps its hand, in the order received.

Most news is public, so the experts share an onlooker's memory. One that learns a secret of another hand,
by a challenge or a swap, is `informed`: it has a memory of its own for the rest of the round.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from games.uno.kernel.cardsets import NOTHING, OF_FACE, both, row, some
from games.uno.kernel.choices import EXPERT
from games.uno.kernel.compiling import apart, compiled, lowest_one, signed, unsigned
from games.uno.kernel.minds import copies, count_in, count_out, has, hear, only
from games.uno.kernel.table import Table, face
from games.uno.minds import codes
from games.uno.minds.codes import ANY
from games.uno.minds.memory import DISCARDED, GAVE_UP, HOLDS, NEW_ROUND, PLAYED, SWAPPED, TOOK, Memory
from games.uno.minds.tallies import COPIES
from games.uno.options import MAX_PLAYERS

Array = Any

# After the seats' memories come the onlooker's, and the one that it begins with in the middle of a round.
ONLOOKER, SO_FAR, MEMORIES = range(MAX_PLAYERS, MAX_PLAYERS + 3)


@compiled
def memory_of(t: Table, memories: Array, seat: int) -> Any:
    m = memories[unsigned(seat if has(t.informed, seat) else ONLOOKER)]
    for copy in range(COPIES):
        m.discards[copy] = t.discards[copy]
    return m


@compiled
def catch_up(t: Table, bots: Array, memories: Array, sights: Array) -> None:
    """Pass on what the rules have noted."""
    played = False
    for line in range(t.news_count):
        what, seat = signed(t.news[0][line]), signed(t.news[1][line])
        card, number = signed(t.news[2][line]), signed(t.news[3][line])
        s, card = sights[unsigned(seat)], NOTHING if card == NOTHING else face(t, card)
        if what == TOOK:
            receive(s, card)
            changed(t, s, has(t.handed, seat))
        elif what == PLAYED:
            played = True
            let_go(s, card, number)
            count_in(t.discards, card)
            changed(t, s, False)
        elif what in (NEW_ROUND, GAVE_UP, SWAPPED):
            move_hands(t, bots, memories, sights, what, seat, number)
        elif what == HOLDS:
            show_hand(t, bots, memories, s, sights[number])
            continue
        elif what == DISCARDED:
            show_discarded(t, memories, s)
            continue
        tell(t, memories, what, seat, card, number, seat if what == TOOK else NOTHING)
    t.news_count = 0
    if copies(ANY, t.discards) != t.under_size + 1:  # they were reshuffled, or cards were put under them
        count_discards(t)
    if played or t.called_ahead != t.to_move:
        t.called_ahead = NOTHING


@apart
def move_hands(
    t: Table, bots: Array, memories: Array, sights: Array, what: int, seat: int, other: int
) -> None:
    s = sights[seat]
    if what == NEW_ROUND:
        sit_down(t, sights)
        t.uncalled, t.catchable, t.called_ahead = 0, 0, NOTHING
    elif what == GAVE_UP:
        empty(s)
        changed(t, s, True)
    else:
        inform(t, bots, memories, s)
        inform(t, bots, memories, sights[other])
        swap_hands(s, sights[other])


@apart
def show_hand(t: Table, bots: Array, memories: Array, s: Any, viewer: Any) -> None:
    """To its new holder; or to a challenger, as the Wild Draw Four left it."""
    own = s.seat == viewer.seat
    inform(t, bots, memories, viewer)
    show(t, memories, s, s.held if own else memories[ONLOOKER].left_by_play, viewer.seat)
    if own:
        changed(t, s, True)


@apart
def show_discarded(t: Table, memories: Array, s: Any) -> None:
    """The cards that the seat still sees in its hand, but no longer holds."""
    place = 0
    while place < s.held:
        card = s.hand[place]
        if some(both(row(t.hands, s.seat), row(OF_FACE, card))):
            place += 1
        else:
            let_go(s, card, 0)
            tell(t, memories, DISCARDED, s.seat, card, 0, NOTHING)
            changed(t, s, True)


# The memories


@compiled
def tell(t: Table, memories: Array, what: int, seat: int, card: int, number: int, secret_to: int) -> None:
    """With `secret_to`, only that seat learns the card."""
    hearers = t.informed | only(ONLOOKER)
    while hearers:
        hearer = lowest_one(hearers)
        shown = card if secret_to in (NOTHING, hearer) else NOTHING
        hear(memories[hearer], (signed(what), seat, shown, signed(number)))  # one type, so one `hear`
        hearers &= hearers - 1


@apart
def show(t: Table, memories: Array, s: Any, cards: int, to: int) -> None:
    """The first `cards` of a hand."""
    for place in range(cards):
        tell(t, memories, HOLDS, s.seat, s.hand[place], place, to)


@apart
def inform(t: Table, bots: Array, memories: Array, s: Any) -> None:
    """So far it has known what an onlooker does, and its own hand."""
    if bots[s.seat].mind == EXPERT and not has(t.informed, s.seat):
        t.informed |= only(s.seat)
        memories[s.seat] = memories[ONLOOKER]
        show(t, memories, s, s.held, s.seat)


# The cards


@compiled
def receive(s: Any, card: int) -> None:
    s.hand[unsigned(s.held)] = card
    s.held += 1
    count_in(s.cards, card)


@compiled
def let_go(s: Any, card: int, just_drawn: int) -> None:
    s.held -= 1
    count_out(s.cards, card)
    gap = 0  # 1 once the card has been passed: see table.py for why there is no `if`
    for place in range(0 if just_drawn else s.held):
        gap |= s.hand[place] == card
        s.hand[place] = s.hand[unsigned(place + gap)]


@compiled
def empty(s: Any) -> None:
    s.held = 0
    for copy in range(COPIES):
        s.cards[copy] = 0


@compiled
def swap_hands(s: Any, other: Any) -> None:
    for place in range(max(s.held, other.held)):
        s.hand[place], other.hand[place] = other.hand[place], s.hand[place]
    for copy in range(COPIES):
        s.cards[copy], other.cards[copy] = other.cards[copy], s.cards[copy]
    s.held, other.held = other.held, s.held


@apart
def count_discards(t: Table) -> None:
    for copy in range(COPIES):
        t.discards[copy] = 0
    for place in range(t.under_size):
        count_in(t.discards, face(t, t.under[place]))
    count_in(t.discards, face(t, t.top))


# Rule `uno`


@compiled
def changed(t: Table, s: Any, handed: bool) -> None:
    """Coming to one card needs a call, each time that it happens."""
    excuse(t, s.seat)
    t.handed = t.handed | only(s.seat) if handed else t.handed & ~only(s.seat)
    if s.held == 1 and t.called_ahead != s.seat:
        t.uncalled |= only(s.seat)
        t.catchable |= only(s.seat)


@compiled
def excuse(t: Table, seat: int) -> None:
    t.uncalled &= ~only(seat)
    t.catchable &= ~only(seat)


# Beginning


@apart
def sit_down(t: Table, sights: Array) -> None:
    """With empty hands, and the part of each sight that stays the same all round."""
    t.informed = 0
    count_discards(t)
    for seat in range(t.players):
        s = sights[seat]
        empty(s)
        s.seat, s.partner = seat, (seat + 2) % t.players if t.partners else NOTHING
        s.other_count = t.players - 1
        for place in range(s.other_count):
            s.others[place] = place + (place >= seat)
        s.deck, s.must_play_drawn = t.faces, t.must_play_drawn
        s.stacking, s.seven_zero = t.stacking, t.seven_zero


def remember(memories: Array, m: Memory, seats: Sequence[int]) -> None:
    """Make `m` the memory SO_FAR, for a table that has only these `seats`."""
    known = memories[SO_FAR]
    known["fitting"], known["left_by_play"] = m.fitting, m.left_by_play
    for place, seat in enumerate(seats):
        known["guesses"][place, : m.sizes[seat]] = m.guesses[seat][: m.sizes[seat]]
        known["challengers"] |= codes.has(m.challengers, seat) << place
        for name in ("sizes", "bluffs", "honest_fours"):
            known[name][place] = getattr(m, name)[seat]


@compiled
def resume(t: Table, memories: Array, sights: Array) -> None:
    """Start in the middle of a round, from what an onlooker remembers. The news is who holds which card."""
    memories[ONLOOKER] = memories[SO_FAR]
    sit_down(t, sights)
    for line in range(t.news_count):
        receive(sights[t.news[1][line]], face(t, t.news[2][line]))
    t.news_count = 0
