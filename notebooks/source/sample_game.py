"""Play the game that notebook 9 reviews. `build.py` runs this before it builds that notebook."""

from random import Random

import games
from chalkboard.files import replacing
from chalkboard.paths import LESSONS
from games import cluedo
from games.core import play_out

SEED = 5  # the first seat wins, long after it could have known the answer

if __name__ == "__main__":
    game = play_out(cluedo.new_game(players=3, seed=SEED), [cluedo.BOTS["beginner"]] * 3, Random(SEED))
    path = LESSONS / "exercises" / "data" / "cluedo-game.json"
    path.parent.mkdir(exist_ok=True)
    with replacing(path) as draft:
        draft.write_text(games.dumps(game), encoding="utf-8", newline="\n")
