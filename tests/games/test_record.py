"""Saved games: old ones open as they were played, and bad ones are refused in plain words."""

import hashlib
import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import games
from games import record, uno
from games.chance import Chance

GOLDEN = sorted((Path(__file__).parents[1] / "golden").glob("uno-*.json"))


@cache
def saved():
    hands = [["shuffle", "red-1"], ["red-2", "red-3"]]
    game = uno.from_position(
        hands, ["red-5"], ["blue-1"], deck="shuffle", custom=[{"dare": "Спойте", "draw": 1}]
    )
    return games.dumps(game.play("play shuffle red").play("draw"))


def resealed(**changes):
    """A changed record with a checksum that fits, worked out as docs/formats.md says."""
    fields = {**json.loads(saved()), **changes}
    del fields["checksum"]
    canonical = json.dumps(fields, sort_keys=True, separators=(",", ":"))
    return json.dumps({**fields, "checksum": hashlib.sha256(canonical.encode()).hexdigest()[:16]})


def fault(text):
    with pytest.raises(games.BadRecord) as caught:
        games.loads(text)
    assert caught.value.message("en") != caught.value.message("ru")
    return caught.value.reason.key.removeprefix("record.")


def test_there_are_golden_records():
    assert len(GOLDEN) >= 6


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_a_golden_record_ends_as_it_did(path):
    golden = json.loads(path.read_text(encoding="utf-8"))
    game = games.loads(json.dumps(golden["record"]))
    assert json.loads(json.dumps({name: getattr(game, name) for name in golden["end"]})) == golden["end"]
    assert json.loads(games.dumps(game)) == golden["record"]


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_a_seed_brings_the_luck_that_it_always_did(path):
    game = games.loads(json.dumps(json.loads(path.read_text(encoding="utf-8"))["record"]))
    start = game.start and json.loads(game.start)
    fresh = game.begin(game.options.to_dict(), game.seed, start, revision=game.revision)
    for step in game.history:
        fresh = fresh.play(step.move)
    assert fresh == game


def test_recorded_luck_outranks_the_seed():
    assert games.loads(resealed(seed=99)).hands == games.loads(saved()).hands


def test_shuffles_are_even():
    orders = [Chance(seed, 0).shuffle("abc") for seed in range(3000)]
    assert len(set(orders)) == 6
    assert all(abs(orders.count(order) - 500) < 85 for order in set(orders))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_survives_an_editor(encoding):
    text = json.dumps(json.loads(saved()), indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert games.loads(text.encode(encoding)) == games.loads("\ufeff" + text) == games.loads(saved())


BAD = {
    "empty": (lambda: "", "not_json"),
    "cut short": (lambda: saved()[:-9], "not_json"),
    "binary": (lambda: b"\x89PNG\xff\xfe", "not_json"),
    "no text": (lambda: None, "not_json"),
    "nested": (lambda: "[" * 200_000, "not_json"),
    "huge number": (lambda: '{"version":' + "9" * 99_999 + "}", "not_json"),
    "a list": (lambda: "[]", "not_a_record"),
    "other JSON": (lambda: '{"version": 1}', "not_a_record"),
    "oversized": (lambda: saved() + " " * record.MAX_BYTES, "too_large"),
    "too many moves": (lambda: resealed(moves=[[0, "draw"]] * (record.MAX_MOVES + 1)), "too_long"),
    "newer format": (lambda: '{"version": 2}', "newer"),
    "newer rules": (lambda: resealed(revision=999), "newer"),
    "other game": (lambda: resealed(game="chess"), "unknown_game"),
    "edited": (lambda: saved().replace('"seed":0', '"seed":1'), "damaged"),
    "no revision": (lambda: resealed(revision=0), "damaged"),
    "not a move": (lambda: resealed(moves=[["draw"]]), "damaged"),
    "illegal move": (lambda: resealed(moves=[[1, "draw"]]), "unplayable"),
    "bad option": (lambda: resealed(options={"players": 99}), "unplayable"),
    "missing luck": (lambda: resealed(moves=[[0, "play shuffle red"]]), "chance"),
    "other cards": (lambda: resealed(moves=[[0, "play shuffle red", "wild wild wild"]]), "chance"),
    "spare luck": (lambda: resealed(moves=[[0, "draw", 6]]), "chance"),
    "spare first luck": (lambda: resealed(chance=[6]), "chance"),
    "missing moves": (lambda: resealed(moves=[]), "result"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_record_is_refused_with_its_cause(case):
    text, cause = BAD[case]
    assert fault(text()) == cause


@pytest.mark.parametrize("field", ["options", "start", "chance", "moves"])
def test_nesting_near_the_parsers_limit_is_refused(field):
    shape = {"options": {"players": "@"}, "start": {"hands": "@"}}.get(field, ["@"])
    fields = {key: value for key, value in json.loads(saved()).items() if key != "checksum"} | {field: shape}
    for depth in (50, *range(850, 1000, 3), 5000):
        text = json.dumps(fields, sort_keys=True, separators=(",", ":")).replace(
            '"@"', "[" * depth + "]" * depth
        )
        assert fault(f'{text[:-1]},"checksum":"{hashlib.sha256(text.encode()).hexdigest()[:16]}"}}')


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "red-1", "draw", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["dare", "draw"]), inner),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.randoms(use_true_random=True), JSON)
def test_any_value_anywhere_opens_or_is_a_bad_record(rng, value):
    part = fields = json.loads(saved())
    while True:
        key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if not (part[key] and isinstance(part[key], dict | list)) or rng.random() < 0.2:
            break
        part = part[key]
    part[key] = value
    try:
        game = games.loads(resealed(**fields))
    except games.BadRecord as bad:
        assert bad.message("ru").encode()
    else:
        assert game.hands == games.loads(saved()).hands
