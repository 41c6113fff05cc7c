import hashlib
import json

import pytest

from games.cluedo.detective import solve
from games.cluedo.detective.plain import count_deals
from games.cluedo.detective.proof import Fact
from games.cluedo.detective.reading import read
from games.cluedo.puzzles import GRADES, MAX_SEED, puzzle, worked
from games.cluedo.puzzles.working import GradedNotepad
from games.errors import Problem
from games.text import LANGUAGES
from tests.games.cluedo.detective.checker import Checker, opposite

CROSSING_OFF = {"own_hand", "passed", "shown", "no_other_holder", "one_of_kind", "last_of_kind"}
NEW_STEPS = {
    1: CROSSING_OFF,
    2: {"one_left"},
    3: {"hand_full", "hand_forced"},
    4: {"suppose", "clash", "ruled_out"},
}
PRINTED = {1: "ac592fde6432", 2: "1bea49f2db0f", 3: "79ecf7ecc89b", 4: "ae6ee5365056"}

each_grade = pytest.mark.parametrize("grade", GRADES)


def some(grade):
    return [puzzle(grade, seed) for seed in (*range(4), MAX_SEED)]


def in_the_envelope(position):
    return tuple(card for card, holders in count_deals(position)["counts"].items() if "envelope" in holders)


@each_grade
def test_one_envelope_fits_and_no_clue_is_spare(grade):
    for made in some(grade):
        events = made.position["events"]
        assert 4 <= len(events) <= 9
        assert in_the_envelope(made.position) == made.answer
        for spared in events:
            rest = [event for event in events if event is not spared]
            assert len(in_the_envelope({**made.position, "events": rest})) > 3


@each_grade
def test_the_turns_follow_the_rules(grade):
    for made in some(grade):
        players = made.position["players"]
        for event in made.position["events"]:
            asker, *others = (players[(event["turn"] - 1 + step) % 3] for step in range(3))
            answered = [*event["passed"], *filter(None, [event["shown_by"]])]
            assert event["by"] == asker and answered == others[: len(answered) if event["shown_by"] else 2]
            assert bool(event["card"]) == (bool(event["shown_by"]) and "you" in (asker, event["shown_by"]))
            assert event["cards"] != made.answer


@pytest.mark.parametrize("grade", GRADES[1:])
def test_the_easier_steps_are_not_enough(grade):
    for made in some(grade):
        notes = read(made.position)
        assert GradedNotepad(notes, grade - 1).ticks[notes.envelope].bit_count() < 3


@each_grade
def test_the_proof_needs_its_own_grade_and_no_higher(grade):
    for made in some(grade):
        kinds = {step.kind for step in worked(made)}
        assert kinds & NEW_STEPS[grade]
        assert kinds <= set().union(*(NEW_STEPS[easier] for easier in GRADES[:grade]))


@each_grade
def test_the_proof_holds_step_by_step_and_uses_every_clue(grade):
    for made in some(grade):
        steps, checker, scopes = worked(made, skin="cake"), Checker(made.position), [set()]
        for before, step in zip((None, *steps), steps, strict=False):
            if step.kind == "suppose":
                scopes.append(set())
                (supposed,) = step.concludes
            elif step.kind == "ruled_out":
                assert before.kind == "clash" and step.concludes == (opposite(supposed),)
                scopes.pop()
            else:
                assert set(step.uses) <= set().union(*scopes)
                checker._follows(step)
            scopes[-1].update(step.concludes)
            assert step.depth == len(scopes) - 1 <= 1
            said = " ".join(step.text.text(lang) for lang in LANGUAGES)
            assert "weapon" not in said and "оруди" not in said
        assert {Fact(card, "envelope", True) for card in made.answer} <= scopes[0]
        assert {event for step in steps for event in step.events} == set(range(len(made.position["events"])))
        assert solve(made.position).envelope() == made.answer


@each_grade
def test_a_seed_gives_the_puzzle_that_it_always_gave(grade):
    positions = json.dumps([puzzle(grade, seed).position for seed in range(8)])
    assert hashlib.sha256(positions.encode()).hexdigest()[:12] == PRINTED[grade]


@pytest.mark.parametrize(
    ("grade", "seed", "named"),
    [(0, 1, "0"), (5, 1, "5"), (True, 1, "True"), (1, -1, "-1"), (1, 1.0, "1.0"), (1, 10**9, "1000000000")],
)
def test_a_bad_grade_or_seed_is_named(grade, seed, named):
    with pytest.raises(Problem) as refused:
        puzzle(grade, seed)
    assert all(named in refused.value.message(lang) for lang in LANGUAGES)
