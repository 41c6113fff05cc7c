"""The kernel and the readable engine play the same game."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import chain, count, cycle, product
from math import sqrt
from pathlib import Path
from random import Random

import numba
import numpy as np
import pytest

from games import uno
from games.uno import Habits, rules
from games.uno.bots import MINDS
from games.uno.cards import COLORS, holds_color, in_order, points
from games.uno.habits import HABITS
from games.uno.kernel import news, runs, table
from games.uno.kernel.cardsets import HALF, NOTHING
from games.uno.luck import Shuffler, Stream, branch, key_of
from games.uno.matches import MAX_TURNS, Match, _ask, finish, play_game
from games.uno.minds import codes
from games.uno.minds.memory import TOOK
from games.uno.minds.views import memory_of
from games.uno.options import CUSTOM_RULES, HOUSE_RULES, Dare, Options
from games.uno.view import overheard, view_of

ROOT = Path(__file__).parents[3]
REFERENCE = json.loads((ROOT / "tests/cases/uno-reference.json").read_text(encoding="utf-8"))
FLAGS = ("must_play_drawn", *HOUSE_RULES)
RULE_SETS = [dict(zip(FLAGS, on, strict=True)) for on in product((False, True), repeat=len(FLAGS))]
CUSTOMS = (*CUSTOM_RULES, "blank", Dare("Hop", 0), Dare("Whistle", 20))


@numba.njit
def kernel_deal(tables, key):
    table.set_luck(tables[0], key)
    table.deal(tables[0], tables[0].players - 1)


@numba.njit
def kernel_move(tables, bots, memories, sights):
    move = runs.next_move(tables[0], bots, memories, sights)
    table.apply(tables[0], move)
    return move, table.prize(tables[0])


def words(deck, verb, card, color, other):
    named = [deck[card]] if card >= 0 else []
    named += [COLORS[color]] if color >= 0 and (card < 0 or not deck[card].color) else []
    return " ".join([codes.VERBS[verb], *named, *([str(other)] if other >= 0 else [])])


def assert_same(t, p):
    deck = p.options.cards
    masks = [low + (high << HALF) for low, high in t["hands"][: len(p.hands)].tolist()]
    assert [sorted(c for n, c in enumerate(deck) if mask >> n & 1) for mask in masks] == [
        *map(sorted, p.hands)
    ]
    assert sorted(deck[n] for n in t["pile"][: t["pile_size"]].tolist()) == sorted(p.pile)
    order = tuple if p.options.deck == "classic" else in_order
    assert order(deck[n] for n in t["under"][: t["under_size"]].tolist()) == order(p.discard[:-1])
    assert (deck[t["top"]], (*COLORS, None)[t["color"]]) == (p.top, p.color)
    assert (codes.PHASES[t["phase"]], t["penalty"]) == (p.phase, p.penalty)
    if p.winners:
        assert (t["to_move"],) == p.winners
    else:
        assert (t["to_move"], t["direction"]) == (p.to_move, p.direction)


def lucks(options, key):
    return Shuffler(branch(key, 0), tidy=options.deck != "classic"), Stream(branch(key, 1))


def side_by_side(options, bots, key):
    """One round on both, compared after every move. Returns each of the engine's positions."""
    tables, coded = runs.new_table(options), runs.new_bots(bots)
    tables["watched"] = len(coded[-1])
    shuffler, stream = lucks(options, key)
    kernel_deal(tables, np.uint64(key))
    positions = [p := rules.deal(options, shuffler)]
    assert_same(tables[0], p)
    while not p.winners and tables[0]["turns"] < 250:
        seats = [(p.to_move + step) % len(bots) for step in range(1, len(bots) + 1)]
        asked = seats if p.uncalled else seats[-1:]
        move = next(move for seat in asked if (move := _ask(p, seat, bots[seat], stream)))
        p = rules.apply(p, move.seat, move.text, shuffler)
        if not move.text.startswith(("uno", "catch")):
            made, prize = kernel_move(tables, *coded)
            assert words(options.cards, *made) == move.text
            assert prize == sum(map(points, p.hands))
            assert_same(tables[0], p)
            positions.append(p)
    return positions


def some_habits(rng):
    return Habits(*(rng.random() < 0.5 for _ in range(4)), *rng.choices((0, 0.3, 1), k=2))


def test_move_by_move_for_every_rule_habit_and_size_of_table():
    rng, seen, habits = Random(1), set(), set()
    for flags, players in zip(RULE_SETS * 4, cycle(range(2, 11))):
        bots = [some_habits(rng) for _ in range(players)]
        log = side_by_side(Options(players, target=0, **flags), bots, rng.getrandbits(64))[-1].log
        seen |= {e.kind for e in log} | {e.why for e in log}
        habits |= set(bots)
    assert seen >= {"put_back", "color", "reshuffle", "guilty", "innocent", "swap", "rotate", "drawn"}
    assert len({replace(bot, bluff_rate=0, challenge_rate=0) for bot in habits}) == 2**4


def some_options(rng, deck, players):
    custom = tuple(rng.sample(CUSTOMS, rng.choice((0, 2, 3, 3, 3))))
    return Options(players, deck, custom, target=0, **{flag: rng.random() < 0.25 for flag in FLAGS})


@pytest.mark.parametrize("deck", ["swap", "shuffle"])
def test_move_by_move_with_112_cards(deck):
    rng, seen, written = Random(3), set(), set()
    for players in [*range(2, 11)] * 10:
        options, bots = some_options(rng, deck, players), [some_habits(rng) for _ in range(players)]
        log = side_by_side(options, bots, rng.getrandbits(64))[-1].log
        seen |= {e.kind for e in log}
        written |= {options.rule_of(e.cards[0]) for e in log if e.kind == "play" and "custom" in e.cards[0]}
    assert seen >= {deck, "reshuffle", "done", "refuse", "solved", "unsolved", "discard"}
    assert written == set(CUSTOMS)


@pytest.mark.parametrize("deck", ["classic", "swap", "shuffle"])
def test_move_by_move_with_beginners_and_experts(deck):
    """The engine's bots get views, so this also shows that the kernel's use nothing that a view lacks."""
    rng, seen = Random(5), set()
    for players, flags in zip(cycle([2, 3, 2, 4, 7, 2, 10]), RULE_SETS + RULE_SETS[:1] * 16):
        custom = () if deck == "classic" else tuple(rng.sample(CUSTOM_RULES, 3))
        bots = [rng.choice([*MINDS, *MINDS, some_habits(rng)]) for _ in range(players)]
        log = side_by_side(Options(players, deck, custom, 0, **flags), bots, rng.getrandbits(64))[-1].log
        seen |= {e.kind for e in log} | {e.why for e in log}
    assert seen >= {"catch", "guilty", "innocent", "swap", "rotate", "reshuffle", "drawn"}
    assert "pass" not in seen  # they draw only when nothing fits, and then even a Wild Draw Four is honest
    assert deck == "classic" or seen >= {deck, "discard", "done", "solved"}


@pytest.mark.parametrize("bot", MINDS)
def test_a_bot_in_the_kernel_is_blind_to_where_the_hidden_cards_are(bot):
    """Two deals differ only in the cards that seat 0 cannot see. It is told the same, and moves the same."""
    rng, options = Random(6), Options(3, target=0)
    for key in range(40):
        tables = runs.new_table(options)
        tables["watched"] = True
        kernel_deal(tables, np.uint64(key))
        if (t := tables[0])["to_move"] != 0:
            continue
        twins, pile = tables.copy(), t["pile"][: t["pile_size"]].tolist()
        twin = twins[0]
        twin["hands"][1:] = 0
        for line in range(t["news_count"]):
            what, seat, card, _ = t["news"][:, line].tolist()
            if what == TOOK and seat != 0:
                new, pile[place] = pile[place := rng.randrange(len(pile))], card
                twin["news"][2, line] = new
                twin["hands"][seat, new // HALF] |= 1 << new % HALF
        twin["pile"][: len(pile)] = pile
        assert (twin["hands"][1] != t["hands"][1]).any()
        answers = []
        for each in (tables, twins):
            bots, memories, sights = runs.new_bots([bot] * 3)
            move, _ = kernel_move(each, bots, memories, sights)
            answers.append((move, memories.tobytes(), sights[0].tobytes()))
        assert answers[0] == answers[1]


@pytest.mark.parametrize("deck", ["classic", "swap", "shuffle"])
def test_both_play_whole_games_alike_with_beginners_and_experts(deck):
    options = {"bots": ["expert", "beginner", "sensible"], "deck": deck, "target": 150}
    ours, theirs = (uno.simulate_games(3, 3, 2, **options, kernel=kernel) for kernel in (True, False))
    assert np.array_equal(ours.scores, theirs.scores) and np.array_equal(ours.rounds, theirs.rounds)


@pytest.mark.parametrize(("phase", "move"), [("play", "draw"), ("drawn", "pass")])
def test_an_expert_that_takes_over_in_the_middle_remembers_the_round(phase, move):
    """With no challenges or swaps behind it, an expert knows what an onlooker does, and its own hand.

    Seat 0 stands for a person, who may draw with a card that fits, or keep a drawn one.
    """
    rng, bots, tried = Random(7), [Habits(), MINDS[1], MINDS[1]], 0
    while tried < 30:
        positions = side_by_side(Options(3, target=0), bots, rng.getrandbits(64))
        for p in [p for p in positions if p.phase == phase and p.to_move == 0][::4]:
            if not any(e.kind == "show" for e in p.log):
                same_ending(p, move, bots, rng.getrandbits(64))
                tried += 1


@pytest.mark.parametrize(
    ("deck", "top"), [("swap", "swap"), ("shuffle", "shuffle"), ("swap", "custom-1"), ("shuffle", "wild4")]
)
def test_a_wild_turned_up_from_112_cards(deck, top):
    options = Options(3, deck, ("all_draw",), target=0)
    key = next(key for key in count() if lucks(options, key)[0].shuffle(options.cards)[21] == top)
    assert side_by_side(options, [HABITS["sensible"]] * 3, key)[-1].winners


def laid_out(p):
    """A position as `play_endings` takes it, and each card's number."""
    free = list(p.options.cards)

    def number(card):
        free[place := free.index(card)] = None
        return place

    hands = [[number(card) for card in hand] for hand in p.hands]
    pile, discard = [*map(number, in_order(p.pile))], [*map(number, p.discard)]
    tables = runs.new_table(p.options).repeat(2)
    for name in ("to_move", "direction", "penalty"):
        tables[name] = getattr(p, name)
    tables["phase"], tables["color"] = (
        codes.PHASES.index(p.phase),
        COLORS.index(p.color) if p.color else NOTHING,
    )
    tables["top"], tables["pile_size"], tables["under_size"] = discard[-1], len(pile), len(discard) - 1
    tables["under"][0, : len(discard)] = discard
    tables["accused"] = p.wild4.seat if p.wild4 else NOTHING
    tables["accused_color"] = codes.COLOR_NUMBER[p.wild4 and p.wild4.color]
    guilty = bool(p.wild4) and holds_color(p.wild4.hand, p.wild4.color)
    deals = np.array([[*chain(*hands), *pile, guilty]], np.int8)
    holders = np.repeat(np.arange(len(hands)), [*map(len, hands)])
    return tables, deals, holders, dict(zip(p.hands[p.to_move], hands[p.to_move], strict=True))


def same_ending(p, text, bots, key):
    """Play `text` and the rest of the round on both. Returns the engine's last position."""
    tables, deals, holders, numbers = laid_out(p)
    verb, *named = text.split()
    card = numbers[named[0]] if verb == "play" else NOTHING
    color = next((n for n, name in enumerate(COLORS) if name in text), NOTHING)
    move = codes.VERBS.index(verb), card, color, int(named[-1]) if named and named[-1].isdigit() else NOTHING
    winners, coded = np.zeros((1, 1), np.int8), runs.new_bots(bots)
    if len(coded[1]):
        news.remember(coded[1], memory_of(overheard(view_of(p, p.to_move, ()))), p.seats)
    runs.play_endings(tables, *coded, np.uint64(key), np.array([move]), deals, holders, 1, winners, 0)
    shuffler, _ = lucks(p.options, branch(key, 0))
    p = rules.apply(p._replace(pile=shuffler.shuffle(in_order(p.pile))), p.to_move, text, shuffler)
    p, _ = finish(p, bots, shuffler, branch(key, 0))
    assert_same(tables[1], p)
    assert p.winners == (winners[0, 0],)
    return p


@pytest.mark.parametrize("deck", ["classic", "swap", "shuffle"])
def test_both_end_a_round_alike_from_the_middle(deck):
    rng, tried = Random(4), set()
    for players in [2, 3, 4, 5] * 8:
        options, bots = some_options(rng, deck, players), [some_habits(rng) for _ in range(players)]
        options = replace(options, custom=()) if deck == "classic" else options
        for p in side_by_side(options, bots, rng.getrandbits(64)):
            for text in rules.decisions(p):
                kind = text.split()[1] if text.startswith("play") else text.split()[0]
                kind = kind.partition("-")[2] if kind.startswith(COLORS) else kind
                if (p.phase, kind) not in tried:
                    tried.add((p.phase, kind))
                    same_ending(p, text, bots, rng.getrandbits(64))
    new = (
        {deck, "custom-1", "custom-2", "custom-3", "done", "refuse", "solved"} if deck != "classic" else set()
    )
    assert {kind for _, kind in tried} >= {"draw", "pass", "accept", "challenge", "wild4", *new}


@pytest.mark.parametrize(("direction", "winner"), [(1, 1), (-1, 3)])
def test_the_first_hand_that_a_card_empties_wins(direction, winner):
    hands = [["custom-1", "red-1"], ["wild"], ["red-2"], ["wild4", "swap"]]
    options = {"deck": "swap", "custom": ["discard_wilds"], "target": 0}
    p = uno.from_position(hands, ["red-5"], ["blue-1"], direction=direction, **options).position
    assert same_ending(p, "play custom-1 red", [Habits()] * 4, 1).winners == (winner,)


@pytest.mark.parametrize("deck", ["swap", "shuffle"])
def test_both_count_the_same_scores_with_112_cards(deck):
    bots, custom = [HABITS["sensible"], HABITS["highest"], Habits()], ("charade", "discard_wilds")
    run = uno.simulate_games(3, 3, 5, bots, deck=deck, custom=custom, target=300)
    games = on_engine(Options(3, deck, custom, target=300), bots, 5, range(3), True)
    assert [*zip(run.winner, run.rounds, map(tuple, run.scores), strict=True)] == games


def on_engine(options, bots, seed, numbers, whole_games):
    return [play_game(Match(options, tuple(bots), key_of(seed), whole_games), n) for n in numbers]


@pytest.mark.parametrize("flags", RULE_SETS)
def test_both_count_the_same_turns_points_and_scores(flags):
    rng = Random(str(flags))
    bots = [some_habits(rng) for _ in range(rng.randint(2, 5))]
    run = uno.simulate(len(bots), 4, 5, bots, **flags)
    rounds = on_engine(Options(len(bots), target=0, **flags), bots, 5, range(4), False)
    assert [(w, t, (p,)) for w, t, p in zip(run.winner, run.turns, run.points, strict=True)] == rounds
    run = uno.simulate_games(len(bots), 1, 5, bots, target=200, **flags)
    game = on_engine(Options(len(bots), target=200, **flags), bots, 5, [0], True)
    assert [(run.winner[0], run.rounds[0], tuple(run.scores[0]))] == game


def test_both_deal_again_when_a_round_goes_in_circles():
    flags, bots = dict.fromkeys(HOUSE_RULES, True), [HABITS["sensible"]] * 10
    options = Options(10, target=0, **flags)
    tables, coded = runs.new_table(options), runs.new_bots(bots)
    number = 2054  # about one such round in ten thousand does
    kernel_deal(tables, np.uint64(branch(branch(key_of(1), number), 0)))
    while tables[0]["turns"] <= MAX_TURNS:
        assert tables[0]["phase"] != codes.OVER
        kernel_move(tables, *coded)
    run = uno.simulate(10, 1, 1, bots, start=number, **flags)
    assert [(run.winner[0], run.turns[0], (run.points[0],))] == on_engine(options, bots, 1, [number], False)


@pytest.mark.parametrize("players", REFERENCE)
@pytest.mark.parametrize(("bots", "rounds"), [("random", 400_000), (uno.BOTS["random"], 200)])
def test_both_match_the_reference(players, bots, rounds):
    run, expected = uno.simulate(int(players), rounds, bots=bots, progress=False), REFERENCE[players]
    errors = 5 * sqrt(1 / rounds + 1 / expected["rounds"])
    for name in ("turns", "points"):
        assert abs(getattr(run, name).mean() - expected[name]["mean"]) < errors * expected[name]["sd"]
    for seat, share in enumerate(expected["win_share"]):
        assert abs((run.winner == seat).mean() - share) < errors * sqrt(share * (1 - share))


class Branching(Random):
    """Stops at the first choice that its `path` does not settle."""

    def __init__(self, path):
        self.path = iter(path)

    def choice(self, options):
        if (place := next(self.path, None)) is None:
            raise LookupError(len(options))
        return options[place]


def every_answer(bot, view, path=(), chance=Fraction(1)):
    try:
        return Counter({bot(view, Branching(path)): chance})
    except LookupError as fork:
        (ways,) = fork.args
        return sum((every_answer(bot, view, (*path, n), chance / ways) for n in range(ways)), Counter())


def test_no_habits_is_exactly_the_bot_called_random(monkeypatch):
    monkeypatch.setattr("games.uno.habits._any", lambda options, rng: rng.choice(options))
    monkeypatch.setattr("games.uno.habits._happens", lambda rate, rng: rate > 0)
    rng = Random(2)
    for seed, flags in enumerate(RULE_SETS):
        game = uno.new_game(3, seed, target=0, **flags)
        while game.to_move is not None and game.ply < 80:
            view = game.view(game.to_move)
            theirs, ours = (every_answer(bot, view) for bot in (uno.BOTS["random"], Habits()))
            if "uno" not in {move.text for move in (*theirs, *ours)}:  # they may call at different moments
                assert theirs == ours
            game = game.play(rng.choice(view.legal_moves))


def python(code, folder=ROOT, **env):
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, env={**os.environ, **env}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_numba_and_numpy_wait_until_they_are_needed_and_the_cache_is_used():
    python("""
import sys
from games import uno
from games.uno import kernel
from games.uno.simulate import runs_on_kernel
assert runs_on_kernel() and not kernel.ready() and not {"numpy", "numba"} & set(sys.modules)
uno.simulate(2, 1, bots="expert", kernel=False)
assert "numba" not in sys.modules
kernel.warm_up(wait=True)
assert kernel.ready()
from games.uno.kernel import runs
assert runs.play_games.stats.cache_hits and not runs.play_games.stats.cache_misses
""")


def test_it_compiles_with_nowhere_to_keep_a_cache(tmp_path):
    """A file in the place of each folder stops even an administrator from writing there."""
    shutil.copytree(ROOT / "games", tmp_path / "games", ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "__pycache__").touch()
    (tmp_path / "small.py").write_text(
        "from games.uno.kernel.compiling import entry\n@entry(1)\ndef double(n):\n    return 2 * n\n"
    )
    blocked = str(tmp_path / "__pycache__")
    env = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), blocked)
    python("import small; assert small.double(21) == 42", tmp_path, **env)
