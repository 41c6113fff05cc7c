"""Notes from a game with the cardboard set: who is playing, and a row for each thing that was seen.

Everyone between the asker and the one who showed has passed. docs/formats.md has the format.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from typing import Any

from games.cluedo.cards import CARDS, CAST, Cards, in_order
from games.cluedo.names import card_name, find_card
from games.cluedo.options import MAX_PLAYERS, MIN_PLAYERS, Options
from games.errors import Problem, quoted
from games.sheets import Sheet, aliases, folded, read_sheet, write_csv
from games.text import Catalog

TEXT = Catalog(__file__, "notes")
COLUMNS = ("asker", "suspect", "weapon", "room", "shown_by", "card", "type")
ASKED = ("suspect", "weapon", "room")
TYPES = ("question", "accusation", "peek", "reveal")
MAX_NOTES = 300
MAX_NAME = 30
DEALT = len(CARDS) - len(CAST)  # all but the envelope's

Cells = Mapping[str, str]


class BadNotes(Problem):
    """A set-up or a row that cannot be right."""


@dataclass(frozen=True)
class Note:
    """One row, understood. `holder` showed or has a card, which is `card` if it was seen."""

    type: str
    asker: str | None = None
    cards: Cards = ()
    holder: str | None = None
    card: str | None = None

    def cells(self) -> dict[str, str]:
        values = (self.asker, *(self.cards or ("", "", "")), self.holder, self.card, self.type)
        return {column: value or "" for column, value in zip(COLUMNS, values, strict=True)}


@dataclass(frozen=True)
class Seating:
    """What is known before the first question. `seating()` makes a checked one."""

    players: tuple[str, ...]
    me: str | None
    hand: Cards
    face_up: Cards
    hand_sizes: tuple[int, ...]
    side_cards: int

    def after(self, player: str) -> tuple[str, ...]:
        """The others, in the order in which they answer this player."""
        seat = self.players.index(player)
        return self.players[seat + 1 :] + self.players[:seat]

    def position(self, notes: Mapping[int, Note]) -> dict[str, Any]:
        """For the detective. Each note comes with the number by which the user knows it."""
        return {
            "players": list(self.players),
            "me": self.me,
            "hand": list(self.hand),
            "face_up": list(self.face_up),
            "hand_sizes": dict(zip(self.players, self.hand_sizes, strict=True)),
            "side_cards": self.side_cards,
            "events": [{"type": note.type, "turn": n, **self._event(note)} for n, note in notes.items()],
        }

    def _event(self, note: Note) -> dict[str, Any]:
        if note.asker is None:
            return {"card": note.card, "holder": note.holder}
        event = {"by": note.asker, "cards": list(note.cards)}
        if note.type == "accusation":
            return event
        others = self.after(note.asker)
        passed = others if note.holder is None else others[: others.index(note.holder)]
        return {**event, "passed": list(passed), "shown_by": note.holder, "card": note.card}


def seating(
    players: Sequence[str],
    me: str | None = None,
    hand: Iterable[str] = (),
    face_up: Iterable[str] = (),
    hand_sizes: Sequence[int] | None = None,
    side_cards: int | None = None,
) -> Seating:
    """Check a set-up as it was typed. Unless told otherwise, the hands are equal."""
    names = _names(players)
    me = None if me is None else find_player(me, names)
    mine, shown = ([find_card(card) for card in cards] for cards in (hand, face_up))
    for card in mine + shown:
        if (mine + shown).count(card) > 1:
            raise _bad("card_twice", card=card_name(card))
    if me is None and mine:
        raise _bad("whose_hand")
    if any(set(kind) <= {*mine, *shown} for kind in CAST.values()):
        raise _bad("no_envelope")
    if side_cards is None:  # two players put some aside, unless the sizes say that these two did not
        in_hands = sum(hand_sizes) if hand_sizes else len(mine) * len(names)
        side_cards = 0 if in_hands + len(shown) == DEALT else Options(players=len(names)).side_cards
    left = DEALT - len(shown) - side_cards
    if side_cards < 0 or left < len(names):
        raise _bad("nothing_to_deal")
    if hand_sizes is None:
        if left % len(names):
            raise _bad("uneven", cards=left, players=len(names), over=left % len(names))
        hand_sizes = [left // len(names)] * len(names)
    if len(hand_sizes) != len(names) or min(hand_sizes) < 0:
        raise _bad("sizes", players=len(names))
    if sum(hand_sizes) != left:
        raise _bad("total", listed=sum(hand_sizes), cards=left)
    if me is not None and len(mine) != hand_sizes[names.index(me)]:
        raise _bad("my_hand", listed=len(mine), size=hand_sizes[names.index(me)])
    return Seating(names, me, in_order(tuple(mine)), in_order(tuple(shown)), tuple(hand_sizes), side_cards)


def find_player(text: str, players: Sequence[str]) -> str:
    for player in players:
        if _plain(player) == _plain(text):
            return player
    nearest = max(
        players, key=lambda player: SequenceMatcher(None, _plain(text)[:60], _plain(player)).ratio()
    )
    raise _bad("no_player", text=quoted(text), nearest=nearest, players=tuple(players))


def read_rows(content: bytes | str, sheet: str | None = None) -> Sheet:
    """The rows of a file or of pasted text, not yet understood."""
    headings = {column: aliases(TEXT, f"column.{column}") for column in COLUMNS}
    found = read_sheet(content, headings, COLUMNS[:5], looks_right=_names_cards, sheet=sheet)
    if len(found.rows) > MAX_NOTES:
        raise _bad("too_many", limit=MAX_NOTES)
    return found


def read_note(cells: Cells, table: Seating) -> Note:
    """Understand one row, or raise a Problem that says what is wrong with it."""
    typed = {column: cells.get(column, "") for column in COLUMNS}
    kind = _type(typed["type"])
    if kind in ("peek", "reveal"):
        if _says(typed["card"], "nobody", "unseen"):
            raise _bad("missing.card")
        if kind == "peek" and not table.side_cards:
            raise _bad("no_side_cards")
        holder = _someone(typed["shown_by"], table) if kind == "reveal" else None
        return Note(kind, holder=holder, card=find_card(typed["card"]))
    for column in ("asker", *ASKED):
        if not typed[column]:
            raise _bad(f"missing.{column}")
    asker = _someone(typed["asker"], table)
    if asker is None:
        raise _bad("missing.asker")
    cards = in_order(tuple(find_card(typed[column]) for column in ASKED))
    if not all(card in members for card, members in zip(cards, CAST.values(), strict=True)):
        raise _bad("one_of_each", cards=tuple(quoted(typed[column]) for column in ASKED))
    holder = _someone(typed["shown_by"], table)
    card = None if _says(typed["card"], "nobody", "unseen") else find_card(typed["card"])
    if kind == "accusation" and (holder or card):
        raise _bad("answered_accusation")
    if holder == asker:
        raise _bad("own_question", name=asker)
    if card and not holder:
        raise _bad("nobody_showed", card=quoted(typed["card"]))
    if card and card not in cards:
        raise _bad("not_asked", card=quoted(typed["card"]))
    return Note(kind, asker, cards, holder, card)


def write_rows(rows: Iterable[Cells], lang: str = "en", skin: str = "uk") -> bytes:
    """A CSV file that `read_rows` reads back. Cards' ids and types are written out in words."""
    text = TEXT[lang]

    def written(column: str, value: str) -> str:
        if column == "type" and value in TYPES:
            return text(f"type.{value}").partition(",")[0]
        return card_name(value, skin).text(lang) if column in (*ASKED, "card") else value

    headings = [text(f"column.{column}").partition(",")[0] for column in COLUMNS]
    return write_csv([headings, *([written(key, row.get(key, "")) for key in COLUMNS] for row in rows)])


def _names(players: Sequence[str]) -> tuple[str, ...]:
    names = tuple("".join(filter(str.isprintable, " ".join(name.split()))).strip() for name in players)
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise _bad("players", low=MIN_PLAYERS, high=MAX_PLAYERS)
    for seat, name in enumerate(names):
        if not 0 < len(name) <= MAX_NAME:
            raise _bad("name", n=seat + 1, limit=MAX_NAME)
        if _plain(name) in map(_plain, names[:seat]):
            raise _bad("name_twice", name=name)
    return names


def _plain(name: str) -> str:
    """A name without its case or spaces. Its signs count: they may be all that tells two apart."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("ё", "е").replace("’", "'")
    return "".join(filter(str.isprintable, plain)).replace(" ", "")


def _someone(text: str, table: Seating) -> str | None:
    """A player's own name comes first, so somebody may be called Nobody."""
    if _plain(text) not in map(_plain, table.players):
        if "?" not in text and _says(text, "nobody"):
            return None
        if table.me and folded(text) in _words("word.me"):
            return table.me
    return find_player(text, table.players)


def _type(text: str) -> str:
    for kind in TYPES:
        if not folded(text) or folded(text) in _words(f"type.{kind}"):
            return kind
    raise _bad("no_type", text=quoted(text))


def _says(text: str, *meanings: str) -> bool:
    """Is the cell empty, or only a dash or the like, or one of the words for these meanings?"""
    if not folded(text):
        return not any(unicodedata.category(sign) == "So" for sign in text)  # a tick is not a dash
    return any(folded(text) in _words(f"word.{meaning}") for meaning in meanings)


@cache
def _words(key: str) -> frozenset[str]:
    return frozenset(map(folded, aliases(TEXT, key)))


def _names_cards(cells: Cells) -> bool:
    try:
        return len({find_card(cells[column]) for column in ASKED}) == len(ASKED)
    except Problem:
        return False


def _bad(key: str, /, **values: object) -> BadNotes:
    return BadNotes(TEXT.message(key, **values))
