"""What a page and the server say to each other, when messages are repeated, lost or late."""

import pytest

from chalkboard.store import StoreError
from chalkboard.store.database import TEXT
from chalkboard.web.session import MAX_ACTIONS, Session
from lessons.hopscotch.yard.log import DOCUMENT, FORMAT, read_log
from tests.reader import Reader

YARD = "yard?tab=tally"


def session_of(store, device="device"):
    """A new one, as after a reload, after a restart, or in another process."""
    return Session(Reader(store, device).tab)


def throws(*numbers, outbox="first", **more):
    tap = {"do": "throw", "value": "in", "fields": {"name": "", "square": "1"}, "at": YARD}
    return [{**tap, "outbox": outbox, "n": n, **more} for n in numbers]


def tallied(reader):
    return len(read_log(reader.store.documents.open(reader.learner.id, DOCUMENT, FORMAT).content).throws)


def sent(reader, selector, n=1):
    action = reader.action(selector)
    at = reader.path + "?" + "&".join(f"{name}={value}" for name, value in reader.params.items())
    place = {"scope": action.scope, "ply": action.ply, "seat": action.seat, "at": at}
    return {"do": action.do, "value": action.value, **place, "outbox": "first", "n": n}


@pytest.mark.parametrize("restarts", [False, True])
def test_actions_sent_again_are_made_once(store, reader, restarts):
    session = session_of(store)
    for numbers in ((1,), (1, 2, 3), (2, 3), (3, 4)):
        session = session_of(store) if restarts else session
        assert session.answer({"at": YARD, "actions": throws(*numbers)})["taken"] == len(numbers)
    assert tallied(reader) == 4


def test_two_pages_that_send_one_outbox_make_each_action_once(store, reader):
    pages = session_of(store), session_of(store)
    for n in range(1, 4):
        for page in pages:
            assert page.answer({"at": YARD, "actions": throws(n)})["taken"] == 1
    assert tallied(reader) == 3


def test_each_outbox_and_each_browser_counts_for_itself(store, reader):
    session_of(store).answer({"at": YARD, "actions": throws(5) + throws(1, outbox="second")})
    session_of(store, "phone").answer({"at": YARD, "actions": throws(1)})
    assert (tallied(reader), tallied(Reader(store, "phone"))) == (2, 1)


def test_an_action_is_made_where_it_was_done_and_the_wanted_page_is_drawn(store, reader):
    answer = session_of(store).answer({"at": "me", "going": True, "actions": throws(1, 2)})
    assert (answer["at"], tallied(reader)) == ("me", 2)


def test_a_long_wait_is_taken_in_parts(store, reader):
    waiting, session = throws(*range(1, MAX_ACTIONS + 6)), session_of(store)
    while waiting:
        waiting = waiting[session.answer({"at": YARD, "actions": waiting})["taken"] :]
    assert tallied(reader) == MAX_ACTIONS + 5


def test_what_the_database_cannot_take_stays_waiting(store, reader, monkeypatch):
    session, save = session_of(store), store.documents.save

    def full_after_one(opened, *rest):
        if opened.revision:
            raise StoreError(TEXT.message("failure", cause=TEXT.message("cause.full")))
        return save(opened, *rest)

    monkeypatch.setattr(store.documents, "save", full_after_one)
    answer = session.answer({"at": YARD, "actions": throws(1, 2, 3)})
    assert answer["taken"] == 1 and "Work cannot be saved" in answer["html"]
    monkeypatch.undo()
    answer = session.answer({"at": YARD, "actions": throws(2, 3), "heard": answer["number"]})
    assert (answer["taken"], tallied(reader)) == (2, 3) and "cannot be saved" not in answer["html"]


def test_a_lost_answer_still_brings_its_address_and_its_file(store, reader):
    reader.open("uno?seed=7")
    actions = [sent(reader, '[data-do="save"]'), {**sent(reader, '[data-do="save"]', 2), "do": "again"}]
    session = session_of(store)
    lost, again = (session.answer({"at": "uno?seed=7", "actions": actions}) for _ in range(2))
    assert lost["at"] == again["at"] == "uno" and lost["downloads"] == again["downloads"] != []
    assert session.answer({"at": "uno", "heard": again["number"]})["downloads"] == []


def test_the_last_learners_actions_are_not_given_to_the_next(store, reader):
    who = reader.learner.id
    store.learners.hand_over(reader.device, {})
    answer = session_of(store).answer({"at": YARD, "actions": throws(1, who=who)})
    assert (answer["taken"], tallied(reader)) == (1, 0) and "another learner" in answer["html"]


def two_at_a_screen(reader):
    reader.open("uno").click('[data-do="panel"][data-value="new"]')
    return reader.submit(".table-panel form", {"players": "2", "who-1": "person", "seed": "7"})


def test_a_move_at_a_shared_screen_waits_out_a_reload(store, reader):
    move = sent(two_at_a_screen(reader).click('[data-do="reveal"]'), '[data-move="draw"]')
    answer = session_of(store).answer({"at": move["at"], "actions": [move]})
    assert str(reader.game("uno", "seed=7").history[-1].move) == "draw"
    assert "data-move" not in answer["html"]  # and shows no hand


def test_coming_back_to_a_shared_screen_shows_no_hand(store, reader):
    reveal = sent(two_at_a_screen(reader), '[data-do="reveal"]')
    assert "data-move" not in session_of(store).answer({"at": reveal["at"], "actions": [reveal]})["html"]
    assert reader.click('[data-do="reveal"]').all("[data-move]")
    assert not reader.open("uno-rules").open("uno?seed=7").all("[data-move]")


def test_the_rule_book_leads_back_to_the_game_in_progress(reader):
    table = reader.open("cluedo?small=1").action('[data-do="save"]').scope
    reader.click('[href="./cluedo-rules"]').refresh().click(".rulebook .primary")
    assert reader.action('[data-do="save"]').scope == table
    assert reader.open("cluedo").open("cluedo-rules").click(".rulebook .primary").params == {}
