"""Notebook 8's checks, tried on answers written as learners write them."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import factorial, prod
from random import Random

import pytest

from games.cluedo.cards import CAST
from lessons.exercises.mysteries import HAND
from lessons.exercises.suspicion import PASSED, WORKBOOK
from tests.lessons.exercises.trying import names, outcome

UNSEEN = [[card for card in kind if card not in HAND] for kind in CAST.values()]
ENVELOPES = list(product(*UNSEEN))
QUESTION = ("plum", "wrench", "kitchen")


def dealt(envelope):
    return [card for kind in UNSEEN for card in kind if card not in envelope]


def chance_of_pass(envelope, question):
    """Each named card in turn must go to the other rival."""
    return prod(Fraction(6 - n, 12 - n) for n in range(len({*question} & {*dealt(envelope)})))


def share(card, weight):
    return Fraction(sum(weight(e) for e in ENVELOPES if card in e), sum(map(weight, ENVELOPES)))


def after_pass(card, question):
    return share(card, lambda envelope: chance_of_pass(envelope, question))


def after_show(card, question):
    return share(card, lambda envelope: 1 - chance_of_pass(envelope, question))


@cache
def weights(notes):
    """Bo's hands for each envelope, with the cards that Bo passed on left out."""
    lacks = {card for who, question, did in notes if (who, did) == ("Bo", "pass") for card in question}
    found = Counter()
    for envelope in ENVELOPES:
        rest = set(dealt(envelope))
        for bo in map(set, combinations(rest - lacks, 6)):
            hands = {"Bo": bo, "Cy": rest - bo}
            found[envelope] += all(hands[who].isdisjoint(q) == (did == "pass") for who, q, did in notes)
    return +found


def simulation(seed, among_passes=True):
    def simulate(card, question, trials):
        rng = Random(seed)
        envelopes = rng.choices(ENVELOPES, k=trials)
        kept = [e for e in envelopes if set(rng.sample(dealt(e), 6)).isdisjoint(question)]
        return sum(card in envelope for envelope in kept) / (len(kept) if among_passes else trials)

    return simulate


@cache
def hands_with_the_wrench(envelope):
    """How many of them have Plum too, and how many do not."""
    return Counter("plum" in bo for bo in combinations(dealt(envelope), 6) if "wrench" in bo)


def monty(habit):
    counts = hands_with_the_wrench
    return share("plum", lambda envelope: counts(envelope)[False] + Fraction(habit) * counts(envelope)[True])


def count_deals(s, w, r, size):
    rest = s + w + r - 3
    return s * w * r * factorial(rest) / factorial(size) / factorial(rest - size)


def chance(card, envelopes):
    return [card in envelope for envelope in envelopes].count(True) / len(envelopes)


RIGHT = [
    ("deals", count_deals),
    ("chance", lambda card, deals: round(chance(card, [deal["envelope"] for deal in deals]), 2)),
    ("weight", lambda envelope, question: 924 * chance_of_pass(envelope, question)),
    ("pass", after_pass),
    *(("simulate", simulation(seed)) for seed in range(3)),
    ("show", after_show),
    ("lacks", lambda suspects, size, dealt: dealt / (suspects * dealt - (suspects - 1) * size)),
    ("monty", monty),
    ("notes", lambda card, notes: share(card, weights(tuple(notes)).__getitem__)),
    ("accuse", lambda notes: weights(tuple(notes)).most_common(1)[0][1] / weights(tuple(notes)).total()),
]

WRONG = [
    ("deals", "envelopes", lambda s, w, r, size: s * w * r),
    ("chance", "envelopes", lambda card, deals: chance(card, {deal["envelope"] for deal in deals})),
    ("weight", "always_three", lambda envelope, question: 84),
    ("pass", "prior", lambda card, question: chance(card, ENVELOPES)),
    ("simulate", "all_deals", simulation(0, among_passes=False)),
    ("simulate", None, lambda card, question, trials: after_pass(card, question)),  # not a simulation
    ("show", "one_minus", lambda card, question: 1 - after_pass(card, question)),
    ("lacks", "half", lambda suspects, size, dealt: 2 / (suspects + 1)),
    ("monty", "no_habit", lambda habit: 1 / 4),
    ("notes", "envelopes", lambda card, notes: chance(card, weights(tuple(notes)))),
    ("accuse", "equal", lambda notes: 1 / len(weights(tuple(notes)))),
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
    assert after_pass("plum", QUESTION) == Fraction(211, 487)
    assert after_show("plum", QUESTION) == Fraction(135, 659)
    assert after_pass("plum", ("plum", "rope", "hall")) == Fraction(2, 5)
    assert count_deals(4, 4, 7, 6) == 103_488
    left = Counter(deal["envelope"] for deal in PASSED)
    assert (len(left), chance("plum", left), max(left.values()), min(left.values())) == (10, 0.6, 6, 1)
