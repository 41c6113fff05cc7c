import re
from pathlib import Path

import pytest

from games.cluedo import names
from games.cluedo.cards import CARDS
from games.cluedo.names import SKINS, UnknownCard, all_names, card_name, find_card, skin_text, solution
from games.text import LANGUAGES, Catalog

ALIASES = {
    "wrench": ["spanner", "ГАЕЧНЫЙ  КЛЮЧ"],
    "revolver": ["pistol", "the gun", "пистолет"],
    "lead_pipe": ["pipe", "труба", "Lead-pipe", "lead_pipe", "leadpipe"],
    "scarlett": ["Scarlet", "Ms. Scarlet", "мисс Скарлет"],
    "dagger": ["knife", "нож"],
    "conservatory": ["оранжерея", "garage"],
    "orchid": ["Орчид", "Уайт", "Mrs. White", "д-р Орхидея"],
    "rope": ["веревка", "ВЕРЁВКА", "вере\u0308вка", "\ufeff rope\u00a0"],
    "mustard": ["Col. Mustard"],
}


@pytest.mark.parametrize("card", CARDS)
def test_no_name_means_two_cards_in_any_skin_or_language(card):
    for name, _ in all_names(card):
        assert find_card(name) == find_card(name.upper()) == card


@pytest.mark.parametrize("card", ALIASES)
def test_other_spellings_are_understood(card):
    assert {find_card(text) for text in ALIASES[card]} == {card}


@pytest.mark.parametrize(
    ("text", "card", "offered"),
    [
        ("Musterd", "mustard", "Mustard"),
        ("библеотека", "library", "Библиотека"),
        ("knive", "dagger", "Knife"),
    ],
)
def test_an_unknown_name_gets_the_nearest(text, card, offered):
    with pytest.raises(UnknownCard) as unknown:
        find_card(text)
    assert unknown.value.nearest == card
    assert offered in unknown.value.message("ru" if card == "library" else "en")


@pytest.mark.parametrize(
    "text", ["Gray", "Peach", "Poison", "Gazebo", "Horseshoe", "Trophy", "Spa", "Brunette", "Яд", "Axe"]
)
def test_a_far_name_gets_no_offer(text):
    with pytest.raises(UnknownCard, match="not in this game’s cast") as unknown:
        find_card(text)
    assert unknown.value.nearest is None


@pytest.mark.parametrize("text", ["", "Dr", "?", "Dr Black", "rope" + "!" * 100_000], ids=range(5))
def test_nonsense_is_no_card(text):
    with pytest.raises(UnknownCard):
        find_card(text)


def test_a_changed_cast_keeps_its_own_names():
    assert card_name("{poison}").text("ru") == "{poison}"
    assert find_card("White", among=["white", "orchid"]) == "white"


def test_skins_rename_cards():
    assert card_name("green", "us").text("en") == "Mr Green"
    assert card_name("orchid", "before_2016").text("ru") == "Миссис Уайт"
    assert skin_text("victim", "us").text("en") == "Mr Boddy"
    assert (
        solution(["plum", "rope", "hall"], "cake").text("en")
        == "Professor Plum, with the Basket, in the Hall"
    )
    for skin in SKINS:
        for lang in LANGUAGES:
            assert len({card_name(card, skin).text(lang) for card in CARDS}) == 21


def test_the_cake_skin_and_the_rule_book_have_no_murder():
    keys = ("story", "victim", "weapons", "who", "what", "where")
    for lang in LANGUAGES:
        words = [skin_text(key, "cake").text(lang) for key in keys]
        words += [card_name(card, "cake").text(lang) for card in CARDS]
        assert not re.search("weapon|оруди|knife|revolver", " ".join(words), re.IGNORECASE)
        words += Catalog(names.__file__, "rules")[lang].entries.values()
        assert not re.search(r"murder|kill|dead|\bуби[йтл]|мёртв", " ".join(words), re.IGNORECASE)


@pytest.mark.parametrize(
    "path", sorted(Path(names.__file__).parent.glob("text/*.en.toml")), ids=lambda p: p.name
)
def test_both_languages_have_the_same_keys(path):
    catalog = Catalog(names.__file__, path.name.split(".")[0])
    assert catalog["en"].entries.keys() == catalog["ru"].entries.keys()
