"""What draws itself as a cell's last value."""

import subprocess
import sys

from chalkboard.paths import SITE

CELLS = """
from IPython.core.interactiveshell import InteractiveShell

shell = InteractiveShell.instance()
shown = lambda value: shell.display_formatter.format(value)[0].get("text/html", "")

from games import cluedo
from games.hopscotch.courts import court
from games.uno.cards import card
from lessons.exercises import Tutor

solution = cluedo.solve(cluedo.new_game(players=3, seed=1).view(0).position())
assert "Envelope" in shown(solution) and "<img" in shown(court("aeroplane"))
Tutor(4, "ru")
assert "Конверт" in shown(solution) and "Поле" in shown(court("aeroplane"))
assert shown(["plum", "rope"]).count("<img") == 2 and "<img" in shown(card("red-7")) and not shown([1, 2])
"""


def test_courts_and_notepads_need_no_tutor_and_take_the_language_of_one(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", CELLS], cwd=SITE, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
