import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkboard.classroom.joining import TEXT
from chalkboard.names import MAX_NAME, chosen_name, tidy_name
from games.errors import Problem
from games.text import LANGUAGES

TAKEN = ("Zoë", "Алёна", "Ann Lee")


@pytest.mark.parametrize("typed", ["\u3164", "\u2800\u2800", "\uffa0 \u115f", "\u200b", "\ufe0f", "\u0301"])
def test_an_invisible_name_is_refused(typed):
    with pytest.raises(Problem, match="Nobody could see"):
        chosen_name(typed, ())


@pytest.mark.parametrize(
    "typed", ["zoe\u0308", "Ｚｏë", "Zoë\u3164", "АЛЕНА", "Aлёнa", "Ann\u2800Lee", "Ann\xa0 Lee", "𝐀𝐧𝐧 Lee"]
)
def test_a_name_that_reads_like_anothers_is_refused(typed):
    with pytest.raises(Problem, match="already called"):
        chosen_name(typed, TAKEN)


@pytest.mark.parametrize("typed", ["fox", "Ёж", "Еж", "You", "вы", "Teacher", "Учитель", "Bоt"])
def test_a_name_of_the_courses_own_is_refused(typed):
    with pytest.raises(Problem, match="own use"):
        chosen_name(typed, ())


def test_ordinary_names_stay_as_typed():
    offered = [name for lang in LANGUAGES for name in TEXT[lang]("names").split()]
    for name in ("Zoe", "Алина", "O'Neil", "李明", "अनु", "민수", "Ann 2", "🦊", *offered):
        assert chosen_name(name, TAKEN) == name
    assert chosen_name("  ", TAKEN) == "" and chosen_name("Fox", TAKEN, for_bot=True) == "Fox"


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text())
def test_tidying_twice_changes_nothing(typed):
    name = tidy_name(typed)
    assert tidy_name(name) == name and len(name) <= MAX_NAME and name.isprintable()


@pytest.mark.parametrize(("first", "second"), [("Zoë", "Zoe\u0308"), ("Fox", ""), ("\u3164", "Bo")])
def test_the_set_up_form_uses_the_rule(reader, first, second):
    reader.open("uno").click('[data-value="new"]').submit("form", {"name-0": first, "name-1": second})
    assert reader.all('.setup [role="alert"]')


@pytest.mark.parametrize(
    ("name", "seated"), [("Zoë", "Zoë"), ("Fox", ""), ("лиса", ""), ("Teacher", ""), ("\u3164", "")]
)
def test_a_link_uses_the_rule(reader, store, name, seated):
    reader.open(f"uno?new=1&name={name}")
    assert store.tables.latest(reader.learner.id, "uno", "").seats[0].name == seated
    assert ("left out" in reader.text(".notices")) == (not seated)
