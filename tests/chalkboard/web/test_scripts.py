"""Which of a teacher's scripts become pages, who is let in, and who is told why one failed."""

import os
import re
import sys

import pytest

from app import PAGES
from chalkboard.web import scripts
from chalkboard.web.limits import Capacity
from chalkboard.web.tab import Tab
from games.errors import Problem


@pytest.fixture
def pages(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])

    def with_files(files):
        for name, content in files.items():
            if content is not None:
                (tmp_path / name).write_bytes(content)
        monkeypatch.setenv("CHALK_PAGES", os.pathsep.join(str(tmp_path / name) for name in files))
        return {page.path: page for page in scripts.with_teachers_pages(*PAGES)}

    return with_files


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"gone.py": None}, "none to read"),
        ({"notes.txt": b""}, "ends in .py"),
        ({"Class.py": b""}, "/class, which is taken"),
        ({"media.py": b""}, "/media, which is taken"),
        ({"a b.py": b"", "a_b.py": b""}, "/a-b, which is taken"),
    ],
)
def test_a_file_that_cannot_be_a_page_stops_the_start(pages, files, words):
    with pytest.raises(Problem, match=words):
        pages(files)


def test_a_full_course_gives_a_newcomer_no_visit_to_run(pages, store):
    known, capacity = pages({"dice.py": b""}), Capacity(1)
    first, late = (Tab(known, lambda: store, name, capacity=capacity).respond("dice", {}) for name in "ab")
    assert first.staged.learner == store.learners.at("a")
    assert late.staged is None and "data-stage" not in late.html and "is full" in late.html


@pytest.mark.parametrize(
    ("content", "address", "origin", "words"),
    [
        (b"\r\nint('secret')", "127.0.0.1", "http://localhost:8501", "line 2.*ValueError.*secret"),
        (b"\n\nif secret\n", "127.0.0.1", "http://127.0.0.1:8501", "line 3.*SyntaxError"),
        (b"\nint('secret')", "192.168.1.7", "http://localhost:8501", "line 2. Tell your teacher"),
        (b"\nint('secret')", "127.0.0.1", "https://course.example.org", "line 2. Tell your teacher"),
        ("'кости'".encode("cp1251"), "127.0.0.1", "http://localhost:8501", "UTF-8"),
        ("'кости'".encode("utf-16"), "127.0.0.1", "http://localhost:8501", "UTF-8"),
    ],
)
def test_only_the_teachers_computer_is_told_an_errors_words(
    pages, store, monkeypatch, content, address, origin, words
):
    told, known = [], pages({"dice.py": content})
    monkeypatch.setattr(scripts, "warn", told.append)
    visit = Tab(known, lambda: store, "a", address=address, own_origin=origin).respond("dice", {}).staged
    known["dice"].show(visit)
    assert re.search(words, told[0], re.S)
    assert "Tell" not in words or "secret" not in told[0]
