"""Cards, phases and moves as numbers.

A card is its place in `CARDS`, so twins are the same number. A set of cards, or of seats, is one number
with a bit for each member: `a & b` is what two sets share, `a | b` is both together, and `a & ~b` is
`a` without `b`.
"""

from __future__ import annotations

from collections.abc import Iterable

from games.uno.cards import ACTIONS, CARDS, COLORS, Card, deck, fitting
from games.uno.position import Phase
from games.uno.rules import PENALTIES

NOTHING = -1  # no card, no colour or no seat

PHASES = (
    *(Phase.COLOR, Phase.PLAY, Phase.DRAWN, Phase.PENALTY),
    *(Phase.DARE, Phase.CHARADE, Phase.OVER, Phase.DEAL),
)
NAMING, PLAYING, DRAWN, PENALTY, DARED, ACTING, OVER, DEALING = range(len(PHASES))
VERBS = (
    *("play", "draw", "pass", "accept", "challenge", "color", "done", "refuse", "solved"),
    *("uno", "catch", "deal"),
)
PLAY, DRAW, PASS, ACCEPT, CHALLENGE, NAME, DONE, REFUSE, SOLVED, UNO, CATCH, DEAL = range(len(VERBS))

Move = tuple[int, int, int, int]  # verb, card, colour, and the seat that it names
NO_MOVE = (NOTHING, NOTHING, NOTHING, NOTHING)

FACES = tuple(CARDS.values())
NUMBER = {card: number for number, card in enumerate(FACES)}
COLOR_NUMBER = {color: number for number, color in enumerate((None, *COLORS), NOTHING)}
COLOR_COUNT = len(COLORS)
WILD_FOUR, SWAP, SHUFFLE = (NUMBER[CARDS[text]] for text in ("wild4", "swap", "shuffle"))


def set_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in set(cards))


def _of_rank(*ranks: str) -> int:
    return set_of(card for card in FACES if card.rank in ranks)


ANY = set_of(FACES)
COLORED = set_of(card for card in FACES if card.color)
ZEROS, SEVENS, ACTION_CARDS = _of_rank("0"), _of_rank("7"), _of_rank(*ACTIONS)
STOPPING, FEEDING = _of_rank(*ACTIONS, "wild4"), _of_rank(*PENALTIES)  # what they do to the next player
TWINS, FOURFOLD = (set_of(card for card in FACES if deck().count(card) >= n) for n in (2, 4))

COLOR_OF = [COLOR_NUMBER[card.color] for card in FACES]
SAME_RANK = [_of_rank(card.rank) for card in FACES]
IN_COLOR = [set_of(card for card in FACES if card.color == color) for color in COLORS]
FITS = [[set_of(fitting(top, color)) for color in (*COLORS, None)] for top in FACES]  # NOTHING is the last

size = int.bit_count  # of a set


def only(member: int) -> int:
    return 1 << member


def has(members: int, member: int) -> bool:
    return members & (1 << member) != 0


def first(members: int) -> int:
    """The lowest of them. `members & members - 1` is the rest."""
    return (members & -members).bit_length() - 1


def just(verb: int) -> Move:
    """A move that names no card, colour or seat."""
    return verb, NOTHING, NOTHING, NOTHING
