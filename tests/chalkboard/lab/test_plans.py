"""Links, slices and verdicts, with no worker in between."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from urllib.parse import parse_qsl

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkboard.lab import links, slices
from chalkboard.lab.bars import BARS, bins
from chalkboard.lab.plan import check
from chalkboard.lab.predictions import mark
from chalkboard.lab.questions import question_of, ready
from chalkboard.lab.report import Finding, Report, finding
from chalkboard.lab.runs import Run
from games import hopscotch
from games.errors import Problem
from games.hopscotch.odds import class_chances
from games.hopscotch.options import read_options
from games.stats import STRICT_Z, Estimate
from games.text import LANGUAGES
from games.uno.habits import Habits
from games.uno.simulate import simulate, simulate_games
from lessons.uno.estimates import STORED
from tests.chalkboard.lab.benches import BENCHES, plan_of, read

READY = {id: plan for bench in BENCHES.values() for id, plan in ready(bench).items()}


def played(plan, cuts=(), backwards=False):
    run, ends = Run(plan, plan.trials), [0, *cuts, plan.trials]
    parts = [(first, end - first) for first, end in pairwise(ends)]
    for first, count in parts[::-1] if backwards else parts:
        run.receive(first, count, slices.play(plan, first, count, count))
    return run.results


@pytest.mark.parametrize(
    ("link", "cuts"),
    [
        ("game=uno&b.stacking=1&games=500&measure=length", (1, 10, 333)),
        ("game=uno&target=200&games=60", (7, 8)),
        ("game=uno&bots=beginner,sensible&deck=swap&games=5", (2,)),
        ("game=hopscotch&classes=3&equal_turns=1&games=70000", (1, 32768, 40001)),
        ("game=cluedo&edition=small&games=12", (5, 11)),
    ],
)
def test_a_seed_gives_the_same_results_however_they_are_sliced_and_ordered(link, cuts):
    plan = plan_of(f"{link}&seed=3")
    whole, sliced = played(plan), played(plan, cuts, backwards=True)
    assert (whole.tallies, whole.trace) == (sliced.tallies, sliced.trace)
    assert np.array_equal(whole.rows[0], np.concatenate(sliced.rows))
    assert whole.trials == plan.trials and whole.tallies != played(replace(plan, seed=4)).tallies


def test_uno_is_the_engines_own_simulation():
    [tally] = played(
        plan_of("bots=habits-attack-bluff50-challenge25,sensible&seven_zero=1&games=300&seed=9")
    ).tallies
    rounds = simulate(
        2, 300, 9, [Habits(attack=True, bluff_rate=0.5, challenge_rate=0.25), "sensible"], seven_zero=True
    )
    assert (tally.length, tally.points) == (Counter(rounds.turns.tolist()), Counter(rounds.points.tolist()))
    assert tally.wins(1) == rounds.winner.sum()
    [tally] = played(plan_of("players=10&target=200&games=100&seed=9")).tallies
    games = simulate_games(10, 100, 9, target=200)
    assert [tally.wins(seat) for seat in range(10)] == np.bincount(games.winner, minlength=10).tolist()


def test_hopscotch_agrees_with_the_exact_chances_and_counts_shared_wins_apart():
    first, level = played(plan_of("game=hopscotch&classes=3&b.equal_turns=1&games=60000&seed=1")).tallies
    options = read_options({"classes": 3})
    racer = class_chances(options, options.skills[0])
    leader, follower = map(float, hopscotch.win_chances(racer.success, racer.cauldron, 2))
    assert first.sample("wins", 0).estimate(STRICT_Z).holds(leader) and not first.shared
    assert all(level.sample("wins", seat).estimate(STRICT_Z).holds(follower) for seat in range(2))
    assert level.wins(0) + level.wins(1) + level.shared == 60000


def test_a_hopeless_game_of_hopscotch_is_refused():
    hard = "bots=beginner&side=40&blind_throw=1&backwards=1&blind_hop=1&every_other=1&court=varied"
    with pytest.raises(Problem, match="over 100,000 throws"):
        check(plan_of(f"game=hopscotch&{hard}&seed=1"))


@pytest.mark.parametrize(
    ("link", "games"),
    [
        ("bots=expert&draw_until_playable=1&seven_zero=1", 10**6),
        ("players=3&bots=expert&draw_until_playable=1&target=500&b.seven_zero=1", 10**5),
        ("game=hopscotch&bots=beginner&players=6&side=40&blind_throw=1&blind_hop=1&aiming=middle", 10**6),
        ("game=cluedo&edition=one_die&players=6&b.bots=expert", 1000),
    ],
)
def test_a_run_that_would_not_end_in_time_is_refused_with_the_size_that_would(link, games):
    plan = plan_of(f"{link}&games={games}")
    with pytest.raises(Problem, match=f"most that fit is {plan.most:,}"):
        check(plan)
    check(replace(plan, trials=plan.most))
    check(plan_of(link))
    check(plan, untimed=100)


@pytest.mark.parametrize("deck", ["swap", "shuffle"])
def test_112_cards_run_as_many_rounds_as_108(deck):
    check(plan_of(f"deck={deck}&b.deck=classic&games=1000000"))
    [tally] = played(plan_of(f"deck={deck}&games=500&seed=9")).tallies
    assert tally.points == Counter(simulate(4, 500, 9, deck=deck, custom=["blank"] * 3).points.tolist())


def test_unsolved_mysteries_are_nobodys():
    plan = plan_of("game=cluedo&edition=small&bots=random&games=12&seed=1")
    [tally] = played(plan).tallies
    outcomes = dict(Report(plan, "en").outcomes(tally, 3))
    assert outcomes["Nobody"].hits > 6 and sum(share.hits for share in outcomes.values()) == 12


def test_identical_set_ups_have_their_own_luck_and_are_called_identical():
    plan = plan_of("compare=1&games=1000&seed=1")
    results = played(plan)
    assert results.tallies[0] != results.tallies[1]
    assert "the same set-up" in " ".join(Report(plan, "en").reasons(finding(plan, results)))


@pytest.mark.parametrize(
    ("link", "headline", "cause"),
    [
        ("players=2&b.bots=sensible,random", "player 1 wins more often in B", "changed: Player 1's"),
        ("players=2&b.bots=sensible,random&seat=2", "player 2 wins more often in A", "only thing"),
        (
            "draw_until_playable=1&b.draw_until_playable=0&b.players=3&measure=length",
            "A takes longer",
            "Several",
        ),
        ("players=2&b.players=6&measure=points", "scores more in B", "changed: Players"),
        ("bots=sensible,random&seat=2", "player 2 wins less than an equal share", "strategy and the seat"),
        ("game=hopscotch&equal_turns=1", "from an equal share could be luck", "only the seat"),
    ],
)
def test_the_verdict_says_which_way_and_what_was_compared(link, headline, cause):
    plan = plan_of(f"{link}&games=3000&seed=2")
    found, report = finding(plan, played(plan)), Report(plan, "en")
    assert headline in report.headline(found) and cause in " ".join(report.reasons(found))


@pytest.mark.parametrize(
    ("id", "games", "answer"),
    [
        ("first", 100_000, "Yes: going first helps"),
        ("first", 30, "This run cannot tell whether going first helps"),
        ("wilds", 100_000, "Yes: saving your wilds wins more rounds"),
        ("stacking", 100_000, "No: stacking makes a round shorter"),
        ("crowd", 1000, "Yes: a round is longer with eight players"),
        ("turns", 10_000, "Yes, as far as this run can tell"),
        ("cauldron", 100_000, "the cauldron slows the winner down by about "),
    ],
)
def test_the_verdict_answers_the_question(id, games, answer):
    plan = replace(READY[id], trials=games, seed=2)
    assert Report(plan, "en", id).answer(finding(plan, played(plan))).startswith(answer)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("id", READY)
def test_every_outcome_of_a_question_has_its_own_answer(id, lang):
    gaps = (Estimate(2, 1, 3), Estimate(-2, -3, -1))
    found = [Finding("a", gap, verdict) for gap in gaps for verdict in ("luck", "likely", "clear")]
    assert len({Report(READY[id], lang, id).answer(each) for each in found} - {""}) == 5


def test_fewer_turns_is_a_yes_to_solving_it_sooner():
    found = Finding("a", Estimate(-2, -3, -1), "clear")
    assert (
        Report(READY["company"], "en", "company").answer(found).startswith("Yes: four detectives need fewer")
    )


@pytest.mark.parametrize("link", ["b.draw_until_playable=1", "draw_until_playable=1&b.draw_until_playable=0"])
def test_the_verdict_names_the_one_rule_that_differs(link):
    plan = plan_of(f"{link}&measure=length&games=1000&seed=1")
    answer = Report(plan, "en").answer(finding(plan, played(plan)))
    assert answer == "with the rule “Draw until you can play”, play takes longer on average"


@pytest.mark.parametrize(
    ("link", "grades"),
    [
        ("b.draw_until_playable=1&measure=length&games=1000", {"a": "wrong", "same": "wrong", "b": "right"}),
        ("b.stacking=1&measure=length&games=50000", {"a": "right", "same": "close", "b": "wrong"}),
        ("b.stacking=1&measure=length&games=30", {"a": "open", "same": "right", "b": "open"}),
        ("compare=1&games=30", {"a": "wrong", "same": "right", "b": "wrong"}),
        (
            "bots=sensible,random&games=200000",
            {"62%": "right", "0.62": "right", "3/5": "close", "½": "wrong"},
        ),
        ("bots=sensible,random&games=30", {"3/5": "right", "1 in 20": "wrong"}),
        ("measure=length&games=200000", {"50": "right", "48": "close", "100": "wrong"}),
    ],
)
def test_a_prediction_is_marked(link, grades):
    plan = plan_of(f"{link}&seed=1")
    results = played(plan)
    for lang in LANGUAGES:
        assert {guess: mark(Report(plan, lang), results, guess, "en").grade for guess in grades} == grades
    assert mark(Report(replace(plan, trials=10**6), "en"), results, next(iter(grades)), "en") is None


def test_wins_are_called_outright_where_they_can_be_shared():
    assert Report(plan_of("game=hopscotch&b.equal_turns=1"), "en").measure().endswith("wins outright")


def test_an_unfinished_run_gets_no_verdict():
    plan = plan_of("players=2&b.bots=sensible,random&games=3000&seed=1")
    assert finding(replace(plan, trials=4000), played(plan)) is None


def test_a_histogram_loses_no_game():
    counts = [Counter({3: 500, 40: 499, 900: 1}), Counter({7: 1000})]
    start, width, bars = bins(counts)
    assert [sum(heights) for heights in bars] == [1000, 1000] and bars[0][-1] == 1
    assert bars[1][(7 - start) // width] == 1000 and len(bars[0]) <= BARS + 2


@pytest.mark.parametrize("name", STORED)
def test_the_lessons_estimates_come_out_again_with_other_luck(name):
    link, stored = STORED[name]
    plan = plan_of(f"{link}&seed=2")
    assert plan.trials == stored.trials
    [fresh] = played(replace(plan, trials=plan.trials // (20 if "target" in link else 8))).trace[-1]
    assert fresh.estimate(STRICT_Z).holds(stored.estimate().value)


@pytest.mark.parametrize("id", READY)
def test_a_ready_question_can_be_run_and_shared(id):
    check(READY[id])
    assert question_of(plan_of(links.query(replace(READY[id], seed=5)))) == id


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", BENCHES)
def test_every_choice_has_a_name_of_its_own(game, lang):
    report, bench = Report(plan_of(f"game={game}"), lang), BENCHES[game]
    assert len({report.bot(bot) for bot in bench.bots}) == len(bench.bots)
    for name, ways in bench.knobs.items():
        assert len({report.rule(name, way) for way in ways}) == len(ways) or ways == ("0", "1")


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("game=chess", "“game” cannot be “chess”"),
        ("players=11", "from 2 to 10"),
        ("b.stacking=maybe", "“b.stacking” cannot be “maybe”"),
        ("bots=genius", "cannot be “genius”"),
        ("bots=habits-cheat", "cannot be “cheat”"),
        ("players=3&bots=random,sensible", "There are 2 in the list"),
        ("classes=3", "no option “classes”"),
        ("seed=-1", "“seed” must be a whole number"),
        ("games=1,5", "“games” must be a whole number"),
        ("games=" + "9" * 5000, "“games” must be a whole number"),
        ("games=29", "from 30 to 1,000,000 times"),
        ("bots=expert&target=500&games=1000000", "from 30 to 100,000 times"),
        ("b.players=2&seat=3", "no player 3"),
        ("target=500&measure=points", "only in single rounds"),
        ("game=cluedo&measure=points", "no points to measure"),
        ("game=cluedo&bots=habits-attack", "cannot be “habits-attack”"),
        ("b.target=500&measure=length", "cannot be compared"),
        ("game=cluedo&edition=small&b.players=6", "Set-up B: "),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_link_is_explained(link, reason):
    with pytest.raises(Problem, match=reason):
        check(plan_of(link))


def test_a_link_may_be_typed_loosely():
    loose = "Game=UNO&bots=Habits-attack-hold_wilds, random&stacking=true&games=10,000&seed="
    assert plan_of(loose) == plan_of("players=2&bots=habits-hold_wilds-attack,random&stacking=1&games=10000")


def test_a_links_meaning_is_fixed():
    assert plan_of("") == plan_of("game=uno&players=4&bots=random&target=0&measure=wins&games=100000")
    [setup] = plan_of("game=hopscotch&games=100").setups
    assert setup.bots == ("steady", "steady")
    on = {name: value for name, value in setup.rules.items() if value != "0"}
    assert on == {"court": "aeroplane", "classes": "10", "side": "50", "aiming": "best"}


NAMES = [
    "game",
    "players",
    "b.players",
    "bots",
    "b.bots",
    "target",
    "b.target",
    "b.edition",
    "seat",
    "measure",
]
VALUES = [*BENCHES, "2", "6", "500", "small", "length", "expert", "expert,random", "habits-attack", "", "²"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.dictionaries(st.sampled_from(NAMES), st.sampled_from(VALUES)))
def test_whatever_is_read_is_written_back_without_loss(params):
    plan, _ = read(params)
    assert read(dict(parse_qsl(links.query(plan)))) == (plan, [])
