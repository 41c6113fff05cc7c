"""The exercises of notebook 4: what is in a hand, and what is it worth?"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from math import comb

from games.text import Catalog
from games.uno.cards import COLORS, Card, card, deck, fitting, points
from games.uno.odds import none_of
from lessons.exercises.exercise import Exercise, Workbook

Pile = Sequence[Card]


class _Named(list[Card]):
    """Cards that appear in feedback as the code that gives them in the notebook."""

    def __init__(self, code: str, cards: Iterable[Card]) -> None:
        super().__init__(cards)
        self.code = code

    def __copy__(self) -> list[Card]:
        return list(self)

    def __repr__(self) -> str:
        return self.code


class _Top(Card):
    """Likewise for one card: a bare 'red-7' would have no colour if the learner typed it."""

    __slots__ = ()

    def __copy__(self) -> Card:
        return card(self)

    def __repr__(self) -> str:
        return f"card({str(self)!r})"


def _cards(texts: str) -> _Named:
    return _Named(f"cards({texts!r})", map(card, texts.split()))


DECK = _Named("deck", deck())
TOTAL = len(DECK)
FEW = _cards("red-7 red-7 red-0 blue-7 green-skip wild")
OTHERS = _cards("blue-2 blue-skip yellow-2 yellow-9 green-0 wild4 wild4")


def _count(test: Callable[[Card], object], cards: Iterable[Card]) -> int:
    return sum(1 for c in cards if test(c))


def _wilds(cards: Pile) -> int:
    return _count(lambda c: c.color is None, cards)


def _of_rank(rank: str, cards: Iterable[Card]) -> int:
    return _count(lambda c: c.rank == rank, cards)


def _fitting(top: Card, cards: Pile) -> int:
    return _count(fitting(top, top.color).__contains__, cards)


def _exactly(k: int, size: int, wanted: int, total: int) -> Fraction:
    if k > size:
        return Fraction(0)
    return Fraction(comb(wanted, k) * comb(total - wanted, size - k), comb(total, size))


def _none_if_put_back(wanted: int, total: int, size: int) -> Fraction:
    return Fraction(total - wanted, total) ** size


def _mean(values: Iterable[int]) -> Fraction:
    listed = list(values)
    return Fraction(sum(listed), len(listed))


def _all_colors(size: int, of_color: int, most_missing: int = len(COLORS)) -> Fraction:
    """Inclusion and exclusion, over the number of colours that are missing."""
    terms = (
        (-1) ** n * comb(len(COLORS), n) * none_of(n * of_color, TOTAL, size) for n in range(most_missing + 1)
    )
    return Fraction(sum(terms))


@cache
def _totals(cards: tuple[Card, ...], size: int) -> dict[int, Fraction]:
    """The chance of each total, found by choosing how many cards of each value to take."""
    ways = Counter({(0, 0): 1})
    for value, copies in Counter(c.points for c in cards).items():
        before, ways = ways, Counter()
        for (held, total), n in before.items():
            for more in range(min(copies, size - held) + 1):
                ways[held + more, total + more * value] += n * comb(copies, more)
    return {total: Fraction(n, comb(len(cards), size)) for (held, total), n in ways.items() if held == size}


def _worth(cards: Pile, size: int, test: Callable[[int], bool]) -> Fraction:
    return Fraction(sum(p for total, p in _totals(tuple(cards), size).items() if test(total)))


WILDS = _wilds(DECK)
OF_COLOR = _count(lambda c: c.color == COLORS[0], DECK)
RED_7, RED_0, BLUE_SKIP = _Top("red-7"), _Top("red-0"), _Top("blue-skip")

RANK = Exercise(
    "rank",
    "chance",
    lambda rank, cards: Fraction(_of_rank(rank, cards), len(cards)),
    cases=(("7", DECK), ("0", DECK), ("wild", DECK), ("7", FEW), ("skip", OTHERS), ("5", FEW)),
    mistakes={
        "count": _of_rank,
        "whole_deck": lambda rank, cards: Fraction(_of_rank(rank, DECK), TOTAL),
        "fixed_total": lambda rank, cards: Fraction(_of_rank(rank, cards), TOTAL),
        "no_copies": lambda rank, cards: Fraction(_of_rank(rank, set(cards)), len(set(cards))),
        "odds": lambda rank, cards: Fraction(_of_rank(rank, cards), len(cards) - _of_rank(rank, cards)),
        "never_equal": lambda rank, cards: 0,
    },
    core=True,
)

FIT = Exercise(
    "fit",
    "count",
    _fitting,
    cases=((RED_7, FEW), (BLUE_SKIP, OTHERS), (RED_0, FEW), (RED_7, DECK), (RED_0, DECK), (BLUE_SKIP, FEW)),
    mistakes={
        "twice": lambda top, cards: _fitting(top, cards) + cards.count(top),
        "no_wilds": lambda top, cards: _fitting(top, cards) - _wilds(cards),
        "no_wild4": lambda top, cards: _fitting(top, cards) - cards.count("wild4"),
        "no_rank": lambda top, cards: _count(lambda c: c.color in (None, top.color), cards),
        "both": lambda top, cards: cards.count(top) + _wilds(cards),
        "share": lambda top, cards: Fraction(_fitting(top, cards), len(cards)),
    },
    core=True,
)

WILD = Exercise(
    "wild",
    "chance",
    lambda size: 1 - none_of(WILDS, TOTAL, size),
    cases=((1,), (2,), (3,), (4,), (7,), (15,), (30,)),
    mistakes={
        "added": lambda size: Fraction(size * WILDS, TOTAL),
        "put_back": lambda size: 1 - _none_if_put_back(WILDS, TOTAL, size),
        "exactly_one": lambda size: _exactly(1, size, WILDS, TOTAL),
        "all_wild": lambda size: _exactly(size, size, WILDS, TOTAL),
        "four": lambda size: 1 - none_of(WILDS // 2, TOTAL, size),
    },
    core=True,
)

SIMULATE = Exercise(
    "simulate",
    "frequency",
    lambda cards, size, trials: 1 - none_of(_wilds(cards), len(cards), size),
    cases=((DECK, 7, 5000), (FEW, 4, 5000), (OTHERS, 3, 5000)),
    mistakes={
        "put_back": lambda cards, size, trials: 1 - _none_if_put_back(_wilds(cards), len(cards), size),
        "cards_not_hands": lambda cards, size, trials: Fraction(size * _wilds(cards), len(cards)),
        "exactly_one": lambda cards, size, trials: _exactly(1, size, _wilds(cards), len(cards)),
        "whole_deck": lambda cards, size, trials: 1 - none_of(WILDS, TOTAL, size),
        "no_wild4": lambda cards, size, trials: 1 - none_of(cards.count("wild"), len(cards), size),
    },
    core=True,
    seconds=20,
)

WORTH = Exercise(
    "worth",
    "mean",
    lambda cards, size: size * Fraction(points(cards), len(cards)),
    cases=((FEW, 1), (FEW, 2), (OTHERS, 3), (DECK, 2), (DECK, 4), (DECK, 7)),
    mistakes={
        "one_card": lambda cards, size: _mean(c.points for c in cards),
        "always_seven": lambda cards, size: 7 * _mean(c.points for c in cards),
        "no_copies": lambda cards, size: size * _mean(c.points for c in set(cards)),
        "values_alike": lambda cards, size: size * _mean({c.points for c in cards}),
        "whole_deck": lambda cards, size: size * _mean(c.points for c in DECK),
        "cut_short": lambda cards, size: size * (points(cards) // len(cards)),
    },
    core=True,
)

STUCK = Exercise(
    "stuck",
    "chance",
    lambda top, size: none_of(_fitting(top, DECK) - 1, TOTAL - 1, size),
    cases=((RED_7, 1), (RED_0, 2), (BLUE_SKIP, 3), (RED_7, 4), (RED_7, 7), (RED_0, 7)),
    mistakes={
        "top_in_deck": lambda top, size: none_of(_fitting(top, DECK), TOTAL, size),
        "top_still_fits": lambda top, size: none_of(_fitting(top, DECK), TOTAL - 1, size),
        "both_copies": lambda top, size: none_of(
            _fitting(top, DECK) - DECK.count(top), TOTAL - DECK.count(top), size
        ),
        "put_back": lambda top, size: _none_if_put_back(_fitting(top, DECK) - 1, TOTAL - 1, size),
        "no_wilds": lambda top, size: none_of(_fitting(top, DECK) - 1 - WILDS, TOTAL - 1, size),
        "always_seven": lambda top, size: none_of(_fitting(RED_7, DECK) - 1, TOTAL - 1, size),
    },
)

EXACTLY = Exercise(
    "exactly",
    "chance",
    lambda k, size: _exactly(k, size, WILDS, TOTAL),
    cases=((1, 2), (0, 3), (1, 4), (1, 7), (2, 7), (3, 20), (4, 54), (9, 20)),
    mistakes={
        "put_back": lambda k, size: (
            comb(size, k) * Fraction(WILDS, TOTAL) ** k * _none_if_put_back(WILDS, TOTAL, size - k)
        ),
        "at_least": lambda k, size: sum(_exactly(n, size, WILDS, TOTAL) for n in range(k, size + 1)),
        "no_others": lambda k, size: Fraction(comb(WILDS, k), comb(TOTAL, size)),
        "one_order": lambda k, size: _exactly(k, size, WILDS, TOTAL) / comb(size, k),
    },
)

DRAWS = Exercise(
    "draws",
    "mean",
    lambda good, total: Fraction(total + 1, good + 1),
    cases=((1, 2), (1, 5), (2, 6), (4, 4), (38, 107), (8, 108)),
    mistakes={
        "put_back": lambda good, total: Fraction(total, good),
        "last_left_out": lambda good, total: Fraction(total - good, good + 1),
    },
)

ALL_COLORS = Exercise(
    "colors",
    "chance",
    lambda size: _all_colors(size, OF_COLOR),
    cases=((3,), (4,), (5,), (7,), (12,)),
    mistakes={
        "independent": lambda size: (1 - none_of(OF_COLOR, TOTAL, size)) ** len(COLORS),
        "overlaps": lambda size: _all_colors(size, OF_COLOR, most_missing=1),
        "stopped_early": lambda size: _all_colors(size, OF_COLOR, most_missing=2),
        "no_four": lambda size: _all_colors(size, OF_COLOR, most_missing=3),
        "quarter": lambda size: _all_colors(size, TOTAL // len(COLORS)),
    },
)

AT_LEAST = Exercise(
    "at_least",
    "chance",
    lambda cards, size, goal: _worth(cards, size, lambda total: total >= goal),
    cases=((FEW, 2, 27), (OTHERS, 3, 61), (FEW, 3, 0), (DECK, 2, 40), (DECK, 4, 60), (DECK, 7, 100)),
    mistakes={
        "more_than": lambda cards, size, goal: _worth(cards, size, lambda total: total > goal),
        "exactly": lambda cards, size, goal: _worth(cards, size, lambda total: total == goal),
        "no_copies": lambda cards, size, goal: _worth(sorted(set(cards)), size, lambda total: total >= goal),
    },
    seconds=8,
)

WORKBOOK = Workbook(
    Catalog(__file__, "uno_hands"),
    (RANK, FIT, WILD, SIMULATE, WORTH, STUCK, EXACTLY, DRAWS, ALL_COLORS, AT_LEAST),
)
