"""A timed test on bad Wi-Fi: what is typed in time counts, and the page locks by itself."""

from contextlib import closing

from playwright.sync_api import expect

from chalkboard.store import Store
from chalkboard.store.coursework import Task
from tests.browser.axe import violations
from tests.browser.playing import settled, spot_of
from tests.browser.test_outage import join
from tests.browser.wifi import WiFi
from tests.chalkboard.coursework.test_exams import ONE, TWO


def tap(control):
    control.page.touchscreen.tap(*spot_of(control))


def test_typed_answers_survive_an_outage(course, visitor):
    with WiFi(course) as wifi, closing((store := Store(course.database_url)).database):
        group = store.classes.create("the teacher's laptop", "9A")
        store.coursework.add(group.id, [task := Task("test", items=(ONE, TWO), minutes=10)])
        page = join(visitor, wifi.url, group.code, "Ann", f"task?task={task.id}")
        page.clock.install()
        tap(page.get_by_role("button", name="Start"))
        expect(page.get_by_role("timer")).to_have_text("10 min")
        page.locator(".task-entry").press_sequentially("1/3")
        tap(page.get_by_role("link", name="Next"))  # with no pause in which to save
        expect(page.locator(".task-entry")).to_have_count(2)
        expect(page.locator(".sitting-strip .is-answered")).to_have_count(1)
        assert not list(violations(page, "a question"))

        wifi.fade()
        first, second = page.locator(".task-entry").all()
        first.fill("2/5")
        second.fill("0.7")  # and stays in the field
        page.clock.fast_forward("10:01")
        expect(second).to_be_disabled()
        expect(page.get_by_text("Time is up")).to_be_visible()
        again = page.context.new_page()
        page.close()
        wifi.come_back()
        again.goto(f"{wifi.url}/task?task={task.id}")
        expect(again.locator(".task-entry").last).to_have_value("0.7")
        settled(again)
        [responses] = store.coursework.responses(group.id).values()
        assert [list(response.answers.values()) for response in responses] == [["1/3"], ["2/5", "0.7"]]


def test_a_tab_that_was_left_shows_the_answer_saved_in_another(course, visitor):
    with closing((store := Store(course.database_url)).database):
        group = store.classes.create("the teacher's laptop", "9B")
        store.coursework.add(group.id, [task := Task("test", items=(ONE, TWO))])
    page = join(visitor, course.url, group.code, "Ann", f"task?task={task.id}")
    tap(page.get_by_role("button", name="Start"))
    page.locator(".task-entry").fill("1/3")  # and it keeps the focus
    page.evaluate("dispatchEvent(new Event('blur'))")  # here every tab believes that it is in front
    expect(page.locator(".task-entry")).to_have_attribute("value", "1/3")

    other = page.context.new_page()
    other.goto(page.url)
    other.locator(".task-entry").fill("2/3")
    expect(other.locator(".task-entry")).to_have_attribute("value", "2/3")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".task-entry")).to_have_value("2/3")
