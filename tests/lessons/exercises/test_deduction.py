"""Notebook 7's checks, tried on answers written as learners write them."""

from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

from games.cluedo.cards import CARDS, CAST
from games.cluedo.names import card_name
from lessons.exercises.deduction import WORKBOOK
from lessons.exercises.mysteries import HAND
from tests.lessons.exercises.trying import names, outcome


def envelopes(seen):
    return [envelope for envelope in product(*CAST.values()) if set(envelope).isdisjoint(seen)]


def passes(hand, question):
    return len({*hand, *question}) == len(hand) + len(question)


def certain(deals, holder):
    counts = Counter(card for deal in deals for card in deal[holder])
    return [card for card, n in counts.items() if n == len(deals)]


def must_hold(question, lacks):
    return [card for card in question if all(other in lacks for other in question if other != card)]


def in_envelope(kind, held, nobody):
    return [card for card in kind if card in nobody or card in must_hold(kind, held)]


def fewest(showings):
    """Choose the card of each showing, where the key chooses hands."""
    return min(len(set(shown)) for shown in product(*showings))


def forced(size, maybe, showings):
    def can_do_without(card):
        hands = combinations([other for other in maybe if other != card], size)
        return any(not any(passes(hand, question) for question in showings) for hand in hands)

    return (card for card in maybe if not can_do_without(card))


def deduce(notes):
    """By possible worlds, where the key is the detective and the notebook's solution uses rules."""

    def fits(envelope):
        rest = set(CARDS) - {*HAND, *envelope}
        lacks = {
            who: {c for p, q, did in notes if (p, did) == (who, "pass") for c in q} for who in ("Bo", "Cy")
        }
        for bo in combinations(rest - lacks["Bo"], 6):
            hands = {"Bo": set(bo), "Cy": rest - set(bo)}
            if all(hands[who].isdisjoint(question) == (did == "pass") for who, question, did in notes):
                return True
        return False

    return set.intersection(*map(set, filter(fits, envelopes(HAND))))


RIGHT = [
    ("envelopes", lambda seen: len(envelopes(seen))),
    ("pass", passes),
    ("pass", lambda hand, question: ~np.isin(question, hand).any()),
    ("show", lambda deals, player, question: len([d for d in deals if not passes(d[player], question)])),
    ("certain", certain),
    ("certain", lambda deals, holder: [card_name(card).text("ru") for card in certain(deals, holder)]),
    ("one_left", must_hold),
    ("one_left", lambda question, lacks: next(iter(must_hold(question, lacks)), ())),
    ("kind", in_envelope),
    ("hand_size", lambda size, has, maybe: [*has, *(maybe if size - len(has) >= len(maybe) else ())]),
    ("fewest", fewest),
    ("forced", forced),
    ("deduce", deduce),
]

WRONG = [
    ("envelopes", "subtracted", lambda seen: 324 - len(seen)),
    ("pass", "opposite", lambda hand, question: any(card in hand for card in question)),
    ("pass", None, lambda hand, question: "pass"),
    ("pass", None, lambda hand, question: set(hand) & set(question)),
    ("show", "passes", lambda deals, player, question: sum(passes(d[player], question) for d in deals)),
    ("certain", "possible", lambda deals, holder: [card for deal in deals for card in deal[holder]]),
    ("certain", None, lambda deals, holder: len(certain(deals, holder))),
    ("certain", None, lambda deals, holder: deals),
    ("certain", None, lambda deals, holder: ["teapot"]),
    ("one_left", "all_left", lambda question, lacks: [card for card in question if card not in lacks]),
    ("kind", "last_only", lambda kind, held, nobody: must_hold(kind, held)),
    ("hand_size", "forgot_known", lambda size, has, maybe: [*has, *(maybe if size == len(maybe) else ())]),
    ("fewest", "one_each", lambda showings: len(showings)),
    ("forced", "one_at_a_time", lambda n, m, shows: [c for s in shows for c in must_hold(s, {*s} - {*m})]),
    ("deduce", "passes_only", lambda notes: deduce([note for note in notes if note[2] == "pass"])),
]


@pytest.mark.parametrize(("name", "function"), RIGHT)
def test_another_right_answer_is_accepted(name, function):
    assert outcome(WORKBOOK, name, function) == ("right", None)


@pytest.mark.parametrize(("name", "mistake", "function"), WRONG)
def test_a_usual_mistake_is_named(name, mistake, function):
    assert outcome(WORKBOOK, name, function) == ("wrong", mistake)


def test_every_exercise_is_tried_both_ways():
    assert {name for name, _ in RIGHT} == {name for name, _, _ in WRONG} == names(WORKBOOK)


def test_the_figures_in_the_prose():
    assert (len(envelopes([])), len(envelopes(HAND))) == (324, 112)
    assert 112 * len(list(combinations(range(12), 6))) == 103_488
    showings = [("plum", "wrench"), ("plum", "kitchen"), ("orchid", "lounge")]
    assert list(forced(2, CARDS, showings)) == ["plum"]
