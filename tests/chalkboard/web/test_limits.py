import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from chalkboard.turns import STEP_ASIDE
from chalkboard.web import live
from chalkboard.web.limits import Capacity, RateLimit
from chalkboard.web.turnstile import MOST_EASE_MS, Turnstile


def test_each_try_is_forgotten_in_its_own_time():
    now = [0]
    limit, spent = RateLimit(2, 60, lambda: now[0]), []
    for now[0], tried in ((0, True), (50, True), (59, False), (60, False), (61, True), (110, False)):
        if tried:
            limit.count("a")
        spent.append(limit.spent("a"))
    assert spent == [False, True, True, False, True, False]


def test_pages_are_drawn_one_at_a_time_in_the_order_asked():
    turnstile, seen = Turnstile(60), []

    def draw(n):
        seen.append(n)
        time.sleep(0.01)
        seen.append(n)
        return -n

    async def crowd():
        return await asyncio.gather(*(turnstile.run(draw, n) for n in range(5)))

    assert in_a_loop(crowd()) == [0, -1, -2, -3, -4]
    assert seen == sorted([*range(5)] * 2)


def test_a_click_has_at_most_one_timer_ahead_and_timers_are_not_starved():
    turnstile, seen = Turnstile(60), []

    async def crowd():
        await asyncio.gather(*(turnstile.run(seen.append, name, timer=name.islower()) for name in "abcXY"))

    in_a_loop(crowd())
    assert "".join(seen) == "aXYbc"


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ({"actions": [{"do": "tick"}]}, True),
        ({"actions": [{"do": "tick"}, {"do": "move", "n": 1}]}, False),
        ({"actions": [{"do": "tick"}], "going": True}, False),
        ({"actions": []}, False),  # another player has moved
        ({"actions": 7}, False),
        ({"actions": [7]}, False),
    ],
)
def test_only_a_page_s_own_timers_give_way(question, expected):
    assert live.is_timers(question) is expected


def test_a_page_that_is_stuck_or_fails_holds_nobody_up():
    turnstile, freed = Turnstile(0.01), threading.Event()

    async def crowd():
        pages = turnstile.run(freed.wait, 30), turnstile.run(int, "no number"), turnstile.run(freed.set)
        return await asyncio.gather(*pages, return_exceptions=True)

    stuck, failed, _ = in_a_loop(crowd())
    assert stuck is True and isinstance(failed, ValueError)


def test_a_page_that_steps_aside_lets_the_next_be_drawn_meanwhile():
    turnstile, freed = Turnstile(60), threading.Event()

    def waiting():
        STEP_ASIDE.get()()
        return freed.wait(30)

    async def crowd():
        return await asyncio.gather(turnstile.run(waiting), turnstile.run(freed.set))

    assert in_a_loop(crowd()) == [True, None]


def test_timers_are_eased_while_pages_queue_and_not_afterwards():
    turnstile = Turnstile()

    async def story():
        eases = [turnstile.ease_ms]
        await asyncio.gather(*(turnstile.run(time.sleep, 0.005) for _ in range(80)))
        eases.append(turnstile.ease_ms)
        for _ in range(400):
            await turnstile.run(int)
        return [*eases, turnstile.ease_ms]

    assert in_a_loop(story()) == [0, MOST_EASE_MS, 0]


def in_a_loop(work):
    with ThreadPoolExecutor() as other:  # Playwright may have a loop running in this thread
        return other.submit(asyncio.run, work).result()


def drawn(capacity, device, seconds, pages=Capacity.TIMED):
    capacity.admits(device)
    for _ in range(pages):
        with capacity.timing(device, iter([0, seconds]).__next__):
            pass
    return capacity.most


def test_the_limit_follows_what_pages_cost_on_this_computer():
    capacity = Capacity()
    assert capacity.most == Capacity.FEWEST
    quick, slow = drawn(capacity, "a", 1 / 512), drawn(capacity, "a", 1 / 256)
    assert quick // 2 == slow > Capacity.FEWEST
    assert drawn(capacity, "a", 5, pages=1) > 0.99 * slow  # one long wait says nothing of the computer
    assert drawn(capacity, "a", 5) == Capacity.FEWEST
    assert drawn(Capacity(7), "a", 1 / 512) == 7


def test_waiting_pages_do_not_make_the_computer_look_quick():
    capacity = Capacity()
    most = drawn(capacity, "first", 1 / 128)
    assert sum(capacity.admits(str(n)) for n in range(1000)) == most - 1
    assert drawn(capacity, "late", 0) == most
