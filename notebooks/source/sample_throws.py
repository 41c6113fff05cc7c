"""Make the simulated throws of notebook 2: `python -m notebooks.source.sample_throws`."""

from random import Random

from chalkboard.files import replacing
from games.hopscotch import attempt
from games.hopscotch.courts import SQUARES, START, Point
from games.hopscotch.fit import skill_with
from games.hopscotch.throws import Throw
from lessons.exercises.aiming import SAMPLE
from lessons.exercises.yard import COURT
from lessons.hopscotch.yard.throws import to_csv

SPREAD, ROUNDS = 84, 20


def sample_file() -> bytes:
    rng, skill, throws = Random(2), skill_with(SPREAD), []
    for square in SQUARES * ROUNDS:
        aim = COURT.centre(square)
        across, along = attempt.Throw(COURT, square, START, skill.across, skill.along).spreads(aim)
        stone = Point(round(rng.gauss(aim.x, across)), round(rng.gauss(aim.y, along)))
        throws.append(Throw("simulated", square, COURT.result(stone, square)))
    return to_csv(throws).replace(b"\r\n", b"\n")


if __name__ == "__main__":
    with replacing(SAMPLE) as draft:
        draft.write_bytes(sample_file())
