import io
from math import comb
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from chalkboard.sheets import BadSheet
from games.hopscotch.courts import RESULTS
from games.hopscotch.throws import Throw, by_square, tally
from games.stats import Z, wilson
from lessons.hopscotch.yard.throws import by_thrower, read_name, read_throws, to_csv

SAMPLE = (Path(__file__).parents[2] / "cases/hopscotch-throws.csv").read_text(encoding="utf-8")
ROWS = [line.split(",") for line in SAMPLE.splitlines()]
THROWS = tuple(Throw(name, int(square), result) for name, square, result in ROWS[1:])


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Class 7B"], [], ROWS[0], *([t.name, float(t.square), t.result] for t in THROWS)):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def in_russian():
    words = {"in": "Попал", "line": "на черте", "miss": "ПРОМАХ", "cauldron": "котел"}
    rows = (f"{words[t.result]};{t.name};№ {t.square}" for t in THROWS)
    return "\r\n".join(["Броски 7 «Б»", "Итог;Имя;Клетка", *rows]).encode("cp1251")


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE,
        SAMPLE.replace(",", "\t").encode("utf-16"),
        SAMPLE.replace(",", " ; ").replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        SAMPLE.partition("\n")[2],
        SAMPLE + ",-,\nTotal,49,\n",
        workbook(),
        in_russian(),
    ],
    ids=["clean", "utf-16", "semicolons", "no-headings", "totals", "xlsx", "russian"],
)
def test_the_sample_reads_the_same_however_it_was_saved(content):
    reading = read_throws(content)
    assert (reading.throws, reading.bad_rows) == (THROWS, ())


def test_the_samples_counts():
    assert tally(THROWS).counts == (6, 1, 2, 1)
    assert {square: tally(group).hits for square, group in by_square(THROWS).items()} == {
        1: 2,
        2: 2,
        3: 0,
        9: 1,
        10: 1,
    }


@pytest.mark.parametrize(
    "written", ["3", "03", "3.0", "3,000", "3E+00", "#3", "No. 3", "square 3", "Клетка 3", "3rd"]
)
def test_ways_to_write_a_square(written):
    assert read_throws(f"square;result\n{written};in").throws == (Throw("", 3, "in"),)


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Di;11;in", "“11” is not a square"),
        ("Di;0;in", "“0” is not a square"),
        ("Di;-3;in", "“-3” is not a square"),
        ("Di;.3;in", "“.3” is not a square"),
        ("Di;2.5;in", "“2.5” is not a square"),
        ("Di;1e999;in", "“1e999” is not a square"),
        ("Di;not 3;in", "“not 3” is not a square"),
        ("Di;;in", "The square is missing"),
        ("Di;3;", "The result is missing"),
        ("Di;3;nearly", "“nearly” is not a result"),
        ("Di;3;?", "“?” is not a result"),
        ("D" * 41 + ";3;in", "too long"),
    ],
)
def test_a_bad_row_is_named_and_the_good_ones_are_kept(row, said):
    reading = read_throws(f"name;square;result\nAnn;1;in\n\n{row}\nBo;2;miss")
    assert reading.throws == (Throw("Ann", 1, "in"), Throw("Bo", 2, "miss"))
    (bad,) = reading.bad_rows
    assert bad.message.text("en").startswith("Row 4: ") and said in bad.message.text("en")
    assert bad.message.text("ru").startswith("Строка 4: ")


def test_a_missing_column_is_named():
    with pytest.raises(BadSheet, match="result"):
        read_throws("name,square\nAnn,1")


def test_a_name_is_one_thrower_in_any_case():
    groups = by_thrower(Throw(name, 1, "in") for name in ("Лёва", "Bo", "ЛЕВА", "Ｂo."))
    assert {name: len(group) for name, group in groups.items()} == {"Лёва": 2, "Bo": 2}


NAMES = st.sampled_from(["=1+1", "'=A1", "@x", "a;=b", "# 1", "name", "---", '"', '="x"', "Лёва", ""])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.tuples(NAMES | st.text(max_size=8), st.integers(1, 10), st.sampled_from(RESULTS))),
    st.sampled_from(["en", "ru"]),
)
def test_a_download_reads_back_the_same(rows, lang):
    throws = tuple(Throw(read_name(name), square, result) for name, square, result in rows)
    assert read_throws(to_csv(throws, lang)).throws == throws


def test_a_russian_download_is_parted_as_russian_excel_expects():
    assert to_csv([Throw("Яна", 1, "in")], "ru") == "имя;клетка;результат\r\nЯна;1;попадание\r\n".encode(
        "utf-8-sig"
    )


def test_a_name_never_becomes_a_formula():
    assert to_csv([Throw("=1+1", 1, "in")]).decode("utf-8-sig").splitlines()[1] == "'=1+1,1,in"


@pytest.mark.parametrize(("hits", "throws"), [(6, 10), (1, 3), (81, 263)])
def test_each_end_of_an_interval_is_just_a_surprise(hits, throws):
    for chance in wilson(hits, throws):
        assert abs(hits - throws * chance) == approx(Z * (throws * chance * (1 - chance)) ** 0.5)


def test_intervals_at_the_edges():
    assert wilson(0, 0) == (0, 1)
    assert wilson(0, 10) == (0, approx(0.2775, abs=1e-4))
    assert wilson(10, 10) == (approx(0.7225, abs=1e-4), 1)


def test_intervals_are_right_about_19_times_in_20():
    covering = [hits for hits in range(51) if wilson(hits, 50)[0] <= 0.7 <= wilson(hits, 50)[1]]
    assert sum(comb(50, hits) * 0.7**hits * 0.3 ** (50 - hits) for hits in covering) == approx(0.95, abs=0.02)
