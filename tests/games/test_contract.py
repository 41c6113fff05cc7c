"""What every game promises. A game joins through `games/NAME/game.py` and `tests/games/NAME/contract.py`:

    OPTION_SETS                    keywords for `new_game`, which between them use every option
    near_misses(game)              move texts worth trying now, most of them illegal
    conserved(game)                a value that no move changes, such as the sorted cards
    rearranged(game, seat, rng)    the same game, but for what `seat` (or an onlooker, None) has not seen
    is_point(text)                 optional: true of a move that is accepted without being listed

Its rule book is `games/NAME/text/rules.*.toml`, and its tests are marked `pytest.mark.rule("NAME", "id")`.
"""

import dataclasses
import json
import os
import pickle
import re
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

import games
from games.core import Move, next_bot_move
from games.errors import BadOption
from games.record import GAMES
from games.text import LANGUAGES, Catalog

ROOT = Path(__file__).parents[2]
PLIES = 250
NONSENSE = ["", " ", "play", "DRAW", "draw\n", "fly 3", "{0}", "ход", "x" * 10_000]


def contract(name):
    return import_module(f"tests.games.{name}.contract")


def package(name):
    return import_module(f"games.{name}")


def state_class(name):
    return import_module(f"games.{name}.game").State


def setups(name):
    """A game with no contract.py gets one set-up, so that its own tests fail and the others still run."""
    return len(contract(name).OPTION_SETS) if (ROOT / "tests/games" / name / "contract.py").exists() else 1


every_game = pytest.mark.parametrize("name", GAMES)
every_setup = pytest.mark.parametrize(
    ("name", "index"), [(name, index) for name in GAMES for index in range(setups(name))]
)


@cache
def walk(name, index):
    """Each state of one game. Bots keep it moving, and whims reach what bots would never do."""
    rng = Random(index)
    states = [package(name).new_game(seed=index, **contract(name).OPTION_SETS[index])]
    while (game := states[-1]).to_move is not None and game.ply < PLIES:
        if rng.random() < 0.25:
            move = rng.choice([move for seat in range(game.players) for move in game.legal_moves(seat)])
        else:
            move = next_bot_move(game, [package(name).BOTS["random"]] * game.players, rng)
        states.append(game.play(move))
    return states


def sample(name, index, count=12):
    """The first and last states, a few at random, and the first to offer each mix of verbs."""
    states = walk(name, index)
    verbs = {frozenset(m.text.split()[0] for m in game.legal_moves()): game for game in reversed(states)}
    return [states[0], states[-1], *verbs.values(), *Random(0).choices(states, k=count)]


def answer(game, text, seat):
    try:
        game.play(text, seat=seat)
    except games.IllegalMove as refusal:
        return refusal
    return None


@every_setup
def test_a_move_is_listed_exactly_when_it_is_accepted(name, index):
    is_point = getattr(contract(name), "is_point", lambda text: False)
    for game in sample(name, index):
        listed = {seat: [move.text for move in game.legal_moves(seat)] for seat in range(game.players)}
        texts = {*contract(name).near_misses(game), *NONSENSE, *(t for own in listed.values() for t in own)}
        assert bool(game.legal_moves()) == (game.to_move is not None)
        for seat, own in listed.items():
            assert len(own) == len(set(own))
            assert game.view(seat).legal_moves == tuple(Move(seat, text) for text in own)
            for text in texts:
                if text in own or not is_point(text):
                    assert (answer(game, text, seat) is None) == (text in own), (game, seat, text)


@every_setup
def test_a_refusal_names_a_rule_and_explains_in_both_languages(name, index):
    refusals = {
        (refusal.rule, refusal.reason.key): refusal
        for game in sample(name, index)
        for seat in {game.to_move or 0, 0, game.players - 1, game.players, -1}
        for text in [*contract(name).near_misses(game), *NONSENSE]
        if (refusal := answer(game, text, seat))
    }
    assert refusals
    for refusal in refusals.values():
        assert isinstance(refusal, ValueError)
        assert refusal.rule in ("turn", *state_class(name).RULES)
        assert 5 < len(refusal.message("en")) < 400
        assert re.search("[а-яё]", refusal.message("ru"))
        assert pickle.loads(pickle.dumps(refusal)).rule == refusal.rule


@every_setup
def test_a_state_never_changes(name, index):
    for game in sample(name, index, 3):
        before = games.dumps(game), repr(game.position)
        for seat in range(game.players):
            game.view(seat).to_dict().clear()
            for move in game.legal_moves(seat)[:10]:
                assert game.play(move) != game
        assert (games.dumps(game), repr(game.position)) == before
        with pytest.raises(dataclasses.FrozenInstanceError):
            game.position = None


@every_setup
def test_states_are_equal_when_their_records_are(name, index):
    states = walk(name, index)
    assert len(set(states)) == len(states)
    for game in (states[0], states[len(states) // 2], states[-1]):
        copies = (
            games.loads(games.dumps(game)),
            pickle.loads(pickle.dumps(game)),
            states[-1].rewound(game.ply),
        )
        for copy in copies:
            assert (copy, hash(copy), games.dumps(copy)) == (game, hash(game), games.dumps(game))
            assert copy.view(0).to_dict() == game.view(0).to_dict()
            for move in game.legal_moves()[:3]:
                assert copy.play(move) == game.play(move)


@every_setup
def test_nothing_is_created_or_lost(name, index):
    first, *rest = map(contract(name).conserved, walk(name, index))
    assert rest
    assert all(value == first for value in rest)


@every_setup
def test_nobody_wins_before_the_end(name, index):
    for game in walk(name, index):
        assert isinstance(game.winners, tuple)
        assert game.to_move is None or not game.winners


@every_setup
def test_rearranging_what_a_seat_has_not_seen_changes_nothing_for_it(name, index):
    rng = Random(index)
    for game in sample(name, index, 6):
        for seat in (None, *range(game.players)):
            other = dataclasses.replace(contract(name).rearranged(game, seat, rng), seed=game.seed + 1)
            assert other.view(seat) == game.view(seat)
            assert other.view(seat).to_dict() == game.view(seat).to_dict()
            for text in contract(name).near_misses(game) if seat == 0 else ():
                if refusal := answer(game, text, seat):
                    assert answer(other, text, seat).args == refusal.args


@every_setup
def test_a_view_is_plain_json(name, index):
    for game in sample(name, index, 3):
        for seat in (None, *range(game.players)):
            plain = game.view(seat).to_dict()
            assert json.loads(json.dumps(plain, allow_nan=False)) == plain
        assert game.view(None).legal_moves == ()


@every_setup
def test_every_bot_makes_a_legal_move(name, index):
    rng = Random(index)
    assert {"random", "expert"} <= set(package(name).BOTS)
    for game in sample(name, index, 3):
        for seat in range(game.players):
            for bot in package(name).BOTS.values() if game.legal_moves(seat) else ():
                move = bot(game.view(seat), rng)
                if move is not None or seat == game.to_move:
                    assert game.play(move).history[-1].move == Move(seat, str(move))


REPLAY = """
import json, sys, games
for record in json.load(sys.stdin):
    game = games.loads(record)
    fresh = game.begin(game.options.to_dict(), game.seed)
    for step in game.history:
        fresh = fresh.play(step.move)
    print(json.dumps([games.dumps(game), games.dumps(fresh), game.view(0).to_dict()]))
"""


@every_game
def test_a_record_and_a_seed_replay_in_a_new_process(name):
    ends = [walk(name, index)[-1] for index in range(len(contract(name).OPTION_SETS))]
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    child = subprocess.run(
        [sys.executable, "-c", REPLAY],
        input=json.dumps([games.dumps(game) for game in ends]),
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    expected = [[games.dumps(game), games.dumps(game), game.view(0).to_dict()] for game in ends]
    assert [json.loads(line) for line in child.stdout.splitlines()] == expected, child.stderr


@every_game
@pytest.mark.parametrize(
    "options",
    [{"players": 0}, {"players": 99}, {"players": "3"}, {"players": True}, {"seed": "7"}, {"sede": 7}],
    ids=str,
)
def test_bad_options_are_refused_by_name(name, options):
    with pytest.raises(BadOption) as refused:
        package(name).new_game(**{**contract(name).OPTION_SETS[0], **options})
    assert next(iter(options)) in refused.value.message("en")
    assert re.search("[а-яё]", refused.value.message("ru"))


@every_game
def test_every_rule_has_a_text_in_both_languages(name):
    book = Catalog(package(name).__file__, "rules")
    assert book["en"].entries.keys() == book["ru"].entries.keys()
    for lang in LANGUAGES:
        for rule in state_class(name).RULES:
            assert book[lang](f"rule.{rule}.title")
            assert len(book[lang].entries[f"rule.{rule}.text"]) > 20


@every_game
def test_every_rule_has_a_test(name):
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tests/games" / name).rglob("*.py"))
    marks = re.findall(rf'mark\.rule\(\s*"{name}",([^)]*)\)', source)
    tested = {rule for ids in marks for rule in re.findall('"([^"]+)"', ids)}
    assert tested - {"turn"} == set(state_class(name).RULES)
