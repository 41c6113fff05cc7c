"""Without numba the kernel runs as plain Python, and gives the same results."""

import json
import os
import subprocess
import sys
from dataclasses import astuple
from pathlib import Path
from random import Random

from games import uno
from games.uno import kernel
from games.uno.options import CUSTOM_RULES, HOUSE_RULES
from games.uno.rollouts import win_chances

ROOT = Path(__file__).parents[3]
WITHOUT_NUMBA = """
import json, sys
from games.uno import kernel
assert not kernel.COMPILED and kernel.ready() and "numpy" not in sys.modules
from tests.games.uno.test_plain_kernel import results
print(json.dumps(results()))
"""


def results():
    rng, runs = Random(1), []
    for players, deck in zip([*range(2, 11)] * 2, ["classic", "swap", "shuffle"] * 6, strict=True):
        options = {flag: rng.random() < 0.3 for flag in ("must_play_drawn", *HOUSE_RULES)}
        options |= {"deck": deck, "custom": rng.sample(CUSTOM_RULES, 0 if deck == "classic" else 3)}
        bots = [uno.Habits(*(rng.random() < 0.5 for _ in range(4)), 0.3, 0.5) for _ in range(players)]
        runs.append(uno.simulate(players, 25, rng.getrandbits(30), bots, progress=False, **options))
        runs.append(uno.simulate(3, 3, players, ["expert", "beginner", "random"], **options))
    runs.append(uno.simulate(rounds=20, start=10**15, workers=2))
    runs.append(uno.simulate_games(players=3, games=4, bots="highest"))
    hands = [["red-1", "wild4"], ["blue-7"], ["green-2"]]
    game = uno.from_position(hands, ["red-5"], ["blue-1", "red-2", "green-9", "yellow-3", "wild", "blue-3"])
    views = game.view(0), game.play("play wild4 blue").view(1)
    wins = [win_chances(view, effort=0).wins.tolist() for view in views]
    return [[[column.tolist() for column in astuple(run)] for run in runs], wins]


def test_rounds_games_and_chances_of_winning_are_the_same_seed_for_seed(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numba'] = None")  # children too
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    command = [sys.executable, "-W", "error", "-c", WITHOUT_NUMBA]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert kernel.COMPILED and json.loads(done.stdout) == results()
