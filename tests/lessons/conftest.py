import pytest

from lessons.store import Store
from tests.lessons.reader import Reader


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path / 'course.sqlite3'}"


@pytest.fixture
def store(url):
    opened = Store(url)
    yield opened
    opened.database.close()


@pytest.fixture
def reader(store):
    return Reader(store)
