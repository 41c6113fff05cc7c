"""Real throws, noted in a yard: reading them, counting them, and writing them out again."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from games.errors import Problem, quoted
from games.hopscotch.courts import RESULTS, SQUARES
from games.sheets import aliases, folded, read_sheet, write_csv
from games.sheets.grid import tidy
from games.stats import wilson
from games.text import Catalog, Message

TEXT = Catalog(__file__, "throws")

COLUMNS = ("name", "square", "result")
MAX_NAME = 40

_SQUARE = re.compile(  # 3, 3.0, 3E+00, #3, No. 3, square 3, 3rd
    r"(?:(?P<word>[^\W\d]+)\.?)?[ #]*"
    r"(?P<number>[0-9]+(?:[.,][0-9]*)?(?:e[-+]?[0-9]+)?)(?:-?(?:st|nd|rd|th|я|й))?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Throw:
    name: str  # "" if nobody noted it
    square: int  # the one aimed at
    result: str


@dataclass(frozen=True)
class BadRow:
    line: int
    reason: Message

    @property
    def message(self) -> Message:
        return TEXT.message("row", line=str(self.line), what=self.reason)


@dataclass(frozen=True)
class Reading:
    throws: tuple[Throw, ...]
    bad_rows: tuple[BadRow, ...]
    remarks: tuple[Message, ...]  # about columns and sheets that were not read


@dataclass(frozen=True)
class Tally:
    counts: tuple[int, ...]  # in the order of RESULTS

    @property
    def throws(self) -> int:
        return sum(self.counts)

    @property
    def hits(self) -> int:
        return self.counts[0]

    @property
    def frequency(self) -> float | None:
        return self.hits / self.throws if self.throws else None

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.hits, self.throws)

    def to_dict(self) -> dict[str, object]:
        return {
            "throws": self.throws,
            "hits": self.hits,
            "frequency": self.frequency,
            "interval": list(self.interval),
            "results": dict(zip(RESULTS, self.counts, strict=True)),
        }


def tally(throws: Iterable[Throw]) -> Tally:
    counts = Counter(throw.result for throw in throws)
    return Tally(tuple(counts[result] for result in RESULTS))


def by_square(throws: Iterable[Throw]) -> dict[int, list[Throw]]:
    groups: dict[int, list[Throw]] = {}
    for throw in throws:
        groups.setdefault(throw.square, []).append(throw)
    return dict(sorted(groups.items()))


def by_thrower(throws: Iterable[Throw]) -> dict[str, list[Throw]]:
    """In order of appearance. "ANN" is "Ann", and goes by whichever was written first."""
    groups: dict[str, list[Throw]] = {}
    for throw in throws:
        groups.setdefault(name_key(throw.name), []).append(throw)
    return {group[0].name: group for group in groups.values()}


def name_key(name: str) -> str:
    return name.casefold().replace("ё", "е")


def read_throws(content: bytes | str, sheet: str | None = None) -> Reading:
    """Read a file's bytes, or pasted text. A row that makes no sense is set aside, and the rest are kept."""
    columns = {column: aliases(TEXT, f"headings.{column}") for column in COLUMNS}
    table = read_sheet(content, columns, ("square", "result"), looks_right=_is_a_throw, sheet=sheet)
    throws, bad_rows = [], []
    for row in table.rows:
        try:
            throws.append(read_throw(row.cells))
        except Problem as problem:
            if not _is_furniture(row.cells):
                bad_rows.append(BadRow(row.line, problem.reason))
    return Reading(tuple(throws), tuple(bad_rows), table.remarks)


def read_throw(cells: Mapping[str, str]) -> Throw:
    return Throw(read_name(cells["name"]), _square(cells["square"]), _result(cells["result"]))


def read_name(text: str) -> str:
    """A name as the table reader would give it, so that it is the same after saving and reading."""
    name = re.sub("^# ", "#", "".join(tidy([text])))  # or its row would be taken for a comment
    if len(name) > MAX_NAME:
        raise Problem(TEXT.message("long_name", name=quoted(name), limit=MAX_NAME))
    return name


def _is_a_throw(cells: Mapping[str, str]) -> bool:
    try:
        read_throw(cells)
    except Problem:
        return False
    return True


def _is_furniture(cells: Mapping[str, str]) -> bool:
    """A row of totals, or of dashes: it was never meant as a throw."""
    words = [folded(cell) for cell in cells.values() if cell.strip("-–— ")]
    return not words or words[0] in map(folded, aliases(TEXT, "headings.total"))


def _square(text: str) -> int:
    if not text:
        raise Problem(TEXT.message("no_square"))
    found = _SQUARE.fullmatch(unicodedata.normalize("NFKC", text))
    number = float(found["number"].replace(",", ".")) if found else 0
    if not found or number not in SQUARES or folded(found["word"] or "") not in _square_words():
        raise Problem(TEXT.message("bad_square", value=quoted(text)))
    return int(number)


def _result(text: str) -> str:
    if not text:
        raise Problem(TEXT.message("no_result"))
    if folded(text) not in _result_words():
        raise Problem(TEXT.message("bad_result", value=quoted(text)))
    return _result_words()[folded(text)]


@cache
def _square_words() -> set[str]:
    return {"", "no", "sq", *map(folded, aliases(TEXT, "headings.square"))}


@cache
def _result_words() -> dict[str, str]:
    return {folded(word): result for result in RESULTS for word in aliases(TEXT, f"words.{result}")}


def to_csv(throws: Iterable[Throw], lang: str = "en") -> bytes:
    """A file that `read_throws` reads back the same."""
    text = TEXT[lang]
    headings = [text(f"headings.{column}").split(",")[0] for column in COLUMNS]
    words = {result: text(f"words.{result}").split(",")[0] for result in RESULTS}
    return write_csv([headings, *((throw.name, str(throw.square), words[throw.result]) for throw in throws)])
