import threading

from chalkboard.web.limits import RateLimit, Turnstile


def test_each_try_is_forgotten_in_its_own_time():
    now = [0]
    limit, spent = RateLimit(2, 60, lambda: now[0]), []
    for now[0], tried in ((0, True), (50, True), (59, False), (60, False), (61, True), (110, False)):
        if tried:
            limit.count("a")
        spent.append(limit.spent("a"))
    assert spent == [False, True, True, False, True, False]


def test_a_page_waits_for_its_turn():
    turnstile, drawn = Turnstile(1, 60), threading.Event()

    def draw():
        with turnstile.turn():
            drawn.set()

    with turnstile.turn():
        threading.Thread(target=draw).start()
        assert not drawn.wait(0.1)
    assert drawn.wait(30)


def test_a_stuck_page_holds_nobody_up_for_ever_and_no_place_is_gained():
    turnstile = Turnstile(1, 0.01)
    with turnstile.turn(), turnstile.turn():
        pass
    assert [turnstile._places.acquire(blocking=False) for _ in range(2)] == [True, False]
