import threading
from concurrent.futures import ThreadPoolExecutor

from chalkboard.web.limits import Capacity, RateLimit, Turnstile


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

    def draw():
        with turnstile.turn():
            pass

    with turnstile.turn(), ThreadPoolExecutor() as other:
        other.submit(draw).result(30)
    assert [turnstile._places.acquire(blocking=False) for _ in range(2)] == [True, False]


def test_a_page_that_steps_aside_lets_another_be_drawn_and_then_has_its_place_back():
    turnstile = Turnstile(1, 60)

    def is_free():
        if free := turnstile._places.acquire(blocking=False):
            turnstile._places.release()
        return free

    with turnstile.aside():  # outside any turn, as in a notebook
        assert turnstile._places._value == 1
    with turnstile.turn():
        with turnstile.aside():
            assert is_free()
        assert not is_free()
    assert turnstile._places._value == 1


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
