from random import Random

import pytest

from benchmarks.cluedo_bots import pursuer
from games import cluedo
from games.cluedo.bots import not_crossed_off
from games.cluedo.detective.reading import read
from games.cluedo.expert import promise
from games.core import play_out
from tests.games.cluedo.tables import RIGHT, after, asking_in, played, three

SETUPS = [
    (2, {}),
    (4, {}),
    (6, {"bonus": True, "centre_start": True}),
    (3, {"bonus": True}),
    (5, {"edition": "one_die", "bonus": True}),
    (2, {"edition": "small"}),
    (4, {"edition": "small"}),
]
every_setup = pytest.mark.parametrize(("players", "options"), SETUPS, ids=str)


@every_setup
def test_games_among_random_bots_end(players, options):
    game = played(("random",) * players, 1, **options)
    assert game.to_move is None
    assert game.winners or len(game.view(None).out) == players


@every_setup
@pytest.mark.parametrize("bot", ["beginner", "expert"])
def test_careful_bots_solve_the_case_and_never_accuse_wrongly(bot, players, options):
    game = played((bot,) * players, 2, **options)
    assert (len(game.winners), game.view(None).out) == (1, ())


@every_setup
@pytest.mark.parametrize("bot", ["hunter", "beginner"])
def test_the_true_deal_fits_what_every_seat_has_seen(bot, players, options):
    """Each event is checked against the real hands, and the detective must not rule the truth out."""
    end = played((bot,) * players, 2, **options)
    p = end.position
    holder = {card: name for name, hand in zip("ABCDEF", p.hands, strict=False) for card in hand}
    holder |= {card: name for name in ("envelope", "side", "face_up") for card in getattr(p, name)}
    for game in (end.rewound(end.ply // 3), end):
        for seat in (None, *range(players)):
            view = game.view(seat)
            position = view.position()
            assert len(view.event_turns()) == len(position["events"])
            assert view.notes() == read(view.position(turns=True))
            for event in position["events"]:
                holders = {holder[card] for card in event.get("cards", ())}
                if event["type"] == "question":
                    assert not holders & set(event["passed"])
                    assert event["shown_by"] in (None, *holders)
                    in_on_it = event["shown_by"] and position["me"] in (event["by"], event["shown_by"])
                    assert holder.get(event["card"]) == (event["shown_by"] if in_on_it else None)
                assert event["type"] != "accusation" or holders != {"envelope"}
            solution = cluedo.solve(position)
            assert all(solution.count(card, where) for card, where in holder.items())


@pytest.mark.parametrize("seed", range(5))
def test_each_rooms_best_question_names_the_likeliest_cards_while_no_kind_is_settled(seed):
    end = played(("expert",) * 4, seed)
    for ply in range(0, end.ply // 2, 5):
        solution = cluedo.solve(end.rewound(ply).view(0).position())
        chance = {card: solution.probability(card, "envelope") for card in solution.cards}
        if 1 not in chance.values():
            scores, (suspects, weapons, rooms) = promise(solution), end.options.cast.values()
            for room in rooms:
                suspect, weapon, _ = max((cards for cards in scores if room in cards), key=scores.get)
                for card, kind in ((suspect, suspects), (weapon, weapons)):
                    assert chance[card] == max(map(chance.get, kind))


def test_a_position_has_the_format_of_the_cases():
    game = after(asking_in("library"), "ask plum rope")
    assert game.view(0).position()["events"] == []
    view = after(game, "pass", "show library").view(0)
    question = {"type": "question", "by": "Ann", "cards": ["plum", "rope", "library"]}
    assert view.position(["Ann", "Bo", "Cy"]) == {
        "players": ["Ann", "Bo", "Cy"],
        "me": "Ann",
        "hand_sizes": {"Ann": 6, "Bo": 6, "Cy": 6},
        "hand": ["green", "peacock", "dagger", "study", "ballroom", "kitchen"],
        "face_up": [],
        "side_cards": 0,
        "events": [{**question, "passed": ["Bo"], "shown_by": "Cy", "card": "library"}],
    }
    assert view.event_turns() == (view.position(turns=True)["events"][0]["turn"],) == (1,)
    with pytest.raises(ValueError, match="all different"):
        view.position(["Ann", "Ann", "Cy"])


def test_the_beginner_draws_no_conclusion_where_the_expert_does():
    game = after(asking_in("hall", edition="one_die"), "ask plum rope", "pass", "pass")
    assert list(map(len, not_crossed_off(game.view(0)))) == [4, 5, 6]
    assert str(cluedo.BOTS["beginner"](game.view(0), Random(0))) == "end"
    assert str(cluedo.BOTS["expert"](game.view(0), Random(0))) == RIGHT


def test_the_expert_shows_a_card_that_the_asker_has_seen_before():
    game = three(tokens={"scarlett": "lounge"}, out=[1, 2])
    game = after(game, "passage conservatory", "ask plum wrench")
    assert str(cluedo.BOTS["expert"](game.view(1), Random(0))) == "show wrench"
    game = after(
        game, "show conservatory", "passage lounge", "end", "passage conservatory", "ask scarlett wrench"
    )
    assert str(cluedo.BOTS["expert"](game.view(1), Random(0))) == "show conservatory"


@pytest.mark.parametrize("seat", range(4))
def test_the_expert_beats_three_beginners_from_any_seat(seat):
    bots = tuple("expert" if other == seat else "beginner" for other in range(4))
    assert sum(played(bots, seed).winners == (seat,) for seed in range(5 * seat, 5 * seat + 5)) >= 4


@pytest.mark.parametrize("seed", range(12))
def test_naming_the_experts_suspect_every_turn_does_not_hold_it_for_long(seed):
    game = play_out(cluedo.new_game(2, seed), [pursuer, cluedo.BOTS["expert"]], Random(0))
    assert game.winners == (1,)
    assert game.position.turn < 100


def test_every_bot_can_carry_out_every_bonus_card():
    end = played(("hunter",) * 6, 2, bonus=True, centre_start=True)
    game, met = end.rewound(0), set()
    for step in end.history:
        view = game.view(game.to_move)
        if view.bonus and (view.bonus, view.phase) not in met:
            met.add((view.bonus, view.phase))
            assert all(bot(view, Random(0)) in view.legal_moves for bot in cluedo.BOTS.values())
        game = game.play(step.move)
    assert {card for card, _ in met} == {"six_more", "jump", "ask_any", "choose", "name"}
