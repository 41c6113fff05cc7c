"""The odds that read the players' moves: small positions, the real bots, and whole rounds."""

from collections import Counter, defaultdict
from fractions import Fraction
from random import Random

import pytest

from benchmarks.uno_odds import SETUPS, brier, gap, parts, trials
from games import uno
from games.core import next_bot_move
from games.errors import BadOption
from games.text import LANGUAGES
from games.uno import styles
from games.uno.cards import deck, fitting, holds_color
from games.uno.evidence import Evidence, evidence, forget
from games.uno.odds import guilty_chance, none_of, odds
from games.uno.styles import MATCH, NUMBER, WILD, Spot, styles_of
from tests.games.uno.test_odds import working
from tests.games.uno.test_rollouts import table

MINE, NO_RED = ["red-1", "red-2", "red-3"], ["blue-1", "blue-2", "green-3", "green-4", "yellow-6"]


def found(game, bot, seat=0, **more):
    bots = [None, *[bot] * (game.players - 1)]
    return {entry.key: entry for entry in odds(game.view(seat), ["Ann", "Fox", "Owl"], bots, **more)}


def dealt(*hands, first=(), **options):
    """The rival is to move on a red 5, and the pile begins with `first`."""
    rest = Counter(deck()) - Counter(["red-5", *first, *(card for hand in hands for card in hand)])
    return uno.from_position(hands, ["red-5"], [*first, *rest.elements()], to_move=1, **options)


def test_the_count_comes_first_and_then_the_draw_that_moved_it():
    game = dealt(MINE, NO_RED, first=["blue-9"]).play("draw")
    bot, person = found(game, "beginner"), found(game, None)
    assert bot["holds_fit"].chance < 0.001 < person["holds_fit"].chance < 0.15
    text = working(bot["holds_fit"])
    assert text.startswith("By the cards alone, 92.1%.") and "Fox had to draw on red. So" in text
    assert not bot["holds_fit"].exact and bot["holds_wild"].chance < 0.001
    # The 35 cards that fit are all among the 98 of the pile.
    assert bot["draw_fits"].chance == pytest.approx(35 / 98, abs=0.001)


def test_cards_taken_after_a_draw_are_fresh():
    game = dealt(["red-draw2", *MINE], NO_RED, first=["blue-9"]).play("draw").play("play red-draw2")
    wild = found(game, "expert")["holds_wild"]
    assert wild.chance == pytest.approx(1 - none_of(8, 97, 2), abs=0.003)


def test_a_clue_follows_the_hand_to_its_new_holder():
    game = dealt(MINE, NO_RED, ["red-7", "blue-8"], first=["blue-9", "green-9"], seven_zero=True).play("draw")
    wild = found(game.play("play red-7 1").play("play red-1").play("draw"), "random")["holds_wild"]
    assert wild.chance < 0.001 and "Fox had to draw on red. That hand is now with Owl." in working(wild)


def test_who_takes_a_stacked_penalty_had_no_answer():
    game = (
        table(["red-draw2", "blue-draw2", "red-1"], NO_RED, stacking=True)
        .play("play red-draw2")
        .play("accept")
    )
    fit = found(game.play("play blue-draw2"), "beginner")["holds_fit"]
    assert fit.chance == pytest.approx(1 - (93 / 99) * (92 / 98), abs=0.005) and "did not pass" in working(
        fit
    )


@pytest.mark.parametrize("bot", uno.BOTS)
def test_no_challenge_is_advised_against_a_bot_that_would_not_bluff(bot):
    guilty = found(dealt(MINE, ["wild4", *NO_RED, "blue-9"]).play("play wild4 blue"), bot)["guilty"]
    assert guilty.chance < 0.001 and "Accepting is better" in working(guilty)


def test_the_expert_gives_away_its_last_bluff_by_the_colour_that_it_names():
    bluff = found(dealt(MINE, ["wild4", "red-9"]).play("play wild4 red"), "expert")["guilty"]
    honest = found(dealt(MINE, ["wild4", "blue-9"]).play("play wild4 blue"), "expert")["guilty"]
    assert honest.chance < 0.01 and bluff.chance > 0.9 and "A challenge pays" in working(bluff)


@pytest.mark.parametrize("rate", [0, 0.1, Fraction(1, 4), 1])
def test_a_person_is_judged_by_the_lessons_formula_at_the_chosen_rate(rate):
    game = dealt(MINE, ["wild4", *NO_RED]).play("play wild4 blue")
    assert found(game, None, bluff_rate=rate)["guilty"].chance == guilty_chance(21, 103, 5, rate)


@pytest.mark.parametrize(
    ("bot", "move"),
    [
        ("random", "play red-9"),
        ("beginner", "play blue-5"),
        ("beginner", "play wild blue"),
        ("expert", "play wild blue"),
        (uno.Habits(bluff_rate=0.5), "play wild4 blue"),
    ],
)
def test_one_move_teaches_what_dealing_the_real_bot_many_hands_does(bot, move):
    """Deal the rest of its hand at random, and keep the hands with which the real bot makes this move.

    A hand with twins of the card can be dealt in more ways than it should, and is kept less often.
    """
    card, rng, kept = move.split()[1], Random(1), []
    unseen = list((Counter(deck()) - Counter([*MINE, "red-5", card])).elements())
    start = dealt(MINE, [card, *NO_RED[:3]])
    while len(kept) < 400:
        rest = rng.sample(unseen, 3)
        hands = start.hands[0], tuple(rng.sample([start.hands[1][0], *rest], 4))
        p = start.position._replace(hands=hands)
        view = start._view_of(p, 1, tuple(uno.game.Move(1, text) for text in uno.rules.decisions(p)))
        if str(uno.BOTS.get(bot, bot)(view, rng)) == move and rng.random() < 1 / (1 + rest.count(card)):
            kept.append(rest)
    game = start.play(move)
    happens = {
        "holds_fit": lambda hand: not fitting(game.top, game.color).isdisjoint(hand),
        "holds_wild": lambda hand: any(not held.color for held in hand),
        "guilty": lambda hand: holds_color(hand, "red"),
    }
    for key, entry in found(game, bot).items():
        if key in happens:
            assert entry.chance == pytest.approx(sum(map(happens[key], kept)) / len(kept), abs=0.07), key


def test_trials_find_the_figures_that_are_written_in_the_bots():
    chance, beginner, expert = (styles.Tested(bot) for bot in uno.BOTS.values())
    assert chance.prefers(NUMBER, WILD, Spot()) == pytest.approx(0.5, abs=0.03)
    careless = uno.minds.beginner.PLAYS_WITHOUT_THINKING
    assert beginner.prefers(MATCH, NUMBER, Spot()) == pytest.approx(careless / 2, abs=0.03)
    assert beginner.habits().challenge_rate == pytest.approx(uno.minds.beginner.CHALLENGES, abs=0.03)
    assert styles.Tested(uno.Habits(bluff_rate=0.3)).bluffs(Spot()) == pytest.approx(0.3, abs=0.02)
    assert [style.plans() for style in (chance, beginner, expert)] == [False, False, True]
    assert chance.habits() == uno.Habits() and expert.habits().hold_wilds


@pytest.mark.parametrize("name", ["default", "stacking"])
def test_the_chances_come_true_and_beat_the_count(name):
    by_key = defaultdict(list)
    for some, _ in trials(*SETUPS[name], rounds=30):
        for key, trial in some.items():
            by_key[key].append(trial)
    assert len(by_key["holds_fit"]) > 150
    for key, some in by_key.items():
        assert all(abs(off) < 0.02 + 3 * error for off, error in map(gap, parts(some))), key
        said, counted = brier(some)
        assert said < counted, key


@pytest.mark.parametrize("seed", range(6))
def test_any_play_at_all_gets_a_steady_answer_from_every_seat(seed):
    """Nobody plays as we were told, as when a bot has just stood in for a person."""
    rng = Random(seed)
    flags = {flag: rng.random() < 0.5 for flag in ("stacking", "seven_zero", "draw_until_playable")}
    custom = ["discard_wilds", "charade", "again"]
    game = uno.new_game(2 + seed, seed, target=0, deck=("swap", "shuffle")[seed % 2], custom=custom, **flags)
    anything = [lambda view, rng: rng.choice(view.legal_moves) if view.seat == view.to_move else None]
    while game.ply < 150 and (move := next_bot_move(game, anything * game.players, rng)):
        if game.ply % 10 == 9:
            view, bots = game.view(rng.choice([None, *range(game.players)])), ["expert"] * game.players
            first = odds(view, bots=bots)
            forget()
            assert first == odds(view, bots=bots) and all(0 <= entry.chance <= 1 for entry in first)
            assert all(working(entry, lang) for entry in first for lang in LANGUAGES)
        game = game.play(move)


@pytest.mark.parametrize("setup", SETUPS)
def test_reading_on_from_an_earlier_view_gives_what_reading_from_the_start_does(setup, monkeypatch):
    bots, options = SETUPS[setup]
    game, rng, views = uno.new_game(len(bots), 3, target=60, **options), Random(3), []
    while game.ply < 90 and (move := next_bot_move(game, [uno.BOTS["random"]] * len(bots), rng)):
        views += [game.view(0)] * (rng.random() < 0.7)
        game = game.play(move)
    views += views[5:8]  # after an undo
    told = styles_of([None, *bots[1:]], len(bots), Fraction(1, 4))

    def summary(view):
        found = evidence(view, told)
        charged = found.charge.clues if found.charge else ()
        clues = [[(c.kind, c.card, c.kept) for c in each] for each in (*found.clues, charged)]
        return found.beliefs.table.tobytes(), found.beliefs.hands, clues, found.charge and found.charge.guilty

    afresh, read, events = [forget() or summary(view) for view in views], Evidence.read, []
    monkeypatch.setattr(Evidence, "read", lambda *given: events.append(given[1]) or read(*given))
    forget()
    assert [summary(view) for view in views] == afresh
    assert len(events) < sum(len(view.log) for view in views) / 2


@pytest.mark.parametrize("given", [{"bots": [None]}, {"bots": [None, "sly"]}, {"bluff_rate": 25}])
def test_players_that_make_no_sense_are_refused(given):
    with pytest.raises(BadOption, match=next(iter(given))):
        odds(uno.new_game(2, 1).view(0), **given)
