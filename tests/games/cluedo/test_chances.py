import tomllib
from math import prod

import numpy as np
import pytest

from benchmarks.cluedo_odds import forecasts, played, score, turns_of
from games import cluedo
from games.cluedo.chances import FACTORS, Chances
from games.cluedo.detective.deals import numbered
from games.cluedo.detective.reading import read
from games.cluedo.detective.solution import fitting
from games.cluedo.tells import TABLES, table_of, tells
from tests.games.cluedo.tables import after, asking_in

GROUPS = tomllib.loads(FACTORS.read_text(encoding="utf-8"))


def factor(name, options):
    group, pattern = name.split(".")
    return GROUPS[group].get(pattern, [1] * len(TABLES))[table_of(options)]


@pytest.mark.parametrize("bots", [["expert", "beginner", "expert"], ["beginner", "expert"]], ids=len)
@pytest.mark.parametrize("seed", range(3))
def test_a_chance_is_the_share_of_the_weight_of_the_deals_listed_one_by_one(bots, seed):
    end = played(bots, seed, {"edition": "small"})
    position = turns_of(end)[:3][-1](0).position()
    notes, chances = read(position), Chances(position, bots, end.options)
    paths, found = fitting(notes), list(tells(notes, bots, end.options))
    deals = [dict(zip(notes.cards, deal, strict=True)) for deal in numbered(paths, range(paths.deals)).T]
    weights = [prod(factor(t.name, end.options) for t in found if d[t.card] == t.holder) for d in deals]
    assert found
    for card in notes.cards:
        for holder in range(len(notes.sizes)):
            agree = [deal[card] == holder for deal in deals]
            assert chances.counted(card, holder) == pytest.approx(np.mean(agree))
            assert chances.chance(card, holder) == pytest.approx(np.average(agree, weights=weights), abs=1e-5)
            assert (chances.chance(card, holder) in (0, 1)) == (len(set(agree)) == 1)
            steps = [chances.counted(card, holder), *(shift.after for shift in chances.shifts(card, holder))]
            assert steps[-1] == chances.chance(card, holder)


def test_a_beginner_does_not_hold_what_it_names_but_a_person_may():
    view = after(asking_in("library"), "ask plum rope", "pass", "show library").view(1)
    position, options = view.position(), view.options
    counted = cluedo.solve(position).probability("plum", 0)
    assert Chances(position, ["beginner", None, None], options).chance("plum", 0) < 0.02 < counted
    for asker in (None, "random", "own"):
        assert Chances(position, [asker, None, None], options).chance("plum", 0) == pytest.approx(counted)


def test_showing_one_card_of_two_halves_the_odds_of_holding_the_other():
    assert GROUPS["showing"]["any"] == pytest.approx([0.5] * len(TABLES), abs=0.1)


@pytest.mark.parametrize("line_up", ["small, 2 beginners", "small, 2 experts"])
def test_the_chances_come_true_against_todays_bots(line_up):
    """If a bot has changed, fit the factors again: `python -m benchmarks.cluedo_tells`."""
    found, _ = forecasts(line_up, range(500, 650))
    for what in ("lead", "envelope", "hands"):
        table, count = score(found[what, "table"]), score(found[what, "count"])
        assert table.brier < count.brier
        assert all(abs(said - true) < 0.04 + table.margin for said, true in table.parts)
