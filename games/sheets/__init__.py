"""The one reader of users' tables: CSV, TSV, pasted text and xlsx, however they were saved.

sheet = read_sheet(content, {"name": ["pupil", "имя"], "result": ["итог"]}, required=["name"])
for row in sheet.rows: row.line, row.cells["name"]
"""

from games.sheets.grid import MAX_BYTES, MAX_ROWS, BadSheet
from games.sheets.reading import Row, Sheet, aliases, folded, read_sheet
from games.sheets.writing import write_csv

__all__ = [
    "MAX_BYTES",
    "MAX_ROWS",
    "BadSheet",
    "Row",
    "Sheet",
    "aliases",
    "folded",
    "read_sheet",
    "write_csv",
]
