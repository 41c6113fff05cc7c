"""Small named positions. A player set up by `from_position` has no bad luck unless given a skill."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from games import IllegalMove, hopscotch
from games.core import play_out
from games.errors import BadOption
from games.hopscotch import faults
from games.hopscotch.attempt import attempt
from games.hopscotch.courts import MARGIN, Point, court
from games.hopscotch.game import SURE, State, from_position
from games.hopscotch.tasks import CHALLENGES

CLUMSY = {"across": 1, "along": 1, "slip": 100}
AEROPLANE_OUT = "hop 1 left, hop 2 left, hop 3-4 both, hop 5 left, hop 6-7 both, hop 8 left, hop 9-10 both"


def after(game, script):
    for text in script.split(", "):
        assert game.fault is None, f"before {text}: {game.fault}"
        game = game.play(text)
    return game


def broken(game, script):
    """The rule that the script's last move breaks, or None."""
    fault = after(game, script).fault
    return fault and fault.rule


def refused(game, text):
    with pytest.raises(IllegalMove) as refusal:
        game.play(text)
    return refusal.value.rule


def way_round(game):
    return ", ".join(step.text for step in game.position.attempt.steps)


def task(number, steps=0, **options):
    return from_position([number, 1], steps, variant="varied", **options)


def luck(text, times=300, stages=(1, 1), steps=0, **options):
    """How one move turns out over many seeds."""
    start = {"skills": CLUMSY, **options}
    return [from_position(stages, steps, seed=seed, **start).play(text) for seed in range(times)]


def test_the_courts_are_laid_out_as_in_the_yard():
    assert court("aeroplane").centre(4) == (250, 1250)
    assert court("two_one").centre(3) == (0, 750)
    assert court("wardrobe", side=400).centre(10) == (200, 200)
    assert [court(name).radius for name in ("aeroplane", "two_one", "wardrobe")] == [500, 500, 500]


@pytest.mark.rule("hopscotch", "classes")
def test_a_class_begins_with_a_throw_at_its_square():
    game = hopscotch.new_game(players=3, seed=1)
    assert (game.stages, str(game.legal_moves()[0])) == ((1, 1, 1), "throw 0 250")
    assert refused(game, "hop 1 left") == "classes"
    assert refused(from_position([1], 0), "throw 0 250") == "classes"
    assert broken(from_position([2]), "throw 0 250") == "miss"
    assert broken(from_position([2]), "throw 0 750") is None


@pytest.mark.rule("hopscotch", "carry-on", "order", "feet")
def test_a_clean_round_leads_straight_to_the_next_class():
    back = "turn 9-10 both, hop 8 right, hop 6-7 both, hop 5 left, hop 3-4 both, hop 2 left, pick, hop 1 left"
    game = after(from_position([1, 1]), f"throw 0 250, {AEROPLANE_OUT}, {back}, hop out both")
    assert (game.stages, game.to_move, str(game.legal_moves()[0])) == ((2, 1), 0, "throw 0 750")


@pytest.mark.rule("hopscotch", "miss")
def test_a_stone_must_lie_wholly_inside():
    edge = 250 - MARGIN
    results = [
        court("aeroplane").result(Point(x, 250), 1) for x in (edge, edge + 1, 249 + MARGIN, 250 + MARGIN)
    ]
    assert results == ["in", "line", "line", "miss"]
    game = from_position([3, 1]).play("throw -250 1500")
    assert (game.fault.rule, game.fault.why, game.stages, game.to_move) == ("miss", "stone_line", (3, 1), 1)
    assert game.fault.at == game.position.stone


@pytest.mark.rule("hopscotch", "line", "shuffle")
def test_a_bad_landing_ends_the_turn_and_says_where():
    slipped = [game for game in luck("hop 1 left") if game.fault]
    assert {game.fault.rule for game in slipped} == {"line", "shuffle"}
    assert {(game.to_move, game.stages) for game in slipped} == {(1, (1, 1))}
    on_lines = {game.fault.at for game in slipped if game.fault.rule == "line"}
    assert on_lines == {(-250, 250), (250, 250), (0, 0), (0, 500)}


@pytest.mark.rule("hopscotch", "shuffle")
def test_an_extra_step_or_a_nudge_is_a_fault():
    assert broken(from_position([1, 1], 1), "hop 1 right") == "shuffle"
    assert broken(from_position([1, 1], 1), "nudge") == "shuffle"
    assert broken(from_position([2, 1], 2, variant="kick"), "nudge") == "shuffle"


@pytest.mark.rule("hopscotch", "cauldron")
@pytest.mark.parametrize(("stage", "left"), [(9, 8), (2, 1), (1, 1)])
def test_the_cauldron_costs_a_class(stage, left):
    by_stone = from_position([stage, 1]).play("throw 0 3700")
    by_foot = from_position([stage, 1], 7).play("hop arc both")
    for game in (by_stone, by_foot):
        assert (game.fault.rule, game.stages, game.to_move) == ("cauldron", (left, 1), 1)


@pytest.mark.rule("hopscotch", "cauldron")
def test_a_kick_can_go_into_the_cauldron_by_any_of_its_names():
    game = from_position([5, 1], 5, variant="kick", arc="swamp").play("kick arc right")
    assert (game.fault.rule, game.stages) == ("cauldron", (4, 1))


@pytest.mark.rule("hopscotch", "win")
def test_the_first_to_finish_wins_unless_turns_are_equal():
    game = from_position([10, 10], 0)
    assert after(game, way_round(game)).winners == (0,)
    game = from_position([3, 3, 1], 0, classes=3, equal_turns=True)
    game = after(game, f"{way_round(game)}, throw -250 1250, {way_round(game)}")
    assert (game.winners, game.to_move) == ((), 2)
    game = game.play("throw 900 0")
    assert (game.winners, game.to_move) == ((0, 1), None)


@pytest.mark.rule("hopscotch", "feet", "order")
@pytest.mark.parametrize(
    ("steps", "move", "rule"),
    [
        (0, "hop 1 both", "feet"),
        (2, "hop 3 left", "feet"),
        (2, "hop 3 both", "feet"),
        (2, "hop 4-3 both", None),
        (0, "hop 2 left", "order"),
        (2, "hop 1 left", "order"),
        (2, "hop out both", "order"),
    ],
)
def test_feet_and_rows(steps, move, rule):
    assert broken(from_position([5, 1], steps), move) == rule


@pytest.mark.rule("hopscotch", "turn-round")
def test_the_turn_is_made_on_the_last_row():
    assert broken(from_position([1, 1], 7), "hop 8 left") == "turn-round"
    assert broken(from_position([1, 1], 3), "turn 3-4 both") == "turn-round"
    assert broken(from_position([1, 1], 7), "turn 9-10 both, hop 8 left") is None


@pytest.mark.rule("hopscotch", "pick-up")
def test_the_stone_is_lifted_from_the_row_before_or_its_own():
    turned = from_position([5, 1], 8)
    assert broken(turned, "hop 8 left, hop 6-7 both, pick, hop 5 left, hop 3-4 both") is None
    assert broken(turned, "hop 8 left, hop 6-7 both, hop 5 left, pick, hop 3-4 both") is None
    assert broken(turned, "hop 8 left, pick") == "pick-up"
    assert broken(turned, "hop 8 left, hop 6-7 both, hop 5 left, hop 3-4 both") == "pick-up"
    assert broken(from_position([5, 1], 4), "pick") == "pick-up"  # on the way out
    assert {game.fault.why for game in luck("pick", 50, (9, 1), 8) if game.fault} == {"hand"}


@pytest.mark.rule("hopscotch", "heaven")
def test_heaven_is_a_rest_and_no_danger():
    top = from_position([1, 1], 6, court="two_one")
    assert broken(top, "hop arc both, turn 9-10 both") is None
    assert broken(top, "turn 9-10 both") is None
    assert broken(top, "hop arc left") == "heaven"
    assert broken(from_position([9], court="two_one"), "throw 0 3200") == "miss"
    assert broken(from_position([1, 1], 6, court="two_one", arc="cauldron"), "hop arc both") == "cauldron"


@pytest.mark.rule("hopscotch", "skip-stone")
def test_the_stones_square_is_skipped_only_by_agreement():
    assert broken(from_position([1, 1], 0), "hop 2 left") == "order"
    assert broken(from_position([1, 1], 0, skip_stone=True), "hop 1 left") == "skip-stone"
    assert broken(from_position([1, 1], 0, skip_stone=True), "hop 2 left") is None
    beside = from_position([3, 1], 2, skip_stone=True)
    assert broken(beside, "hop 3-4 both") == "skip-stone"
    assert broken(beside, "hop 4 left") is None
    assert way_round(beside).endswith(
        "hop 5 right, pick, hop 3-4 both, hop 2 right, hop 1 right, hop out both"
    )


@pytest.mark.rule("hopscotch", "kick-once")
def test_the_stone_is_kicked_one_square_at_a_time():
    game = from_position([2, 1], 0, variant="kick")
    kicks = ", ".join(f"kick {square} left" for square in range(3, 11))
    assert after(game, f"hop 1 left, hop 2 left, {kicks}").stages == (3, 1)
    assert refused(game, "kick 3 left") == "kick-once"
    assert broken(game, "hop 2 left") == "order"
    assert broken(game, "hop 1 left, hop 2 left, kick 4 left") == "kick-once"
    assert broken(game, "hop 1 left, hop 2 left, hop 3 left") == "kick-once"
    assert {g.fault.rule for g in luck("kick 2 left", 99, steps=1, variant="kick") if g.fault} >= {"miss"}


@pytest.mark.rule("hopscotch", "break")
def test_both_feet_and_nudges_only_at_the_break():
    game = from_position([4, 1], 4, variant="kick")
    assert broken(game, "kick 5 both, nudge, nudge, nudge, kick 6 both, nudge, kick 7 left") is None
    assert broken(game, "kick 5 left, kick 6 left, kick 7 both") == "break"


@pytest.mark.rule("hopscotch", "two-feet", "class-1")
def test_walk_as_you_like_but_on_one_foot_by_the_stone():
    assert broken(task(1), "hop 1 left, kick 2 right, kick 3 left") is None
    assert broken(task(1), "hop 1 left, kick 3 left") == "class-1"
    assert broken(task(1), "hop 1 both") == "two-feet"
    assert broken(task(2), "hop 1 both, hop 2 both") == "two-feet"
    assert broken(task(1, 4), "kick 5 both") == "two-feet"


@pytest.mark.rule("hopscotch", "class-2")
def test_a_blind_throw_spreads_further():
    blind, seeing = (
        from_position([2], variant=variant, skills="steady").position.attempt.throw.spreads(Point(-250, 750))
        for variant in ("varied", "kick")
    )
    assert blind == pytest.approx([1.6 * spread for spread in seeing])


@pytest.mark.rule("hopscotch", "class-3", "class-4")
@pytest.mark.parametrize(
    ("number", "foot", "other", "rest"), [(3, "right", "left", 5), (4, "left", "right", 6)]
)
def test_the_pokers(number, foot, other, rest):
    assert broken(task(number), f"hop 1 {foot}") is None
    assert broken(task(number), f"hop 1 {other}") == f"class-{number}"
    assert [s.text for s in task(number).position.attempt.steps if "both" in s.text] == [f"kick {rest} both"]


@pytest.mark.rule("hopscotch", "class-5")
def test_feet_together():
    assert broken(task(5, 4), "hop 5 both, kick 6 both") is None
    assert broken(task(5, 4), "hop 5 left") == "class-5"


@pytest.mark.rule("hopscotch", "class-6")
def test_every_other_square():
    script = "throw 250 2250, hop 1 left, kick 3 left, kick 5 left, kick 7 left, kick 9 left, kick 10 left"
    assert after(task(6, None), script).stages == (7, 1)
    assert broken(task(6, 1), "kick 2 left") == "class-6"


@pytest.mark.rule("hopscotch", "class-7")
def test_a_laugh_is_a_fault():
    rules = {g.fault.why: g.fault.rule for g in luck("hop 1 left", 60, (7, 1), variant="varied") if g.fault}
    assert rules["laugh"] == "class-7"


@pytest.mark.rule("hopscotch", "class-8")
def test_only_class_8_may_be_thrown_from_square_5():
    assert task(8, None).play("throw 250 1250 from 5").position.log[0].origin == (-250, 2250)
    assert broken(task(8, None), "throw 250 1250") is None
    assert refused(task(7, None), "throw 250 1750 from 5") == "class-8"
    assert refused(task(8, None), "throw 250 1250 from 7") == "class-8"


@pytest.mark.rule("hopscotch", "class-9")
def test_hopping_blind_is_riskier():
    seeing, blind = (task(number, skills="steady").position.attempt.steps[0].fault for number in (8, 9))
    assert blind == pytest.approx(3 * seeing)


@pytest.mark.rule("hopscotch", "class-10")
def test_the_brook_is_ten_hops_across():
    nine = ", ".join(["hop 1 left, hop 10 left"] * 5)
    assert after(task(10), nine).winners == ()
    assert after(task(10), f"{nine}, hop 1 left").winners == (0,)
    assert broken(task(10, 1), "hop 2 left") == "class-10"
    assert broken(task(10), "hop 1 both") == "class-10"


@pytest.mark.rule("hopscotch", "challenges")
def test_challenges_change_the_way_round_or_the_risk():
    assert broken(from_position([1, 1], 0, challenges=["feet_together"]), "hop 1 left") == "challenges"
    assert broken(from_position([1, 1], 1, challenges=["every_other"]), "hop 2 left") == "challenges"
    assert broken(from_position([1, 1], 1, challenges=["every_other"]), "hop 3-4 both") is None
    assert broken(task(3, challenges=["feet_together"]), "hop 1 right") is None
    plain = hopscotch.new_game().position.attempt
    for name in CHALLENGES:
        harder = hopscotch.new_game(challenges=[name]).position.attempt
        assert harder.throw.along > plain.throw.along or harder.steps[0].fault > plain.steps[0].fault


@pytest.mark.rule("hopscotch", "exams")
def test_exams_follow_the_last_class_and_are_kept():
    game = from_position([10, 1], 0, exams=True)
    game = after(game, way_round(game))
    assert (game.winners, game.position.attempt.task.carry) == ((), "toe")
    assert refused(game, "throw 0 250") == refused(game, "pick") == "exams"
    assert after(game, ", ".join([way_round(game)] * 3)).winners == (0,)
    dropped = [g for g in luck("hop 1 left", 40, (12, 1), exams=True) if g.fault and g.fault.why == "drop"]
    assert {(g.fault.rule, g.stages, g.to_move) for g in dropped} == {("exams", (12, 1), 1)}
    assert from_position([12, 1], 7, exams=True).play("hop arc both").stages == (12, 1)


def test_no_timing_is_the_model_and_good_timing_beats_it():
    slips = [
        sum(bool(g.fault) for g in luck(f"hop 1 left{end}", 200)) for end in (" timing 100", "", " timing 10")
    ]
    assert slips[0] < 8 < slips[1] < 35 < slips[2]
    game = hopscotch.new_game(seed=3)
    good, plain, fifty, bad = (
        game.play(f"throw 0 250{end}").position.stone.y - 250
        for end in (" timing 100", "", " timing 50", " timing 0")
    )
    assert abs(good) < abs(plain) == abs(fifty) < abs(bad)


COURTS = [
    *({"court": name, "skip_stone": skip} for name, skip in product(("aeroplane", "two_one"), (False, True))),
    {"variant": "kick"},
    {"variant": "varied"},
]


@pytest.mark.parametrize("options", COURTS, ids=str)
@pytest.mark.parametrize("challenges", [[], ["every_other"], ["feet_together"], True], ids=str)
def test_any_right_steps_lead_to_the_end_and_wrong_ones_are_named(options, challenges):
    rng, seen = Random(0), Counter()
    game = hopscotch.new_game(1, 0, skills=SURE, challenges=challenges, exams=["hand"], **options)
    while game.to_move is not None:
        place, foot = rng.choice(["out", "arc", *range(1, 11)]), rng.choice(["left", "right", "both"])
        try:
            fault = game.play(f"{rng.choice(['hop', 'turn', 'kick'])} {place} {foot}").fault
        except IllegalMove:
            fault = None
        seen[fault and (fault.why in (*faults.RULES, *faults.MISTAKES), fault.rule in State.RULES)] += 1
        game = game.play(rng.choice(game.legal_moves()))
        assert game.fault is None
    assert set(seen) == {None, (True, True)}


@pytest.mark.parametrize("variant", ["simple", "kick", "varied"])
def test_the_bots_go_the_way_that_the_odds_are_worked_out_for(variant):
    for name in ("beginner", "steady", "expert"):
        game = from_position([4], variant=variant, classes=4)
        trail = play_out(game, [hopscotch.BOTS[name]], Random(0)).position.trail
        assert trail == tuple(step.action for step in attempt(game.options, 4, SURE).steps)


@pytest.mark.parametrize(
    "options",
    [
        {"variant": "kick", "court": "aeroplane"},
        {"arc": "heaven"},
        {"side": 39},
        {"classes": 11},
        {"variant": "kick", "skip_stone": True},
        {"challenges": ["juggling"]},
        {"exams": 3},
        {"skills": ["expert"]},
        {"skills": {"across": 0, "along": 50}},
    ],
    ids=str,
)
def test_options_that_make_no_game_are_refused(options):
    with pytest.raises(BadOption):
        hopscotch.new_game(players=2, **options)
