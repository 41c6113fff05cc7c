"""The one reader of users' tables: CSV, TSV, pasted text and xlsx, however they were saved.

sheet = read_sheet(content, Layout({"name": ["pupil", "имя"], "result": ["итог"]}, required=["name"]))
for row in sheet.rows: row.line, row.cells["name"]
"""

from chalkboard.sheets.grid import MAX_BYTES, BadSheet
from chalkboard.sheets.layout import Column, Layout, aliases, folded
from chalkboard.sheets.reading import Choices, Sheet, Unclear, read_sheet
from chalkboard.sheets.writing import write_csv

__all__ = [  # not public
    "MAX_BYTES",
    "BadSheet",
    "Choices",
    "Column",
    "Layout",
    "Sheet",
    "Unclear",
    "aliases",
    "folded",
    "read_sheet",
    "write_csv",
]
