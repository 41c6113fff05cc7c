"""Notebook 9's checks, tried on answers written as learners write them, and its review of a saved game."""

import json
from collections import Counter
from functools import cache
from itertools import product
from math import log, log2, prod
from random import Random

import plotly.graph_objects as go
import pytest

import games
from games import cluedo
from games.cluedo.cards import SMALL_CAST
from games.cluedo.detective import rank_questions
from games.core import play_out
from lessons.exercises.information import DEALS, LAST, LATER, REGRET, SAMPLE_GAME, WORKBOOK
from notebooks.source import build
from tests.lessons.exercises.trying import names, outcome

KINDS = SMALL_CAST.values()
EVENTS = {  # the notes behind each list of deals, by its length
    len(DEALS): [],
    len(LATER): [("peacock rope study", {"shown_by": "Bo"}), ("scarlett dagger hall", {"passed": ["Cy"]})],
    len(LAST): [("peacock dagger study", {"passed": ["Bo", "Cy"]}), ("green rope hall", {"shown_by": "Bo"})],
}


def entropy(weights):
    total = sum(weights)
    return log2(prod((total / weight) ** (weight / total) for weight in weights))


def left(groups):
    """The chain rule: doubt about both, less doubt about the answer."""
    return entropy([weight for group in groups for weight in group]) - entropy(list(map(sum, groups)))


@cache
def ranked(size):
    """The detective's ranking, which shares no code with the key."""
    sizes = {"Ann": 3, "Bo": 3, "Cy": 3}
    events = [{"type": "question", "by": "Ann", "cards": cards.split(), **did} for cards, did in EVENTS[size]]
    table = {"players": list(sizes), "hand_sizes": sizes, "cast": dict(SMALL_CAST), "events": events}
    questions = rank_questions({**table, "me": "Ann", "hand": ["green", "rope", "study"]})
    return {question.cards: question.bits for question in questions}


def doubt_left(deals, question):
    return entropy(Counter(deal["envelope"] for deal in deals).values()) - ranked(len(deals))[question]


def bot(accuses=True, careful=True):
    def play(view, rng):
        if view.phase == "answer":
            return rng.choice(view.legal_moves)
        envelopes = list(cluedo.solve(view.position()).envelopes())
        if accuses and len(envelopes) <= (1 if careful else 4):
            return "accuse {} {} {}".format(*envelopes[0])
        return "end" if view.phase == "accuse" else "ask {} {} {}".format(*rng.choice(envelopes))

    return play


def cut(position, n):
    return position | {"events": position["events"][:n]}


@cache
def solved(text):
    return cluedo.solve(json.loads(text))


def gained(position, n, measure=entropy):
    before, after = (solved(json.dumps(cut(position, m))).envelopes().values() for m in (n, n + 1))
    return measure(before) - measure(after)


def in_doubt(position, card):
    moments = (solved(json.dumps(cut(position, n))) for n in range(len(position["events"]) + 1))
    return sum(moment.count(card, "envelope") not in (0, moment.deals) for moment in moments)


def regret(position, n, same_room=True):
    asked = position["events"][n]["cards"]
    questions = rank_questions(cut(position, n), [asked[2]] if same_room else None)
    [mine] = [question for question in questions if list(question.cards) == asked]
    return round(questions[0].bits - mine.bits, 3)


RIGHT = [
    ("bits", lambda before, after: round(log(before / after, 2), 1)),
    ("entropy", entropy),
    ("left", left),
    ("worth", lambda deals, question: ranked(len(deals))[question]),
    ("bot", bot()),
    ("best", lambda deals: list(next(iter(ranked(len(deals)))))),
    ("best", lambda deals: max(reversed(list(product(*KINDS))), key=ranked(len(deals)).get)),
    ("gamble", lambda groups: 1 - sum(sum(sorted(g)[:-1]) for g in groups) / sum(map(sum, groups))),
    ("gained", gained),
    ("since", in_doubt),
    ("regret", regret),
]

WRONG = [
    ("bits", "natural", lambda before, after: log(before) - log(after)),
    ("entropy", "sign", lambda weights: sum(w / sum(weights) * log2(w / sum(weights)) for w in weights)),
    ("left", "plain_mean", lambda groups: sum(map(entropy, groups)) / len(groups)),
    ("worth", "left", doubt_left),
    ("bot", "guess", bot(careful=False)),
    ("bot", "silent", bot(accuses=False)),
    ("bot", "illegal", lambda view, rng: ["green", "rope", "study"]),
    ("bot", "slow", lambda view, rng: "end" if view.phase == "accuse" else view.legal_moves[0]),
    ("best", None, lambda deals: ("peacock", "dagger", "hall")),
    ("best", None, lambda deals: ("green", "peacock")),
    ("gamble", "best_answer", lambda groups: max(max(g) / sum(g) for g in groups)),
    ("gained", "equal", lambda position, n: gained(position, n, lambda weights: log2(len(weights)))),
    ("since", "one_short", lambda position, card: in_doubt(position, card) - 1),
    ("regret", "any_room", lambda position, n: regret(position, n, same_room=False)),
]


@pytest.mark.parametrize(("name", "function"), RIGHT)
def test_another_right_answer_is_accepted(name, function):
    assert outcome(WORKBOOK, name, function) == ("right", None)


@pytest.mark.parametrize(("name", "mistake", "function"), WRONG)
def test_a_usual_mistake_is_named(name, mistake, function):
    assert outcome(WORKBOOK, name, function) == ("wrong", mistake)


def test_every_exercise_is_tried_both_ways():
    assert {name for name, _ in RIGHT} == {name for name, _, _ in WRONG} == names(WORKBOOK)


def test_a_bot_that_crashes_is_told_so():
    assert outcome(WORKBOOK, "bot", lambda view, rng: view.cards) == ("error", None)


def test_the_figures_in_the_prose():
    assert (round(log2(324), 2), round(log2(324 / 112), 1), round(log2(27), 2)) == (8.34, 1.5, 4.75)
    bits = ranked(len(DEALS))
    assert bits["peacock", "dagger", "hall"] < bits["peacock", "dagger", "study"] == max(bits.values()) < 1.1


def test_the_sample_is_a_game_that_was_won_long_after_it_could_have_been():
    game = games.loads(SAMPLE_GAME.read_bytes())
    position = game.view(0).position()
    assert game.winners == (0,)
    assert cluedo.solve(cut(position, len(position["events"]) - 10)).envelope() == game.envelope
    assert {position["events"][n]["by"] for _, n in REGRET.cases} == {position["me"]}


@pytest.mark.parametrize(
    ("options", "moves"),
    [({"players": 2}, None), ({"edition": "small"}, None), ({"players": 3, "bonus": True}, 60), ({}, 0)],
)
def test_the_review_reads_other_games_finished_or_not(options, moves, monkeypatch):
    game = cluedo.new_game(seed=1, **options)
    game = play_out(game, [cluedo.BOTS["beginner"]] * game.players, Random(1))
    monkeypatch.setattr(go.Figure, "show", lambda figure: None)
    cells = build.edition(build.SOURCE / "09-cluedo-questions.md", "en", solved=False)["cells"]
    [review] = [cell["source"] for cell in cells if "def until(" in cell["source"]]
    scope = {"cluedo": cluedo, "go": go, "log2": log2, "prod": prod, "doubt": entropy, "seat": 1}
    exec(review, scope := scope | {"game": game if moves is None else game.rewound(moves)})
    assert scope["reasoned"][0] == scope["crossed"][0] > 0
    assert all(a <= b for a, b in zip(scope["reasoned"], scope["crossed"], strict=True))
