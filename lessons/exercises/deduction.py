"""The exercises of notebook 7: can a program deduce?"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import combinations
from math import comb, prod

from games.cluedo.cards import CARDS as DECK
from games.cluedo.cards import CAST, Cards
from games.text import Catalog
from lessons.exercises.exercise import Exercise, Workbook
from lessons.exercises.judges import CARDS, TRUTH
from lessons.exercises.mysteries import HAND, TINY_DEALS, Deal, Deals, Note, holds_any, note, solved


def _unseen(seen: Sequence[str]) -> list[int]:
    return [len(set(kind) - set(seen)) for kind in CAST.values()]


def _named(test: Callable[[int], bool]) -> Callable[[list[Deal], str, Cards], int]:
    """Counts the deals by how many of the named cards the player holds."""
    return lambda deals, player, question: sum(test(len({*deal[player]} & {*question})) for deal in deals)


def _only(cards: Iterable[str]) -> set[str]:
    left = set(cards)
    return left if len(left) == 1 else set()


def _hands(size: int, maybe: Iterable[str], showings: Sequence[Cards]) -> list[set[str]]:
    return [set(hand) for hand in combinations(maybe, size) if all(holds_any(hand, s) for s in showings)]


def _fewest(showings: Sequence[Cards]) -> int:
    named = {card for showing in showings for card in showing}
    return next(size for size in range(len(named) + 1) if _hands(size, named, showings))


def _greedy(showings: Sequence[Cards]) -> int:
    if not showings:
        return 0
    [(card, _)] = Counter(card for showing in showings for card in showing).most_common(1)
    return 1 + _greedy([showing for showing in showings if card not in showing])


def _finish(size: int, has: Collection[str], maybe: Collection[str]) -> set[str]:
    return {*has, *maybe} if len(has) + len(maybe) == size else set(has)


def _inside(notes: Sequence[Note], test: Callable[[float], bool] = lambda chance: chance == 1) -> set[str]:
    return {card for card in DECK if test(float(solved(notes).probability(card, "envelope")))}


def _questions(*texts: str) -> list[Cards]:
    return [tuple(text.split()) for text in texts]


QUESTION, OTHER = _questions("plum dagger study", "scarlett rope hall")
PASSED = TINY_DEALS.after(("Bo", QUESTION, "pass"))
SHOWN = PASSED.after(note("Bo", "scarlett dagger study", "show"))
SUSPECTS = ("green", "plum", "scarlett", "mustard")

ENVELOPES = Exercise(
    "envelopes",
    "count",
    lambda seen: prod(_unseen(seen)),
    cases=(
        (list(HAND),),
        ([],),
        (["plum"],),
        (["hall", "study", "lounge", "rope"],),
        (["plum", "rope", "plum"],),
    ),
    mistakes={
        "added": lambda seen: sum(_unseen(seen)),
        "subtracted": lambda seen: prod(_unseen([])) - len(seen),
        "any_three": lambda seen: comb(sum(_unseen(seen)), 3),
        "twice": lambda seen: prod(len(kind) - sum(card in kind for card in seen) for kind in CAST.values()),
        "ruled_out": lambda seen: prod(_unseen([])) - prod(_unseen(seen)),
    },
    core=True,
)

PASS = Exercise(
    "pass",
    "count",
    lambda hand, question: not holds_any(hand, question),
    cases=tuple(
        (hand, QUESTION)
        for hand in _questions(
            "scarlett hall", "plum hall", "dagger hall", "wrench study", "plum study", "plum dagger study"
        )
    ),
    mistakes={
        "opposite": holds_any,
        "not_all": lambda hand, question: not set(question) <= set(hand),
        "first_named": lambda hand, question: question[0] not in hand,
        "first_held": lambda hand, question: hand[0] not in question,
    },
    core=True,
    judge=TRUTH,
)

SHOW = Exercise(
    "show",
    "count",
    _named(lambda held: held > 0),
    cases=(
        (TINY_DEALS, "Bo", QUESTION),
        (TINY_DEALS, "Cy", OTHER),
        (Deals("tiny[:1]", TINY_DEALS[:1]), "Cy", ("plum", "rope", "kitchen")),
        (Deals("tiny[50:]", TINY_DEALS[50:]), "Bo", OTHER),
    ),
    mistakes={
        "passes": _named(lambda held: held == 0),
        "exactly_one": _named(lambda held: held == 1),
        "all_three": _named(lambda held: held == 3),
        "cards": lambda deals, player, question: sum(c in deal[player] for deal in deals for c in question),
        "always_bo": lambda deals, player, question: _named(bool)(deals, "Bo", question),
    },
    core=True,
)

CERTAIN = Exercise(
    "certain",
    "count",
    lambda deals, holder: set.intersection(*(set(deal[holder]) for deal in deals)),
    cases=(
        (TINY_DEALS, "envelope"),
        (SHOWN, "Bo"),
        (SHOWN, "envelope"),
        (SHOWN, "Cy"),
        (SHOWN.after(note("Cy", "green dagger hall", "pass")), "envelope"),
    ),
    mistakes={
        "possible": lambda deals, holder: {card for deal in deals for card in deal[holder]},
        "first_deal": lambda deals, holder: deals[0][holder],
        "nothing": lambda deals, holder: set(),
        "always_envelope": lambda deals, holder: set.intersection(*(set(d["envelope"]) for d in deals)),
    },
    core=True,
    judge=CARDS,
)

ONE_LEFT = Exercise(
    "one_left",
    "count",
    lambda question, lacks: _only(set(question) - lacks),
    cases=(
        (QUESTION, {"plum", "study"}),
        (QUESTION, {"plum"}),
        (QUESTION, {"dagger", "hall"}),
        (OTHER, {"rope", "hall", "plum", "study"}),
        (OTHER, set()),
    ),
    mistakes={
        "all_left": lambda question, lacks: set(question) - lacks,
        "first_left": lambda question, lacks: [card for card in question if card not in lacks][:1],
        "counts_lacks": lambda question, lacks: set(question) - lacks if len(lacks) == 2 else set(),
    },
    core=True,
    judge=CARDS,
)

KIND = Exercise(
    "kind",
    "count",
    lambda kind, held, nobody: set(kind) & nobody or _only(set(kind) - held),
    cases=(
        (SUSPECTS, {"green", "plum", "mustard"}, set()),
        (SUSPECTS, {"green"}, {"plum"}),
        (SUSPECTS, {"green", "plum", "rope"}, set()),
        (SUSPECTS, {"green"}, {"hall"}),
    ),
    mistakes={
        "last_only": lambda kind, held, nobody: _only(set(kind) - held),
        "nobody_only": lambda kind, held, nobody: set(kind) & nobody,
        "other_kind": lambda kind, held, nobody: nobody or _only(set(kind) - held),
        "possible": lambda kind, held, nobody: set(kind) - held,
    },
    judge=CARDS,
)

HAND_SIZE = Exercise(
    "hand_size",
    "count",
    _finish,
    cases=(
        (2, set(), {"plum", "hall"}),
        (3, {"rope"}, {"plum", "hall"}),
        (3, {"rope"}, {"plum", "hall", "study"}),
        (2, {"rope", "plum"}, {"hall"}),
    ),
    mistakes={
        "forgot_known": lambda size, has, maybe: has | maybe if len(maybe) == size else has,
        "only_new": lambda size, has, maybe: _finish(size, has, maybe) - has,
        "possible": lambda size, has, maybe: has | maybe,
    },
    judge=CARDS,
)

FEWEST = Exercise(
    "fewest",
    "count",
    _fewest,
    cases=(
        (_questions("plum rope hall"),),
        (_questions("plum rope hall", "plum dagger study"),),
        (_questions("plum rope hall", "green dagger study", "orchid wrench lounge"),),
        (
            _questions(
                "plum rope hall",
                "plum rope study",
                "plum dagger kitchen",
                "plum dagger lounge",
                "green rope library",
                "orchid dagger ballroom",
            ),
        ),
    ),
    mistakes={
        "one_each": len,
        "all_named": lambda showings: len({card for showing in showings for card in showing}),
        "greedy": _greedy,
    },
)

MAYBE = ("plum", "orchid", "wrench", "revolver", "kitchen", "lounge")
FORCED = Exercise(
    "forced",
    "count",
    lambda size, maybe, showings: set.intersection(*_hands(size, maybe, showings)),
    cases=(
        (2, MAYBE, _questions("plum rope hall")),
        (2, MAYBE, _questions("plum wrench hall", "plum rope kitchen")),
        (2, MAYBE, _questions("plum wrench hall", "plum rope kitchen", "orchid rope lounge")),
        (3, MAYBE, _questions("plum wrench hall", "plum rope kitchen", "orchid rope lounge")),
        (2, MAYBE[:2], []),
    ),
    mistakes={
        "one_at_a_time": lambda size, maybe, showings: {c for s in showings for c in _only({*s} & {*maybe})},
        "possible": lambda size, maybe, showings: set().union(*_hands(size, maybe, showings)),
        "first_hand": lambda size, maybe, showings: _hands(size, maybe, showings)[0],
    },
    judge=CARDS,
)

NOBODY = [note("Bo", "plum rope study", "pass"), note("Cy", "plum rope study", "pass")]
CHAIN = [
    note("Bo", "scarlett wrench study", "show"),
    note("Cy", "plum rope hall", "show"),
    note("Cy", "mustard dagger hall", "show"),
    note("Bo", "green wrench hall", "pass"),
]
FULL_HAND = [
    *(note("Bo", f"{suspect} rope hall", "show") for suspect in ("scarlett", "plum")),
    *(note("Bo", f"green {weapon} hall", "show") for weapon in ("wrench", "revolver")),
    *(note("Bo", f"green rope {room}", "show") for room in ("kitchen", "library")),
    note("Cy", "orchid lead_pipe lounge", "pass"),
]
NO_CHOICE = [
    note("Cy", "scarlett lead_pipe lounge", "show"),
    note("Cy", "plum lead_pipe hall", "show"),
    note("Bo", "scarlett wrench ballroom", "pass"),
    note("Bo", "plum revolver kitchen", "pass"),
    note("Bo", "mustard candlestick library", "pass"),
]
NO_PROOF = [note("Bo", "plum wrench kitchen", "pass"), note("Cy", "plum wrench kitchen", "show")]

DEDUCE = Exercise(
    "deduce",
    "count",
    _inside,
    cases=((NOBODY,), (NO_PROOF,), (CHAIN,), (FULL_HAND,), (NO_CHOICE,)),
    mistakes={
        "possible": lambda notes: _inside(notes, bool),
        "passes_only": lambda notes: _inside([n for n in notes if n[2] == "pass"]),
    },
    seconds=8,
    judge=CARDS,
)

WORKBOOK = Workbook(
    Catalog(__file__, "deduction"),
    (ENVELOPES, PASS, SHOW, CERTAIN, ONE_LEFT, KIND, HAND_SIZE, FEWEST, FORCED, DEDUCE),
)
