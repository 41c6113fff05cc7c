import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkboard.sheets import MAX_BYTES, BadSheet, Choices, Layout, read_sheet, write_csv
from chalkboard.sheets.grid import MAX_ROWS

COLUMNS = {"name": ["name", "pupil", "имя"], "result": ["result", "итог"], "remark": ["remark"]}
CLEAN = "name,result\nAnn,in\nBo,miss\n"
ROWS = [("Ann", "in"), ("Bo", "miss")]


def read(content, looks_right=lambda cells: False, **choices):
    layout = Layout(COLUMNS, ["name", "result"])
    layout.looks_right = looks_right
    return read_sheet(content, layout, Choices(**choices))


def pairs(content, **more):
    return [(row.cells["name"], row.cells["result"]) for row in read(content, **more).rows]


def refusal(content, **more):
    with pytest.raises(BadSheet) as caught:
        read(content, **more)
    assert caught.value.message("ru") != caught.value.message("en")
    return caught.value.message("en")


def workbook(active=0, **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.active = active
    book.save(file)
    return file.getvalue()


def repacked(content, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return file.getvalue()


TABLE = [("name", "result"), *ROWS]
TITLE = "Title " * 40 + "\n"  # in less text, a control character or two would make it binary
SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", " "),
    "lined up": "name   result\nAnn    in\nBo     miss",
    "markdown": "| name | result |\n|---|---|\n| Ann | in |\n| Bo | miss |",
    "fenced": f"```csv\n{CLEAN}```",
    "from a terminal": TITLE + CLEAN.replace("Ann", "\x1b[1;32mAnn\x1b[0m"),
    "a stray NUL": TITLE + CLEAN.replace("Bo", "Bo\0"),
    "sep line": "sep=:\n" + CLEAN.replace(",", ":"),
    "windows lines": TITLE + CLEAN.replace("\n", "\r\n") + "\x1a",
    "old mac lines": CLEAN.replace("\n", "\r"),
    "quoted": '"name", "result"\n"Ann", "in"\n="Bo","miss"',
    "whole lines quoted": '"name,result"\n"Ann,in"\n"Bo,miss"',
    "stray spaces": " NAME ,Result\xa0\n Ann\u200b , in\nBo,miss ,,\n",
    "empty rows and columns": "\n,,,\n,name,,result\n,Ann,,in\n,,,\n,Bo,,miss\n\n",
    "a title with commas": "Class 7, Monday, the yard\n\n" + CLEAN.replace(",", ";"),
    "a comment": "name,result\nAnn,in\n# after lunch, windy\nBo,miss",
    "another order": "when,Итог,Pupil (first name)\n9,in,Ann\n10,miss,Bo",
    "headings again": "name,result\nAnn,in\nname,result\nBo,miss",
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_the_same_however_it_is_saved(way):
    assert pairs(SAVED[way]) == pairs(SAVED[way].encode()) == ROWS


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        (code, "Пётр")
        for code in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251")
    ]
    + [("cp1251", "Я"), ("cp1252", "Zoë"), ("cp1252", "Éloïse"), ("cp1252", "O’Neil")],
)
def test_encodings(encoding, name):
    content, lang = f"name;result\n{name};in".encode(encoding), "en" if encoding == "cp1252" else "ru"
    assert pairs(content, lang=lang) == [(name, "in")]
    remarks = [remark.text(lang) for remark in read(content, lang=lang).remarks]
    assert [f"Windows-{encoding[2:]}" in remark for remark in remarks] == [True] * encoding.startswith("cp")


def test_the_user_may_choose_the_encoding():
    content = "name;result\nGergő;in".encode("cp1250")
    assert pairs(content, encoding="Windows-1250") == [("Gergő", "in")]
    assert not read(content, encoding="cp1250").remarks
    assert "cannot be read as UTF-8" in refusal(content, encoding="utf-8")
    assert all("no encoding" in refusal(content, encoding=name) for name in ("polish", "hex", "\0"))


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        ("Z=name", "no column “Z”"),
        ("A=age", "cannot hold “age”"),
        ("-,-,-", "only 2"),
        ("name,-", "holds “result”"),
    ],
)
def test_a_slip_in_naming_the_columns(columns, said):
    assert said in refusal(CLEAN, columns=columns)


def test_rows_keep_the_numbers_that_the_user_sees():
    text = 'Title\n\nname,result,remark\nAnn,in,"two\nlines"\n\nBo,miss'
    assert [row.line for row in read(text).rows] == [4, 7]
    book = workbook(one=[["Title"], [], [None, "name", "result"], [None, "Ann", 1.0], [], [None, "Bo", 2.5]])
    assert [row.line for row in read(book).rows] == [4, 6]
    assert pairs(book) == [("Ann", "1"), ("Bo", "2.5")]


def test_the_longest_table_is_read_whole():
    rows = pairs("name;result;remark\n" + 'Ann;in;"a\nb\nc"\n' * 300 + "Bo;miss\n" * (MAX_ROWS - 901))
    assert (rows.count(ROWS[0]), rows.count(ROWS[1])) == (300, MAX_ROWS - 901)


def test_the_sheet_with_the_table_is_found():
    assert pairs(workbook(cover=[["Our game"]], blank=TABLE[:1], notes=TABLE)) == ROWS
    assert pairs(workbook(pasted=[[line] for line in CLEAN.split()])) == ROWS


def test_of_two_tables_the_open_one_is_read_and_the_user_is_told():
    book = workbook(active=1, monday=TABLE[:2], friday=TABLE)
    assert pairs(book) == ROWS
    assert read(book).remarks[0].text("en") == "Only the sheet “friday” was read, and not monday."
    assert pairs(book, sheet="Monday") == ROWS[:1]
    assert "friday and monday" in refusal(book, sheet="sunday")


def test_a_column_that_is_not_read_is_named():
    [remark] = read("name,result,remrak\nAnn,in,good").remarks
    assert "remrak" in remark.text("en")


def test_headings_may_be_left_out_only_if_the_rows_look_right():
    def looks_right(cells):
        return cells["result"] in ("in", "miss")

    assert pairs("Ann;in\nBo;miss", looks_right=looks_right) == ROWS
    assert "“name” and “result”" in refusal("in;Ann", looks_right=looks_right)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "empty"),
        ("\nname,remark\nAnn,good", "row 2. Add “result”"),
        ("name,pupil,result\nAnn,Bo,in", "mean the same"),
        ('name,result\n"Ann,in\nBo,miss', "Row 2 opens a quotation"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), ".xls"),
        (b"%PDF-1.7", "kind of file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "kind of file"),
        (b"PK\x03\x04 cut short", "damaged"),
        (bytes(MAX_BYTES + 1), "1 MB"),
        ("name,result\n" + "Ann,in\n" * MAX_ROWS, "10,000 rows"),
        ("name,result\nAnn," + "x" * 200_000, "Row 2 has a cell"),
    ],
    ids=range(11),
)
def test_what_cannot_be_read_is_refused_with_its_cause(content, said):
    assert said in refusal(content)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda xml: xml + b" " * 6_000_000, "unpacked"),
        (lambda xml: xml.replace(b'<row r="3"', b'<row r="99999999999"'), "too long"),
        (lambda xml: xml.replace(b"</sheetData>", b"<row/>" * 800_000 + b"</sheetData>"), "too many rows"),
        (lambda xml: xml.replace(b"</row>", b"<c/>" * 300_000 + b"</row>"), "too many rows"),
        (lambda xml: xml.replace(b"<sheetData>", b"<sheetViews/>" * 30_000 + b"<sheetData>"), "formatting"),
        (lambda xml: xml[:-40], "damaged"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "damaged"),
    ],
)
def test_a_workbook_has_limits_too(change, said):
    assert said in refusal(repacked(workbook(one=TABLE), change))


def test_a_far_row_and_a_vast_merge_cost_nothing():
    merge = b'</sheetData><mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>'
    book = repacked(
        workbook(one=TABLE), lambda xml: xml.replace(b'r="3"', b'r="1048576"').replace(b"</sheetData>", merge)
    )
    assert pairs(book) == ROWS


def test_written_text_is_never_a_formula():
    assert write_csv([["=1+1", "a;@b", "-", -1]]).decode("utf-8-sig") == "'=1+1,a;'@b,'-,-1\r\n"


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.text("=+-@'\";,|aЯ", min_size=1, max_size=6))
def test_what_is_written_reads_back(name):
    assert pairs(write_csv([("name", "result"), (name, "in")])) == [(name, "in")]
