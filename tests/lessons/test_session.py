"""The two ways by which a tab's actions arrive."""

import pytest

from lessons.ui.session import Session, answer


@pytest.fixture
def session(reader):
    opened = Session(reader.tab)
    opened.handed_over(opened.rerun("me", {}, None)[0])
    return opened


def outbox(session, *actions):
    numbered = [{"n": n, **action} for n, action in enumerate(actions, 1)]
    return {"session": session.inbox.session, "actions": numbered}


def test_a_reply_that_keeps_the_address_is_given_in_place(session):
    data = answer(outbox(session, {"do": "dismiss"}))
    assert (data["taken"], data["drawn"]) == (1, 2) and "My progress" in data["html"]


@pytest.mark.parametrize("link", ["me?lang=ru", "uno?seed=7"])
def test_a_reply_that_changes_the_address_waits_for_streamlit(session, link):
    sent = outbox(session, {"do": "go", "value": link})
    assert answer(sent) is None and answer(sent) is None
    for _ in range(2):  # the first run is stopped before it hands over
        reply, data = session.rerun("me", {}, sent)
        assert f"{reply.path}?{'='.join(*reply.params.items())}" == link
        assert (data["taken"], data["drawn"]) == (1, 2)


def test_an_action_sent_both_ways_is_taken_once(reader):
    move = reader.open("uno?seed=7").wait().action('[data-move="draw"]')
    ply, session = move.ply, Session(reader.tab)
    session.handed_over(session.rerun("uno", reader.params, None)[0])
    sent = outbox(session, {"do": "move", "value": "draw", "scope": move.scope, "ply": ply})
    first, (_, second) = answer(sent), session.rerun("uno", reader.params, sent)
    assert first["html"] == second["html"] and first["drawn"] < second["drawn"]
    assert reader.game("uno", "seed=7").ply == ply + 1


def test_a_session_that_streamlit_has_dropped_is_gone(reader):
    assert answer({"session": Session(reader.tab).inbox.session, "actions": []}) is None
