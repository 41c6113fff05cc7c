"""CPU time to read or refuse a table: a class's, the longest allowed, and small workbooks that hold a lot.

Run with `python -m benchmarks.sheets`.
"""

from __future__ import annotations

import io
import random
import time
import zipfile

from chalkboard.sheets.writing import Cell, write_csv, write_xlsx
from games.errors import Problem
from games.hopscotch.courts import RESULTS
from lessons.hopscotch.yard.throws import read_throws

SHEET, END = "xl/worksheets/sheet1.xml", b"</sheetData>"


def throws(count: int) -> list[list[Cell]]:
    luck = random.Random(count)
    rows: list[list[Cell]] = [["name", "square", "result"]]
    return rows + [
        [f"Имя {luck.randrange(30)}", luck.randint(1, 10), luck.choice(RESULTS)] for _ in range(count)
    ]


def padded(part: str, mark: bytes, with_mark: bytes) -> bytes:
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(write_xlsx({"Throws": throws(3)}))) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(mark, with_mark) if name == part else old.read(name))
    return file.getvalue()


def main() -> None:
    merges = b"".join(b'<mergeCell ref="D%d:XFD1048576"/>' % n for n in range(1, 19_000))
    sheets = b"".join(b'<sheet name="%d" sheetId="1" r:id="rId1"/>' % n for n in range(19_000))
    files = {
        "900 throws, CSV": write_csv(throws(900)),
        "900 throws, xlsx": write_xlsx({"Throws": throws(900)}),
        "9,999 throws, Windows-1251": write_csv(throws(9_999)).decode("utf-8-sig").encode("cp1251"),
        "9,999 throws, xlsx": write_xlsx({"Throws": throws(9_999)}),
        "100 columns of numbers, no headings": write_csv([range(n, n + 100) for n in range(1_500)]),
        "800,000 empty rows": padded(SHEET, END, b"<row/>" * 800_000 + END),
        "199,000 empty rows": padded(SHEET, END, b"<row/>" * 199_000 + END),
        "199,000 empty cells": padded(SHEET, END, b"<row>" + b"<c/>" * 199_000 + b"</row>" + END),
        "19,000 vast merges": padded(SHEET, END, END + b"<mergeCells>" + merges + b"</mergeCells>"),
        "19,000 sheets": padded("xl/workbook.xml", b"</sheets>", sheets + b"</sheets>"),
        "800,000 styles": padded("xl/styles.xml", b"</cellXfs>", b"<xf/>" * 800_000 + b"</cellXfs>"),
    }
    for name, content in files.items():
        start = time.process_time()
        try:
            outcome = f"{len(read_throws(content).throws)} throws"
        except Problem as problem:
            outcome = f"refused: {str(problem)[:40]}"
        print(f"{name} ({len(content) // 1000} kB): {time.process_time() - start:.2f} s, {outcome}")


if __name__ == "__main__":
    main()
