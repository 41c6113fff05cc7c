"""Positions for the detective's tests, and a brute force that shares no code with the engine."""

import json
from itertools import combinations, product
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st

CASES_FILE = Path(__file__).parents[3] / "cases" / "cluedo-positions.jsonl"
CASES = [json.loads(line) for line in CASES_FILE.read_text(encoding="utf-8").splitlines()]
SOLVABLE = [case for case in CASES if case["expected"]["deals"]]
IMPOSSIBLE = [case for case in CASES if not case["expected"]["deals"]]


def quick(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def case_id(case):
    return case["id"]


def cast(suspects, weapons, rooms):
    sizes = {"suspects": suspects, "weapons": weapons, "rooms": rooms}
    return {kind: [f"{kind[0]}{n}" for n in range(size)] for kind, size in sizes.items()}


def three_players(*events, **changes):
    """The lessons' table: Ann holds two cards of each kind."""
    return {
        "players": ["Ann", "Bo", "Cy"],
        "me": "Ann",
        "hand_sizes": {"Ann": 6, "Bo": 6, "Cy": 6},
        "hand": ["green", "peacock", "rope", "dagger", "study", "hall"],
        "face_up": [],
        "side_cards": 0,
        "events": list(events),
        **changes,
    }


def onlooker(sizes, deck, *events, side=0):
    return {
        "players": list(sizes),
        "hand_sizes": sizes,
        "cast": deck,
        "side_cards": side,
        "events": list(events),
    }


def question(by, cards, passed=(), shown_by=None, card=None):
    seen = {"passed": list(passed), "shown_by": shown_by, "card": card}
    return {"type": "question", "by": by, "cards": cards.split(), **seen}


def accusation(by, cards):
    return {"type": "accusation", "by": by, "cards": cards.split()}


def reveal(card, holder):
    return {"type": "reveal", "card": card, "holder": holder}


def with_events(position, indexes):
    return {**position, "events": [position["events"][index] for index in indexes]}


def agrees(deal, event):
    """Could this event have happened, had the cards been dealt so? A deal maps each card to its holder."""
    if event["type"] == "peek":
        return deal[event["card"]] == "side"
    if event["type"] == "reveal":
        return deal[event["card"]] in (
            [event["holder"]] if event["holder"] else ["envelope", "side", "face_up"]
        )
    holders = {deal[card] for card in event["cards"]}
    if event["type"] == "accusation":
        return holders != {"envelope"}
    if event["card"] and deal[event["card"]] != event["shown_by"]:
        return False
    return holders.isdisjoint(event["passed"]) and event["shown_by"] in {None, *holders}


def every_deal(position):
    """All the deals of a small cast that fit, found by trying each one."""
    seen = dict.fromkeys(position["face_up"], "face_up") | dict.fromkeys(position["hand"], position["me"])
    kinds = [[card for card in kind if card not in seen] for kind in position["cast"].values()]
    sizes = [(name, size) for name, size in position["hand_sizes"].items() if name != position["me"]]

    def finish(deal, sizes):
        if not sizes:
            yield deal
            return
        (holder, size), *others = sizes
        for hand in combinations([card for kind in kinds for card in kind if card not in deal], size):
            yield from finish(deal | dict.fromkeys(hand, holder), others)

    return [
        deal
        for envelope in product(*kinds)
        for deal in finish(
            seen | dict.fromkeys(envelope, "envelope"), [*sizes, ("side", position["side_cards"])]
        )
        if all(agrees(deal, event) for event in position["events"])
    ]


def play(rng, deck, players, turns, *, side=0, face_up=0, me="A", mistakes=0.0, passes=1.0):
    """A random game as one observer notes it. Some events may come from another deal: those are mistakes."""
    names = list("ABCDEFGH"[:players])
    kinds = list(deck.values())

    def new_deal():
        envelope = [rng.choice(kind) for kind in kinds]
        rest = [card for kind in kinds for card in kind if card not in envelope]
        rng.shuffle(rest)
        holders = ["side"] * side + ["face_up"] * face_up + names * len(rest)
        return dict.fromkeys(envelope, "envelope") | dict(zip(rest, holders, strict=False))

    def event(deal, seat):
        cards, sort = [rng.choice(kind) for kind in kinds], rng.random()
        if sort < 0.15 and {deal[card] for card in cards} != {"envelope"}:
            return accusation(names[seat], " ".join(cards))
        if sort < 0.25:
            card = rng.choice(cards)
            peeked = deal[card] == "side" and sort < 0.22
            return (
                {"type": "peek", "card": card}
                if peeked
                else reveal(card, deal[card] if deal[card] in names else None)
            )
        passed = []
        for name in names[seat + 1 :] + names[:seat]:
            if held := [card for card in cards if deal[card] == name]:
                seen = rng.choice(held) if me in (name, names[seat]) else None
                return question(names[seat], " ".join(cards), passed, name, seen)
            if rng.random() < passes:
                passed.append(name)
        return question(names[seat], " ".join(cards), passed)

    deal = new_deal()
    return {
        "cast": deck,
        "players": names,
        "me": me,
        "hand_sizes": {name: list(deal.values()).count(name) for name in names},
        "hand": [card for card in deal if deal[card] == me],
        "face_up": [card for card in deal if deal[card] == "face_up"],
        "side_cards": side,
        "events": [event(new_deal() if rng.random() < mistakes else deal, n % players) for n in range(turns)],
    }


@st.composite
def small_games(draw, mistakes=0.0, observers=("A", "B", None)):
    deck = cast(*draw(st.sampled_from([(3, 3, 3), (2, 3, 4), (3, 3, 4), (1, 3, 4), (2, 2, 2)])))
    return play(
        draw(st.randoms(use_true_random=True)),
        deck,
        players=draw(st.integers(2, 4)),
        turns=draw(st.integers(0, 12)),
        side=draw(st.sampled_from([0, 0, 2])),
        face_up=draw(st.sampled_from([0, 0, 1])),
        me=draw(st.sampled_from(observers)),
        mistakes=mistakes,
        passes=draw(st.sampled_from([1.0, 0.2])),
    )
