"""Games saved by the first revision of the rules. They must open for ever: never write them again."""

from pathlib import Path

import pytest

import games

GOLDEN = Path(__file__).parents[2] / "golden"
ENDINGS = {
    "standard": ((0,), 22, "orchid dagger lounge"),
    "teams": ((0,), 33, "orchid dagger lounge"),
    "bonus": ((), 43, "green wrench lounge"),
    "one-die": ((), 47, "orchid dagger lounge"),
    "small": ((0,), 7, "peacock candlestick study"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_an_old_record_shows_the_game_as_it_was_played(name):
    text = (GOLDEN / f"cluedo-{name}.json").read_text(encoding="utf-8")
    game = games.loads(text)
    assert (game.winners, game.position.turn, " ".join(game.envelope)) == ENDINGS[name]
    assert games.dumps(game) == text.strip()


@pytest.mark.parametrize("name", ENDINGS)
def test_a_seed_still_deals_the_same_cards(name):
    game = games.loads((GOLDEN / f"cluedo-{name}.json").read_text(encoding="utf-8"))
    assert game.begin(game.options.to_dict(), game.seed).start_chance == game.start_chance
