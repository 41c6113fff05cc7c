"""Notes from a game with the cardboard set: who is playing, and a row for each thing that was seen.

Everyone between the asker and the one who showed has passed. docs/formats.md has the format.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from chalkboard.sheets import Choices, Column, Layout, Sheet, aliases, folded, read_sheet, write_csv
from chalkboard.sheets.layout import any_of, carried_down
from games.cluedo.cards import CARDS, CAST, Cards, Cast, cards_of
from games.cluedo.detective.reading import MAX_CARDS, MAX_EVENTS
from games.cluedo.names import (
    MAX_NAME_LENGTH,
    UnknownCard,
    card_name,
    find_card,
    known_card,
    near_match,
    short_name,
)
from games.cluedo.options import MAX_PLAYERS, MIN_PLAYERS, Options
from games.errors import Problem, quoted
from games.text import LANGUAGES, Catalog

TEXT = Catalog(__file__, "notes")
COLUMNS = ("asker", "suspect", "weapon", "room", "shown_by", "card", "type")
ASKED = ("suspect", "weapon", "room")
TYPES = ("question", "accusation", "peek", "reveal")
MAX_NOTES = MAX_EVENTS
MAX_NAME = 30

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
    kinds: tuple[Cards, ...] = tuple(CAST.values())  # the suspects, weapons and rooms in the box

    @property
    def cast(self) -> Cast:
        return dict(zip(CAST, self.kinds, strict=True))

    @property
    def cards(self) -> Cards:
        return cards_of(self.cast)

    def after(self, player: str) -> tuple[str, ...]:
        """The others, in the order in which they answer this player."""
        seat = self.players.index(player)
        return self.players[seat + 1 :] + self.players[:seat]

    def position(self, notes: Mapping[int, Note]) -> dict[str, Any]:
        """For the detective. Each note comes with the number by which the user knows it."""
        return {
            "cast": {kind: list(cards) for kind, cards in self.cast.items()},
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


def read_cast(typed: Mapping[str, Sequence[str]]) -> Cast:
    """Another edition's cards, by kind; a kind that is not listed is ours. Our own cards keep their ids."""
    cast = {}
    for kind, ours in CAST.items():
        names = ["".join(filter(str.isprintable, " ".join(name.split()))) for name in typed.get(kind, ())]
        if len(names) > MAX_CARDS:
            raise _bad("cast.too_many", limit=MAX_CARDS)
        for name in names:
            if not folded(name) or len(name) > MAX_NAME_LENGTH:
                raise _bad("cast.name", name=quoted(name), limit=MAX_NAME_LENGTH)
        printed = [(name, card) for card in ours for name in (card_name(card), short_name(card))]
        ids = {folded(name.text(lang)): card for name, card in printed for lang in LANGUAGES}
        cast[kind] = tuple(ids.get(folded(name), name) for name in names) or ours
    cards = [folded(card) for card in cards_of(cast)]
    if len(cards) > MAX_CARDS:
        raise _bad("cast.too_many", limit=MAX_CARDS)
    for card in cards_of(cast):
        if cards.count(folded(card)) > 1:
            raise _bad("cast.twice", card=card_name(card))
    return cast


def seating(
    players: Sequence[str],
    me: str | None = None,
    hand: Iterable[str] = (),
    face_up: Iterable[str] = (),
    hand_sizes: Sequence[int] | None = None,
    side_cards: int | None = None,
    cast: Cast = CAST,
) -> Seating:
    """Check a set-up as it was typed. Unless told otherwise, the hands are equal."""
    names, deck = _names(players), cards_of(cast)
    dealt = len(deck) - len(cast)  # all but the envelope's
    me = None if me is None else find_player(me, names)
    mine, shown = ([find_card(card, deck) for card in cards] for cards in (hand, face_up))
    for card in mine + shown:
        if (mine + shown).count(card) > 1:
            raise _bad("card_twice", card=card_name(card))
    if me is None and mine:
        raise _bad("whose_hand")
    if any(set(kind) <= {*mine, *shown} for kind in cast.values()):
        raise _bad("no_envelope")
    if side_cards is None:  # two players put some aside, unless the sizes say that these two did not
        in_hands = sum(hand_sizes) if hand_sizes else len(mine) * len(names)
        side_cards = 0 if in_hands + len(shown) == dealt else Options(players=len(names)).side_cards
    left = dealt - len(shown) - side_cards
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
    held, seen = (tuple(sorted(cards, key=deck.index)) for cards in (mine, shown))
    return Seating(names, me, held, seen, tuple(hand_sizes), side_cards, tuple(cast.values()))


def find_player(text: str, players: Sequence[str]) -> str:
    known = {_plain(player): player for player in players}
    if _plain(text) in known:
        return known[_plain(text)]
    if near := near_match(_plain(text), tuple(known)):
        raise _bad("near_player", text=quoted(text), nearest=known[near], players=tuple(players))
    raise _bad("no_player", text=quoted(text), players=tuple(players))


class NoteColumns(Layout):
    def __init__(self, cards: Cards = CARDS) -> None:
        super().__init__({column: aliases(TEXT, f"column.{column}") for column in COLUMNS}, COLUMNS[:5])
        self.cards = cards
        self.clues = {column: any_of(aliases(TEXT, f"clues.{column}")) for column in COLUMNS[:6]}

    def roles(self, columns: Sequence[Column]) -> list[str]:
        """A role that no heading names goes by the words of a longer one, such as a form's question."""
        roles = super().roles(columns)
        guesses = [self._guess(column) for column in columns]
        return [
            role or (guess if guess not in roles else "") for role, guess in zip(roles, guesses, strict=True)
        ]

    def _guess(self, column: Column) -> str:
        """The first word tells "Who showed a card?" from "Which card was shown?"."""
        clued = [
            role for role in (*ASKED, "card", "shown_by", "asker") if self.clues[role].search(column.words)
        ]
        if column.words.partition(" ")[0] in _words("clues.who"):
            clued = [role for role in ("shown_by", "suspect", "asker") if role in clued]
        return clued[0] if clued else ""

    def looks_right(self, cells: Cells) -> bool:
        return len({known_card(cells[column], self.cards) for column in ASKED} - {None}) == len(ASKED)


def read_rows(content: bytes | str, choices: Choices | None = None, cards: Cards = CARDS) -> Sheet:
    """The rows of a file or of pasted text, not yet understood."""
    found = read_sheet(content, NoteColumns(cards), choices)
    if len(found.rows) > MAX_NOTES:
        raise _bad("too_many", limit=MAX_NOTES)
    asking = [row for row in found.rows if row.cells["suspect"]]
    askers = carried_down([row.cells["asker"] for row in asking], least=1 / 3)
    carried = {row.line: name for row, name in zip(asking, askers, strict=True) if name != row.cells["asker"]}
    rows = (replace(r, cells={**r.cells, "asker": carried.get(r.line, r.cells["asker"])}) for r in found.rows)
    return replace(
        found, rows=tuple(rows), remarks=(TEXT.message("carried"),) * bool(carried) + found.remarks
    )


def strangers(rows: Iterable[Cells], table: Seating) -> list[str]:
    """The first few names of cards that are nothing like any in the cast: they may be another edition's."""
    found = []
    for name, column in list(dict.fromkeys((row[column], column) for row in rows for column in ASKED))[:100]:
        try:
            _asked(name, column, table)
        except UnknownCard as unknown:
            found += [quoted(name)] if folded(name) and not unknown.nearest else []
    return found[:12]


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
        return Note(kind, holder=holder, card=find_card(typed["card"], table.cards))
    for column in ("asker", *ASKED):
        if not typed[column]:
            raise _bad(f"missing.{column}")
    asker = _someone(typed["asker"], table)
    if asker is None:
        raise _bad("missing.asker")
    cards = tuple(sorted((_asked(typed[column], column, table) for column in ASKED), key=table.cards.index))
    if not all(card in members for card, members in zip(cards, table.kinds, strict=True)):
        raise _bad("one_of_each", cards=tuple(quoted(typed[column]) for column in ASKED))
    holder = _someone(typed["shown_by"], table)
    card = None if _says(typed["card"], "nobody", "unseen") else find_card(typed["card"], table.cards)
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
    body = ([written(key, row.get(key, "")) for key in COLUMNS] for row in rows)
    return write_csv([headings, *body], decimal_comma=lang == "ru")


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


def _asked(text: str, column: str, table: Seating) -> str:
    """The three cards may come in any order, but a slip is only taken for a card of the column's kind."""
    return known_card(text, table.cards) or find_card(text, table.kinds[ASKED.index(column)])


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


def _bad(key: str, /, **values: object) -> BadNotes:
    return BadNotes(TEXT.message(key, **values))
