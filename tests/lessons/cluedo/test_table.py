import json
import re
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from html import escape
from random import Random

import pytest

import games
from chalkboard.store import Seat
from chalkboard.table.kind import Scene
from chalkboard.web.visit import Action
from games import cluedo
from games.cluedo.cards import CARDS
from games.cluedo.game import State, from_position
from games.cluedo.names import SKINS, card_name
from games.cluedo.review import review
from games.cluedo.walking import steps_between
from games.core import next_bot_move
from games.text import percent
from lessons.cluedo.art.faces import card_svg, icon_svg, picture
from lessons.cluedo.art.mansion import board_svg
from lessons.cluedo.table.kind import TABLE

ENVELOPE = ["plum", "rope", "library"]
HANDS = [
    ["green", "peacock", "dagger", "study", "ballroom", "kitchen"],
    ["scarlett", "wrench", "revolver", "hall", "billiard_room", "conservatory"],
    ["mustard", "orchid", "candlestick", "lead_pipe", "dining_room", "lounge"],
]
IN_HALL = {"tokens": {"scarlett": "hall"}, "summoned": [0]}


def sit(reader, game, bots=(None, "beginner", "beginner"), names=("", "", ""), notes=None):
    seats = [{"name": name, "bot": bot} for name, bot in zip(names, bots, strict=False)]
    saved = {**json.loads(games.dumps(game)), "table": {"seats": seats, "notes": notes or {}}}
    return send(reader.open("cluedo?small=1"), "load", file=json.dumps(saved).encode())


def send(reader, do, value="", **more):
    """Act without parsing the whole page, which would be most of these tests' time."""
    scope, ply = re.search(r'data-scope="([^"]+)" data-ply="(\d+)"', reader.reply.html).groups()
    return reader.send(Action(do, value, scope, int(ply), **more))


def wait(reader):
    while "data-after=" in reader.reply.html:
        send(reader, "tick")
    return reader


def share(reader, game):
    return sit(reader, game, [None] * 3, ["Ann", "Bo", "Cy"])


def play(reader, *moves):
    for move in moves:
        assert move in offered(reader.reply.html)
        send(reader, "move", move)
    return reader


def pick(reader, *cards):
    for card in cards:
        assert f'data-do="pick" data-value="{card}"' in reader.reply.html
        send(reader, "pick", card)
    return reader


def ask(reader, *cards):
    return play(pick(reader, *cards), " ".join(("ask", *cards)))


def accuse(reader, *cards):
    pick(send(reader, "accusing", "begin"), *cards)
    return play(send(reader, "accusing", "check"), " ".join(("accuse", *cards)))


def reveal(reader):
    return reader.click('[data-do="reveal"]')


def scene_of(game, seat, lang="en", **more):
    return Scene(game.view(seat), game.ply, lang, TABLE.first_seats(game), game.legal_moves(seat), **more)


def drawn(scene):
    return "".join([TABLE.html(scene), TABLE.panels(scene), *TABLE.log(scene), repr(TABLE.odds(scene))])


def offered(html):
    return re.findall(r'data-move="([^"]*)"', html)


@pytest.mark.parametrize(
    ("options", "bot"),
    [
        ({"players": 6, "bonus": True, "skin": "modern", "centre_start": True}, "expert"),
        ({"players": 2, "teams": True, "skin": "us"}, "expert"),
        ({"players": 3, "edition": "one_die", "bonus": True, "skin": "before_2016"}, "expert"),
        ({"players": 4, "edition": "small", "skin": "cake"}, "random"),
        ({"players": 2, "edition": "small", "suspects": ["green", "peacock"]}, "beginner"),
    ],
)
def test_every_move_of_a_game_is_drawn_with_only_legal_controls(options, bot):
    game, rng = cluedo.new_game(seed=3, **options), Random(1)
    while game.to_move is not None:
        legal = {str(move) for move in game.legal_moves()}
        for lang in ("en", "ru"):
            controls = offered(TABLE.html(scene_of(game, game.to_move, lang)))
            assert controls
            assert len(controls) == len(set(controls))
            assert set(controls) == {move for move in legal if not move.startswith(("ask", "accuse"))}
        game = game.play(next_bot_move(game, [cluedo.BOTS[bot]] * game.players, rng))
    for lang in ("en", "ru"):
        ending = drawn(scene_of(game, 0, lang))
        assert "cl-review" in ending
        assert not re.search(r"\{\w+\}", ending)


@pytest.mark.parametrize(
    ("bonus", "moves", "clue"),
    [
        ("six_more", ["go hall"], "You enter the Hall"),
        ("again", ["roll"], "Take another turn"),
        ("jump", ["go kitchen"], "You go straight to the Kitchen"),
        ("choose", ["choose 2"], "Owl shows you a card"),
        ("name", ["name wrench"], "Fox shows it to everyone"),
    ],
)
def test_bonus_cards(reader, bonus, moves, clue):
    start = {"tokens": {"scarlett": "15,6"}, "dice": [1, 1], "bonus_pile": [bonus], "bonus": True}
    play(sit(reader, from_position(HANDS, ENVELOPE, **start)), "roll", "go 15,8", *moves)
    if bonus == "choose":
        reader.click("[data-after]")
    assert clue in reader.text(".log")


def test_no_hidden_card_is_in_the_page():
    swap = {"plum": "orchid", "orchid": "plum", "wrench": "lead_pipe", "lead_pipe": "wrench"}
    other_deal = [[swap.get(card, card) for card in cards] for cards in (*HANDS, ENVELOPE)]
    start = {"tokens": {"mustard": "study"}, "to_move": 1, "summoned": [1]}
    one, other = (
        from_position(HANDS, ENVELOPE, **start),
        from_position(other_deal[:3], other_deal[3], **start),
    )
    steps = [("stay",) * 2, ("ask mustard candlestick",) * 2, ("show mustard", "show candlestick")]
    for mine, theirs in steps:
        one, other = one.play(mine), other.play(theirs)
        for mode in ("own", "check", "detective"):
            assert drawn(scene_of(one, 0, notes={"mode": mode})) == drawn(
                scene_of(other, 0, notes={"mode": mode})
            )
    assert drawn(scene_of(one, 1)) != drawn(scene_of(other, 1))


def test_the_pause_for_an_answer_is_the_same_whatever_the_hand():
    game = from_position(HANDS, ENVELOPE, tokens={"scarlett": "hall"}, edition="one_die", summoned=[0]).play(
        "stay"
    )
    elsewhere = from_position(HANDS, ENVELOPE, tokens={"scarlett": "study"}, summoned=[0]).play("stay")
    asked = [game.play("ask scarlett wrench"), game.play("ask plum rope"), elsewhere.play("ask plum rope")]
    assert [len(g.legal_moves()) for g in asked] == [3, 1, 1]
    assert {TABLE.pause(g, 1000) for g in asked} == {600}


def test_a_summoned_player_can_ask_and_keeps_the_card_on_show(reader):
    game = from_position(HANDS, ENVELOPE, tokens={"orchid": "hall"}, to_move=2, summoned=[2])
    sit(reader, game.play("stay").play("ask scarlett rope"))
    wait(play(reader, "pass"))
    ask(play(reader, "stay"), "plum", "rope").click("[data-after]")
    assert reader.all('.cl-clue [aria-label="Hall"]')
    reader.click('[data-do="note-clue"]').refresh()
    assert reader.all('.is-has[data-value="hall:1"]')
    assert reader.all(".cl-clue")


def test_a_card_that_was_not_named_is_refused_with_the_reason(reader):
    game = from_position(HANDS, ENVELOPE, tokens={"orchid": "hall"}, to_move=2, summoned=[2])
    sit(reader, game.play("stay").play("ask green rope"))
    assert "Peacock" in reader.click('[data-value="show peacock"]').text(".refusal")
    assert reader.click('[data-value="pass"]').text(".refusal")
    assert reader.game("cluedo").ply == 2


def test_a_tap_on_a_far_room_walks_towards_it(reader):
    play(sit(reader, from_position(HANDS, ENVELOPE, dice=[2, 3])), "roll")
    before = reader.game("cluedo").position.tokens["scarlett"]
    after = reader.click('.cl-board [data-room="kitchen"]').game("cluedo").position.tokens["scarlett"]
    assert steps_between(before, "kitchen") - steps_between(after, "kitchen") == 5
    assert reader.all('[data-token="scarlett"] .cl-walks')


def test_an_accusation_starts_empty_and_has_a_last_step(reader):
    sit(reader, from_position(HANDS, ENVELOPE, edition="one_die", **IN_HALL))
    pick(play(reader, "stay"), "plum", "rope").click('[data-value="begin"]')
    assert not reader.all('.cl [aria-pressed="true"]')
    reader.click('[data-do="accusing"][data-value="check"]')
    assert not reader.all('[data-move^="accuse"]')
    pick(reader, "green", *ENVELOPE)
    assert not reader.all('[data-move^="accuse"]')
    reader.click('[data-do="accusing"][data-value="check"]')
    assert offered(reader.reply.html) == ["accuse plum rope library"]
    reader.click('[data-value="back"]').click('[data-value="cancel"]').click('[data-value="begin"]')
    assert not reader.all('.cl [aria-pressed="true"]')


def test_two_players_go_on_after_a_wrong_accusation(reader):
    game = cluedo.new_game(2, 4, edition="small")
    assert game.to_move == 0
    accuse(
        sit(reader, game, [None, "expert"]),
        *(next(c for c in kind if c not in game.envelope) for kind in game.options.cast.values()),
    )
    assert "you are out" in reader.text(".log")
    while moves := offered(wait(reader).reply.html):
        play(reader, moves[0])
    assert reader.text(".cl-result h2") == "Fox solved it"


def test_the_short_hand_is_shown_at_every_seat():
    deals = [cluedo.new_game(4, seed, edition="one_die") for seed in range(12)]
    sizes = [re.findall(r"</span>(\d) cards", TABLE.html(scene_of(game, 0))) for game in deals]
    assert sizes == [[str(len(hand)) for hand in game.hands] for game in deals]
    assert all({row[seat] for row in sizes} == {"4", "5"} for seat in range(4))


def test_at_one_screen_the_asker_alone_sees_the_card(reader):
    ask(play(reveal(share(reader, from_position(HANDS, ENVELOPE, **IN_HALL))), "stay"), "scarlett", "wrench")
    assert "Bo" in reader.text(".curtain")
    play(reveal(reader), "show wrench")
    for page in (reader, reader.refresh()):
        assert "Ann" in page.text(".curtain")
        assert not page.all(".cl-clue, .cl-hand, .pad")
        assert "Bo shows a card." in page.text(".log")
    reader.click('[data-do="reveal"]', seat=2)
    assert not reader.all(".cl-hand")
    assert reveal(reader).all('.cl-clue [aria-label="Wrench"]')
    assert "Bo" in reader.click('[data-do="hide"]').text(".curtain")
    assert not reader.all(".cl-clue")
    assert reveal(reader).all('[data-move="roll"]')


def test_at_one_screen_bots_wait_until_the_asker_has_looked(reader):
    sit(reader, from_position(HANDS, ENVELOPE, **IN_HALL), [None, "beginner", None])
    wait(ask(play(reveal(reader), "stay"), "plum", "rope"))
    assert reader.game("cluedo").ply == 3
    assert reveal(reader).all('.cl-clue [aria-label="Hall"]')
    assert not reader.all("[data-after]")
    assert reader.click('[data-do="hide"]').all("[data-after]")


def test_at_one_screen_nothing_tells_who_has_no_card(reader):
    without = [HANDS[0], HANDS[2], HANDS[1]]
    pages = []
    for hands in (HANDS, without):
        share(reader, from_position(hands, ENVELOPE, **IN_HALL).play("stay").play("ask scarlett wrench"))
        pages.append(str(reader.all(".table-main")) + str(reader.all(".table-side")))
    assert pages[0] == pages[1]
    assert offered(reveal(reader).reply.html) == ["pass"]


def test_a_peek_stays_up_until_it_is_hidden(reader):
    hands, side = [HANDS[0] + HANDS[2][:1], HANDS[1] + HANDS[2][1:2]], HANDS[2][2:]
    game = from_position(hands, ENVELOPE, side=side, tokens={"scarlett": "study"}, summoned=[0])
    sit(reader, game.play("stay").play("ask plum rope").play("pass"), [None, None])
    assert play(reveal(reader), "peek 2").all('.cl-clue [aria-label="Lead Pipe"]')
    assert reader.click('[data-do="note-clue"]').all('.is-has[data-value="lead_pipe:3"]')
    assert not reveal(reader.click('[data-do="hide"]')).all('.cl [aria-label="Lead Pipe"]')


def test_ending_the_turn_after_a_peek_hides_the_hand(reader):
    game = cluedo.new_game(2, 4, edition="small")
    sit(reader, game.play("ask " + " ".join(game.envelope)).play("pass"), [None, None])
    assert play(reveal(reader), "peek 1").all(".cl-hand")
    assert not play(reader, "end").all(".cl-hand, .cl-clue, .pad")
    assert reader.all(".curtain[data-focus]") and not reader.all(".curtain [data-focus]")


def test_the_notepad_is_kept_checked_and_reviewed(reader):
    game = from_position(HANDS, ENVELOPE, edition="one_die", tokens={"scarlett": "library"}, summoned=[0])
    wait(ask(play(sit(reader, game), "stay"), "plum", "rope"))
    for cell in ("plum:3", "rope:1", "hall:2"):
        reader.click(f'[data-do="pad-mark"][data-value="{cell}"]')
    reader.refresh().click('[data-do="notes"][data-value="check"]')
    assert [cell["data-value"] for cell in reader.all("button.is-wrong")] == ["rope:1"]
    assert [cell["data-value"] for cell in reader.all("button.is-early")] == ["hall:2"]
    assert reader.all('.is-missed[data-value="library:3"]')

    accuse(reader, *ENVELOPE)
    assert "could be known after turn 1. You accused in turn 1, and it was certain" in reader.text(
        ".cl-review"
    )
    assert "Rope: Fox does not have it" in reader.text('[data-key="mistaken"]')
    assert "Library: in the envelope" in reader.text('[data-key="missed"]')
    assert "Plum" not in reader.text('[data-key="missed"]')
    assert "Turn 1" in reader.click('[data-do="review-why"][data-value="library:envelope"]').text(".cl-proof")


def looked_back(game, **changes):
    """The review of seat 0, whose notepad has every deduction that it could have made."""
    columns = {"envelope": 3, 1: 1, 2: 2}
    marks = {
        f"{f.card}:{columns[f.holder]}": "has" if f.has else "lacks" for f in review(game.view(0)).missed
    }
    return TABLE.html(scene_of(game, 0, notes=marks | changes))


def test_the_review_never_says_both_that_the_answer_was_knowable_and_that_nothing_was_missed():
    tokens = dict.fromkeys(("scarlett", "mustard", "orchid"), "library")
    start = from_position(HANDS, ENVELOPE, edition="one_die", tokens=tokens, summoned=[0, 1, 2])
    unanswered, right = ["stay", "ask plum rope", "pass", "pass"], "accuse plum rope library"
    solved = reduce(State.play, [*unanswered, "end", right], start)
    assert "could be known after turn 1" in looked_back(solved)
    assert "notepad held the whole answer" in looked_back(solved)
    muddled = looked_back(solved, **{"plum:3": "lacks"})
    assert "notepad said otherwise" in muddled and "note good" not in muddled

    hasty = reduce(State.play, ["accuse green rope hall", *unanswered, "end", *unanswered, right], start)
    assert "when you were already out" in looked_back(hasty) and "needed more clues" in looked_back(hasty)
    assert all("missed no deduction" not in looked_back(game) for game in (solved, hasty))


def test_a_newcomer_meets_beginners_and_each_seat_shows_its_level(reader):
    for link, rivals in (("cluedo", 3), ("cluedo?small=1", 2), ("cluedo?players=6", 5)):
        assert reader.open(link).text(".cl-level").split() == ["beginner"] * rivals
    sit(reader, from_position(HANDS, ENVELOPE), [None, "expert", "random"])
    assert reader.text(".cl-level") == "expert random"


def test_each_person_at_one_screen_can_look_back(reader):
    share(reader, from_position(HANDS, ENVELOPE, edition="one_die").play("accuse plum rope library"))
    assert "before it was proved" in reader.click('[data-do="reveal"][data-seat="0"]').text(".cl-review")
    assert "no accusation" in reader.click('[data-do="reveal"][data-seat="2"]').text(".cl-review")


def test_the_detectives_advice_solves_a_small_mystery(reader):
    reader.open("cluedo?small=1&seed=4").click('[data-do="notes"][data-value="detective"]')
    while (html := wait(reader).reply.html).count("is-solved") < 3 or 'data-value="begin"' not in html:
        if advice := re.search(r'data-key="advice" data-do="pick" data-value="([^"]+)"', html):
            send(reader, "pick", advice[1])
        play(reader, offered(reader.reply.html)[0])
    solved = [row["data-card"] for row in reader.all(".is-solved")]
    assert accuse(reader, *solved).text(".cl-result h2") == "You solved it!"


def test_the_odds_of_the_envelope_and_the_dice():
    game = from_position(HANDS, ENVELOPE, tokens={"scarlett": "hall"})
    chances = {item.key: item.chance for item in TABLE.odds(scene_of(game, 0))[0]}
    assert [chances[f"envelope.{kind}"] for kind in ("suspects", "weapons", "rooms")] == [
        Fraction(1, n) for n in (4, 5, 6)
    ]
    steps = steps_between("hall", "library")
    assert chances["reach.library"] == Fraction(
        sum(a + b >= steps for a in range(1, 7) for b in range(1, 7)), 36
    )


def test_the_odds_lead_with_how_the_rivals_play_and_start_from_the_count(reader):
    """Fox names Plum and Rope, and nobody has them. By the count, Fox may be holding either."""
    start = from_position(HANDS, ENVELOPE, tokens={"mustard": "library"}, to_move=1, summoned=[1])
    game = reduce(State.play, ["stay", "ask plum rope", "pass", "pass"], start)
    counted = cluedo.solve(game.view(0).position()).probability("plum", "envelope")
    sit(reader, game).click('[data-do="odds"]').click('[data-do="notes"][data-value="detective"]')
    lead = TABLE.odds(scene_of(game, 0))[0][0]
    first, moved = (line.text("en") for line in lead.working[:2])
    assert counted < 0.7 and lead.chance > 0.9 and not lead.exact
    assert first.startswith(f"By the count, {percent(counted, 'en')}")
    assert "Fox (beginner) named it in its only question. This bot seldom names a card that it holds" in moved
    assert f"the chance that Fox holds it falls from {percent(1 - counted, 'en')}" in moved
    assert moved.endswith(f"envelope rises from {percent(counted, 'en')} to {percent(lead.chance, 'en')}.")
    assert f"≈ {percent(lead.chance, 'en')}" in reader.text(".odds")
    assert reader.text('[data-value="plum:3"]') == percent(lead.chance, "en", 0)
    why = reader.click('[data-value="plum:3"]').text(".pad-chance")
    assert moved in why and percent(counted, "en") in why

    people = TABLE.odds(replace(scene_of(game, 0), seats=(Seat(),) * 3))[0][0]
    assert (people.chance, people.exact) == (counted, True)


def test_a_guess_is_reviewed_with_its_chance(reader):
    sit(reader, from_position(HANDS, ENVELOPE, edition="one_die").play("accuse plum rope library"))
    assert "120 envelopes" in reader.text(".cl-review")
    assert percent(Fraction(1, 4 * 5 * 6), "en") in reader.text(".cl-verdict")


@pytest.mark.parametrize(
    ("fields", "options"),
    [
        ({"players": "2", "teams": "on", "skin": "cake"}, {"players": 2, "teams": True, "skin": "cake"}),
        ({"edition": "one_die", "bonus": "on", "centre_start": "on"}, {"edition": "one_die", "bonus": True}),
        (
            {"edition": "small", "suspect-1": "scarlett"},
            {"suspects": ["mustard", "scarlett", "green", "peacock"]},
        ),
    ],
)
def test_the_form_sets_each_option_and_shows_it_again(reader, fields, options):
    reader.open("cluedo").click('[data-value="new"]').submit("form.setup", fields)
    chosen = reader.game("cluedo").options
    assert chosen.to_dict().items() >= options.items()
    assert reader.click('[data-value="new"]').submit("form.setup").game("cluedo").options == chosen


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"edition": "small", "players": "6"}, "two to four"),
        ({"suspect-0": "plum", "suspect-1": "plum"}, "all different"),
        ({"edition": "<b>", "skin": "?"}, "edition"),
    ],
)
def test_options_that_clash_are_explained(reader, fields, why):
    assert why in reader.open("cluedo").click('[data-value="new"]').submit("form.setup", fields).text(
        "form .warn"
    )


def test_links(reader):
    options = reader.open("cluedo?small=1&cake=1").game("cluedo", "cake=1&small=1").options
    assert (options.edition, options.skin, options.players) == ("small", "cake", 3)
    assert "two to four" in reader.open("cluedo?small=1&players=6").text(".notices")
    assert reader.all(".cl-wall")


def test_names_stay_text_and_odd_notes_are_ignored(reader):
    name, notes = "<i>{x}</i>", {"0": {"mode": 7, "plum:1": "<b>", "nonsense": "has", "rope:9": "has"}}
    game = from_position(HANDS, ENVELOPE, edition="one_die", **IN_HALL).play("stay").play("ask plum rope")
    accuse(sit(reader, game, names=["", name, "envelope"], notes=notes).wait(), *ENVELOPE)
    assert name not in reader.reply.html
    assert escape(name) in reader.reply.html


def test_a_puzzle_has_only_the_table():
    html = TABLE.html(scene_of(from_position(HANDS, ENVELOPE, **IN_HALL), 0, puzzle=True))
    assert set(offered(html)) == {"roll", "stay"}
    assert not re.search("cl-story|cl-notes|cl-history", html)


@pytest.mark.parametrize("skin", SKINS)
def test_each_card_has_its_own_picture_and_its_name(skin):
    assert len({picture(card, skin) for card in CARDS}) == len(CARDS)
    for card in CARDS:
        assert f'aria-label="{card_name(card, skin).text("ru")}"' in card_svg(card, "ru", skin)
        assert "<text" not in icon_svg(card, skin)
    assert card_name("hall", skin).text("en") in board_svg(skin=skin)
