"""The Uno table, driven as a browser drives it."""

import base64
import json
import re
from random import Random

import pytest

import games
from chalkboard.store import Seat
from chalkboard.table.kind import TEXT
from games import uno
from games.record import MAX_BYTES
from games.uno.cards import CARDS
from lessons.uno.table.kind import FAIR_MOMENT_MS
from tests.reader import Reader

PILE = [f"green-{n}" for n in range(1, 10)]
YOU, BOT = Seat(), Seat(bot="expert")
RIVAL = ["yellow-1", "yellow-2", "yellow-3"]


def sit(reader, hands, seats=(YOU, BOT), top="red-5", pile=PILE, **options):
    game = uno.from_position(hands, [top], pile, **options)
    reader.store.tables.create(reader.learner.id, "", game, seats, {})
    return reader.open("uno")


def made(reader):
    return [f"{step.move.seat} {step.move}" for step in reader.game("uno").history]


def move(text):
    return f'[data-move="{text}"]'


def start(reader, **fields):
    return reader.open("uno").click('[data-value="new"]').submit("form", fields)


def test_a_seed_opens_the_engines_deal_and_a_refresh_resumes_it(reader):
    reader.open("uno?seed=7")
    assert reader.game("uno", "seed=7") == uno.new_game(4, 7)
    ply = reader.wait().click(move("draw")).wait().all("[data-ply]")[0]["data-ply"]
    assert reader.refresh().all("[data-ply]")[0]["data-ply"] == ply != "0"


@pytest.mark.parametrize("query", ["seed=abc", "seed=1.5" + "9" * 5000, "players=11", "target=-1"])
def test_a_bad_link_is_explained_and_the_game_goes_on(reader, query):
    game = reader.open("uno").wait().click("[data-move]").game("uno")
    assert "Part of this link was left out" in reader.open(f"uno?{query}").text(".notices")
    assert reader.game("uno") == game and reader.params == {}


OPTION_SETS = [
    {"players": "2", "length": "0", "must_play_drawn": "on", "seven_zero": "on"},
    {
        "players": "3",
        "length": "0",
        "deck": "swap",
        "custom-1": "charade",
        "custom-2": "sing",
        "stacking": "on",
    },
    {"scoring": "partners", "length": "0", "who-1": "person", "who-2": "person"},
    {"players": "3", "scoring": "elimination", "length": "other", "target": "30", "deck": "shuffle"},
    {"players": "2", "length": "0", "draw_until_playable": "on"},
]


@pytest.mark.parametrize(
    ("fields", "lang"), list(zip(OPTION_SETS, ("en", "ru", "ru", "en", "ru"), strict=True))
)
def test_a_whole_game_by_clicks_alone(store, fields, lang):
    """At each moment, every marked control is legal, and no card is named that this screen may not see."""
    reader, rng = start(Reader(store, lang=lang), seed="5", **fields), Random(1)
    while (game := reader.game("uno", "seed=5")).to_move is not None:
        for control in reader.all("[data-move]"):
            assert any(
                str(m) == control["data-move"] for s in range(game.players) for m in game.legal_moves(s)
            )
        hand = reader.all(".hand")
        view = game.view(int(hand[0]["data-key"].split("-")[1]) if hand else None)
        seen = {card for event in view.log for card in event.cards}.union(*view.final_hands)
        assert (
            set(re.findall(r"(?:red|yellow|green|blue)-(?:\d|skip|reverse|draw2)", reader.reply.html)) <= seen
        )
        for selector in (
            "[data-after]",
            ".choices [data-move]",
            '.hand .fits:not([data-value^="play wild"])',
            ".hand .fits",
            "[data-move]",
            "[data-focus][data-do], .curtain button",
        ):
            if controls := reader.all(".choices [data-value]") or reader.all(selector):
                reader.click(
                    rng.choice([c for c in controls if c.name != "button" or "cancel" not in c["class"]])
                )
                break
        else:
            pytest.fail(f"nothing to do at move {game.ply}")
    assert reader.all(".result h2")
    assert reader.click('[data-do="again"]').game("uno").options == game.options


def test_a_wild_takes_a_colour_and_a_swap_a_player(reader):
    sit(reader, [["swap", "red-1", "red-2"], RIVAL, RIVAL], (YOU, BOT, BOT), deck="swap")
    reader.click('[data-value="play swap"]').click('[data-value="play swap blue"]').click(
        move("play swap blue 2")
    )
    assert made(reader) == ["0 play swap blue 2"]


def test_a_refused_card_says_why_beside_the_hand(reader):
    sit(reader, [["blue-9", "red-1", "red-2"], RIVAL]).click('[data-value="play blue-9"]')
    assert "The blue 9 does not fit the red 5" in reader.text(".uno .refusal") and made(reader) == []


def test_quick_clicks_are_neither_doubled_nor_lost(reader):
    sit(reader, [["red-skip", "red-1"], RIVAL])
    card, call = reader.action(move("play red-skip")), reader.action(move("uno"))
    reader.send(card, card, call, call)
    assert made(reader) == ["0 play red-skip", "0 uno"] and not reader.text(".refusal")


def test_a_call_makes_no_move_stale_but_a_card_does(reader):
    sit(reader, [["red-skip", "red-1"], RIVAL])
    reader.send(*(reader.action(move(text)) for text in ("uno", "play red-skip", "draw")))
    assert made(reader) == ["0 uno", "0 play red-skip"]
    assert reader.text(".refusal") == TEXT["en"]("moved_on")


def test_there_is_a_fair_moment_to_call_even_at_top_speed(reader):
    sit(reader, [["red-1", "blue-9"], RIVAL]).click('[data-do="pace"]', value="fast").click(
        move("play red-1")
    )
    assert int(reader.all("[data-after]")[0]["data-after"]) == FAIR_MOMENT_MS and reader.all(move("uno"))
    assert made(reader.click("[data-after]")) == ["0 play red-1", "1 catch 0"]


def test_bots_move_one_at_a_time_and_cannot_be_moved_for(reader):
    sit(reader, [["red-1", "red-2", "red-3"], RIVAL, RIVAL], (YOU, BOT, BOT)).click(move("play red-1"))
    tick = reader.action("[data-after]")
    reader.click(".pile", seat=1).send(tick, tick)
    assert made(reader) == ["0 play red-1", "1 play yellow-1"]


def test_undo_goes_back_to_before_your_last_move_once(reader):
    sit(reader, [["red-1", "red-2", "blue-2", "red-3"], RIVAL]).click(move("play red-1")).wait()
    before = reader.game("uno")
    undo = reader.click(move("draw")).wait().action('[data-do="undo"]')
    assert reader.send(undo, undo).refresh().game("uno") == before


def test_a_shared_screen_hides_each_hand_between_turns(reader):
    hands = [["red-1", "blue-8", "blue-9"], RIVAL]
    sit(reader, hands, (Seat("Ann"), Seat("Bo")))

    def on_show():
        return {
            card
            for card in [*hands[0][1:], *RIVAL, *PILE]
            if CARDS[card].name.text("en") in reader.reply.html
        }

    assert not on_show() and not reader.all('[data-do="undo"]')
    assert not reader.click('[data-do="reveal"]', seat=1).all(".hand")
    reader.click('[data-do="reveal"]')
    assert on_show() == {"blue-8", "blue-9"}
    assert "Bo" in reader.click(move("play red-1")).text(".curtain") and not on_show()
    reader.click('[data-do="reveal"]').click(move("draw"))
    assert on_show() == {*RIVAL, "green-1"}
    reader.click(move("pass"))
    assert not on_show()
    reader.click('[data-do="reveal"]').refresh()
    assert not on_show()


def test_only_the_challenger_sees_the_hand(reader):
    sit(
        reader, [RIVAL, ["wild4", "red-8", "blue-9"], RIVAL], (Seat("Ann"), Seat("Bo"), Seat("Cy")), to_move=1
    )
    reader.click('[data-do="reveal"]').click('[data-value="play wild4"]').click(move("play wild4 blue"))
    reader.click('[data-do="reveal"]').click(move("challenge"))
    assert [card["aria-label"] for card in reader.all(".shown .card")] == ["red 8", "blue 9"]
    assert "red 8" not in reader.refresh().reply.html


def test_the_odds_of_the_next_draw(reader):
    reader.open("uno?seed=7").click('[data-do="odds"]')
    game = reader.game("uno", "seed=7")
    unseen = list(game.options.cards)
    for card in (*game.hands[0], game.top):
        unseen.remove(card)
    fits = sum(card.color in (None, game.color) or card.rank == game.top.rank for card in unseen)
    assert f"{fits} of {len(unseen)}" in reader.refresh().wait().text(".odds")
    assert not reader.click('[data-do="odds"]').all(".odds")


def test_names_and_dares_stay_text(reader):
    name, dare = "<b>{0}</b>[x](y)", "<img src=x> **loud**"
    fields = {"name-0": name, "deck": "swap", "custom-1": "dare", "custom-1-dare": dare, "custom-1-draw": "3"}
    start(reader, **fields).click('[data-do="odds"]')
    assert name in reader.text(".sheet") and dare in reader.text(".sheet") and not reader.all("img")


def test_options_that_clash_are_explained_and_the_form_is_kept(reader):
    start(reader, players="3", scoring="partners", **{"name-1": "Bo"})
    assert "exactly four" in reader.text("form [role=alert]")
    assert reader.all('[name="name-1"]')[0]["value"] == "Bo" and reader.game("uno").players == 4


def saved_file(reader):
    return base64.b64decode(reader.click('[data-do="save"]').reply.downloads[0]["base64"])


def load(reader, content):
    return reader.open("uno").click('[data-value="load"]').click('[type="file"]', file=content)


def test_a_saved_game_opens_on_another_device_and_in_the_engine(store, reader):
    content = saved_file(start(reader, players="2", **{"name-0": "Аня"}).wait().click("[data-move]"))
    other = load(Reader(store, "other"), content)
    assert other.game("uno") == reader.game("uno") == games.loads(content) and "Аня" in other.text(".sheet")
    assert load(other, games.dumps(uno.new_game(3, 1)).encode("utf-16")).game("uno") == uno.new_game(3, 1)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda content: content[:-40], "cut short"),
        (lambda content: b"", "cut short"),
        (lambda content: content.replace(b"red-1", b"red-2", 1), "damaged"),
        (lambda content: json.dumps({**json.loads(content), "version": 2}).encode(), "newer version"),
        (lambda content: content + b" " * MAX_BYTES, "too large"),
        (lambda content: None, "too large"),
    ],
)
def test_a_bad_file_is_explained_and_the_game_is_kept(reader, spoil, words):
    game = reader.open("uno").wait().click("[data-move]").game("uno")
    assert words in load(reader, spoil(saved_file(reader))).text(".table-panel [role=alert]")
    assert reader.game("uno") == game


def test_a_new_game_does_not_lose_the_unfinished_one(reader):
    game = reader.open("uno?seed=7").wait().click(move("draw")).game("uno", "seed=7")
    reader.click('[data-value="new"]').submit("form")
    assert reader.params == {}
    reader.click('[data-value="load"]').click('[data-do="resume"]')
    assert reader.params == {"seed": "7"} and reader.game("uno", "seed=7") == game


def test_a_move_that_cannot_be_stored_is_not_shown_and_can_be_made_again(reader, monkeypatch):
    def full_disk():
        raise reader.store.database._failure("full")

    sit(reader, [["red-1", "red-2", "red-3"], RIVAL])
    with monkeypatch.context() as patch:
        patch.setattr(reader.store.database, "writing", full_disk)
        assert "disk" in reader.click(move("play red-1")).text(".notices") and made(reader) == []
    assert made(reader.click(move("play red-1"))) == ["0 play red-1"]
