import base64
from pathlib import Path
from unittest.mock import Mock

import pytest

from chalkboard.store import StoreError
from chalkboard.store.database import TEXT as STORE
from chalkboard.web.visit import Action
from lessons.cluedo.casebook.notes import MAX_NOTES
from lessons.cluedo.casebook.page import PAGE
from tests.reader import Reader

SAMPLE = (Path(__file__).parents[2] / "cases" / "cluedo-notes.csv").read_bytes()
FILES = Path(__file__).parents[2] / "cases" / "files"
SET_UP = {
    "players": "4",
    **{f"name-{seat}": name for seat, name in enumerate(["Ann", "Bo", "Cy", "Di"])},
    **{f"hand-{card}": "on" for card in ("green", "wrench", "kitchen", "study")},
    "up-conservatory": "on",
    "up-dining_room": "on",
}
ENTRY = "form.real-entry"
ASKED = {"suspect": "plum", "weapon": "dagger", "room": "hall"}


def visit(store, **more):
    return Reader(store, pages=(PAGE,), **more).open("detective")


def upload(reader, content):
    return reader.click("[type=file]", file=content)


def deals(reader):
    return int(reader.all("[data-deals]")[0]["data-deals"])


def marked(reader, mark):
    return [int(note["data-note"]) for note in reader.all(f".real-list .is-{mark}")]


@pytest.fixture
def reader(store):
    return visit(store).submit("form", SET_UP)


def test_a_bad_set_up_keeps_what_was_entered(store):
    reader = visit(store).submit("form", {**SET_UP, "hand-rope": "on"})
    assert "should have 4 cards, but your hand lists 5" in reader.text("[role=alert]")
    assert reader.submit("form", {"hand-rope": ""}).all(ENTRY)


def test_a_question_tapped_in_equals_the_same_row_uploaded(reader, store):
    reader.submit(ENTRY, {**ASKED, "shown_by": "1", "shown": "suspect"})
    other = upload(visit(store, device="other").submit("form", SET_UP), b"Ann,Plum,Dagger,Hall,Bo,Plum")
    assert reader.text(".real-list, .pad") == other.text(".real-list, .pad")
    assert "Bo showed “Plum”" in reader.text(".real-list")
    assert reader.all("[name=asker][checked]")[0]["value"] == "1"


def test_a_long_list_comes_a_page_at_a_time_and_every_note_counts(reader, store):
    def listed():
        return [int(note["data-note"]) for note in reader.all("[data-note]")]

    heading, *rows = SAMPLE.splitlines()
    upload(reader, b"\n".join([heading, b"Ann,Plum,Spoon,Hall,Bo,", *rows, *rows[:1] * 242]))
    assert deals(reader) == deals(upload(visit(store, device="other").submit("form", SET_UP), SAMPLE))
    pages = [listed()]
    while reader.all("[data-key=earlier]"):
        reader.click("[data-key=earlier]")
        pages.append(listed())
    assert [n for page in pages for n in page] == [*range(250, 0, -1)] and len(pages) == 3
    assert reader.text("[data-key=later]") == "Later notes: 51–150" and marked(reader, "faulty") == [1]
    reader.submit(ENTRY, {**ASKED, "asker": "0", "shown_by": "1"})
    assert listed()[0] == 251 and not marked(reader, "faulty")
    assert reader.click("[data-key=faulty] button").all(f'[data-note="1"] {ENTRY}')
    assert reader.click("[data-key=later]").all(f"[data-key=new] {ENTRY}") and listed()[0] == 151


def test_a_page_follows_a_change_made_in_another_tab(reader, store):
    before, other = deals(reader), upload(visit(store), SAMPLE)
    assert deals(reader.send()) == deals(other) < before
    assert "Кухня" in reader.open("detective?lang=ru").text(".pad")


def test_an_unfinished_note_is_not_taken_for_nobody_showing(reader):
    reader.submit(ENTRY, ASKED)
    assert "Say who showed" in reader.text("[role=alert]") and not reader.all("[data-note]")
    assert "Nobody showed" in reader.submit(ENTRY, {"shown_by": "nobody"}).text(".real-list")
    assert "Solved: Professor Plum, with the Dagger, in the Hall" in reader.text(".real-verdict")


def test_accusations_reveals_and_peeks(store):
    hand = ("study", "hall", "rope", "plum", "green", "lounge", "dagger")
    reader = visit(store, lang="ru").submit("form", {"players": "2", **{f"hand-{c}": "on" for c in hand}})
    wrong = {"suspect": "orchid", "weapon": "wrench", "room": "kitchen"}
    assert deals(reader.submit(ENTRY, {"type": "accusation", **wrong})) == 95 * 330
    assert deals(reader.submit(ENTRY, {"type": "peek", "seen": "library"})) == 79 * 120
    assert deals(reader.submit(ENTRY, {"type": "reveal", "seen": "peacock", "shown_by": "1"})) == 59 * 84


def test_a_clash_is_marked_and_fixed_in_place(reader):
    upload(reader, SAMPLE.replace(b"Scarlett,Dagger", b"Mustard,Dagger"))
    assert 7 in marked(reader, "clashing") and len(marked(reader, "clashing")) <= 4
    reader.click('.real-verdict [data-value="7"]').submit(f'[data-note="7"] {ENTRY}', {"suspect": "scarlett"})
    assert (deals(reader), marked(reader, "clashing")) == (1531, [])


def test_a_bad_row_is_named_and_waits_among_the_good_ones(reader):
    upload(reader, b"Friday\n\n" + SAMPLE.replace(b"Rope", b"<i>Rpoe"))
    assert "Row 5 (now note 2): “<i>Rpoe” is not in" in reader.text(".notices")
    assert (len(reader.all("[data-note]")), marked(reader.refresh(), "faulty")) == (7, [2])
    assert deals(reader.click('[data-note="2"] button').submit(ENTRY, {"weapon": "rope"})) == 1531


@pytest.mark.parametrize(
    "content", [None, b"", b"%PDF", SAMPLE.splitlines()[0], SAMPLE * (MAX_NOTES // 7 + 1)], ids=range(5)
)
def test_a_refused_file_loses_nothing(reader, content):
    upload(reader, SAMPLE).send(Action("import-mode", "replace"))
    assert upload(reader, content).all(".notices .warn:not(.offline)")
    assert deals(reader) == 1531


def test_the_download_reads_back_after_a_player_is_renamed(reader):
    upload(reader, SAMPLE).click("[data-do=change-setup]").submit("form", {"name-1": "=1+1", "skin": "cake"})
    listed = reader.text(".real-list")
    content = base64.b64decode(reader.click("[data-do=download]").reply.downloads[0]["base64"])
    assert b"'=1+1,Colonel Mustard,Basket" in content
    upload(reader.send(Action("import-mode", "replace")), content)
    assert (reader.text(".real-list"), deals(reader)) == (listed, 1531)


def test_deleting_and_a_new_game_can_be_undone(reader):
    upload(reader, SAMPLE).click('[data-note="7"] button').click("[data-do=delete]")
    assert len(reader.all("[data-note]")) == 6
    assert deals(reader.refresh().click("[data-do=undo]")) == 1531
    assert reader.text("[data-do=undo]") == "Redo"
    assert not reader.click("[data-do=new-game]").submit("form", SET_UP).all("[data-note]")
    assert deals(reader.click("[data-do=undo]")) == 1531


def test_a_double_tap_adds_one_note_and_a_stale_tab_deletes_none(reader, store):
    add = reader.action(ENTRY, fields={"asker": "0", **ASKED, "shown_by": "1"})
    assert len(reader.send(add, add).all("[data-note]")) == 1
    delete = reader.click("[data-note] button").action("[data-do=delete]")
    upload(visit(store), SAMPLE)
    assert len(reader.send(delete).all("[data-note]")) == 8
    assert "had just changed" in reader.text(".notices")


@pytest.mark.parametrize("restart_every", [1, 100])
def test_notes_entered_out_of_range_are_all_stored(reader, store, restart_every):
    def note(n, **changes):
        fields = {"asker": str(n % 4), **ASKED, "shown_by": str((n + 1) % 4), **changes}
        return reader.action(ENTRY, fields=fields)

    undo = reader.action("[data-do=undo]")
    taps = [*map(note, range(25)), note(25, weapon="rope"), undo, undo, note(25, shown_by="")]
    taps += map(note, range(26, 50))
    for start in range(0, len(taps), restart_every):
        reader.refresh().send(*taps[start : start + restart_every])
    rows = store.documents.open(reader.learner.id, "cluedo-notes", 1).content["now"]["rows"]
    assert [row["asker"] for row in rows] == (["Ann", "Bo", "Cy", "Di"] * 13)[:50]
    assert "Rope" not in reader.text(".real-list") and marked(reader, "faulty") == [26]


def test_an_undo_does_not_reach_another_screens_change(reader, store):
    undo = reader.action("[data-do=undo]")
    upload(visit(store), SAMPLE)
    assert deals(reader.send(undo)) == 1531 and "had just changed" in reader.text(".notices")


def test_unclear_columns_are_asked_about_and_can_be_put_right(reader):
    upload(reader, SAMPLE.replace(b"asker", b"one").replace(b"shown by", b"other"))
    assert "Which column is which?" in reader.text(".preview") and not reader.all("[data-note]")
    reader.submit(".preview form", {"column-A": "shown_by", "column-E": "asker"})
    reader.submit(".preview form", {"column-A": "asker", "column-E": "shown_by"})
    assert (len(reader.all("[data-note]")), deals(reader)) == (7, 1531)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_another_editions_cards_can_be_given(store, lang):
    reader = visit(store, lang=lang).submit(
        "form", {"name-0": "Ann", "name-1": "Bo", "name-2": "Cy", "me": "nobody"}
    )
    upload(reader, (FILES / "notes-other-edition.csv").read_bytes() + b"Cy,Mrs White,Rope,Hall,Ann\n")
    assert "Gray, Poison, Gazebo" in reader.text(".notices") and marked(reader, "faulty") == [2, 1]
    cast = {"cast-suspects": "Gray, Peach, White", "cast-weapons": "Poison, Horseshoe, Rope"}
    cast["cast-rooms"] = 'Gazebo, Fountain, Hall, "><b id=x>, Courtyard, Studio'
    reader.click("[data-do=change-setup]").submit("form", cast).refresh()
    assert not marked(reader, "faulty") and not reader.all("#x") and "Courtyard" in reader.text(".pad")
    before = deals(reader)
    asked = {"suspect": "Gray", "weapon": "rope", "room": "Studio", "shown_by": "nobody"}
    assert deals(reader.submit(ENTRY, asked)) < before
    assert deals(reader.click("[data-do=undo]").click("[data-do=change-setup]").submit("form")) == before


def test_the_best_questions_keep_to_the_room_in_reach(reader):
    asked = upload(reader, SAMPLE).click("[data-do=room]", value="lounge").all(".pad-questions li")
    assert asked and all("Lounge" in question.text for question in asked)


def test_notes_follow_the_learners_code(reader, store):
    upload(reader, SAMPLE)
    assert not visit(store, device="phone").all("[data-note]")
    store.learners.carry("phone", reader.learner.code)
    assert deals(visit(store, device="phone")) == 1531


def test_notes_stored_in_the_first_format_still_open(store):
    table = {
        "players": ["A", "B"],
        "me": None,
        "hand": [],
        "face_up": [],
        "hand_sizes": [7, 7],
        "side_cards": 4,
    }
    stored = {"now": {"table": table, "skin": "us", "rows": [{"type": "peek", "card": "dagger"}]}}
    store.documents.save(store.documents.open(store.learners.at("device").id, "cluedo-notes", 1), stored, 1)
    assert "“Knife” is a side card" in visit(store).text(".real-list")


def test_a_note_waits_while_the_database_is_busy(reader, store, monkeypatch):
    action = reader.action(ENTRY, fields={"asker": "0", **ASKED, "shown_by": "1"})
    with monkeypatch.context() as patch:
        patch.setattr(store.documents, "save", Mock(side_effect=StoreError(STORE.message("cause.busy"))))
        assert reader.send(action).reply.taken == 0
    assert len(reader.send(action).all("[data-note]")) == 1
