import io
import json
import sys
from pathlib import Path

import pytest

from chalkboard.cli import main
from chalkboard.sheets import Unclear
from lessons.hopscotch.yard.loading import load_throws

SAMPLE = Path(__file__).parents[2] / "cases/hopscotch-throws.csv"


@pytest.fixture
def run(capsys):
    def command(*arguments):
        status = main(["throws", "--lang", "en", *map(str, arguments)])
        return status, *capsys.readouterr()

    return command


def test_the_sample_as_json(run):
    status, out, err = run(SAMPLE, "--json")
    found = json.loads(out)
    assert (status, err, found["throws"], found["hits"], found["bad_rows"]) == (0, "", 10, 6, [])
    assert found["by_square"]["2"]["results"] == {"in": 2, "line": 0, "miss": 1, "cauldron": 0}
    assert [each["hits"] for each in found["by_thrower"].values()] == [2, 2, 2]
    low, high = found["model"]["interval"]
    assert low < found["model"]["spread"] < high


def test_the_court_changes_the_model_and_not_the_counts(run):
    usual, other = (json.loads(run(SAMPLE, "--json", *more)[1]) for more in ((), ("--side", "40")))
    assert usual["results"] == other["results"] and other["model"]["spread"] < usual["model"]["spread"]


def test_the_report(run):
    assert run(SAMPLE)[1].startswith("6 of 10 throws landed in: 60% (95% interval: 31% to 83%).")
    assert run(SAMPLE, "--lang", "ru")[1].startswith("Попаданий: 6 из 10")


def test_a_bad_row_on_standard_input_is_named_and_the_rest_are_counted(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SAMPLE.read_bytes() + b"Di,12,in\n")))
    status, out, err = run("--json")
    found = json.loads(out)
    assert (status, found["throws"], found["bad_rows"][0]["row"]) == (0, 10, 12)
    assert err.startswith("Row 12: “12” is not a square")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "no file"),
        ("", "empty"),
        ("name,square,result\n", "no throws"),
        ("a,b\n1,2", "needs the columns"),
    ],
)
def test_nothing_to_count_is_an_error(run, tmp_path, content, said):
    file = tmp_path / "throws.csv"
    if content is not None:
        file.write_text(content, encoding="utf-8")
    status, out, err = run(file, "--json")
    assert (status, out) == (1, "") and said in err


def test_unclear_columns_get_a_preview_and_an_option_that_works(run, tmp_path):
    (file := tmp_path / "throws.csv").write_text("Square,Ann,Bo\n3,in,miss\n", encoding="utf-8")
    status, out, err = run(file, "--json")
    assert (status, out) == (1, "") and "A       B    C\nSquare  Ann  Bo\n3       in   miss" in err
    assert list(json.loads(run(file, "--json", *err.splitlines()[-1].split())[1])["by_thrower"]) == [
        "Ann",
        "Bo",
    ]


def test_an_old_encoding_is_named_and_another_can_be_chosen(run, tmp_path):
    (file := tmp_path / "throws.csv").write_bytes("Name;Square;Result\nGergő;1;in".encode("cp1250"))
    assert "Windows-1252" in run(file)[2] and "--encoding" in run(file)[2]
    _, out, err = run(file, "--encoding", "windows-1250")
    assert "Gergő" in out and not err


def test_a_script_is_shown_the_same_preview(tmp_path, capsys):
    (file := tmp_path / "throws.csv").write_bytes("Kid;Spot;How\nGergő;3;in".encode("cp1250"))
    with pytest.raises(Unclear):
        load_throws(file)
    assert 'columns="A=-,B=-,C=result"' in capsys.readouterr().out
    (throw,) = load_throws(file, columns={"Kid": "name", "B": "square"}, encoding="cp1250")
    assert (throw.name, throw.square, throw.result) == ("Gergő", 3, "in")
