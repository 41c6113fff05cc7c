import time

import pytest

from chalkboard.classroom import joining
from chalkboard.table import shared
from chalkboard.web.limits import RateLimit
from tests.reader import Reader


@pytest.fixture(autouse=True)
def fresh_limits(monkeypatch):
    for throttle in (joining.WRONG_CODES, joining.JOINS, joining.NEW_CLASSES, shared.NEW_TABLES):
        for name in ("_by_device", "_by_address"):
            old = getattr(throttle, name)
            monkeypatch.setattr(throttle, name, RateLimit(old._times, old._seconds))


class Clocks:
    """The wall clock, which can be set, and the steady one, which only runs."""

    def __init__(self, monkeypatch):
        self.wall = self.steady = 0
        wall, steady = time.time, time.monotonic
        monkeypatch.setattr(time, "time", lambda: wall() + self.wall)
        monkeypatch.setattr(time, "monotonic", lambda: steady() + self.steady)

    def run(self, seconds):
        self.wall += seconds
        self.steady += seconds


@pytest.fixture
def clocks(monkeypatch):
    return Clocks(monkeypatch)


class Room:
    def __init__(self, store, device="teacher", lang="en"):
        self.store, self.lang = store, lang
        self.desk = Reader(store, device, lang).open("class").submit('[data-do="create"]', {"name": "7B"})
        self.code, self.id = self.desk.text(".class-code"), self.desk.params["id"]
        self.projector = Reader(store, device, lang).open(f"projector?id={self.id}")

    def join(self, name="", device=None):
        door = Reader(self.store, device or f"{self.id} {name}", self.lang).open(f"class?code={self.code}")
        return door.submit('[data-do="join"]', {"name": name})

    def choose(self, path):
        return self.desk.send().click("#class-does", value=path)

    def give_place_back(self, name):
        return self.manage(name).click('[data-do="return"]').text(".desk-pupils .code")

    def remove(self, name):
        return self.manage(name).click('.desk-pupils [data-do="ask"]').click('[data-do="remove"]')

    def manage(self, name):
        return self.desk.click(
            next(b for b in self.desk.send().all('[data-do="manage"]') if b.b.text == name)
        )


@pytest.fixture
def make_room(store):
    return lambda device="teacher", lang="en": Room(store, device, lang)


@pytest.fixture
def room(make_room):
    return make_room()
