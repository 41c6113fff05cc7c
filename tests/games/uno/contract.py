"""Uno's part of tests/games/test_contract.py."""

from dataclasses import replace
from itertools import islice

from games.uno.position import Phase

DARE = {"dare": "Hop on one leg", "draw": 1}
OPTION_SETS = [
    {"players": 2},
    {"players": 10, "target": 0},
    {"players": 4, "partners": True, "must_play_drawn": True, "target": 150},
    {"players": 4, "scoring": "elimination", "target": 30},
    {"players": 3, "deck": "swap", "custom": ["squats", "charade", "discard_wilds"]},
    {"players": 5, "deck": "shuffle", "custom": ["all_draw", "again", DARE], "stacking": True},
    {"players": 3, "deck": "shuffle", "custom": ["sing"], "seven_zero": True, "draw_until_playable": True},
]
VERBS = ["draw", "pass", "accept", "challenge", "uno", "deal", "done", "refuse", "color red", "color red 1"]


def near_misses(game):
    cards = {*game.hands[game.to_move or 0][-6:], game.top, "wild4", "swap", "red-7", "red-draw2"}
    endings = ["", " red", " 0", " 1", " red 0", " red 1", " red 11"]
    seats = [f"{verb} {seat}" for verb in ("catch", "solved") for seat in (0, 1, game.players, "01", -1)]
    return [*VERBS, *seats, *(f"play {card}{ending}" for card in sorted(cards) for ending in endings)]


def conserved(game):
    p = game.position
    return sorted([*p.pile, *p.discard, *(card for hand in p.hands for card in hand)])


def rearranged(game, seat, rng):
    p = game.position
    laid_open = p.phase in (Phase.DEAL, Phase.OVER)
    hidden = [] if laid_open else [other for other in range(game.players) if other != seat]
    unseen = [*p.pile, *(card for other in hidden for card in p.hands[other])]
    cards = iter(rng.sample(unseen, len(unseen)))
    hands = tuple(tuple(islice(cards, len(hand))) if s in hidden else hand for s, hand in enumerate(p.hands))

    def others(secret):
        return tuple(rng.choices(game.options.cards, k=len(secret)))

    def is_secret(event):
        watcher = event.other if event.kind == "show" else event.seat
        return event.kind in ("hand", "draw", "show") and watcher != seat

    log = tuple(event._replace(cards=others(event.cards)) if is_secret(event) else event for event in p.log)
    wild4 = p.wild4 and p.wild4._replace(hand=others(p.wild4.hand))
    return replace(game, position=p._replace(hands=hands, pile=tuple(cards), log=log, wild4=wild4))
