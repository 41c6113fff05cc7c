import doctest
from pathlib import Path

import pytest

DOCS = sorted((Path(__file__).parents[2] / "docs").glob("*.md"))


@pytest.mark.parametrize(
    "page", [p for p in DOCS if ">>>" in p.read_text("utf-8")], ids=lambda page: page.name
)
def test_the_examples_in_the_manual_run(page, monkeypatch):
    monkeypatch.chdir(page.parents[1])  # an example reads a file in tests/cases
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted and not failed
