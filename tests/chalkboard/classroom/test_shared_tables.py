import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from app import UNITS
from chalkboard.store import Seat, Table
from chalkboard.table import setup
from chalkboard.table.shared import AWAY_SECONDS
from chalkboard.web.visit import Action
from games import cluedo
from games.cluedo.cards import CARDS
from games.core import next_bot_move
from tests.reader import Reader

EVERY_GAME = pytest.mark.parametrize("unit", UNITS, ids=lambda unit: unit.name)


def seat_class(room, names, game="uno", size=2):
    pupils = [room.join(name) for name in names]
    room.desk.send().submit('[data-do="seat"]', {"game": game}, do="seating")
    room.desk.submit('[data-do="seat"]', {"players": str(size)})
    return [pupil.send() for pupil in pupils]


def table_of(reader):
    return reader.store.sharing.open(reader.params["id"])


def invite(store, **fields):
    host = Reader(store, "host").open("uno").click('[data-value="new"]')
    host.submit("form", {"players": "2", "length": "0", "who-1": "guest", "seed": "7", **fields})
    return host, Reader(store, "guest").open(f"table?id={host.params['id']}")


def to_move(readers):
    found = table_of(readers[0])
    return next(r for r in readers if found.seat_of(r.learner.id) == found.table.game.to_move).send()


def test_a_class_is_seated_evenly_with_bots_to_make_up_numbers(room):
    tables = {pupil.params["id"]: table_of(pupil) for pupil in seat_class(room, "ABCDEFG", size=3)}
    assert sorted(len(found.places) for found in tables.values()) == [2, 2, 3]
    assert all(len(found.table.seats) == 3 and not found.empty_seats for found in tables.values())


def test_two_at_one_laptop_are_each_called_to_their_own_table(room):
    room.join("Ann", device="laptop")
    laptop = Reader(room.store, "laptop").open("class").click('[data-do="add"]')
    laptop.submit('[data-do="join"]', {"name": "Bo"})
    ann, bo = room.store.pupils.sharing("laptop")
    for pupil in (ann, bo):
        game = UNITS[2].table.state.begin({"players": 2}, 1)
        seats = (Seat(), Seat(bot="expert"))
        table = room.store.sharing.create(pupil.id, game, seats, {0: pupil.id}, class_id=room.id)
        room.store.pupils.send(room.id, {pupil.id: table})
    ann, bo = room.store.pupils.sharing("laptop")
    for here, other in ((bo, ann), (ann, bo), (bo, ann)):
        assert laptop.send().params == {"id": here.table_id} and other.table_id in laptop.reply.watching
        assert laptop.text('[data-do="switch"]') == f"{other.name}, it is your turn"
        laptop.click('[data-do="switch"]')
    room.store.sharing.reseat(bo.table_id, 0, Seat(bot="expert"))
    assert laptop.send().text('[data-do="switch"]') == "Switch to Bo"


@EVERY_GAME
def test_a_whole_game_with_each_player_on_their_own_device(room, unit):
    pupils, rng = seat_class(room, ["Ann", "Bo"], unit.name, 3), Random(1)
    found = table_of(pupils[0])
    by_seat = {found.seat_of(pupil.learner.id): pupil for pupil in pupils}
    bots = [unit.table.bots["expert"] if seat in by_seat else None for seat in range(3)]
    while (game := table_of(pupils[0]).table.game).to_move is not None:
        if move := next_bot_move(game, bots, rng):
            by_seat[move.seat].send(Action("move", move.text, found.table.id, game.ply))
        else:
            pupils[0].send(Action("tick", scope=found.table.id, ply=game.ply))
        assert table_of(pupils[0]).table.game.ply > game.ply
    for pupil in pupils:
        assert pupil.send().click('[data-do="save"]').reply.downloads
        pupil.click('[data-do="again"]')
    assert pupils[0].params == pupils[1].params != {"id": found.table.id}


def test_each_browser_is_sent_only_its_own_cards(room):
    pupils = seat_class(room, ["Ann", "Bo"])
    found = table_of(pupils[0])
    game, teacher = found.table.game, room.desk.open(f"table?id={found.table.id}")
    for reader in (*pupils, teacher):
        view = game.view(found.seat_of(reader.learner.id))
        sent = reader.send(
            Action("save", scope=found.table.id), Action("reveal", scope=found.table.id, seat=1)
        ).reply
        named = set(re.findall(r"(?:red|yellow|green|blue)-(?:\d|skip|reverse|draw2)", sent.html))
        assert named <= {*view.hand, *view.discard} and str(game.seed) not in sent.html and not sent.downloads
        assert len(reader.all(".hand .card")) == len(view.hand)


def test_nobody_moves_for_another_or_opens_the_game_as_their_own(store):
    host, guest = invite(store)
    guest.submit('[data-seat="1"]', {"name": "Bo"})
    found = table_of(host)
    game, waiting = found.table.game, host if found.table.game.to_move else guest
    move = Action("move", str(game.legal_moves()[0]), found.table.id, 0, game.to_move)
    for reader in (waiting, Reader(store, "onlooker").open(f"table?id={found.table.id}")):
        reader.send(move, Action("undo", scope=found.table.id, ply=1))
    assert table_of(host).table.game == game and game.seed != 7
    assert store.tables.bring_back(host.learner.id, found.table.id) is None


def test_an_invitation_seats_one_guest_and_the_next_watches(store):
    host, guest = invite(store, no_helps="on")
    rival = Reader(store, "rival").open(f"table?id={host.params['id']}")
    assert host.all("#invitation")[0]["value"].endswith(host.params["id"])
    guest.submit('[data-seat="1"]', {"name": "<i>Bo"})
    assert "just taken" in rival.submit('[data-seat="1"]').text(".notices") and not rival.all(".hand")
    assert "<i>Bo" in host.send().text(".rival") and not host.all('.seating, [data-do="odds"]')
    assert guest.open("uno").click('[data-value="load"]').click('a[href*="table?id"]').all(".hand")


def test_a_bot_takes_an_empty_seat_or_stands_in_for_someone_away(store, clocks):
    host, guest = invite(store, players="3", **{"who-2": "guest"})
    guest.submit('[data-seat="1"]')
    host.send().click('[data-seat="2"] [data-do="bot"]').wait()
    away = to_move([host, guest])
    other, seat = guest if away is host else host, table_of(away).table.game.to_move
    ask = Action("bot", scope=host.params["id"], seat=seat)
    clocks.wall = 3600
    assert not table_of(other.send(ask)).table.seats[seat].bot
    clocks.wall, clocks.steady = -3600, AWAY_SECONDS
    assert (
        table_of(other.send().click(f'.seating [data-seat="{seat}"] [data-do="bot"]')).table.seats[seat].bot
    )
    assert not away.send().all("[data-move]")
    assert away.submit(f'.seating [data-seat="{seat}"]').all("[data-move]")


def test_the_teacher_changes_a_seat(room):
    ann, _ = seat_class(room, ["Ann", "Bo"])
    seat, late = table_of(ann).seat_of(ann.learner.id), room.join("Cy")
    room.desk.send().submit(f'[data-seat="{seat}"]', {"who": "bot"}, do="place")
    assert table_of(ann).table.seats[seat].bot
    room.desk.submit(f'[data-seat="{seat}"]', {"who": late.learner.id}, do="place")
    assert late.send().all(".hand") and not ann.open(f"table?id={late.params['id']}").all(".hand")


def seats_in(room):
    """Where each pupil has been sent, and their seat there."""
    pupils = room.store.pupils.in_class(room.id)
    return {
        p.name: p.table_id and (p.table_id, room.store.sharing.open(p.table_id).seat_of(p.id)) for p in pupils
    }


def choose_for_seat(room, place, name):
    form = f'[data-key="table-{place[0]}"] [data-seat="{place[1]}"]'
    who = next(option["value"] for option in room.desk.send().all(f"{form} option") if option.text == name)
    assert room.desk.submit(form, {"who": who}, do="place").text(f"{form} [selected]") == name


def test_seated_pupils_swap_or_take_a_bots_seat(room):
    pupils = dict(zip("ABC", seat_class(room, "ABC"), strict=True))
    for mover, other in ("AB", "BC", "AC"):  # one of these pairs shares a table
        before = seats_in(room)
        choose_for_seat(room, before[other], mover)
        assert seats_in(room) == {**before, mover: before[other], other: before[mover]}
        assert all(pupils[name].send().params == {"id": at[0]} for name, at in seats_in(room).items())
    before = seats_in(room)
    alone, mover, _ = sorted(before, key=lambda name: len(table_of(pupils[name]).places))
    free = (before[alone][0], 1 - before[alone][1])
    choose_for_seat(room, free, mover)
    assert seats_in(room) == {**before, mover: free}
    assert room.store.sharing.open(before[mover][0]).table.seats[before[mover][1]].bot


def test_a_large_class_is_listed_at_one_table_at_a_time(room, monkeypatch):
    monkeypatch.setattr("chalkboard.classroom.seating.LISTED_AT_EVERY_SEAT", 3)
    seat_class(room, "ABCD")
    before = seats_in(room)
    assert len(room.desk.all(".desk-table option")) == 4 * 2
    room.desk.click(f'[data-do="reseat"][data-value="{before["A"][0]}"]')
    choose_for_seat(room, before["A"], "B")
    assert seats_in(room)["B"] == before["A"]


@pytest.mark.parametrize(("doing", "path"), [("", ""), ("u3", "u3")])
def test_pupils_are_called_back_and_can_be_sent_back(room, doing, path):
    room.choose(doing)
    pupils = seat_class(room, "AB")
    before = seats_in(room)
    room.desk.click('[data-key="seating"] [data-do="gather"]')
    assert [pupil.send().path for pupil in pupils] == [path, path]
    assert pupils[0].open("glossary").path == "glossary"
    room.desk.click('[data-do="send-back"]')
    assert seats_in(room) == before and all(pupil.send().all(".hand") for pupil in pupils)


def test_seating_anew_asks_first_and_can_be_undone(room):
    seat_class(room, "ABCD")
    before = seats_in(room)
    assert "2 games that are still being played" in room.desk.submit('form[data-do="seat"]').text(".sure")
    assert seats_in(room) == before
    room.desk.submit('form[data-do="seat"]', value="yes")
    assert not set(seats_in(room).values()) & set(before.values())
    for button in room.desk.all('[data-do="send-back"]'):
        room.desk.click(button)
    assert seats_in(room) == before


def test_removing_the_teachers_own_test_pupil_leaves_every_table(room):
    room.join("Test", device="teacher")
    pupils = seat_class(room, "ABC")
    room.remove("Test")
    assert all(pupil.send().all(".hand") and not table_of(pupil).empty_seats for pupil in pupils)


def test_a_game_outlasts_its_host_and_keeps_nothing_of_them(store):
    host, guest = invite(store, **{"name-0": "Hostess"})
    guest.submit('[data-seat="1"]', {"name": "Bo"})
    game = table_of(guest).table.game
    store.tables.save_notes(table_of(guest).table, 0, {"plum": "yes"})
    host.open("me").click('[data-do="erase"]').click('[data-value="yes"]')
    table = table_of(guest).table
    assert (table.game, table.notes, table.seats) == (game, {}, (Seat(bot="expert"), Seat("Bo")))
    assert guest.send().wait().all("[data-move]")


@pytest.mark.parametrize("name", ["ann", "Ａｎｎ", "Fox", "Лиса", "You", "Player 3", "\u3164"])
def test_a_guest_cannot_pass_for_another(store, name):
    _, guest = invite(store, players="3", **{"name-0": "Ann", "who-2": "guest"})
    assert guest.submit('[data-seat="1"]', {"name": name}).all(".notices .close")
    assert table_of(guest).empty_seats == [1, 2]


def test_a_game_with_six_full_notepads_is_saved_and_loaded():
    pad = {f"{card}:{column}": "maybe" for card in CARDS for column in (*range(6), "envelope")}
    table = Table("", 0, cluedo.new_game(6, 1), (Seat(),) * 6, {str(seat): pad for seat in range(6)})
    assert setup.from_file(UNITS[1].table, setup.to_file(table)).notes == table.notes


def test_a_classs_table_is_closed_to_others(store, room, make_room):
    link = f"table?id={seat_class(room, ['Ann', 'Bo'])[0].params['id']}"
    other = make_room("another teacher")
    for outsider in (Reader(store, "stranger"), other.join("Cy"), other.desk):
        assert "no such table" in outsider.open(link).text(".notices")


def test_of_two_moves_at_once_exactly_one_stands(room):
    pupils = seat_class(room, ["Ann", "Bo"])
    mover = to_move(pupils)
    twin = Reader(room.store, mover.device).open(f"table?id={mover.params['id']}")
    found = table_of(mover)
    first, *_, last = (Action("move", str(m), found.table.id, 0) for m in found.table.game.legal_moves() * 2)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(Reader.send, (mover, twin), (first, last)))
    assert [str(step.move) for step in table_of(mover).table.game.history] in ([first.value], [last.value])
