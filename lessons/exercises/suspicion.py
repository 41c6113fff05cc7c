"""The exercises of notebook 8: who probably did it?"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from math import comb, perm, prod

from games.cluedo.cards import Cards
from games.text import Catalog
from lessons.exercises.exercise import Exercise, Workbook
from lessons.exercises.judges import Sifting
from lessons.exercises.mysteries import HAND, TINY, TINY_DEALS, Deal, Note, envelopes, note, solved

DEALT, SIZE = 12, 6  # the cards that the rivals share, and one hand


def _share(card: str, among: Iterable[Cards]) -> Fraction:
    listed = list(among)
    return Fraction(sum(card in envelope for envelope in listed), len(listed))


def _equal_in_kind(card: str, deals: Sequence[Deal]) -> Fraction:
    kind = next(n for n, cards in enumerate(TINY) if card in cards)
    return _share(card, {(envelope[kind],) for envelope in envelopes(deals)})


def _dealt(question: Cards, elsewhere: Collection[str]) -> int:
    return sum(card not in elsewhere for card in question)


def _chance(card: str, notes: Sequence[Note]) -> Fraction:
    return solved(notes).probability(card, "envelope")


def _by_envelopes(card: str, notes: Sequence[Note]) -> Fraction:
    return _share(card, solved(notes).envelopes())


def _of_all_deals(card: str, notes: Sequence[Note]) -> Fraction:
    return Fraction(solved(notes).count(card, "envelope"), solved([]).deals)


def _exactly_one(card: str, question: Cards) -> Fraction:
    dealt = {envelope: _dealt(question, envelope + HAND) for envelope in solved([]).envelopes()}
    ways = {envelope: k * comb(DEALT - k, SIZE - 1) for envelope, k in dealt.items()}
    return Fraction(sum(n for envelope, n in ways.items() if card in envelope), sum(ways.values()))


def _lacks(suspects: int, escapes: Fraction) -> Fraction:
    """`escapes` is the chance that the rival lacks the card when it is not in the envelope."""
    return 1 / (1 + (suspects - 1) * escapes)


def _monty(habit: float) -> float:
    """Bo has the wrench, and five of the other eleven dealt cards. Three suspects of the four are dealt."""
    return 1 / (1 + 3 * (6 + 5 * habit) / 11)


def _likeliest(notes: Sequence[Note]) -> Fraction:
    return Fraction(max(solved(notes).envelopes().values()), solved(notes).deals)


def _each_likeliest(notes: Sequence[Note]) -> Fraction:
    kinds = zip(*solved(notes).envelopes(), strict=True)
    return Fraction(prod(max(_chance(card, notes) for card in set(kind)) for kind in kinds))


QUESTION, WITH_MINE = ("plum", "wrench", "kitchen"), ("plum", "rope", "kitchen")
PASSED = TINY_DEALS.after(note("Bo", "plum dagger study", "pass"))
ASKED = (
    ("plum", QUESTION),
    ("kitchen", QUESTION),
    ("orchid", QUESTION),
    ("plum", WITH_MINE),
    ("plum", ("plum", "rope", "hall")),
)
HANDED_ON: list[Note] = [("Bo", QUESTION, "pass"), ("Cy", QUESTION, "show")]
LONGER = [
    *HANDED_ON,
    note("Cy", "orchid revolver kitchen", "pass"),
    note("Bo", "mustard rope lounge", "show"),
]

DEALS = Exercise(
    "deals",
    "count",
    lambda s, w, r, size: s * w * r * comb(s + w + r - 3, size),
    cases=((2, 2, 3, 2), (3, 3, 3, 3), (1, 5, 4, 3), (4, 4, 7, 6)),
    mistakes={
        "envelopes": lambda s, w, r, size: s * w * r,
        "envelope_dealt": lambda s, w, r, size: s * w * r * comb(s + w + r, size),
        "ordered": lambda s, w, r, size: s * w * r * perm(s + w + r - 3, size),
        "added": lambda s, w, r, size: s * w * r + comb(s + w + r - 3, size),
        "both_choose": lambda s, w, r, size: s * w * r * comb(s + w + r - 3, size) ** 2,
    },
    core=True,
)

CHANCE = Exercise(
    "chance",
    "chance",
    lambda card, deals: _share(card, (deal["envelope"] for deal in deals)),
    cases=(
        ("plum", TINY_DEALS),
        ("hall", TINY_DEALS),
        ("plum", PASSED),
        ("hall", PASSED),
        ("plum", TINY_DEALS.after(note("Cy", "plum dagger hall", "show"))),
    ),
    mistakes={
        "envelopes": lambda card, deals: _share(card, envelopes(deals)),
        "equal": _equal_in_kind,
        "count": lambda card, deals: sum(card in deal["envelope"] for deal in deals),
        "all_deals": lambda card, deals: Fraction(sum(card in d["envelope"] for d in deals), len(TINY_DEALS)),
        "places": lambda card, deals: Fraction(sum(card in deal for deal in deals), len(deals)),
    },
    core=True,
)

WEIGHT = Exercise(
    "weight",
    "count",
    lambda envelope, question: comb(DEALT - _dealt(question, envelope + HAND), SIZE),
    cases=(
        (("orchid", "revolver", "lounge"), QUESTION),
        (("plum", "revolver", "lounge"), QUESTION),
        (("plum", "wrench", "lounge"), QUESTION),
        (QUESTION, QUESTION),
        (("plum", "revolver", "lounge"), WITH_MINE),
    ),
    mistakes={
        "always_three": lambda envelope, question: comb(DEALT - len(question), SIZE),
        "my_cards": lambda envelope, question: comb(DEALT - _dealt(question, envelope), SIZE),
        "inside": lambda envelope, question: comb(DEALT - len({*envelope} & {*question}), SIZE),
        "shows": lambda e, question: comb(DEALT, SIZE) - comb(DEALT - _dealt(question, e + HAND), SIZE),
    },
    core=True,
)

PASS = Exercise(
    "pass",
    "chance",
    lambda card, question: _chance(card, [("Bo", question, "pass")]),
    cases=ASKED,
    mistakes={
        "prior": lambda card, question: _chance(card, []),
        "all_deals": lambda card, question: _of_all_deals(card, [("Bo", question, "pass")]),
        "show": lambda card, question: _chance(card, [("Bo", question, "show")]),
    },
    core=True,
    seconds=8,
)

SIMULATE = Sifting(
    "simulate",
    "chance",
    lambda card, question, trials: _chance(card, [("Bo", question, "pass")]),
    cases=(("plum", QUESTION, 5000), ("orchid", WITH_MINE, 3000)),
    mistakes={
        "all_deals": lambda card, question, trials: _of_all_deals(card, [("Bo", question, "pass")]),
        "prior": lambda card, question, trials: _chance(card, []),
        "nobody": lambda card, question, trials: int(card in question),
    },
    core=True,
    seconds=20,
    kept=lambda card, question, trials: Fraction(solved([("Bo", question, "pass")]).deals, solved([]).deals),
)

SHOW = Exercise(
    "show",
    "chance",
    lambda card, question: _chance(card, [("Cy", question, "show")]),
    cases=ASKED,
    mistakes={
        "prior": lambda card, question: _chance(card, []),
        "envelopes": lambda card, question: _by_envelopes(card, [("Cy", question, "show")]),
        "one_minus": lambda card, question: 1 - _chance(card, [("Cy", question, "pass")]),
        "exactly_one": _exactly_one,
        "all_deals": lambda card, question: _of_all_deals(card, [("Cy", question, "show")]),
    },
    seconds=8,
)

LACKS = Exercise(
    "lacks",
    "chance",
    lambda suspects, size, dealt: _lacks(suspects, Fraction(dealt - size, dealt)),
    cases=((4, 6, 12), (2, 2, 4), (5, 3, 15), (6, 4, 12), (3, 9, 9)),
    mistakes={
        "prior": lambda suspects, size, dealt: Fraction(1, suspects),
        "half": lambda suspects, size, dealt: _lacks(suspects, Fraction(1, 2)),
        "swapped": lambda suspects, size, dealt: _lacks(suspects, Fraction(size, dealt)),
    },
)

MONTY = Exercise(
    "monty",
    "chance",
    _monty,
    cases=((1,), (0,), (0.5,), (0.8,)),
    mistakes={
        "no_habit": lambda habit: _monty(1),
        "backwards": lambda habit: _monty(1 - habit),
        "half": lambda habit: 1 / (1 + 3 * (1 + habit) / 2),
    },
    seconds=8,
)

NOTES = Exercise(
    "notes",
    "chance",
    _chance,
    cases=(("plum", HANDED_ON), ("kitchen", LONGER), ("mustard", LONGER)),
    mistakes={
        "last_only": lambda card, notes: _chance(card, notes[-1:]),
        "passes_only": lambda card, notes: _chance(card, [n for n in notes if n[2] == "pass"]),
        "envelopes": _by_envelopes,
        "all_deals": _of_all_deals,
    },
    seconds=8,
)

ACCUSE = Exercise(
    "accuse",
    "chance",
    _likeliest,
    cases=((HANDED_ON,), (LONGER,), ([*HANDED_ON, note("Cy", "plum rope kitchen", "pass")],)),
    mistakes={
        "equal": lambda notes: Fraction(1, len(solved(notes).envelopes())),
        "multiplied": _each_likeliest,
        "one_deal": lambda notes: Fraction(1, solved(notes).deals),
    },
    seconds=8,
)

WORKBOOK = Workbook(
    Catalog(__file__, "suspicion"),
    (DEALS, CHANCE, WEIGHT, PASS, SIMULATE, SHOW, LACKS, MONTY, NOTES, ACCUSE),
)
