"""Doing in a real browser what a learner does."""

import time
from functools import partial

from playwright.sync_api import expect

from lessons.player import Activity, Choice, Number
from lessons.store import Store
from lessons.ui.server import COOKIE
from tests.lessons.reader import right_answer


def ply(page):
    return int(page.locator("[data-ply]").get_attribute("data-ply"))


def await_move(page, after):
    expect(page.locator("[data-ply]")).not_to_have_attribute("data-ply", str(after))


def uno_turn(page):
    """Wait for a turn, and make a sensible move by keyboard. False once the round is over."""
    page.locator(".prompt.mine, .result").wait_for()
    if page.locator(".result").count():
        return False
    before = ply(page)
    for selector in ('[data-move="uno"]', ".hand [data-move]", ".hand .fits", ".asks [data-move]", ".pile"):
        if (controls := page.locator(selector)).count():
            whole_move = controls.first.get_attribute("data-move")
            controls.first.press("Enter")
            if not whole_move:
                page.locator(".choices [data-move]").first.press("Enter")
            break
    await_move(page, before)
    return True


def answer(page, scope, question):
    form = page.locator(f'[data-scope="{scope}"] form')
    if isinstance(question, Choice):
        form.get_by_role("radio").nth(int(right_answer(question))).check()
    else:
        form.get_by_role("textbox").fill(right_answer(question))
    form.locator(".primary").click()
    expect(form.locator('[data-key="closed"]')).to_be_visible()


def do_activity(page, scope, activity, stored):
    """Click the control for each action that the activity suggests, until it is done."""
    while not activity.done(state := {**activity.start(), **stored()}):
        action, before = activity.next_action(state), stored()
        control = f'[data-do="{action.do}"]' + (f'[data-value="{action.value}"]' if action.value else "")
        page.locator(f'[data-scope="{scope}"] {control}').first.press("Enter")
        deadline = time.monotonic() + 30
        while stored() == before:
            assert time.monotonic() < deadline, f"{scope}: {action} changed nothing"
            page.wait_for_timeout(20)


def finish_lesson(page, lesson, course):
    store = Store(f"sqlite:///{course.database}")
    learner = store.learners.at(next(c["value"] for c in page.context.cookies() if c["name"] == COOKIE))

    def stored(step, part):
        return store.progress.work(learner.id, lesson.id).activities[step.id].get(part.id, {})

    for step in lesson.steps:
        expect(page.locator(f'[data-key="step-{step.id}"]')).to_be_visible()
        for part in step.parts:
            if isinstance(part, Choice | Number):
                answer(page, f"{step.id}.{part.id}", part)
            elif isinstance(part, Activity):
                do_activity(page, f"{step.id}.{part.id}", part, partial(stored, step, part))
        page.locator(".next.primary").click()
    expect(page.locator(".ending h1")).to_have_text("Lesson complete!")
    store.database.close()
