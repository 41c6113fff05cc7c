"""The two forms, for the set-up and for one note: from their fields, and back to them."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from games.cluedo.cards import CARDS, CAST
from games.cluedo.names import SKINS, find_card
from games.cluedo.notes import ASKED, TYPES, Cells, Note, Seating, find_player, read_note, seating
from games.cluedo.options import MAX_PLAYERS, MIN_PLAYERS
from games.errors import Problem, quoted
from games.text import Catalog
from lessons.cluedo.real.casebook import Casebook

TEXT = Catalog(__file__, "real")
COUNTS = [str(count) for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
NOBODY = "nobody"

Fields = Mapping[str, str]  # a player is given by seat number, so no name can be mistaken for NOBODY


def seats_in(fields: Fields) -> range:
    return range(int(fields["players"]) if fields.get("players") in COUNTS else 3)


def skin_in(fields: Fields) -> str:
    return fields["skin"] if fields.get("skin") in SKINS else "uk"


def read_setup(fields: Fields, lang: str) -> Seating:
    seats = seats_in(fields)
    names = [fields.get(f"name-{n}", "").strip() or TEXT[lang]("setup.player", n=n + 1) for n in seats]
    me = {str(n): names[n] for n in seats}.get(fields.get("me", ""))
    hand, face_up = ([card for card in CARDS if fields.get(f"{pile}-{card}")] for pile in ("hand", "up"))
    sizes = [_count(fields.get(f"size-{n}", "")) for n in seats]
    given = [size for size in sizes if size is not None]
    return seating(names, me, hand if me else (), face_up, given or None, _count(fields.get("side", "")))


def setup_fields(book: Casebook) -> dict[str, str]:
    table = book.table
    uneven = len(set(table.hand_sizes)) > 1
    return {
        "players": str(len(table.players)),
        "skin": book.skin,
        "me": NOBODY if table.me is None else str(table.players.index(table.me)),
        "side": "" if table.side_cards == (4 if len(table.players) == 2 else 0) else str(table.side_cards),
        **{f"name-{seat}": name for seat, name in enumerate(table.players)},
        **{f"size-{seat}": str(size) for seat, size in enumerate(table.hand_sizes) if uneven},
        **{f"hand-{card}": "on" for card in table.hand},
        **{f"up-{card}": "on" for card in table.face_up},
    }


def type_in(fields: Fields) -> str:
    return fields["type"] if fields.get("type") in TYPES else "question"


def read_entry(fields: Fields, table: Seating) -> Note:
    kind = type_in(fields)
    players = {str(seat): name for seat, name in enumerate(table.players)}
    cells = {"type": kind, "asker": players.get(fields.get("asker", ""), "")}
    cells |= {column: fields.get(column, "") for column in ASKED}
    answer = fields.get("shown_by", "")
    if kind in ("question", "reveal"):
        cells["shown_by"] = players.get(answer, "")
    if kind in ("peek", "reveal"):
        cells["card"] = fields.get("seen", "")
    elif cells.get("shown_by") and fields.get("shown") in ASKED:
        cells["card"] = cells[fields["shown"]]
    note = read_note(cells, table)
    if "shown_by" in cells and answer not in (*players, NOBODY):
        raise Problem(TEXT.message(f"entry.unanswered.{kind}"))
    return note


def entry_fields(row: Cells, book: Casebook) -> dict[str, str]:
    """A row's fields: as many as can be understood, if it has a fault."""
    players, note = book.table.players, book.read(row)
    cells = note.cells() if isinstance(note, Note) else row
    fields = {"type": type_in(cells)}
    for column in ("asker", "shown_by"):
        with suppress(Problem):
            fields[column] = str(players.index(find_player(cells.get(column, ""), players)))
    if not cells.get("shown_by") and fields["type"] in ("question", "reveal"):
        fields["shown_by"] = NOBODY
    for column, kind in zip(ASKED, CAST.values(), strict=True):
        with suppress(Problem):
            fields[column] = find_card(cells.get(column, ""), kind)
    with suppress(Problem):
        fields["seen"] = find_card(cells.get("card", ""))
        fields["shown"] = next(
            c for c, kind in zip(ASKED, CAST.values(), strict=True) if fields["seen"] in kind
        )
    return fields


def _count(typed: str) -> int | None:
    text = typed.strip()
    if text and not (text.isascii() and text.isdigit() and len(text) < 3):
        raise Problem(TEXT.message("setup.not_a_count", value=quoted(text)))
    return int(text) if text else None
