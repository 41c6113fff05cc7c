"""The two forms, for the set-up and for one note: from their fields, and back to them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress

from games.cluedo.cards import CAST, Cast, cards_of
from games.cluedo.names import SKINS, find_card, short_name
from games.cluedo.options import MAX_PLAYERS, MIN_PLAYERS
from games.errors import Problem, quoted
from games.text import Catalog
from lessons.cluedo.casebook.casebook import Casebook
from lessons.cluedo.casebook.notes import (
    ASKED,
    TYPES,
    Cells,
    Note,
    Seating,
    find_player,
    read_cast,
    read_note,
    seating,
)

TEXT = Catalog(__file__, "casebook")
COUNTS = [str(count) for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
NOBODY = "nobody"
UNANSWERED = "?" * 3

Fields = Mapping[str, str]  # a player is given by seat number, so no name can be mistaken for NOBODY


def seats_in(fields: Fields) -> range:
    return range(int(fields["players"]) if fields.get("players") in COUNTS else 3)


def skin_in(fields: Fields) -> str:
    return fields["skin"] if fields.get("skin") in SKINS else "uk"


def cast_in(fields: Fields) -> Cast:
    listed = {kind: re.split("[,;]", fields.get(f"cast-{kind}", "")) for kind in CAST}
    return read_cast({kind: [name for name in names if name.strip()] for kind, names in listed.items()})


def read_setup(fields: Fields, lang: str) -> Seating:
    seats, cast = seats_in(fields), cast_in(fields)
    names = [fields.get(f"name-{n}", "").strip() or TEXT[lang]("setup.player", n=n + 1) for n in seats]
    me = {str(n): names[n] for n in seats}.get(fields.get("me", ""))
    hand, face_up = (
        [card for card in cards_of(cast) if fields.get(f"{pile}-{card}")] for pile in ("hand", "up")
    )
    sizes = [_count(fields.get(f"size-{n}", "")) for n in seats]
    given = [size for size in sizes if size is not None]
    return seating(
        names, me, hand if me else (), face_up, given or None, _count(fields.get("side", "")), cast
    )


def setup_fields(book: Casebook, lang: str) -> dict[str, str]:
    table = book.table
    uneven = len(set(table.hand_sizes)) > 1
    return {
        "players": str(len(table.players)),
        "skin": book.skin,
        "me": NOBODY if table.me is None else str(table.players.index(table.me)),
        "side": "" if table.side_cards == (4 if len(table.players) == 2 else 0) else str(table.side_cards),
        **{
            f"cast-{kind}": ", ".join(short_name(card).text(lang) for card in cards)
            for kind, cards in table.cast.items()
            if cards != CAST[kind]
        },
        **{f"name-{seat}": name for seat, name in enumerate(table.players)},
        **{f"size-{seat}": str(size) for seat, size in enumerate(table.hand_sizes) if uneven},
        **{f"hand-{card}": "on" for card in table.hand},
        **{f"up-{card}": "on" for card in table.face_up},
    }


def type_in(fields: Fields) -> str:
    return fields["type"] if fields.get("type") in TYPES else "question"


def entry_cells(fields: Fields, table: Seating) -> dict[str, str]:
    """An answer that was not given is UNANSWERED, since an empty cell would mean that nobody showed."""
    kind = type_in(fields)
    players = {str(seat): name for seat, name in enumerate(table.players)}
    cells = {"type": kind, "asker": players.get(fields.get("asker", ""), "")}
    cells |= {column: fields.get(column, "") for column in ASKED}
    answer = fields.get("shown_by", "")
    if kind in ("question", "reveal"):
        cells["shown_by"] = "" if answer == NOBODY else players.get(answer, UNANSWERED)
    if kind in ("peek", "reveal"):
        cells["card"] = fields.get("seen", "")
    elif cells.get("shown_by") and fields.get("shown") in ASKED:
        cells["card"] = cells[fields["shown"]]
    return cells


def read_entry(fields: Fields, table: Seating) -> Note:
    cells = entry_cells(fields, table)
    if cells.get("shown_by") == UNANSWERED:
        read_note(
            {**cells, "shown_by": "", "card": cells.get("card", "") * (cells["type"] == "reveal")}, table
        )
        raise Problem(TEXT.message(f"entry.unanswered.{cells['type']}"))
    return read_note(cells, table)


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
    for column, kind in zip(ASKED, book.table.kinds, strict=True):
        with suppress(Problem):
            fields[column] = find_card(cells.get(column, ""), kind)
    with suppress(Problem):
        fields["seen"] = find_card(cells.get("card", ""), book.table.cards)
        fields["shown"] = next(
            c for c, kind in zip(ASKED, book.table.kinds, strict=True) if fields["seen"] in kind
        )
    return fields


def _count(typed: str) -> int | None:
    text = typed.strip()
    if text and not (text.isascii() and text.isdigit() and len(text) < 3):
        raise Problem(TEXT.message("setup.not_a_count", value=quoted(text)))
    return int(text) if text else None
