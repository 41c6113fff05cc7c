"""A class on bad Wi-Fi. Whatever was acknowledged or left waiting is stored, and stored once."""

from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import Error, expect

from benchmarks.running import Course
from chalkboard.store import Store
from lessons.hopscotch.yard.log import DOCUMENT, FORMAT, read_log
from tests.browser.playing import double_tap, go, learner_at, settled
from tests.browser.wifi import WiFi

RESULTS = ("in", "miss", "in", "in", "line", "in", "miss")


def join(visitor, url, code, name, link):
    page = visitor(f"{url}/class?code={code}", 360, 640, has_touch=True, reduced_motion="reduce")
    page.get_by_label("Or choose a nickname").fill(name)
    double_tap(page.locator('form[data-do="join"] .primary').first)
    expect(page.locator(".class-me")).to_contain_text(name)
    go(page, link)
    return page


def tally(page, results):
    for result in results:
        page.locator(f'[data-do="throw"][data-value="{result}"]').tap()


def waiting(page):
    return page.locator(".line-state .waiting:visible [data-count]")


def test_a_class_through_an_outage_with_reloads_and_double_taps(visitor, tmp_path):
    with (
        Course(tmp_path) as course,
        WiFi(course) as wifi,
        closing((store := Store(course.database_url)).database),
    ):
        group = store.classes.create("the teacher's laptop", "7B")
        links = {"Ann": "yard?tab=tally", "Bo": "u3", "Cy": "uno?seed=7"}
        ann, bo, cy = pupils = [join(visitor, wifi.url, group.code, *pupil) for pupil in links.items()]
        tally(ann, RESULTS[:2])
        settled(ann)

        wifi.down = False  # these reach the server, and its answers are lost
        tally(ann, RESULTS[2:4])
        double_tap(cy.locator('[data-move="draw"]'))
        wifi.fade()  # these do not
        tally(ann, RESULTS[4:6])
        bo.get_by_role("textbox").fill("37%")
        double_tap(bo.locator('[data-key="submit"]'))
        bo.locator('[data-key="submit"]').tap()  # nothing happens, so he tries again
        for page, count in zip(pupils, "411", strict=True):
            expect(page.locator(".offline")).to_be_visible()
            expect(waiting(page)).to_have_text(count)
        tally(ann, RESULTS[6:])  # no dialog is in the way
        expect(waiting(ann)).to_have_text("5")

        devtools = ann.context.new_cdp_session(ann)
        with pytest.raises(Error) as failed:
            ann.reload(timeout=5000)
        if failed.value.name == "TimeoutError":  # on a kept connection it hangs, and would fail mid-return
            devtools.send("Page.stopLoading")
        bo_again = bo.context.new_page()
        bo.close()
        course.kill()  # and the server forgets all but its database
        course.start()
        wifi.come_back()
        ann.goto(f"{wifi.url}/yard?tab=tally")
        bo_again.goto(wifi.url)  # not even the page on which he answered
        for page in (ann, bo_again, cy):
            page.locator(".site-page").wait_for()
            settled(page)
            expect(page.locator(".line-state .note")).to_be_hidden()
        expect(ann.locator(".yard-last")).to_contain_text(str(len(RESULTS)))
        assert cy.url == f"{wifi.url}/uno?seed=7"

        ids = [learner_at(page, store).id for page in (ann, bo_again, cy)]
        assert [pupil.id for pupil in store.pupils.in_class(group.id)] == ids
        throws = read_log(store.documents.open(ids[0], DOCUMENT, FORMAT).content).throws
        assert tuple(throw.result for throw in throws) == RESULTS
        assert [[a.given for a in tries] for tries in store.progress.work(ids[1], "U3").answers.values()] == [
            ["37%"]
        ]
        history = store.tables.latest(ids[2], "uno", "seed=7").game.history
        assert [str(step.move) for step in history if step.move.seat == 0] == ["draw"]
    assert "Traceback" not in course.output()


def test_a_tally_survives_ten_minutes_out_of_range(course, visitor):
    with WiFi(course) as wifi:
        page = visitor(f"{wifi.url}/yard?tab=tally&lang=ru", 360, 640, has_touch=True)
        tally(page, RESULTS[:1])
        settled(page)
        page.clock.install()
        wifi.fade()
        for _ in range(10):
            tally(page, RESULTS[:2])
            page.clock.fast_forward("01:00")
        for _ in range(2):
            page.locator('[data-do="undo"]').tap()
        expect(waiting(page)).to_have_text("22")
        wifi.come_back()
        expect(page.locator('[data-key="noted-19"]')).to_be_visible()


def test_a_half_typed_answer_outlasts_a_pause(course, visitor):
    with closing((store := Store(course.database_url)).database):
        group = store.classes.create("the teacher's laptop", "7C")
        page = join(visitor, course.url, group.code, "Ann", "u3")
        page.get_by_role("textbox").fill("1 in 2")
        for paused in (True, False):
            store.classes.change(group.id, lambda plan, paused=paused: replace(plan, paused=paused))
            expect(page.locator(".class-closed")).to_have_count(int(paused))
        expect(page.get_by_role("textbox")).to_have_value("1 in 2")
