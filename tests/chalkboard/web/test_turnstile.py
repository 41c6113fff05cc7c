import threading

from chalkboard.web.limits import Turnstile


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
