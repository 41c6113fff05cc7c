"""Tables of throws as people keep them."""

import io
from collections import Counter
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkboard.sheets import Choices, Unclear
from games.errors import Problem
from games.hopscotch.courts import RESULTS
from games.hopscotch.throws import Throw, tally
from lessons.hopscotch.yard.throws import by_thrower, read_throws

FILES = Path(__file__).parents[2] / "cases/files"
THREE = {"Ann": (2, 3), "Bo": (2, 3), "Cy": (2, 4)}
CASES = {
    "merged-names.xlsx": THREE,
    "merged-heading.xlsx": THREE,
    "form-questions.csv": THREE,
    "name-once.csv": {"Ann": (2, 3), "Bo": (1, 2)},
    "count-column.csv": {"Ann": (9, 10), "Bo": (8, 10)},
    "tally.csv": {"Ann": (7, 10), "Bo": (5, 10)},
    "first-last-name.csv": {"Sam Ash": (1, 1), "Sam Birch": (0, 1)},
    "windows-1250.csv": {"Łukasz": (1, 1), "Małgorzata": (0, 1)},
    "mac-cyrillic.csv": {"Лиса": (1, 1), "Яна": (0, 1)},
    "strict.xlsx": {"Fox": (1, 1)},
}


def read(table, columns=""):
    return read_throws(table.replace(" / ", "\n"), Choices(columns=columns))


def brief(reading):
    return ", ".join(f"{t.name} {t.square} {t.result}".strip() for t in reading.throws)


def said(reading):
    return " ".join(m.text("en") for m in (*reading.remarks, *(row.message for row in reading.bad_rows)))


@pytest.mark.parametrize("name", CASES)
def test_the_cases(name):
    reading = read_throws((FILES / f"throws-{name}").read_bytes())
    assert {n: (tally(g).hits, len(g)) for n, g in by_thrower(reading.throws).items()} == CASES[name]
    assert not reading.bad_rows
    assert ("carried down" in said(reading)) == (name == "name-once.csv")
    assert ("not in Unicode" in said(reading)) == (name.startswith(("windows", "mac")))


SAME = "Ann 1 in, Ann 1 in, Ann 1 miss, Bo 2 in, Bo 2 line"
SHAPES = [
    "Name,Square,Result / Ann,1,in / ,,in / ,,miss / Bo,2,in / ,,line",
    'Name,Square,Result / Ann,1,in / """",1,in / ditto,〃,miss / Bo,2,in / Bo,2,line',
    "Name,Square,Result / Ann,, / ,1,in / ,1,in / ,1,miss / Bo / ,2,in / ,2,line",
    "Name,Throw, / ,Square,Result / Ann,1,in / Ann,1,in / Ann,1,miss / Bo,2,in / Bo,2,line",
    "Name,Square,Result,Frequency / Ann,1,in,2 / ,,miss,1 / ,,line,0 / Bo,2,in,1.0 / ,,line,| / Total,,,5",
    "Имя;Клетка;Результат;Кол-во / Ann;1;попал;2 / Ann;1;мимо;1 / Bo;2;попал;1 / Bo;2;черта;1",
    "Name,Square,Result,How many times? / Ann,1,in,2 / Ann,1,miss,1 / Bo,2,in,1 / Bo,2,line,1",
    "Name,Square,In,Line,Miss,Total / Ann,1,2,-,1,3 / Ann total,,2,0,1,3 / Bo,2,1,1,,2 / Total,,3,1,1,5",
    "Name,Square,Hits,On the line,Misses,Cauldron / Ann,1,||,,|, / Bo,2,I,✓,,",
    "Name,Square,Number of hits,Line,Throws,Hit rate / Ann,1,2,0,3,67% / Bo,2,1,1,2,50%",
    "Имя;Клетка;Попаданий;На черте;Не попал;Всего / Ann;1;2;0;1;3 / Bo;2;1;1;0;2 / Итого;;3;1;1;5",
    "Name,Square,Result,, / ,,In,Line,Miss / Ann,1,2,0,1 / Bo,2,1,1,0",
    "Name,Square 1,,,Square 2,,,Total, / ,In,Line,Miss,In,Line,Miss,In,Miss"
    " / Ann,2,0,1,,,,2,1 / Bo,,,,1,1,0,1,0",
    "Name,Square 1 in,Square 1 miss,Square 2 in,Square 2 line / Ann,2,1,, / Bo,,,1,1",
    "Name,Square,Throw 1,Throw 2,Throw 3,Throw 4,Hits,Total / Ann,1,in,in,miss,,2,3 / Bo,2,in,line,-,,1,2",
    "Name,Square,1,2,3 / Ann,1,in,in,miss / Bo,2,in,line",
    "Name,Square,1st,2nd,3rd / Ann,1,in,in,miss / Bo,2,in,line",
    "Name,Square,First go,Second go,Third go / Ann,1,in,in,miss / Bo,2,in,line",
    "Name,Square,Result,Result,Result / Ann,1,in,in,miss / Bo,2,in,line",
    "Name,Square,Results,, / Ann,1,in,in,miss / Bo,2,in,line",
    "Name,Square,Throws,, / ,,1,2,3 / Ann,1,in,in,miss / Bo,2,in,line",
    "Имя;Клетка;Бросок 1;Бросок 2;Бросок 3 / Ann;1;попал;попал;мимо / Bo;2;попал;черта;",
    "Name,Square 1,Square 2 / Ann,in, / Ann,in, / Ann,miss, / Bo,,in / Bo,,line",
    "Name,Square 1,,,Square 2, / ,1,2,3,1,2 / Ann,in,in,miss,, / Bo,,,,in,line",
    "Name,Square 1,Result 1,Square 2,Result 2,Square 3,Result 3 / Ann,1,in,1,in,1,miss / Bo,2,in,2,line,,",
    "Ann,1,in,in,miss / Bo,2,in,line",
    "ID,Email,Name,Your name:,Which square were you aiming for?,What happened? / 1,anonymous,,Ann,Square 1,In"
    " / 2,anonymous,,Ann,Square 1,In / 3,anonymous,,Ann,Square 1,Miss / 4,anonymous,,Bo,Square 2,In"
    " / 5,anonymous,,Bo,Square 2,On the line",
    "Отметка времени,Как тебя зовут?,В какую клетку целился?,Куда попал камень? / 1:00,Ann,1,В клетку"
    " / 1:01,Ann,1,В клетку / 1:02,Ann,1,Мимо / 1:03,Bo,2,В клетку / 1:04,Bo,2,На черту",
    "Name,Teacher's name,Square,Prediction,Result,Throw / Ann,Ms X,1,in,in,1 / Ann,Ms X,1,in,in,2"
    " / Ann,Ms X,1,in,miss,3 / Bo,Ms X,2,miss,in,1 / Bo,Ms X,2,in,line,2",
]


@pytest.mark.parametrize("table", SHAPES, ids=range(len(SHAPES)))
def test_every_shape_gives_the_same_throws(table):
    for title in ("", "Class 7 in the yard / Monday,windy / "):
        if title and table.startswith("Ann"):
            continue
        reading = read(title + table)
        assert (brief(reading), reading.bad_rows) == (SAME, ())


@pytest.mark.parametrize(
    ("table", "throws", "told"),
    [
        ("Name,Square,Score / Ann,1,2/3", "Ann 1 in, Ann 1 in, Ann 1 miss", "count as misses"),
        ("Name,Square,Hits,Out of / Ann,1,1,2", "Ann 1 in, Ann 1 miss", "count as misses"),
        ("Name,Square,Hit? / Ann,1,yes / Ann,2,no", "Ann 1 in, Ann 2 miss", "count as misses"),
        (
            "Name,Square,In,Miss,Total / Ann,1,1,1,3 / Bo,2,1,0,1",
            "Bo 2 in",
            "add up to 2, but the total says 3",
        ),
        ("Name,Square,In,Miss / Ann,1,1,0 / Bo,2,0,1 / ,,1,1", "Ann 1 in, Bo 2 miss", "as a total"),
        (
            "Name,Square 1,,Square 2, / ,In,Miss,In,Miss / Ann,1,0,0,1 / ,1,0,0,1",
            "Ann 1 in, Ann 2 miss",
            "total",
        ),
        ("Name,Square,Result,Count / Ann,1,in, / Bo,1,in,1", "Bo 1 in", "Row 2: The number of throws"),
        (
            "Name,Square,Result,Count / Ann,1,in,1.5 / Bo,1,in,-1 / Cy,1,in,1.000",
            "",
            "“1.000” is not a number",
        ),
        ("Name,Square,T1,T2 / Ann,1,in,mis / Bo,1,in,miss", "Bo 1 in, Bo 1 miss", "Row 2: “mis” is not"),
        ("Name,Square,T1,T2 / Ann,1,in,? / Bo,1,in,almost", "", "Row 2: “?” is not"),
        ("Name,Square,Result / A,1,in / A,2,in / A,3,in / ,4,in", "A 1 in, A 2 in, A 3 in, 4 in", "no name"),
        ("Square,Name,Result / 3,Ann,in / ,Bo,miss", "Ann 3 in, Bo 3 miss", "Squares were carried"),
        (
            "Фамилия;Имя;Клетка;Итог / Ким;Яна;1;мимо / ;;2;мимо",
            "Яна Ким 1 miss, Яна Ким 2 miss",
            "Names were",
        ),
        ("Which square?,Where did it land? / n/a,in / 1,in / 2,miss", "1 in, 2 miss", "Row 2: “n/a”"),
        ("Name,Square,Try 1,Try 2,Total / Ann,1,✓,✗,1", "Ann 1 in, Ann 1 miss", "not read: “Total”"),
        ("Square,In,Miss,Hit %,Frequency / 1,1,1,50,0.5", "1 in, 1 miss", "“Hit %” and “Frequency”"),
        ("Name,Square 1,,Square 2, / ,In,Miss,In,Miss / A,1,0,0,0 / ,0,1,0,0", "A 1 in, A 1 miss", "carried"),
        ("Name,,Square,Result / Sam,Ash,1,in", "Sam 1 in", "not read: column B"),
    ],
)
def test_what_is_assumed_or_left_out_is_told(table, throws, told):
    reading = read(table)
    assert brief(reading) == throws and told in said(reading)


@pytest.mark.parametrize(
    ("table", "asked", "columns", "throws"),
    [
        ("Kid,Spot,How / Ann,3,in", "No row of headings", "name,square,result", "Ann 3 in"),
        ("Kid,Spot,Result / Ann,3,in", "No row of headings", "kid=name, 2=Клетка", "Ann 3 in"),
        ("Kid,Square,Result / Ann,3,in", "could hold names", "A=name", "Ann 3 in"),
        ("Square,Result,Total throws / 3,in,2 / 3,in,2", "could say how many", "C=-", "3 in, 3 in"),
        ("Square,Try 1,Try 2,Try 3 / 3,✓,,✓", "Only hits are marked", "square,hit,hit,hit", "3 in, 3 in"),
        ("in,3,Ann / miss,4,Bo", "No row of headings", "result,square,name", "Ann 3 in, Bo 4 miss"),
        ("Name,Square,Guess,Truth / Ann,3,in,miss", "Several columns", "D=result", "Ann 3 miss"),
        ("Square,Ann,Bo / 3,in,miss", "Several columns", "square,thrower,thrower", "Ann 3 in, Bo 3 miss"),
        ("Name,1,2 / Ann,in,miss", "numbers of squares", "B=result,C=result", "Ann 1 in, Ann 2 miss"),
        ("Name,Square,Result,N / Ann,3,in,2", "could say how many", "N=count", "Ann 3 in, Ann 3 in"),
        ("Name,Square,Result,N / Ann,3,in,2", "could say how many", "N=-", "Ann 3 in"),
        ("Name,Square,Target,Result / Ann,3,4,miss", "mean the same", "Target=square", "Ann 4 miss"),
        ("Name,Square,Hits,Of / Ann,3,2,2", "Add “result”", "Of=count", "Ann 3 in, Ann 3 in"),
    ],
)
def test_unclear_columns_are_asked_about(table, asked, columns, throws):
    with pytest.raises(Unclear, match=asked) as unclear:
        read(table)
    assert len(unclear.value.preview.columns) == table.partition(" / ")[0].count(",") + 1
    assert brief(read(table, columns)) == throws


def test_throws_are_never_counted_along_with_their_sum():
    with pytest.raises(Unclear, match="Leave out one"):
        read("Square,Result,Hits / 3,in,1", "square,result,in")


def test_counts_have_a_limit():
    with pytest.raises(Problem, match="too many throws"):
        read("Square,Result,Count / 1,in,999999999999999999999")


def test_merged_squares_and_a_merged_heading_over_a_tally():
    book, file = openpyxl.Workbook(), io.BytesIO()
    rows = [["Our throws"], ["Name", "Square", "Result"], [None, None, "In", "Miss"]]
    for row in [*rows, ["Ann", 1, 1, 0], ["Bo", None, 0, 1], [None, 2, 1]]:
        book.active.append(row)
    for cells in ("A1:D1", "A2:A3", "B2:B3", "C2:D2", "B4:B5", "A5:A6"):
        book.active.merge_cells(cells)
    book.save(file)
    reading = read_throws(file.getvalue())
    assert (brief(reading), said(reading)) == ("Ann 1 in, Bo 1 miss, Bo 2 in", "")


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(
        st.builds(Throw, st.sampled_from(["Ann", "Bo"]), st.integers(1, 3), st.sampled_from(RESULTS)),
        min_size=1,
    )
)
def test_any_throws_read_the_same_counted_tallied_or_spread_out(throws):
    counts = Counter(throws)
    pairs = dict.fromkeys((throw.name, throw.square) for throw in throws)
    counted = [f"{t.name},{t.square},{t.result},{n}" for t, n in counts.items()]
    tallied = [f"{n},{s}," + ",".join(str(counts[Throw(n, s, r)]) for r in RESULTS) for n, s in pairs]
    spread = [
        f"{n},{s}," + ",".join(t.result for t in throws if (t.name, t.square) == (n, s)) for n, s in pairs
    ]
    numbered = ",".join(f"Throw {n + 1}" for n in range(len(throws)))
    for headings, rows in (("Result,Count", counted), (",".join(RESULTS), tallied), (numbered, spread)):
        assert Counter(read(" / ".join([f"Name,Square,{headings}", *rows])).throws) == counts
