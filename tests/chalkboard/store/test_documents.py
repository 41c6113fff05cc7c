import pytest

from chalkboard.store import Stale, Store
from games.errors import Problem


def test_a_document_lasts_and_belongs_to_one_learner(store, url):
    ann, bo = store.learners.at("ann"), store.learners.at("bo")
    store.documents.save(store.documents.open(ann.id, "notes", 1), {"имя": [1]}, 1)
    reopened = Store(url)
    found = reopened.documents.open(ann.id, "notes", 2)
    reopened.database.close()
    assert (found.content, found.format, found.revision) == ({"имя": [1]}, 1, 1)
    assert store.documents.open(bo.id, "notes", 1).content == {}
    store.learners.erase(ann)
    assert store.documents.open(ann.id, "notes", 1).content == {}


def test_the_slower_of_two_tabs_overwrites_nothing(store):
    learner = store.learners.at("ann")
    for turn in (1, 2):
        opened = store.documents.open(learner.id, "notes", 1)
        store.documents.save(opened, {"turn": turn}, 1)
        with pytest.raises(Stale):
            store.documents.save(opened, {}, 1)
        assert store.documents.open(learner.id, "notes", 1).content == {"turn": turn}


def test_a_newer_format_and_a_huge_document_are_refused(store):
    learner = store.learners.at("ann")
    saved = store.documents.save(store.documents.open(learner.id, "notes", 2), {"a": 1}, 2)
    with pytest.raises(Problem, match="newer version"):
        store.documents.open(learner.id, "notes", 1)
    with pytest.raises(Problem, match="too much"):
        store.documents.save(saved, {"a": "x" * 2_000_000}, 2)
