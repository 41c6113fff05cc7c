import pytest

from games import uno
from lessons.uno.table import form


@pytest.mark.parametrize("deck", ["swap", "shuffle"])
@pytest.mark.parametrize("rules", [{}, {"custom-1": "none", "custom-3": "again"}])
def test_a_deck_is_what_its_label_says_and_each_rule_stays_on_its_card(deck, rules):
    fields = form.fields_of(uno.new_game().options) | {"deck": deck, **rules}
    game = uno.new_game(**form.options_of(fields))
    assert sum(map(len, (*game.hands, game.position.pile, game.position.discard))) == 112
    assert game.options.custom == ("blank", "blank", rules.get("custom-3", "blank"))
    assert form.options_of(form.fields_of(game.options)) == form.options_of(fields)
