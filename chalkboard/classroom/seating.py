"""The part of the desk that seats pupils at shared tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil
from secrets import SystemRandom

from markupsafe import Markup

from chalkboard.classroom.teaching import TEXT, Teaching
from chalkboard.store import Pupil, Seat, Table
from chalkboard.store.erasing import STAND_IN
from chalkboard.store.seating import Party
from chalkboard.table import setup
from chalkboard.table.kind import TableKind
from chalkboard.web.templates import render
from chalkboard.web.visit import Action
from games.errors import Problem

FILLER = "beginner"  # the bot that makes up the numbers
LISTED_AT_EVERY_SEAT = 40  # pupils. A larger class is listed at one table at a time, to keep the desk light
GAMES_LEFT = 60  # unfinished ones that the desk offers again


def act(desk: Teaching, action: Action) -> None:
    fields = action.fields
    if action.do == "place":
        _place(desk, fields.get("table", ""), action.seat, fields.get("who", ""))
        return
    if action.do == "reseat":
        desk.memory["reseating"] = action.value
        return
    if action.do == "send-back":
        _send_back(desk, action.value)
        return
    desk.memory["sure"] = ""
    kind = desk.course.kinds.get(fields.get("game", ""))
    if kind is None:
        return
    same_game = fields["game"] == _form(desk)["game"]
    desk.memory["seating"] = dict(fields) if same_game else _short_game(kind)
    if action.do == "seat":
        pupils = desk.store.pupils.in_class(desk.group.id)
        chosen = [pupil for pupil in pupils if fields.get(f"pupil-{pupil.id}")]
        running = {game.id for game in desk.store.seating.unfinished(desk.group.id)}
        if action.value != "yes" and (cut := running & {pupil.table_id for pupil in chosen}):
            desk.memory.update(sure="seat", interrupted=len(cut))
        else:
            _seat(desk, kind, fields, chosen)


def split(pupils: Sequence[Pupil], size: int) -> list[Sequence[Pupil]]:
    """As few tables as will do, filled as evenly as can be."""
    count = ceil(len(pupils) / size)
    return [pupils[table::count] for table in range(count)]


def _seat(desk: Teaching, kind: TableKind, fields: Mapping[str, str], pupils: list[Pupil]) -> None:
    if not pupils:
        raise Problem(TEXT.message("tables.nobody"))
    size = setup.whole_number(fields.get("players", ""), TEXT.message("tables.size"), kind.players)
    SystemRandom().shuffle(pupils)
    parties: list[Party] = []
    for party in split(pupils, size):
        seats = (*(Seat() for _ in party), *[Seat(bot=FILLER)] * (size - len(party)))
        game = kind.state.begin({"players": size, **kind.options_of(fields, seats)}, None)
        parties.append((game, seats, [pupil.id for pupil in party]))
    desk.store.seating.seat(desk.group.id, parties)


def _send_back(desk: Teaching, table_id: str) -> None:
    for game in desk.store.seating.unfinished(desk.group.id):
        if game.id == table_id:
            desk.store.pupils.send(desk.group.id, dict.fromkeys(game.pupils, table_id))


def _place(desk: Teaching, table_id: str, number: int | None, who: str) -> None:
    """Give one seat to a pupil, or to a bot."""
    sharing = desk.store.sharing
    found = sharing.open(table_id)
    if not found or found.class_id != desk.group.id or number is None or number >= len(found.table.seats):
        return
    if who == "bot":
        sharing.reseat(table_id, number, Seat(bot=STAND_IN))
    else:
        desk.store.seating.move(desk.group.id, who, table_id, number)


def _short_game(kind: TableKind) -> dict[str, str]:
    new = setup.from_link(kind, kind.short_link)
    return {**setup.form_of(kind, Table("", 0, new.game, new.seats, {})), "game": kind.state.NAME}


def _form(desk: Teaching) -> dict[str, str]:
    if "seating" not in desk.memory:
        desk.memory["seating"] = _short_game(desk.course.units[0].table)
    fields: dict[str, str] = desk.memory["seating"]
    return fields


def html(desk: Teaching, pupils: Sequence[Pupil]) -> Markup:
    lang, fields = desk.visit.lang, _form(desk)
    kind = desk.course.kinds[fields["game"]]
    in_use = sorted({pupil.table_id for pupil in pupils if pupil.table_id})  # a moved pupil renumbers none
    sent_to = {pupil.id: pupil.table_id for pupil in pupils}
    left = [
        game
        for game in desk.store.seating.unfinished(desk.group.id)
        if any(sent_to.get(id) != game.id for id in game.pupils)
    ]
    return render(
        "classroom/seating.html",
        TEXT[lang],
        units=desk.course.units,
        kind=kind,
        listed_at=in_use if len(pupils) <= LISTED_AT_EVERY_SEAT else [desk.memory.get("reseating")],
        left=left[:GAMES_LEFT],
        games={unit.name: unit.text.message("name") for unit in desk.course.units},
        interrupted=desk.memory["interrupted"] if desk.memory.get("sure") == "seat" else 0,
        fields=fields,
        options=kind.form_html(fields, lang),
        pupils=pupils,
        names={pupil.id: pupil.name for pupil in pupils},
        tables=list(filter(None, map(desk.store.sharing.open, in_use))),
    )
