"""The one reader of users' tables: CSV, TSV, pasted text and xlsx, however they were saved.

sheet = read_sheet(content, Layout({"name": ["pupil", "имя"], "result": ["итог"]}, required=["name"]))
for row in sheet.rows: row.line, row.cells["name"]
"""

from games.sheets.grid import MAX_BYTES, BadSheet
from games.sheets.layout import Column, Layout, aliases, folded
from games.sheets.reading import Choices, Sheet, Unclear, read_sheet
from games.sheets.writing import write_csv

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
