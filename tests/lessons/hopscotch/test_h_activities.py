import json
from dataclasses import replace
from random import Random

import pytest

from chalkboard.player import Activity, Context, Pooled, Puzzles
from chalkboard.web.visit import Action
from games.hopscotch.throws import Throw
from lessons.hopscotch.h1.evidence import CLAIMS
from lessons.hopscotch.h5.aiming import AIMS
from lessons.hopscotch.unit import UNIT
from lessons.hopscotch.yard.log import DOCUMENT, FORMAT, Log

ACTIVITIES = {
    f"{lesson.id}.{step.id}.{part.id}": (lesson, part)
    for lesson in UNIT.lessons
    for step in lesson.steps
    for part in step.parts
    if isinstance(part, Activity) and not isinstance(part, Puzzles)
}


class Bench:
    """One activity, away from its page."""

    def __init__(self, name, **more):
        lesson, self.part = ACTIVITIES[name]
        self.context = Context(lesson.text["en"], lesson.figures, name.partition(".")[2], {}, **more)
        self.state, self.rng = self.part.start(), Random(0)

    def do(self, *action, **more):
        after = self.part.act(self.state, Action(*action, **more), self.context, self.rng)
        self.state = json.loads(json.dumps(after))
        return self.html

    @property
    def html(self):
        return self.part.html(self.state, self.context)


@pytest.mark.parametrize(
    "name", [name for name, (_, part) in ACTIVITIES.items() if not part.done(part.start())]
)
def test_a_value_that_makes_no_sense_changes_nothing(name):
    bench = Bench(name)
    sound = bench.part.next_action(bench.state)
    odd = [replace(sound, value=value) for value in ("-7", "99999 0", "1e9", "x")] if sound.value else []
    for action in (replace(sound, do="other"), *odd):
        assert bench.part.act(bench.state, action, bench.context, bench.rng) == bench.part.start()


def test_a_claim_in_the_wrong_pile_stays_and_a_late_click_is_dropped():
    bench = Bench("H1.sort.claims")
    assert "Not that pile" in bench.do("choose", "story", ply=0) and bench.state["placed"] == 0
    bench.do("choose", "record", ply=0)
    assert "Not that pile" not in bench.do("choose", "record", ply=0) and bench.state["placed"] == 1
    assert CLAIMS["legions"] == CLAIMS["girls"] == "story" and CLAIMS["envy"] == "memory"


@pytest.mark.parametrize("name", ["H3.more.throws", "H4.play.games", "H6.race.games"])
def test_trials_pool_and_the_last_hundred_stay_on_show(name):
    bench = Bench(name)
    few, hundred, _ = bench.part.batches
    bench.do("run", str(few))
    bench.do("run", str(hundred))
    assert isinstance(bench.part, Pooled) and bench.part.trace(bench.state)[-1][0] == few + hundred
    assert len(bench.state["last"][1]) == 100
    shown = bench.html
    assert "hl-asphalt" not in bench.do("clear")
    assert bench.do("unclear") == shown


def test_the_crowds_range_runs_from_its_lowest_score_to_its_highest():
    bench = Bench("H3.crowd.rows")
    html, scores = bench.do("run", "100"), bench.state["100"]
    assert f"From {min(scores)}% to {max(scores)}%." in html


def test_the_yards_throws_are_counted_by_thrower_and_square():
    throws = [Throw("<b>Ann", 3, "in")] * 7 + [Throw("<b>Ann", 3, "line")] * 3 + [Throw("", 5, "miss")]
    stored = {(DOCUMENT, FORMAT): Log().with_throws(throws).to_dict()}
    bench = Bench("H3.real.throws", document=lambda *key: stored[key])
    assert "&lt;b&gt;Ann · Square 3" in bench.html and "0 of 1:" in bench.html
    assert "7 of 10: <strong>70%</strong>. The chance is probably between 40% and 89%" in bench.html
    bench.do("mark", "1")
    assert "1 of 2:" in bench.do("mark", "0") and "1 of 1:" in bench.do("undo")


def test_the_best_aim_is_hidden_until_found_and_every_corner_can_be_drawn():
    bench = Bench("H5.map.aim")
    crosses = bench.html.count("l84 84")
    for x in (AIMS.left, AIMS.right):
        for y in (AIMS.near, AIMS.far):
            assert bench.do("place", f"{x} {y}").count("l84 84") == crosses
    assert bench.do("place", "-250 3040").count("l84 84") > crosses
    assert "You found it" not in bench.do("place", "-250 3250") and bench.part.done(bench.state)


def test_the_same_fair_rule_does_not_count_twice():
    bench = Bench("H6.fair.rules")
    for value in ("1", "", "1", ""):
        bench.do("reply", value)
    assert not bench.part.done(bench.state)
    assert "A head start of 2 classes: 50.6%" in bench.do("lead", "2") and bench.part.done(bench.state)


def test_invented_throws_come_back_after_starting_again_until_a_new_one_is_made():
    bench = Bench("H4.forge.throws")
    for mark in "110":
        before = bench.do("mark", mark)
    bench.do("clear")
    assert "Bring my throws back" in bench.do("clear") and bench.state["marks"] == ""
    assert bench.do("unclear") == before
    bench.do("clear")
    assert bench.do("mark", "0") == bench.do("unclear") and bench.state["marks"] == "0"


@pytest.mark.parametrize(
    ("name", "ending"),
    [("H4.journey.own", "0.7 × 0.8 = 0.56."), ("H8.twice.own", "50 × 0.16 = 8 totals of 10.")],
)
def test_an_exercises_working_ends_with_its_own_answer(name, ending):
    bench = Bench(name)
    assert bench.part.question(bench.context).working("en").endswith(ending)
    assert not {part.id for part in bench.part.model.parts} & bench.context.figures.keys()
