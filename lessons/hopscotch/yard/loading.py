"""A table of throws, for a learner's own Python."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike, fspath

from chalkboard.files import content_of
from chalkboard.sheets import Choices, Unclear
from chalkboard.sheets.uploads.command import TEXT, explained
from games.hopscotch.throws import Throw
from lessons.hopscotch.yard.throw_columns import LAYOUT
from lessons.hopscotch.yard.throws import read_throws


def load_throws(
    path: str | PathLike[str],
    lang: str = "en",
    *,
    columns: Mapping[str, str] | str = "",
    encoding: str | None = None,
    sheet: str | None = None,
) -> list[Throw]:
    """Each has a `name`, a `square` and a `result`. A row that cannot be read is named and left out.

    Where the columns are unclear, say which is which: `columns={"Kid": "name", "B": "square"}`.
    """
    try:
        reading = read_throws(content_of(fspath(path)), Choices(lang, encoding, sheet, columns))
    except Unclear as unclear:
        print(explained(unclear, LAYOUT, lang, '{}="{}"'))
        raise
    for remark in (*reading.remarks, *(row.message for row in reading.bad_rows)):
        print(remark.text(lang))
    if not (reading.preview.is_unicode or encoding):
        print(TEXT[lang]("other_encoding", option='encoding="…"'))
    return list(reading.throws)
