"""`chalk-and-chance detective`: the odds for a game of Cluedo at a real table, from a file of notes."""

from __future__ import annotations

import argparse
import json
import re
import sys
from collections.abc import Iterator
from fractions import Fraction

from chalkboard.files import content_of
from chalkboard.sheets.uploads import command as upload
from games.cluedo.cards import CAST
from games.cluedo.detective import Contradiction, Solution, rank_questions, solve
from games.cluedo.detective.notes import Position
from games.cluedo.names import SKINS, UnknownCard, card_name, skin_text, solution
from games.errors import Problem, quoted
from games.text import LANGUAGES, Catalog, Text, percent
from lessons.cluedo.casebook.notes import (
    NoteColumns,
    Seating,
    find_player,
    read_cast,
    read_note,
    read_rows,
    seating,
    strangers,
)

TEXT = Catalog(__file__, "detective")
MAX_LISTED = 20  # bad rows


def main(argv: list[str], lang: str) -> int:
    options = _parser(lang).parse_args(argv)
    text = TEXT[options.lang or lang]
    try:
        return _investigate(options, text)
    except Problem as problem:
        return _complain(upload.explained(problem, NoteColumns(), text.lang))


def _investigate(options: argparse.Namespace, text: Text) -> int:
    table = _seating(options)
    choices = upload.choices(options, text.lang)
    sheet = read_rows(content_of(options.file), choices, table.cards)
    for remark in upload.with_advice(sheet.remarks, sheet.preview, choices):
        print(remark.text(text.lang), file=sys.stderr)
    notes, faults = {}, []
    for row in sheet.rows:
        try:
            notes[row.line] = read_note(row.cells, table)
        except Problem as problem:
            faults.append(text("row", line=str(row.line), what=problem.reason))
        if len(faults) == MAX_LISTED:
            faults.append(text("stopped"))
            break
    if faults:
        if unknown := strangers((row.cells for row in sheet.rows), table):
            faults.append(text("own_cast", cards=unknown))
        return _complain(*faults)
    position = table.position(notes)
    try:
        found = solve(position)
    except Contradiction as clash:
        rows = [sheet.rows[index] for index in clash.events]
        if options.json:
            print(json.dumps({"deals": 0, "counts": {}}))
        listed = (text("row", line=str(r.line), what=", ".join(filter(None, r.cells.values()))) for r in rows)
        return _complain(text("clash.one" if len(rows) == 1 else "clash.many"), *listed)
    if options.json:
        print(json.dumps(found.to_dict()))
    else:
        print("\n".join(_report(found, table, position, text, options.skin)))
    return 0


def _complain(*lines: str) -> int:
    print("\n".join(lines), file=sys.stderr)
    return 1


def _seating(options: argparse.Namespace) -> Seating:
    players = _listed(options.players)
    sizes = None if options.hand_sizes is None else _sizes(options.hand_sizes, players)
    side = None if options.side_cards is None else _count(options.side_cards)
    cast = read_cast({kind: _listed(getattr(options, kind)) for kind in CAST})
    try:
        return seating(
            players, options.me, _listed(options.hand), _listed(options.face_up), sizes, side, cast
        )
    except UnknownCard as unknown:
        raise (
            unknown if unknown.nearest else Problem(TEXT.message("own_hand", why=unknown.reason))
        ) from None


def _listed(value: str) -> list[str]:
    return [item.strip() for item in re.split("[,;]", value) if item.strip()]


def _sizes(value: str, players: list[str]) -> list[int]:
    """From "5,5,4,4", or from "Ann=5,Bo=5,Cy=4,Di=4" in any order."""
    pairs = [item.replace(":", "=").rpartition("=") for item in _listed(value)]
    if not players or not any(name for name, _, _ in pairs):
        return [_count(size) for _, _, size in pairs]
    named = {find_player(name, players): _count(size) for name, _, size in pairs}
    return [named[player] for player in players if player in named]


def _count(value: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", value.strip()):
        raise Problem(TEXT.message("not_a_count", value=quoted(value)))
    return int(value)


def _report(found: Solution, table: Seating, position: Position, text: Text, skin: str) -> Iterator[str]:
    def cell(chance: Fraction) -> str:
        return text("yes") if chance == 1 else percent(chance, text.lang) if chance else "-"

    places = ["side"] * bool(table.side_cards) + ["envelope"]
    holders: list[str | int] = [*range(len(table.players)), *places]
    rows = []
    for kind, cards in table.cast.items():
        rows += [[], [skin_text(kind, skin).text(text.lang), *table.players, *map(text, places)]]
        for card in cards:
            if card not in table.face_up:
                name = card_name(card, skin).text(text.lang)
                rows.append([name, *(cell(found.probability(card, holder)) for holder in holders)])
    widths = [max(map(len, column)) for column in zip(*filter(None, rows), strict=True)]
    yield text("deals", deals=found.deals)
    for row in rows:
        yield "  ".join(item.rjust(widths[n]) if n else item.ljust(widths[n]) for n, item in enumerate(row))
    yield ""
    if table.face_up:
        yield text("face_up", cards=[card_name(card, skin) for card in table.face_up])
    likeliest, deals = max(found.envelopes().items(), key=lambda item: item[1])
    if found.envelope():
        yield text("solved", answer=solution(likeliest, skin))
    else:
        yield text("likeliest", answer=solution(likeliest, skin), chance=Fraction(deals, found.deals))
        if table.me:
            yield text("ask", cards=[card_name(card, skin) for card in rank_questions(position)[0].cards])
    yield text("model")


def _parser(lang: str) -> argparse.ArgumentParser:
    text = TEXT[lang]
    parser = argparse.ArgumentParser(
        prog="chalk-and-chance detective", description=text("help.about"), allow_abbrev=False
    )
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help=text("help.file"))
    parser.add_argument("--players", required=True, metavar="NAMES", help=text("help.players"))
    parser.add_argument("--me", metavar="NAME", help=text("help.me"))
    parser.add_argument("--hand", default="", metavar="CARDS", help=text("help.hand"))
    parser.add_argument("--face-up", default="", metavar="CARDS", help=text("help.face_up"))
    parser.add_argument("--hand-sizes", metavar="SIZES", help=text("help.hand_sizes"))
    parser.add_argument("--side-cards", metavar="N", help=text("help.side_cards"))
    for kind in CAST:
        parser.add_argument(f"--{kind}", default="", metavar="CARDS", help=text(f"help.{kind}"))
    upload.add_options(parser, NoteColumns(), lang)
    parser.add_argument("--skin", type=str.lower, choices=SKINS, default="uk", help=text("help.skin"))
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, help=text("help.lang"))
    parser.add_argument("--json", action="store_true", help=text("help.json"))
    return parser
