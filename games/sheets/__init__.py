"""The one reader of users' tables: CSV, TSV, pasted text and xlsx, however they were saved.

sheet = read_sheet(content, {"name": ["pupil", "имя"], "result": ["итог"]}, required=["name"])
for row in sheet.rows: row.line, row.cells["name"]
"""

from games.sheets.grid import MAX_BYTES, BadSheet
from games.sheets.reading import Sheet, aliases, folded, read_sheet
from games.sheets.writing import write_csv

__all__ = ["MAX_BYTES", "BadSheet", "Sheet", "aliases", "folded", "read_sheet", "write_csv"]  # not public
