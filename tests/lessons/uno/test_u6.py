from collections import Counter
from copy import deepcopy

import numpy as np
from pytest import approx

from chalkboard.lab import pool
from chalkboard.player import Step
from games.stats import Mean, verdict
from games.uno.simulate import simulate
from lessons.uno.u6 import BIGGEST, LESSON, experiments
from tests.reader import Reader

FIGURES, STEPS = LESSON.figures, {step.id: step for step in LESSON.steps}


def at(reader, step):
    reader.open("u6").do_step(LESSON, STEPS["guess"])
    return reader.open(f"u6?step={step}")


def test_what_the_text_says_of_the_house_rules():
    assert BIGGEST == "draw_until_playable" and round(FIGURES["plain"] - FIGURES["stacking"]) == 1
    plain, drawing = (simulate(4, 10_000, 3, draw_until_playable=rule).turns for rule in (False, True))
    assert drawing.mean() > np.median(drawing) + 15 and (drawing < np.median(plain)).mean() > 0.25
    assert (abs(drawing - drawing.mean()) < 20).mean() < 0.3


def test_the_highest_card_wins_games_by_losing_cheaply():
    assert (round(100 * FIGURES["highest_round"]), round(100 * FIGURES["highest_game"])) == (51, 75)
    bot, plain = (simulate(2, 20_000, 3, [name, "random"]) for name in ("highest", "random"))
    gained, given = (bot.points[bot.winner == seat].mean() for seat in range(2))
    assert gained == approx(plain.points.mean(), rel=0.1) and given < 0.75 * plain.points.mean()


def test_each_flaw_in_the_experiment_is_named_until_it_is_repaired(reader):
    def tried():
        reader.click("[data-do=try]")
        pool.shared().find(reader.learner.id, "design.repair").over.wait(170)
        return reader.wait()

    at(reader, "design")
    assert len(tried().all(".u6-design .warn p")) == 3
    assert not reader.click('[data-value="4"]').all(".lab-estimates")
    reader.click("[data-value=random]")
    assert "few rounds" in tried().text(".u6-design .warn") and not reader.all(".next.primary")
    reader.click('[data-value="100000"]')
    assert "a little shorter" in tried().text(".u6-design .good") and reader.all(".next.primary")


def test_a_fair_test_that_cannot_tell_does_not_say_that_stacking_is_shorter(reader, monkeypatch):
    monkeypatch.setitem(experiments.ROUNDS, "100000", 30)
    monkeypatch.setattr(pool, "SEEDS", range(1, 2))
    at(reader, "design").click('[data-value="4"]').click("[data-value=random]").click('[data-value="100000"]')
    assert "less sure" in reader.do_step(LESSON, STEPS["design"]).text(".u6-design .good")


def test_results_that_were_stored_at_another_size_keep_their_verdict(reader, monkeypatch):
    shown = at(reader, "compare").do_step(LESSON, STEPS["compare"]).text("[data-verdict]")
    monkeypatch.setattr(experiments, "CHARTED_ROUNDS", 10_000)
    assert shown and reader.refresh().text("[data-verdict]") == shown


def test_a_ledger_that_was_kept_for_other_rounds_keeps_its_widths(reader, monkeypatch):
    monkeypatch.setattr(experiments.Ledger, "keep", 2_000)
    at(reader, "puzzle").do_step(LESSON, Step("puzzle", *STEPS["puzzle"].parts[:2]))
    reader.open("u6?step=points").do_step(LESSON, STEPS["points"])
    highest, random = reader.all(".u6-ledger p")
    assert highest["style"] == "height:100.0%" and float(random["style"][7:-1]) < 90
    shown = reader.all(".u6-ledger")
    monkeypatch.setattr(experiments.Ledger, "keep", 10_000)
    assert reader.refresh().all(".u6-ledger") == shown


def test_the_false_alarms_are_those_of_the_rounds_played(reader):
    at(reader, "twins").do_step(LESSON, STEPS["twins"])
    seeds = pool.shared().find(reader.learner.id, "twins.twenty").plan.seeds
    a, b = (
        [Mean.of(Counter(row)) for row in simulate(4, 2000, seed).turns.reshape(20, 100).tolist()]
        for seed in seeds
    )
    alarms = [verdict(*pair) != "luck" for pair in zip(a, b, strict=True)]
    assert ["alarm" in line["class"] for line in reader.all(".u6-twins i")] == alarms
    assert f"False alarms: {sum(alarms)} of 20" in reader.text()


def test_an_answer_counts_though_a_slower_tab_has_undone_the_activity_above_it(reader, monkeypatch):
    progress, shape = reader.store.progress, STEPS["shape"]
    at(reader, "shape")
    stale = progress.work(reader.learner.id, "U6")
    reader.do_step(LESSON, Step("shape", *shape.parts[:2]))
    answer = reader.action('[data-scope="shape.tail"] form', fields={"answer": "0"})

    slower = Reader(reader.store)  # it read the step before the run was over, and saves afterwards
    with monkeypatch.context() as patch:
        patch.setattr(progress, "work", lambda *key: deepcopy(stale))
        patch.setattr(pool.Pool, "glance_seconds", 0)
        slower.open("u6?step=shape").click("[data-do=run]")
    pool.shared().cancel(pool.shared().find(reader.learner.id, "shape.heaps"))
    assert not slower.refresh().all(".question")

    assert not slower.send(answer).all(".question"), "that tab never showed the question"
    assert "Do they overlap?" in reader.send(answer).text(".question")
    assert "Do they overlap?" in reader.refresh().text(".question")


def test_the_gap_that_luck_makes_between_two_short_runs():
    a, b = (simulate(4, 40_000, seed).turns.reshape(-1, 100).mean(axis=1) for seed in (5, 6))
    assert (abs(a - b) < FIGURES["gap_margin"]).mean() == approx(0.95, abs=0.03)


def test_the_interval_and_the_median_are_explained_before_a_chart_shows_them(reader):
    assert "95% interval" in at(reader, "design").text(".part strong")
    assert "median" in reader.open("u6?step=compare").text(".part strong")
