import base64
from dataclasses import replace
from pathlib import Path

import pytest
from markupsafe import escape

from games.hopscotch.courts import court
from games.hopscotch.fit import fit
from games.hopscotch.throws import Throw, read_throws
from lessons.hopscotch.yard.log import DOCUMENT, FORMAT, MAX_NAMES, MAX_THROWS, Log, read_log
from lessons.hopscotch.yard.page import Yard
from lessons.player import Activity, Step
from lessons.player.screen import LessonScreen
from lessons.ui.visit import Action, Visit
from lessons.uno.u3 import LESSON
from tests.lessons.reader import Reader

SAMPLE = (Path(__file__).parents[2] / "cases/hopscotch-throws.csv").read_bytes()
THROWS = read_throws(SAMPLE).throws


def stored(reader):
    return read_log(reader.store.documents.open(reader.learner.id, DOCUMENT, FORMAT).content)


def throw(reader, result, **fields):
    form = {control["name"]: control["value"] for control in reader.all(".yard-chips [checked]")}
    return reader.click(f'[data-do=throw][data-value="{result}"]', fields=form | fields)


def upload(reader, content):
    return reader.open("yard?tab=results").click("[type=file]", file=content)


@pytest.mark.parametrize(
    ("chosen", "side", "sizes"),
    [
        ("aeroplane-cauldron", "50", ["450 cm long and 100 cm wide", "every 50 cm as far as 350 cm"]),
        ("two_one-heaven", "45", ["365 cm long and 90 cm wide", "as far as 270 cm", "That is heaven"]),
        ("wardrobe-cauldron", "40", ["290 cm long and 80 cm wide", "1 | 10 2 | 9 3 | 8", "Hold 40 cm"]),
    ],
)
def test_each_court_has_a_plan_with_its_measurements(reader, chosen, side, sizes):
    reader.open("yard").submit("[data-key=court]", {"court": chosen, "side": side}).refresh()
    assert all(size in reader.text() for size in sizes)
    assert f"{side} cm" in reader.text("figure")


def test_a_tally_survives_a_refresh_and_can_be_undone(reader):
    reader.open("yard?tab=tally").submit("[data-do=add-names]", {"new": "Ann, Bo, ANN"})
    throw(reader, "in")
    throw(reader, "line", name="Bo", square="7")
    throw(reader.refresh(), "cauldron")
    assert stored(reader).throws == (
        Throw("Ann", 1, "in"),
        Throw("Bo", 7, "line"),
        Throw("Bo", 7, "cauldron"),
    )
    assert stored(reader).names == ("Ann", "Bo")
    assert "Throw 3: Bo, square 7 — Cauldron At this square: 0 in, out of 2" in reader.text()
    undo = reader.action("[data-do=undo]")
    reader.send(undo, undo)  # a double tap
    assert len(stored(reader).throws) == 2 and "nothing was removed" in reader.text("*")


def test_only_a_name_with_no_throws_can_be_removed(reader):
    throw(reader.open("yard?tab=tally"), "in", name="Ann")
    reader.submit("[data-do=add-names]", {"new": "Bp"}).click("[data-do=remove-name]")
    reader.send(Action("remove-name", "Ann"))
    assert stored(reader).names == ("Ann",)


def test_two_devices_lose_no_throw(reader, store):
    slow = Yard(Visit(store, "device", reader.open("yard?tab=tally").learner, "en", {}, {}))
    throw(reader, "in")
    slow.act(Action("throw", "miss", fields={"square": "2"}))
    assert [each.result for each in stored(reader).throws] == ["in", "miss"]


def test_values_that_no_control_sends_change_nothing(reader):
    reader.open("yard").send(
        Action("throw", "nearly", fields={"square": "1"}),
        Action("throw", "in", fields={"square": "11"}),
        Action("throw", "in", fields={"square": "1", "name": "x" * 41}),
        Action("court", fields={"court": "aeroplane-heaven", "side": "50"}),
        Action("court", fields={"court": "wardrobe-cauldron", "side": "5"}),
        Action("undo", ply=0),
        Action("whose", "of:nobody"),
    )
    assert stored(reader.open("yard?tab=results")) == Log()


def test_the_results_are_the_engines(reader):
    upload(reader, SAMPLE)
    model = fit(THROWS, court("aeroplane"))
    assert reader.text(".yard-total") == "6 of 10 throws landed in: 60%"
    assert reader.text('[data-square="2"]') == f"2 2 of 3 67% (21%–94%) {model.chances(2).clean:.0%}"
    assert model.headline.text("en") in reader.text(".yard-fit")
    own = fit([each for each in THROWS if each.name == "Cy"], court("aeroplane")).skill
    link = f"./hopscotch?across={own.across}&along={own.along}"
    assert reader.all(".yard-throwers a")[2]["href"] == link
    reader.click("[data-do=whose]", value="of:Cy")
    assert reader.text(".yard-total").startswith("2 of 4") and reader.all(".yard-fit a")[0]["href"] == link


def test_playing_as_a_thrower_gives_the_player_their_spread(reader):
    upload(reader, SAMPLE).click(".yard-fit a")
    assert reader.path == "hopscotch" and reader.all("[data-move]")
    skill = fit(THROWS, court("aeroplane")).skill
    assert reader.game("hopscotch", f"across={skill.across}&along={skill.along}").options.skills[0] == skill


def test_a_bad_row_is_named_and_one_undo_takes_back_the_file(reader):
    throw(reader.open("yard?tab=tally"), "miss")
    upload(reader, SAMPLE + b"Di,3,almost\n")
    assert "10 throws were added. Row 12: “almost” is not a result" in reader.text(".yard-read")
    reader.click("[data-do=undo]")
    assert stored(reader).throws == (Throw("", 1, "miss"),)


def test_the_same_file_twice_is_pointed_out(reader):
    assert "count twice" in upload(upload(reader, SAMPLE), SAMPLE).text(".yard-read")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "too large"),
        (b"%PDF-1.7", "cannot be read"),
        (b"name,square,result\n" + b"Ann,1,in\n" * MAX_THROWS, "too many throws"),
        (
            b"name,square,result\n" + b"".join(b"P%d,1,in\n" % n for n in range(MAX_NAMES)),
            "too many throwers",
        ),
    ],
    ids=["large", "pdf", "throws", "names"],
)
def test_a_refused_file_loses_nothing(reader, content, said):
    upload(upload(reader, SAMPLE), content)
    assert said in reader.text(".yard-read") and stored(reader).throws == THROWS


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_names_stay_text_and_a_download_reads_back_the_same(store, lang):
    reader, names = Reader(store, lang=lang), ["=1+1", "<b id=x>Ann</b>", "{n} **Лёва**"]
    for name in names:
        throw(reader.open("yard?tab=tally"), "line", name=name)
    assert not reader.all("#x") and not reader.open("yard?tab=results").all("#x")
    assert [heading.get_text() for heading in reader.all(".yard-throwers h3")] == names
    content = base64.b64decode(reader.click("[data-do=download]").reply.downloads[0]["base64"])
    assert b"\n'=1+1" in content
    assert stored(upload(Reader(store, "another"), content)).throws == stored(reader).throws


def test_deleting_asks_first_and_spares_throws_made_meanwhile(reader):
    sure = upload(reader, SAMPLE).click("[data-do=clear]").action("[data-value=yes]")
    assert len(stored(reader.send(replace(sure, ply=9))).throws) == 10
    assert stored(reader.send(sure)).throws == ()


def test_a_lesson_can_read_the_throws(reader, store):
    class Counting(Activity):
        def html(self, state, context):
            return escape(f"{len(read_log(context.document(DOCUMENT, FORMAT)).throws)} real throws")

    def shown():
        lesson = replace(LESSON, steps=(Step(LESSON.steps[0].id, Counting("real")),))
        visit = Visit(store, "device", reader.learner, "en", {"step": lesson.steps[0].id}, {})
        return LessonScreen(lesson, "uno", None, visit).html()

    assert "0 real throws" in shown() and "10 real throws" not in shown()
    upload(reader, SAMPLE)
    assert "10 real throws" in shown()


def test_the_first_stored_format_still_opens():
    content = {
        "court": ["two_one", "heaven", 450],
        "names": ["Bo"],
        "throws": [["Bo", 2, "in"]],
        "batches": [],
    }
    assert read_log(content) == Log(court("two_one", side=450), ("Bo",), (Throw("Bo", 2, "in"),))
