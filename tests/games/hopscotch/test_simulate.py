from collections import Counter
from random import Random

import numpy as np
import pytest

from games.errors import BadOption
from games.hopscotch.bots import BOTS
from games.hopscotch.game import new_game
from games.hopscotch.odds import class_chances
from games.hopscotch.options import read_options
from games.hopscotch.race import Racer, expected_throws, expected_turns, race, turn_chances
from games.hopscotch.simulate import Games, simulate
from games.hopscotch.skill import SKILLS


def assert_agrees(sample, exact):
    """To within four standard errors."""
    sample = np.asarray(sample, float)
    assert abs(sample.mean() - exact) <= 4 * sample.std() / len(sample) ** 0.5


def assert_share(count, trials, chance):
    assert abs(count - trials * chance) <= 4 * (trials * chance * (1 - chance)) ** 0.5 + 1


def assert_games_agree(games, racers):
    first, level = race(racers), race(racers, equal_turns=True)
    for seat, racer in enumerate(racers):
        lists = racer.success, racer.cauldron
        assert_agrees(games.turns[:, seat], expected_turns(*lists, start=racer.start))
        assert_agrees(games.throws[:, seat], expected_throws(*lists, start=racer.start))
        assert_agrees(games.winner == seat, first.wins[seat])
        assert_agrees(games.level[:, seat], level.wins[seat])
        for turns, chance in enumerate(turn_chances(*lists, 12, start=racer.start), 1):
            assert_share((games.turns[:, seat] == turns).sum(), len(games.turns), chance)


@pytest.mark.parametrize(
    ("aiming", "given"),
    [
        ("best", {"variant": "simple"}),
        ("middle", {"variant": "kick", "skills": ["beginner", "steady"], "side": 40}),
        ("best", {"variant": "varied", "players": 3}),
        ("middle", {"court": "two_one", "exams": True, "challenges": "blind_throw", "classes": 4}),
    ],
)
def test_the_simulation_agrees_with_the_formulas(aiming, given):
    options = read_options(given)
    games = simulate(games=70_000, aiming=aiming, **given)
    assert_games_agree(games, [class_chances(options, skill, aiming) for skill in options.skills])


def played_alone(racer, rng):
    """The turns and the attempts that it takes to finish."""
    place, turns, attempts = racer.start - 1, 1, 0
    while place < len(racer.success):
        luck, attempts = rng.random(), attempts + 1
        if luck < racer.success[place]:
            place += 1
        else:
            place, turns = max(place - (luck > 1 - racer.cauldron[place]), 0), turns + 1
    return turns, attempts


def test_a_race_with_a_head_start_and_a_hungry_cauldron():
    racers = [Racer([0.6] * 5, [0.3] * 5), Racer([0.5] * 5, [0.3] * 5, start=4)]
    rng = Random(1)
    played = np.array([[played_alone(racer, rng) for racer in racers] for _ in range(70_000)])
    assert_games_agree(Games(turns=played[..., 0], throws=played[..., 1]), racers)


@pytest.mark.parametrize(("variant", "bot"), [("simple", "steady"), ("kick", "expert"), ("varied", "steady")])
def test_bots_at_the_real_engine_agree_with_the_formulas_and_the_simulation(variant, bot):
    aiming, rng, count = "best" if bot == "expert" else "middle", Random(0), 50
    rounds, winners, seen = [], [], Counter()
    for seed in range(count):
        game = new_game(2, seed, variant=variant)
        while game.to_move is not None:
            game = game.play(BOTS[bot](game.view(game.to_move), rng))
        rounds.append(game.position.round)
        winners.append(game.winners[0])
        seen.update((event.kind, event.stage) for event in game.position.log)
    racer = class_chances(game.options, SKILLS["steady"], aiming)
    for stage in range(2, 11):
        assert_share(seen["done", stage], seen["throw", stage], racer.success[stage - 1])
        assert_share(seen["fall", stage], seen["throw", stage], racer.cauldron[stage - 1])
    assert_share(winners.count(0), count, race([racer] * 2).wins[0])
    assert_agrees(rounds, simulate(2, 30_000, aiming=aiming, variant=variant).rounds.mean())


def test_a_seed_gives_the_same_games_for_ever():
    assert simulate(games=8, seed=7).turns[:, 0].tolist() == [25, 13, 14, 31, 26, 11, 8, 9]
    assert np.array_equal(simulate(games=50, seed=7).turns, simulate(games=50, seed=7).turns)
    assert not np.array_equal(simulate(games=50, seed=7).turns, simulate(games=50, seed=8).turns)


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"games": 0}, "games"),
        ({"games": 10**9}, "games"),
        ({"seed": -1}, "seed"),
        ({"aiming": "high"}, "aiming"),
        ({"players": 7}, "players"),
        ({"skills": {"across": 1000, "along": 1000}, "aiming": "middle"}, "fewer games"),
    ],
)
def test_what_cannot_be_simulated_is_refused(given, said):
    with pytest.raises(BadOption, match=said):
        simulate(**given)


def test_a_game_with_no_end_is_refused():
    with pytest.raises(BadOption, match="never end"):
        simulate(1, 1, variant="varied", challenges=True, skills={"across": 1, "along": 1, "slip": 100})
