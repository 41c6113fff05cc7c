import io
import json
from pathlib import Path

import pytest

from chalkboard.cli import main
from games.cluedo import solve
from games.cluedo.cards import CARDS
from games.cluedo.detective.plain import count_deals
from games.cluedo.detective.reading import MAX_EVENTS
from games.cluedo.names import SKINS
from games.errors import Problem
from lessons.cluedo.casebook.notes import Note, read_note, read_rows, seating, write_rows

FILE = Path(__file__).parents[2] / "cases" / "cluedo-notes.csv"
SAMPLE = FILE.read_text(encoding="utf-8")
HEADINGS = "asker,suspect,weapon,room,shown by,card,type\n"
PLAYERS, HAND = ["Ann", "Bo", "Cy", "Di"], ["green", "wrench", "kitchen", "study"]
TABLE = seating(PLAYERS, "Ann", HAND, ["conservatory", "dining_room"])
SET_UP = f"--players Ann,Bo,Cy,Di --me Ann --hand {','.join(HAND)} --face-up conservatory,dining_room".split()


def notes_in(content, table=TABLE):
    return [read_note(row.cells, table) for row in read_rows(content).rows]


@pytest.fixture
def run(capsys, monkeypatch):
    def command(notes, *arguments):
        monkeypatch.setenv("LC_ALL", "C")
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(notes.encode())))
        return main(["detective", *arguments]), *capsys.readouterr()

    return command


def test_the_sample_by_two_counters(run):
    status, out, err = run("", str(FILE), *SET_UP, "--json")
    found = json.loads(out)
    assert (status, err, found["deals"]) == (0, "", 1531)
    assert found["counts"]["scarlett"] == {"envelope": 1531}
    assert found["counts"]["dagger"]["envelope"] == 640
    assert found == count_deals(TABLE.position(dict(enumerate(notes_in(SAMPLE)))))


def test_the_report_is_in_words(run):
    out = run(SAMPLE, "-", *SET_UP)[1]
    assert "1,531 deals" in out
    assert "Dagger - - 58.2% - 41.8%" in " ".join(out.split())
    assert "Кинжал - - 58,2% - 41,8%" in " ".join(run(SAMPLE, *SET_UP, "--lang", "ru")[1].split())


def test_impossible_notes_get_the_few_rows_that_clash(run):
    notes = "Friday\n" + SAMPLE.replace("Scarlett,Dagger", "Mustard,Dagger")
    status, out, err = run(notes, *SET_UP, "--json")
    assert (status, json.loads(out)["deals"]) == (1, 0)
    lines = [int(line.split()[1].rstrip(":")) for line in err.splitlines()[1:]]
    assert len(lines) <= 4 and lines[-1] == 9
    kept = [notes.splitlines()[line - 1] for line in lines]
    assert run(HEADINGS + "\n".join(kept), *SET_UP, "--json")[0] == 1
    for row in kept:
        assert run(HEADINGS + "\n".join(set(kept) - {row}), *SET_UP, "--json")[0] == 0


def test_each_unknown_name_gets_its_row_and_the_nearest(run):
    status, out, err = run(SAMPLE.replace("Rope", "Rpoe").replace("Lounge,Cy", "Lounge,Cyy"), *SET_UP)
    assert (status, out) == (1, "")
    assert "Row 3: There is no card called “Rpoe”. Did you mean “Rope”?" in err
    assert "Row 7: There is no player called “Cyy”. Did you mean “Cy”?" in err


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("no-such-file --players A,B,C", "no file"),
        (". --players A,B,C", "cannot be read"),
        ("--players A", "from 2 to 6"),
        ("--players A,B,a", "Two players"),
        ("--players A,B,C,D", "2 that lie face up"),
        ("--players A,B,C,D --hand-sizes 5,5,5,5", "add up to 20"),
        ("--players A,B,C,D --hand-sizes 5,5,x,4", "“x” is not a number"),
        ("--players A,B,C,D --hand-sizes A=9,B=9", "each of the 4"),
        ("--players A,B,C --me A --hand rope", "should have 6 cards"),
        ("--players A,B,C --hand rope", "which player you are"),
        ("--players A,B,C --me A --hand rope --face-up Верёвка", "listed twice"),
        ("--players A,B,C --me A --hand green,peacock,scarlett,plum,mustard,orchid", "for the envelope"),
        ("--players A,B --side-cards 18", "cannot each have"),
        ("--players A --lang ru", "от 2 до 6"),
    ],
)
def test_a_bad_set_up_is_explained(run, arguments, said):
    status, out, err = run(HEADINGS, *arguments.split())
    assert (status, out) == (1, "")
    assert said in err


@pytest.mark.parametrize(
    ("arguments", "deals"),  # possible envelopes, times the ways to share out the unseen cards
    [
        ("--players A,B,C,D --hand-sizes d=4,A=5,B=5,C=4 --hand study,hall,rope,plum,green", 140 * 1287 * 70),
        ("--players A,B --hand study,hall,rope,plum,green,lounge,dagger", 96 * 330),
        ("--players A,B --hand study,hall,rope,plum,green,lounge,dagger,kitchen,library", 64),
    ],
)
def test_uneven_hands_and_side_cards(run, arguments, deals):
    assert json.loads(run(HEADINGS, *arguments.split(), "--me", "a", "--json")[1])["deals"] == deals


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE.upper(),
        SAMPLE.partition("\n")[2],
        SAMPLE.replace("Ballroom,,", "Ballroom,Nobody,—").replace("Di,\n", "Di,?\n"),
        SAMPLE.replace("Ballroom,,", "Ballroom,-").replace("Ann,", "me,"),
        SAMPLE.replace("Plum,Dagger,Hall", "the hall,Prof. Plum,Knife"),
        ("Кто спросил;Подозреваемый;Орудие;Комната;Кто показал;Карта\n" + SAMPLE.partition("\n")[2])
        .replace(",", ";")
        .replace("Rope", "веревка")
        .replace("Ballroom;", "Бальный зал;никто")
        .encode("cp1251"),
        "Timestamp,Who asked?,Which suspect did they name?,Which weapon?,In which room?,Who showed a card?,"
        "Which card was shown to you?\n"
        + "".join(f"10:0{n},{row}\n" for n, row in enumerate(SAMPLE.splitlines()[1:])),
        "Кто задал вопрос?,Кого назвали?,Чем?,В какой комнате?,Кто показал карту?,Какую карту показали?\n"
        + SAMPLE.partition("\n")[2],
        SAMPLE.replace(
            "asker,suspect,weapon,room,shown by,card",
            "asker,Question,,,Answer,\n,suspect,weapon,room,shown by,card",
        ),
    ],
    ids=[
        "capitals",
        "no headings",
        "nobody",
        "a dash and me",
        "other names",
        "Russian Excel",
        "form",
        "анкета",
        "two rows",
    ],
)
def test_notes_as_people_write_them(content):
    assert notes_in(content) == notes_in(SAMPLE)


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Ann,Plum,Rope,,Bo", "room is missing"),
        ("Ann,Plum,Green,Hall,Bo", "one suspect, one weapon"),
        ("Ann,Plum,Rope,Hall,ann", "cannot also answer"),
        ("Ann,Plum,Rope,Hall,,Rope", "who showed it"),
        ("Ann,Plum,Rope,Hall,Bo,Dagger", "not one of the three"),
        ("Ann,Plum,Rope,Hall,?", "no player called “?”"),
        ("Ann,Plum,Rope,Hall,✓", "no player called “✓”"),
        ("Ann,Plum,Rope,Hall,Bo,,accusation", "after an accusation"),
        (",,,,,Rope,peek", "no side cards"),
        (",,,,,Rope,dance", "not a type"),
    ],
)
def test_a_row_that_cannot_be_right(row, said):
    with pytest.raises(Problem, match=said.replace("?", r"\?")):
        notes_in(HEADINGS + row)


def test_an_asker_written_once_is_carried_down_and_a_forgotten_one_is_not():
    sheet = read_rows(HEADINGS + "Ann,Plum,Rope,Hall,Bo\n,Green,Rope,Hall,Cy\n,,,,,Rope,reveal")
    assert [row.cells["asker"] for row in sheet.rows] == ["Ann", "Ann", ""]
    assert "carried down" in sheet.remarks[0].text("en")
    assert read_rows(SAMPLE.replace("\nBo,", "\n,", 1)).rows[1].cells["asker"] == ""


def test_the_names_of_2023(run):
    notes = (FILE.parent / "files/notes-2023-names.csv").read_text("utf-8")
    plain = notes.replace("Chef ", "").replace("Mayor ", "").replace("Solicitor ", "")
    found = run(notes, "--players", "Ann,Bo,Cy", "--json")
    assert found[0] == 0 and found == run(plain, "--players", "Ann,Bo,Cy", "--json")


def test_another_editions_cards_are_not_guessed_at_and_can_be_given(run):
    notes = (FILE.parent / "files/notes-other-edition.csv").read_text("utf-8")
    status, _, err = run(notes, "--players", "Ann,Bo,Cy")
    assert status == 1 and "not in the cast" in err and "--suspects" in err and "Did you mean" not in err
    cast = ["--suspects", "Gray,Peach", "--weapons", "Poison,Horseshoe", "--rooms", "Gazebo,Fountain"]
    # One card each. Bo has one of the first three and Cy one of the others, of another kind; Ann has
    # either card of the third kind.
    assert json.loads(run(notes, "--players", "Ann,Bo,Cy", *cast, "--json")[1])["deals"] == 3 * 2 * 2
    assert "Horseshoe" in run(notes, "--players", "Ann,Bo,Cy", *cast, "--me", "Ann", "--hand", "gray")[1]
    assert "twice" in run(notes, "--players", "A,B,C", "--suspects", "Gray,GRAY")[2]


def test_only_a_near_name_is_offered(run):
    err = run(SAMPLE.replace("Lounge,Cy", "Lounge,Zed").replace("Mustard", "Miss Rose"), *SET_UP)[2]
    assert "no player called “Zed”" in err and "Did you mean" not in err


def test_notes_may_be_as_many_as_the_detective_takes(run):
    row = "Ann,Plum,Rope,Hall,Bo\n"
    assert run(HEADINGS + row * MAX_EVENTS, *SET_UP, "--json")[0] == 0
    assert "too many notes" in run(HEADINGS + row * (MAX_EVENTS + 1), *SET_UP)[2]


def test_without_the_column_for_who_showed_nothing_is_guessed():
    with pytest.raises(Problem, match="Add “shown by”"):
        read_rows(SAMPLE.replace("shown by", "helper"))


def test_those_between_the_asker_and_the_shower_have_passed():
    notes = notes_in(HEADINGS + "Cy,Plum,Rope,Hall,Bo\nCy,Plum,Rope,Hall,Di\nCy,Plum,Rope,Hall")
    events = TABLE.position(dict(enumerate(notes)))["events"]
    assert [event["passed"] for event in events] == [["Di", "Ann"], [], ["Di", "Ann", "Bo"]]


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("skin", SKINS)
def test_every_kind_of_note_is_written_and_read_back(lang, skin):
    table = seating(["=Nobody()", "nobody"])
    notes = [
        Note("question", "=Nobody()", ("plum", "rope", "hall"), "nobody", "rope"),
        Note("question", "nobody", ("plum", "dagger", "hall")),
        Note("accusation", "nobody", ("green", "dagger", "hall")),
        Note("peek", card="study"),
        Note("reveal", card="plum"),
    ]
    assert solve(table.position(dict(enumerate(notes)))).probability("study", "side") == 1
    notes += [Note("reveal", holder="nobody", card=card) for card in CARDS]
    written = write_rows([note.cells() for note in notes], lang, skin)
    assert notes_in(written, table) == notes
    assert b"\n=" not in written and written.splitlines()[0].count(b";" if lang == "ru" else b",") == 6
