"""The counts against brute force: on a tiny deck, follow every way that the real cards could lie."""

from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from games import uno
from games.text import LANGUAGES
from games.uno import counting
from games.uno.cards import card, fitting
from games.uno.odds import odds
from games.uno.options import Options

COMMON = "red-1 red-1 blue-1 blue-2 blue-2 wild4 wild4"
SETUPS = [
    (2, "red-2 green-3 red-draw2", {}),
    (3, "shuffle red-2 red-2", {"deck": "shuffle"}),
    (3, "red-7 red-0 blue-0", {"seven_zero": True, "draw_until_playable": True}),
    (3, "swap custom-1 custom-2", {"deck": "swap", "custom": ["discard_wilds", "charade"]}),
]


class Layouts:
    """Each layout maps a place to its cards: a seat, ("new", seat) for cards just drawn, "pile", "heap"."""

    def __init__(self, cards, players):
        self.players = players
        self.places = ["pile", "heap", *range(players), *(("new", seat) for seat in range(players))]
        self.weights = {(tuple(sorted(cards)), *[()] * (len(self.places) - 1)): Fraction(1)}

    def __iter__(self):
        return ((dict(zip(self.places, key, strict=True)), weight) for key, weight in self.weights.items())

    def step(self, outcomes):
        weights = defaultdict(Fraction)
        for layout, weight in self:
            for changes, chance in outcomes(layout):
                new = layout | changes
                key = tuple(new[p] if isinstance(p, tuple) else tuple(sorted(new[p])) for p in self.places)
                weights[key] += weight * chance
        self.weights = weights

    def change(self, changes):
        self.step(lambda layout: [(changes(layout), 1)])

    def require(self, holds):
        self.step(lambda layout: [({}, 1)] if holds(layout) else [])

    def pick(self, source, target, seen=None):
        def outcomes(layout):
            cards = layout[source]
            for place, picked in enumerate(cards):
                if seen in (None, picked):
                    gained = {} if target is None else {target: (*layout[target], picked)}
                    yield {source: cards[:place] + cards[place + 1 :], **gained}, Fraction(1, len(cards))

        self.step(outcomes)

    def settle(self, *seats):
        for seat in seats:
            self.change(lambda at, s=seat: {s: at[s] + at["new", s], ("new", s): ()})

    def follow(self, e, dealing):
        seats, new = range(self.players), ("new", e.seat)
        if e.kind in ("swap", "rotate", "shuffle"):
            self.settle(*seats)
        if e.kind == "hand" and dealing:
            for _ in range(e.n):
                self.pick(dealing, e.seat)
        if e.kind in ("hand", "show") and e.cards:
            self.require(lambda at: Counter(at[e.seat]) == Counter(e.cards))
        elif e.kind in ("put_back", "turn_up"):
            self.pick("pile", None, e.cards[0])
            self.change(lambda at: {"pile": at["pile"] + e.cards * (e.kind == "put_back")})
        elif e.kind == "draw":
            for seen in e.cards or [None] * e.n:
                self.pick("pile", new, seen)
        elif e.kind == "play" and e.why == "drawn":
            self.require(lambda at: at[new][-1] == e.cards[0])
            self.change(lambda at: {new: at[new][:-1]})
            self.settle(e.seat)
        elif e.kind in ("play", "discard"):
            self.settle(e.seat)
            for seen in e.cards:
                self.pick(e.seat, None, seen)
        elif e.kind == "reshuffle":
            self.change(lambda at: {"pile": e.cards})
        elif e.kind == "swap":
            self.change(lambda at: {e.seat: at[e.other], e.other: at[e.seat]})
        elif e.kind == "rotate":
            self.change(lambda at: {(seat + e.n) % self.players: at[seat] for seat in seats})
        elif e.kind == "shuffle":
            self.change(lambda at: {"heap": sum((at[s] for s in seats), ())} | dict.fromkeys(seats, ()))

    def chances(self, view):
        rival = view.after(view.seat) if view.seat == view.to_move else view.to_move
        fit, total, found = fitting(view.top, view.color), sum(self.weights.values()), Counter()
        for at, weight in self:
            pile, hand = at["pile"] or view.discard[:-1], at[rival] + at["new", rival]
            happens = {
                "draw_fits": Fraction(sum(c in fit for c in pile), len(pile) or 1),
                "holds_fit": any(c in fit for c in hand),
                "holds_wild": any(c.color is None for c in hand),
                "held_color": any(c.color == view.accused_color for c in at.get(view.accused, ())),
            }
            found.update({key: value * weight / total for key, value in happens.items()})
        return found


def tiny_game(players, extra, options, rng):
    cards = tuple(map(card, f"{COMMON} {extra}".split()))
    deck = rng.sample(cards, len(cards))
    hands = [[deck.pop(), deck.pop()] for _ in range(players)]
    game = uno.from_position(
        hands, deck[:1], deck[1:], opening=True, seed=rng.randrange(99), target=0, **options
    )
    tiny = type("Tiny", (Options,), {"cards": cards})(**vars(game.options))
    return replace(game, position=game.position._replace(options=tiny)), cards


def counted(view):
    known, kind = counting.known_to(view), view.top.name
    rival = view.after(view.seat) if view.seat == view.to_move else view.to_move
    assert not known.lost
    found = {"holds_wild": counting.holds(known, rival, counting.WILD_CARDS, kind)}
    if view.color:
        found["draw_fits"] = counting.draw_fits(view, known, view.color)
        found["holds_fit"] = counting.holds(known, rival, fitting(view.top, view.color), kind)
    if view.accused not in (None, view.seat):
        wanted = counting.of_color(view.accused_color)
        found["held_color"] = counting.holds(known, view.accused, wanted, kind, known.fresh[view.accused])
    return {key: count.chance for key, count in found.items()}


def compare(seed):
    """Play one tiny round at random, and return the kinds of event that the odds were checked after."""
    rng, (players, extra, options) = Random(seed), SETUPS[seed % len(SETUPS)]
    game, cards = tiny_game(players, extra, options, rng)
    seat, layouts, done, dealing = rng.randrange(players), Layouts(cards, players), 0, "pile"
    while game.to_move is not None and game.ply < 14:
        view = game.view(seat)
        for event in view.log[done:]:
            layouts.follow(event, dealing)
            dealing = {"deal": "pile", "shuffle": "heap", "hand": dealing}.get(event.kind)
        done, expected = len(view.log), layouts.chances(view)
        assert all(chance == expected[key] for key, chance in counted(view).items()), (seed, game.ply)
        for entry in odds(view):
            assert all(line.text(lang) for line in (entry.title, *entry.working) for lang in LANGUAGES)
        moves = [move for other in range(players) for move in game.legal_moves(other) if move.text != "uno"]
        game = game.play(rng.choice(moves))
    return {event.kind for event in game.view(seat).log[:done]}


@pytest.mark.parametrize(
    ("setup", "kinds"),
    [
        (0, {"show", "reshuffle", "catch"}),
        (1, {"shuffle", "put_back"}),
        (2, {"swap", "rotate"}),
        (3, {"discard"}),
    ],
)
def test_the_counts_equal_brute_force(setup, kinds):
    assert kinds <= set().union(*(compare(seed) for seed in range(setup, 48, len(SETUPS))))
