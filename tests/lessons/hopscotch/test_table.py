import json
from dataclasses import replace
from itertools import product
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest
from bs4 import BeautifulSoup

import games
from benchmarks.hopscotch_odds import GOOD, POOR
from chalkboard.store import Seat, Table
from chalkboard.table import setup
from chalkboard.table.kind import Scene
from chalkboard.web.visit import Action
from games import hopscotch
from games.hopscotch import faults
from games.hopscotch.courts import ARCS, Point, court
from games.hopscotch.game import SURE, from_position
from games.hopscotch.habits import landing_chances
from games.hopscotch.odds import throw_chances
from games.hopscotch.skill import SKILLS, Skill
from games.text import LANGUAGES, percent
from lessons.hopscotch.table import form, links
from lessons.hopscotch.table.kind import TABLE
from lessons.hopscotch.table.log import TEXT
from lessons.hopscotch.table.playground import Playground
from tests.games.hopscotch.contract import OPTION_SETS
from tests.games.hopscotch.test_habits import as_person, practised

GO = '[data-pad~="go"]'


def sit(reader, game):
    reader.open("hopscotch")
    return reader.click('[data-do="save"]', do="load", file=games.dumps(game).encode())


def drawn(game, lang="en", **more):
    seats = (Seat(),) * game.players
    scene = Scene(game.view(game.to_move), game.ply, lang, seats, game.legal_moves(), **more)
    return BeautifulSoup(TABLE.html(scene), "html.parser")


def pads(page):
    return {pad["data-pad"]: pad.get("data-move") for pad in page.select(".hop-pads button")}


def test_the_first_game_is_short_and_against_a_beginner(reader):
    options = reader.open("hopscotch").game("hopscotch").options
    assert (options.players, options.classes, options.equal_turns) == (2, 3, True)
    assert options.skills == (SKILLS["steady"], SKILLS["beginner"])
    assert [control["data-move"] for control in reader.all("[data-move]")] == ["throw 0 250"]


def test_a_link_plays_as_a_fitted_thrower(reader):
    reader.open("hopscotch?across=33&along=91&game=2&rival=3")
    options = reader.game("hopscotch", "across=33&along=91&game=2&rival=3").options
    assert (options.variant, options.skills) == ("kick", (Skill(33, 91), SKILLS["expert"]))
    assert "across" in reader.open("hopscotch?across=0").text(".notices")


def test_a_fault_is_marked_where_it_happened_and_names_its_rule(reader):
    sit(reader, from_position([5, 1], 2)).click('[data-pad="left"]')
    assert reader.all(".hop-fault")[0].parent["transform"] == "translate(-250 -1250)"
    assert "wrong feet" in reader.text(".hop-news")
    assert reader.text('.hop-news [href$="#rule-feet"]') == "Rule: One foot or two"


def test_an_impossible_move_is_no_move_and_says_why(reader):
    sit(reader, from_position([1], 0, exams=True, classes=1))
    while reader.game("hopscotch").stages == (1,):
        reader.click(GO)
    assert not reader.all('[data-pad="touch"][data-move]')
    assert "carrying" in reader.click('[data-pad="touch"]').text(".refusal")


def test_a_bot_plays_a_class_in_three_ticks(reader):
    sit(reader, from_position([1, 1], to_move=1))
    plies = [reader.click("[data-after]").game("hopscotch").ply for _ in range(3)]
    assert (plies, reader.game("hopscotch").stages) == ([1, 16, 17], (1, 2))


def test_the_chances_follow_the_aim(reader):
    game = from_position([9, 1], skills="steady")
    sit(reader, game).click('[data-do="odds"]')
    assert reader.all(".hop-heat path")
    assert reader.all(".hop-best path")
    assert len(reader.all('[data-key^="odds-win"]')) == 2
    reader.click(GO, do="timing", value="off").click(GO, do="aim", value="throw -200 3600")
    chances = throw_chances(game.position.attempt.throw, Point(-200, 3600))
    assert [cell.text for cell in reader.all(".hop-chances dd")] == [percent(p, "en") for p in chances]
    assert reader.text('[data-key="odds-clean"] b') == percent(chances.clean, "en")
    reader.click(GO, do="aim", value="throw far away")
    assert reader.all(GO)[0]["data-move"] == "throw -200 3600"


@pytest.mark.parametrize(("lang", "supposing"), [("en", "would be"), ("ru", "была бы")])
def test_with_timing_one_aim_has_one_chance(reader, lang, supposing):
    reader.open(f"hopscotch?seed=11&lang={lang}").click('[data-do="odds"]').click(GO, do="timing", value="on")
    clean, *rest = (cell.text for cell in reader.all(".hop-chances dd"))
    assert reader.text('[data-key="odds-clean"] b') == f"≈ {clean}"
    assert "%" not in reader.text(".hop-chances .unseen")
    other, own, others = (line.text for line in reader.all('[data-key="odds-clean"] p') if "%" in line.text)
    assert supposing in other and clean in own and all(figure in others for figure in rest)


def test_a_figure_never_carries_two_signs(reader):
    sit(reader, from_position([1, 1], 0, skills=[SURE, Skill(900, 900)], seed=1)).click('[data-do="odds"]')
    figures = [figure.text for figure in reader.click(GO, do="timing", value="on").all(".odds summary b")]
    assert figures[-2:] == [">99.9%", "<0.1%"]


def test_a_winner_is_offered_another_go_and_a_stronger_rival(reader):
    sit(reader, from_position([1, 1], 15, classes=1, skills=[SURE, "beginner"])).click(GO)
    assert reader.text(".hop-result h2") == "You win!"
    assert not reader.all("[data-move]")
    reader.click(".hop-more a")
    link = "across=1&along=1&classes=1&game=1&rival=2&slip=0"
    assert reader.game("hopscotch", link).options.skills == (SURE, SKILLS["steady"])


@pytest.mark.parametrize("options", OPTION_SETS, ids=range(len(OPTION_SETS)))
def test_every_option_survives_the_form(reader, options):
    game = hopscotch.new_game(seed=1, **options)
    people = {f"who-{seat}": "person" for seat in range(game.players)}
    reader.open("hopscotch").click('[data-value="new"]')
    fields = {"players": str(game.players), **people, **form.fields_of(game.options)}
    reader.click("form.setup", do="form", fields=fields).submit("form.setup")
    assert reader.game("hopscotch").options == game.options


def test_changing_the_game_drops_what_no_longer_fits(reader):
    reader.open("hopscotch").click('[data-value="new"]')
    reader.submit("form.setup", {"variant": "kick", "skip_stone": "on", "who-1": "expert"})
    options = reader.game("hopscotch").options
    assert (options.court, options.skip_stone, options.skills[1]) == ("wardrobe", False, SKILLS["expert"])


@pytest.mark.parametrize("options", OPTION_SETS, ids=range(len(OPTION_SETS)))
def test_every_move_on_screen_can_be_played_and_the_first_is_the_best(options):
    rng, game = Random(0), hopscotch.new_game(seed=0, **{**options, "skills": SURE})
    while game.to_move is not None:
        if rng.random() < 0.08:
            moves = [
                control["data-move"] for control in drawn(game, rng.choice(LANGUAGES)).select("[data-move]")
            ]
            assert moves[0] == str(game.legal_moves()[0])
            assert all(game.play(move).ply == game.ply + 1 for move in moves)
        game = game.play(rng.choice(game.legal_moves()))
    assert drawn(game).select(".hop-result")


@pytest.mark.parametrize(
    ("stage", "steps", "shown"),
    [
        (2, None, ".hop-dark"),
        (7, 0, ".hop-joke"),
        (9, 0, ".hop-dark"),
        (10, 0, ".hop-brook"),
        (8, None, "[data-pad=far]"),
    ],
)
def test_each_task_looks_like_itself(stage, steps, shown):
    assert drawn(from_position([stage], steps, variant="varied")).select(shown)
    assert not drawn(from_position([stage], steps, variant="kick")).select(shown)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_fault_has_its_words(lang):
    named = {key.removeprefix("fault.") for key in TEXT[lang].entries if key.startswith("fault.")}
    assert named == {*faults.RULES, *faults.MISTAKES, "laugh"}


def test_a_puzzle_gives_no_hint_and_takes_a_square_then_a_foot():
    game = from_position([5], 2)
    page = drawn(game, puzzle=True)
    assert json.loads(page.select_one("[data-cues]")["data-cues"])["ahead"] == []
    assert not page.select(GO)
    assert pads(drawn(game, puzzle=True, choosing="4")) == {
        "left": "hop 4 left",
        "both": "hop 3-4 both",
        "right": "hop 4 right",
        "touch": "pick",
    }
    assert pads(drawn(from_position([5], 7), puzzle=True, choosing="9"))["both"] == "turn 9-10 both"
    assert (
        pads(drawn(from_position([1], 1, variant="kick"), puzzle=True, choosing="3"))["left"] == "kick 3 left"
    )


def test_an_aim_from_an_earlier_throw_is_forgotten():
    game, memory = from_position([1]), {}
    TABLE.act(None, Action("aim", "throw 900 0", ply=0), memory)
    assert pads(drawn(game, memory=memory))["go"] == "throw 900 0"
    assert pads(drawn(game.play("throw 900 0"), memory=memory))["go"] == "throw 0 250"


def test_each_bots_level_shows_on_its_seat(reader):
    reader.open("hopscotch?players=3&rival=3")
    levels = [[level.text for level in seat.select(".hop-level")] for seat in reader.all(".hop-players li")]
    assert levels == [[], ["expert"], ["expert"]]


@pytest.mark.parametrize("name", ARCS)
@pytest.mark.parametrize("side", [400, 500])
def test_a_thrower_plays_on_the_court_where_they_threw(name, side):
    for arc in ARCS[name]:
        link = links.play_as("Ann & Bo", Skill(33, 91), court(name, arc, side))
        params = dict(parse_qsl(urlsplit(link).query))
        options = setup.from_link(TABLE, setup.read_link(TABLE, params)[0]).game.options
        assert (options.layout, options.skills[0]) == (court(name, arc, side), Skill(33, 91))
        assert params["name"] == "Ann & Bo"


def test_no_link_asks_for_a_court_that_the_game_cannot_have():
    for values in product(*(links.OPTIONS[name] for name in ("game", "court", "arc"))):
        game = setup.from_link(TABLE, dict(zip(("game", "court", "arc"), values, strict=True))).game
        assert game.options.variant == links.GAMES[values[0] - 1]


def test_the_odds_follow_the_timing_so_far(reader):
    def after(timing):
        sit(reader, from_position([1, 1], 0, skills=Skill(50, 70, 1), seed=1))
        for _ in range(8):
            reader.click(GO, value=f"{reader.all(GO)[0]['data-move']} timing {timing}")
        if not reader.all(".odds"):
            reader.click('[data-do="odds"]')
        assert f"8 steps averages {timing} out of 100" in reader.text('[data-key="odds-complete"]')
        return float(reader.text('[data-key="odds-complete"] b').strip("≈ %"))

    assert after(20) < 100 * 0.999**7 < after(100)


@pytest.mark.parametrize("person", [GOOD, POOR], ids=["good", "poor"])
def test_the_heat_map_is_for_the_players_own_timing(person):
    game, habit = from_position([5], skills="steady"), practised(as_person(person))
    scene = Scene(game.view(0), 0, "en", (Seat(),), game.legal_moves(), odds_shown=True)
    ground, one = Playground(replace(scene, notes={"habit-0": habit.summary})), game.position.attempt
    landing, heat = ground.chances
    mapped = dict(heat.summary.values)["clean"]
    assert mapped == pytest.approx(landing_chances(habit, one, heat.best).clean, abs=0.04)
    assert landing.clean == pytest.approx(mapped, abs=0.04)


def test_the_next_game_starts_from_each_persons_timing():
    game = from_position([1, 1], skills=SURE).play("throw 0 900 timing 30").play("throw 0 900 timing 100")
    notes = TABLE.notes_after(Table("id", 1, game, (Seat(), Seat()), {}))
    fresh = game.rewound(0)
    for viewer in (0, 1, None):
        scene = Scene(fresh.view(viewer), 0, "en", (Seat(), Seat()), (), notes=notes[str(viewer)])
        assert [habit.throws.index(1) for habit in Playground(scene).habits] == [3, 10]


def test_a_link_to_the_next_game_never_opens_a_finished_one(reader):
    link = "across=1&along=1&classes=1&game=2&rival=1&slip=0"
    for _ in range(2):
        sit(reader, from_position([1, 1], 15, classes=1, skills=[SURE, "beginner"])).click(GO)
        reader.click('.hop-more [href*="game=2"]')
        assert reader.game("hopscotch", link).ply == 0
        while not reader.all(".hop-result"):
            reader.click(f"{GO}, [data-after]")
        assert reader.open(f"hopscotch?{link}").all(".hop-result")  # as a reload or Back does


def test_a_thrower_keeps_their_name_and_their_unfinished_game(reader):
    def play_as(name):
        reader.open(links.play_as(name, Skill(33, 91), court("two_one")).removeprefix("./"))
        return reader.all(".hop-players b")[0].text, reader.game(
            "hopscotch", "across=33&along=91&court=2&game=1"
        ).ply

    assert play_as("Łucja <b>") == ("Łucja <b>", 0)
    reader.click(GO)
    assert play_as("Łucja <b>") == ("Łucja <b>", 1)
    assert play_as("Bo") == ("Bo", 0)
