"""Real throws, noted in a yard: reading them from a table, and writing them out again."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from chalkboard.sheets import Choices, Sheet, Unclear, folded, read_sheet, write_csv
from chalkboard.sheets.grid import tidy
from chalkboard.sheets.layout import carried_down, is_ditto, words_in
from chalkboard.sheets.reading import Preview, Row
from games.errors import Problem, quoted
from games.hopscotch.courts import RESULTS
from games.hopscotch.throws import Throw
from games.text import Message
from lessons.hopscotch.yard import throw_columns as cells
from lessons.hopscotch.yard.throw_columns import COLUMNS, LAYOUT, OUTCOMES, SINGLES, TEXT, is_blank

MAX_NAME = 40
MAX_THROWS = 100_000  # in one file, since a few counts can stand for any number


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
    remarks: tuple[Message, ...]  # what was guessed or not read
    preview: Preview


def by_thrower(throws: Iterable[Throw]) -> dict[str, list[Throw]]:
    """In order of appearance. "ANN" is "Ann", and goes by whichever was written first."""
    groups: dict[str, list[Throw]] = {}
    for throw in throws:
        groups.setdefault(name_key(throw.name), []).append(throw)
    return {group[0].name: group for group in groups.values()}


def name_key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().replace("ё", "е").rstrip(".") or name


def read_throws(content: bytes | str, choices: Choices | None = None) -> Reading:
    """Read a file's bytes, or pasted text. A row that makes no sense is set aside, and the rest are kept."""
    sheet = read_sheet(content, LAYOUT, choices)
    reader = _Reader(sheet.preview)
    throws: list[Throw] = []
    bad_rows = []
    for row, name, square in reader.with_gaps_filled(sheet):
        try:
            counted = list(reader.throws_in(row, read_name(name), square))
        except Problem as problem:
            bad_rows.append(BadRow(row.line, problem.reason))
            continue
        for throw, count in counted:
            if len(throws) + count > MAX_THROWS:
                raise Problem(TEXT.message("too_many", limit=MAX_THROWS))
            throws += [throw] * count
    remarks = (TEXT.message(f"remark.{key}") for key in reader.remarks)
    return Reading(tuple(throws), tuple(bad_rows), (*remarks, *sheet.remarks), sheet.preview)


class _Reader:
    """A row may hold one throw, a count of one kind, a tally of every kind, or a column for each throw."""

    def __init__(self, preview: Preview) -> None:
        self.columns, self.roles = preview.columns, preview.roles
        self.is_tally = "in" in self.roles
        singles = [
            c for c, role in zip(self.columns, self.roles, strict=True) if role in SINGLES and c.values
        ]
        if singles and ({*RESULTS} & {*self.roles} or (len(singles) > 1 and "count" in self.roles)):
            raise Unclear(TEXT.message("doubt.mixed"), preview)
        self.remarks: dict[str, None] = {}
        # The columns that tell of each square, which is in the row at a place, or else in their heading.
        self.groups: dict[tuple[int | None, int | None], list[int]] = {}
        place = self.roles.index("square") if "square" in self.roles else None
        for n, role in enumerate(self.roles):
            if role == "square":
                place = n
            elif role in (*OUTCOMES, "count"):
                over = cells.square_over(self.columns[n]) if place is None else None
                self.groups.setdefault((place, over), []).append(n)

    def with_gaps_filled(self, sheet: Sheet) -> Iterator[tuple[Row, str, str]]:
        """Each row that tells of throws, with its name and square, which may be written once for several."""
        rows = [row for row in sheet.rows if not self._is_furniture(row)]
        written = [" ".join(filter(None, (row.cells["name"], row.cells["surname"]))) for row in rows]
        names = carried_down(written)
        squares = carried_down([row.cells["square"] for row in rows], least=1 / 3)
        by_square = {"square", "name"} <= {*self.roles} and self.roles.index("square") < self.roles.index(
            "name"
        )
        for n, row in enumerate(rows):
            name, square, own = names[n], squares[n], row.cells["square"]
            if self._is_only_a_name(row) and n + 1 < len(rows) and not written[n + 1]:
                continue
            new_thrower = n > 0 and name != names[n - 1]
            if not own and ((new_thrower and not by_square) or (self.is_tally and not new_thrower)):
                square = ""  # it was forgotten, or the row is an unlabelled total
            if self.is_tally and not (written[n] or own) and 0 < n == len(rows) - 1 and self._is_summed(rows):
                self.remarks["total"] = None
                continue
            if name != written[n] or (not name and any(written)):
                self.remarks["names" if name else "nameless"] = None
            if square != own:
                self.remarks["squares"] = None
            yield row, name, square

    def _is_summed(self, rows: Sequence[Row]) -> bool:
        """Does the last row add up the others?"""
        tallies = (
            [cells.count_in(row.values[n]) or 0 for row in rows]
            for n, role in enumerate(self.roles)
            if role in RESULTS
        )
        return all(sum(counts[:-1]) == counts[-1] for counts in tallies)

    def _is_only_a_name(self, row: Row) -> bool:
        return not any(
            text for text, role in zip(row.values, self.roles, strict=True) if role in ("square", *OUTCOMES)
        )

    def _is_furniture(self, row: Row) -> bool:
        """A row of totals, or of dashes: it was never meant as a throw."""
        texts = [
            text for text, role in zip(row.values, self.roles, strict=True) if role and not is_blank(text)
        ]
        if not texts or (cells.square_in(row.cells["square"]) and cells.result_in(row.cells["result"])):
            return not texts
        labels = (words_in(text) for text in (texts[0], row.cells["square"], row.values[0]))
        totals = cells.said("headings.total")
        return any({"".join(words), *words[:1], *words[-1:]} & totals for words in labels)

    def throws_in(self, row: Row, name: str, square: str) -> Iterator[tuple[Throw, int]]:
        """Each kind of throw in the row, with how many there were."""
        anything = False
        for (place, over), group in self.groups.items():
            written = (
                "" if place is None else square if place == self.roles.index("square") else row.values[place]
            )
            filled = [n for n in group if not is_blank(row.values[n])]
            if filled or len(self.groups) == 1:
                aimed = over or _square(written)
                for who, result, count in self._outcomes(row.values, group, filled):
                    anything = True
                    yield Throw(who or name, aimed, result), count
        if not anything:
            raise Problem(TEXT.message("no_result"))

    def _outcomes(
        self, values: Sequence[str], group: list[int], filled: list[int]
    ) -> Iterator[tuple[str, str, int]]:
        """For one square: a thrower named by a heading if any, a result, and how many."""
        counts: Counter[str] = Counter()
        for n in filled:
            if self.roles[n] in (*RESULTS, "count"):
                counts[self.roles[n]] += _count(values[n])
        total = counts.pop("count", None)
        if self.is_tally and total is not None:
            rest, has_misses = total - sum(counts.values()), any(self.roles[n] == "miss" for n in group)
            if rest < 0 or (rest and has_misses):
                raise Problem(TEXT.message("bad_total", total=total, added=total - rest))
            if rest:
                counts["miss"], self.remarks["rest"] = rest, None
        elif self.is_tally and counts and not {"line", "miss"} & {*self.roles}:
            raise Problem(TEXT.message("no_count"))
        yield from (("", result, count) for result, count in counts.items())
        for n in filled:
            role, text, times = self.roles[n], values[n], 1 if total is None or self.is_tally else total
            who = read_name(self.columns[n].heading) if role == "thrower" else ""
            if role in counts or role == "count":
                continue
            if total is None and "count" in self.roles and not self.is_tally:
                raise Problem(TEXT.message("no_count"))
            if result := cells.result_in(text):
                yield who, result, times
            elif score := cells.score_in(text) or (role == "hit" and _yes_or_no(text)):
                self.remarks["rest"] = None
                yield from ((who, "in", times * score[0]), (who, "miss", times * (score[1] - score[0])))
            else:
                raise Problem(TEXT.message("bad_result", value=quoted(text)))


def read_name(text: str) -> str:
    """A name as the table reader would give it, so that it is the same after saving and reading."""
    name = re.sub("^# ", "#", "".join(tidy([text])))  # or its row would be taken for a comment
    if len(name) > MAX_NAME:
        raise Problem(TEXT.message("long_name", name=quoted(name), limit=MAX_NAME))
    return "" if is_ditto(name) or folded(name) in cells.said("words.nobody") else name


def _square(text: str) -> int:
    if square := cells.square_in(text):
        return square
    raise Problem(TEXT.message("bad_square", value=quoted(text)) if text else TEXT.message("no_square"))


def _count(text: str) -> int:
    if (count := cells.count_in(text)) is None:
        raise Problem(TEXT.message("bad_count", value=quoted(text)))
    return count


def _yes_or_no(text: str) -> tuple[int, int]:
    if (hit := cells.hit_in(text)) is None:
        raise Problem(TEXT.message("bad_hit", value=quoted(text)))
    return int(hit), 1


def to_csv(throws: Sequence[Throw], lang: str = "en") -> bytes:
    """A file that `read_throws` reads back the same. A gap under a name would stand for that name."""
    text = TEXT[lang]
    headings = [text(f"headings.{column}").split(",")[0] for column in COLUMNS]
    words = {word: text(f"words.{word}").split(",")[0] for word in (*RESULTS, "nobody")}
    nobody = words["nobody"] if any(throw.name for throw in throws) else ""
    rows = ((throw.name or nobody, str(throw.square), words[throw.result]) for throw in throws)
    return write_csv([headings, *rows], decimal_comma=lang == "ru")
