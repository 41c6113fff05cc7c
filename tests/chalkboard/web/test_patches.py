import json

from hypothesis import given
from hypothesis import strategies as st

from chalkboard.web.patches import packed, patch, patched
from chalkboard.web.session import Session
from tests.reader import Reader

LINES = st.sampled_from(["", "</div>", "a long first line", "a long other line", "и по-русски тоже\r\ud83d"])
PAGES = st.lists(LINES, max_size=12).map("\n".join)


@given(PAGES, PAGES)
def test_a_patch_gives_the_new_page_exactly(before, after):
    assert patched(before, patch(packed(before), packed(after))) == after


def test_lines_that_have_only_moved_are_not_sent():
    log = [f"<li>Move number {n}</li>" for n in range(5)]
    before, after = (packed("\n".join(lines)) for lines in (log, ["<li>New</li>", *log[:4]]))
    assert patch(before, after) == ["<li>New</li>", [0, 4]]


def test_a_table_is_sent_whole_once_and_then_as_a_small_patch(store):
    session = Session(Reader(store).tab)
    first = session.answer({"at": "cluedo?seed=7", "patches": True})
    again = {"at": first["at"], "heard": first["number"], "patches": True}
    scope = Reader(store).open("cluedo?seed=7").action('[data-do="odds"]').scope
    second = session.answer(
        {**again, "actions": [{"do": "pace", "value": "fast", "scope": scope, "at": first["at"]}]}
    )
    whole = session.answer({"at": first["at"], "heard": second["number"]})["html"]
    assert patched(first["html"], second["patch"]) == whole != first["html"]
    assert len(json.dumps(second)) < len(whole) / 20


def test_a_page_that_may_lack_the_last_answer_is_sent_a_whole_one(store):
    session = Session(Reader(store).tab)
    first = session.answer({"at": "me", "patches": True})
    again = {"at": "me", "heard": first["number"], "patches": True}
    assert "patch" in session.answer(again)  # which is lost on the way
    assert (third := session.answer(again))["html"] == first["html"]
    session.rest()
    assert session.answer({**again, "heard": third["number"]})["html"] == first["html"]
    assert Session(Reader(store).tab).answer(again)["html"] == first["html"]  # after a restart
