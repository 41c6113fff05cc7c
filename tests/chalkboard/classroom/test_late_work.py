"""Work that reaches the server after the teacher has paused, held or moved the class."""

from dataclasses import replace

import pytest

from chalkboard.web.visit import Action
from lessons.hopscotch.yard.log import DOCUMENT, FORMAT, read_log
from tests.reader import Reader


def hold_elsewhere(room):
    room.choose("u3").click('[data-do="step"][data-value="venn"]').click('[data-do="hold"]')


MEANWHILE = pytest.mark.parametrize(
    "meanwhile",
    [
        lambda room: room.desk.click('[data-do="paused"]'),
        hold_elsewhere,
        lambda room: room.choose("h1"),
        lambda room: room.desk.send().submit('[data-do="seat"]'),
    ],
    ids=["pause", "hold", "summons", "seating"],
)
pytestmark = pytest.mark.parametrize("url", ["sqlite"], indirect=True)


def replay(pupil, *actions):
    """Each into a fresh page, at the address where it was done, after another tab has obeyed the teacher."""
    Reader(pupil.store, pupil.device).open("")
    for action in actions:
        tab = Reader(pupil.store, pupil.device).tab
        assert tab.respond(pupil.path, pupil.params, [action]).taken == 1


@MEANWHILE
def test_trials_and_answers_are_stored(room, meanwhile):
    ann = room.join("Ann").open("u3").submit("form", {"answer": "5%"}).open("u3?step=deal")
    run = ann.action('[data-value="1"]')
    meanwhile(room)
    replay(ann, run, run, replace(run, value="10"))
    assert room.store.progress.work(ann.learner.id, "U3").activities["deal"]["hands"]["trials"] == 12


@MEANWHILE
def test_a_yard_tally_is_stored(room, meanwhile):
    ann = room.join("Ann").open("yard?tab=tally")
    throw = Action("throw", "in", fields={"name": "Ann", "square": "1"})
    ann.submit('[data-do="add-names"]', {"new": "Ann"})
    meanwhile(room)
    replay(ann, throw, throw, throw)
    assert len(read_log(room.store.documents.open(ann.learner.id, DOCUMENT, FORMAT).content).throws) == 3


@MEANWHILE
def test_a_move_is_stored_and_the_bots_wait(room, meanwhile):
    ann = room.join("Ann").open("uno?seed=7").wait()
    draw = ann.action('[data-move="draw"]')
    meanwhile(room)
    replay(ann, draw)
    assert ann.game("uno", "seed=7").ply == draw.ply + 1


def test_a_pause_stops_the_bots(room):
    ann = room.join("Ann").open("uno?seed=7")
    while not ann.all("[data-after]"):
        ann.click(ann.all("[data-move]")[-1])
    tick = ann.action("[data-after]")
    room.desk.click('[data-do="paused"]')
    assert ann.send(tick).game("uno", "seed=7").ply == tick.ply


@pytest.mark.parametrize("stop", ["hold", "paused"])
def test_a_step_that_was_never_shown_takes_nothing(room, stop):
    room.choose("u1")
    ann = room.join("Ann").submit("form", {"answer": "0"})
    room.desk.click(f'[data-do="{stop}"]')
    ann.send(Action("answer", scope="barber.quarrel", fields={"answer": "2"}))
    assert list(room.store.progress.work(ann.learner.id, "U1").activities) == ["guess"]


def test_an_answer_is_kept_though_its_own_tab_has_been_moved_on(room):
    room.choose("u1").click('[data-do="hold"]')
    ann = room.join("Ann").submit("form", {"answer": "0"})
    room.desk.click('[data-do="step"][data-value="barber"]')
    late = ann.send().action("form", fields={"answer": "2"})
    room.desk.click('[data-do="step"][data-value="since"]')
    assert ann.send().send(late).params == {"step": "since"}
    assert "barber" in room.store.progress.work(ann.learner.id, "U1").done
