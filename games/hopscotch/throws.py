"""Real throws, noted in a yard: reading them, counting them, and writing them out again."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from math import sqrt
from statistics import NormalDist

from games.errors import Problem, quoted
from games.hopscotch.courts import RESULTS, SQUARES
from games.sheets import aliases, folded, read_sheet, write_csv
from games.sheets.grid import tidy
from games.text import Catalog, Message

TEXT = Catalog(__file__, "throws")

COLUMNS = ("name", "square", "result")
MAX_NAME = 40
Z = NormalDist().inv_cdf(0.975)  # intervals are right about 19 times in 20

_SQUARE = re.compile(  # 3, 3.0, #3, No. 3, square 3, 3rd
    r"(?:([^\W\d]+)\.?)?[ #]*0*([0-9]{1,2})(?:[.,]0{0,2})?(?:-?(?:st|nd|rd|th|я|й))?", re.IGNORECASE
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


def wilson(hits: int, throws: int) -> tuple[float, float]:
    """Wilson's 95% interval: every chance under which this many hits would be no surprise."""
    middle = hits + Z**2 / 2
    reach = Z * sqrt(hits * (throws - hits) / max(throws, 1) + Z**2 / 4)
    low, high = (middle - reach) / (throws + Z**2), (middle + reach) / (throws + Z**2)
    return (low if hits else 0.0, high if hits < throws else 1.0)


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


def _square(text: str) -> int:
    if not text:
        raise Problem(TEXT.message("no_square"))
    found = _SQUARE.fullmatch(unicodedata.normalize("NFKC", text))
    if not found or int(found[2]) not in SQUARES or folded(found[1] or "") not in _square_words():
        raise Problem(TEXT.message("bad_square", value=quoted(text)))
    return int(found[2])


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
    return write_csv([headings, *([throw.name, throw.square, words[throw.result]] for throw in throws)])
