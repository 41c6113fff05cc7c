"""`chalk-and-chance throws`: frequencies and a fitted model, from a table of real throws."""

from __future__ import annotations

import argparse
import json
import sys
import textwrap
from collections.abc import Iterator

from chalkboard.files import content_of
from chalkboard.sheets.uploads import command as upload
from games.errors import Problem
from games.hopscotch.courts import ARCS, RESULTS, Court
from games.hopscotch.fit import Fit, fit
from games.hopscotch.options import MAX_SIDE, MIN_SIDE
from games.hopscotch.throws import Tally, tally
from games.text import LANGUAGES, Catalog, Text, number, percent
from lessons.hopscotch.table.links import play_as
from lessons.hopscotch.yard.throw_columns import LAYOUT
from lessons.hopscotch.yard.throw_columns import TEXT as THROWS
from lessons.hopscotch.yard.throws import Reading, by_thrower, read_throws

TEXT = Catalog(__file__, "throws")
WIDTH = 100


def main(argv: list[str], lang: str) -> int:
    options = _parser(lang).parse_args(argv)
    text = TEXT[options.lang or lang]
    try:
        court, choices = _court(options), upload.choices(options, text.lang)
        reading = read_throws(content_of(options.file), choices)
        remarks = upload.with_advice(reading.remarks, reading.preview, choices)
        for message in (*remarks, *(row.message for row in reading.bad_rows)):
            print(message.text(text.lang), file=sys.stderr)
        model = fit(reading.throws, court)
    except Problem as problem:
        print(upload.explained(problem, LAYOUT, text.lang), file=sys.stderr)
        return 1
    print(
        json.dumps(_figures(reading, model, text))
        if options.json
        else "\n".join(_report(reading, model, text))
    )
    return 0


def _court(options: argparse.Namespace) -> Court:
    arc = "cauldron" if options.cauldron else ARCS[options.court][0]
    return Court(options.court, arc, options.side * 10)


def _figures(reading: Reading, model: Fit, text: Text) -> dict[str, object]:
    court = model.court
    return tally(reading.throws).to_dict() | {
        "by_square": {
            square: each.to_dict() | {"model": model.chances(square).clean}
            for square, each in model.squares.items()
        },
        "by_thrower": {
            name: tally(group).to_dict() | {"model": fit(group, court).to_dict()}
            for name, group in by_thrower(reading.throws).items()
        },
        "model": {"court": court.name, "arc": court.arc, "side": court.side // 10}
        | model.to_dict()
        | {
            "verdict": model.verdict,
            "checks": {"squares": model.squares_check, "failures": model.failures_check},
        },
        "bad_rows": [{"row": row.line, "reason": row.reason.text(text.lang)} for row in reading.bad_rows],
    }


def _report(reading: Reading, model: Fit, text: Text) -> Iterator[str]:
    lang, total = text.lang, tally(reading.throws)

    def cells(each: Tally) -> list[str]:
        low, high = (percent(end, lang, 0) for end in each.interval)
        counts = [number(count, lang) for count in (each.throws, *each.counts)]
        return [*counts, percent(each.hits / each.throws, lang, 0), f"{low}–{high}"]

    results = [THROWS[lang](f"result.{result}") for result in RESULTS]
    headings = [text("throws"), *results, text("frequency"), text("interval")]
    low, high = total.interval
    yield text("total", throws=total.throws, hits=total.hits, share=total.frequency, low=low, high=high)
    if reading.bad_rows:
        yield text("left_out", n=len(reading.bad_rows))
    yield from _table(
        [text("square"), *headings, text("model")],
        *(
            [str(n), *cells(each), percent(model.chances(n).clean, lang, 0)]
            for n, each in model.squares.items()
        ),
    )
    yield from _table(
        [text("thrower"), *headings, text("spread")],
        *(
            [name or text("nobody"), *cells(tally(group)), fit(group, model.court).brief.text(lang)]
            for name, group in by_thrower(reading.throws).items()
        ),
    )
    yield ""
    yield text("court", court=model.court.name, side=model.court.side // 10)
    for message in (model.headline, *model.account()):
        yield ""
        yield textwrap.fill(message.text(lang), WIDTH)
    yield ""
    yield text("play", link=play_as("", model.skill, model.court).removeprefix("."))


def _table(*rows: list[str]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield ""
    for row in rows:
        yield "  ".join(item.rjust(widths[n]) if n else item.ljust(widths[n]) for n, item in enumerate(row))


def _parser(lang: str) -> argparse.ArgumentParser:
    text = TEXT[lang]
    parser = argparse.ArgumentParser(
        prog="chalk-and-chance throws", description=text("help.about"), allow_abbrev=False
    )
    sides = range(MIN_SIDE, MAX_SIDE + 1)
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help=text("help.file"))
    parser.add_argument("--court", type=str.lower, choices=ARCS, default="aeroplane", help=text("help.court"))
    parser.add_argument("--cauldron", action="store_true", help=text("help.cauldron"))
    parser.add_argument(
        "--side", type=int, choices=sides, default=MAX_SIDE, metavar="CM", help=text("help.side")
    )
    upload.add_options(parser, LAYOUT, lang)
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, help=text("help.lang"))
    parser.add_argument("--json", action="store_true", help=text("help.json"))
    return parser
