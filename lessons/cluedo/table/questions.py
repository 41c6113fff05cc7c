"""Questions from a game of Cluedo. moments.py finds their facts."""

from __future__ import annotations

from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import prod

from markupsafe import Markup

from chalkboard.practice import Model, chance
from chalkboard.practice.recap import Facts, Recap
from chalkboard.web.templates import render
from games.cluedo.cards import Cast
from games.cluedo.names import card_name, short_name, skin_text
from games.cluedo.odds import ways_to_roll
from games.cluedo.options import Options
from games.probability import Distribution, P, repeated
from games.text import Formula
from lessons.cluedo.art.faces import icon_svg
from lessons.cluedo.art.mansion import board_svg

DIE = range(1, 7)


def _cast(facts: Facts) -> Cast:
    return Options(edition=facts["edition"]).cast


def _picture(facts: Facts, lang: str) -> Markup:
    skin, lit = facts["skin"], (facts.get("here", ""), facts.get("room", ""))
    return render(
        "cluedo/table/moment.html",
        RECAP.text[lang],
        facts=facts,
        board=Markup(board_svg(facts["tokens"], lang, skin, lit)) if "tokens" in facts else "",
        cast={skin_text(kind, skin): cards for kind, cards in _cast(facts).items()},
        icon=lambda card: Markup(icon_svg(card, skin)),
        name=lambda card: short_name(card, skin),
    )


RECAP: Recap = Recap(__file__, _picture)


def _left(facts: Facts) -> list[list[str]]:
    return [[card for card in cards if card not in facts["seen"]] for cards in _cast(facts).values()]


@RECAP.kind("listing")
def roll(facts: Facts) -> Model:
    steps, dice = facts["steps"], facts["dice"]
    totals, ways = repeated(DIE, dice).map(sum), ways_to_roll(dice)
    enough = range(steps, 6 * dice + 1)
    mistakes = {
        "totals": P(enough, list(ways)),
        "more": P(enough[1:], totals),
        "exactly": totals[steps],
        "unordered": P(enough, map(sum, combinations_with_replacement(DIE, dice))),
    }
    given = {"steps": steps, "room": card_name(facts["room"], facts["skin"])}
    worked = {"added": " + ".join(str(ways[n]) for n in enough), "good": sum(ways[n] for n in enough)}
    return Model(given, [chance("p", enough, totals, mistakes)], worked, story="one_die" * (dice == 1))


def _accusation(facts: Facts) -> tuple[list[int], dict[str, object], Distribution[int]]:
    """How many cards of each kind are unseen, that in words, and how many a blind accusation gets right."""
    counts = [len(cards) for cards in _left(facts)]
    kinds = {f"kind{n}": skin_text(kind, facts["skin"]) for n, kind in enumerate(_cast(facts))}
    named = dict(zip("abc", counts, strict=True))
    right = Distribution(picks.count(0) for picks in product(*map(range, counts)))
    return counts, {**named, "blind": RECAP.text.message("blind", **named, **kinds)}, right


@RECAP.kind("product_rule")
def accuse(facts: Facts) -> Model:
    counts, given, right = _accusation(facts)
    mistakes = {
        "counts_added": Fraction(1, sum(counts)),
        "chances_added": sum(Fraction(1, n) for n in counts),
        "all_cards": Fraction(1, prod(map(len, _cast(facts).values()))),
    }
    return Model(given, [chance("p", {3}, right, mistakes)], {"ways": prod(counts)})


@RECAP.kind("at_least_one")
def partly(facts: Facts) -> Model:
    counts, given, right = _accusation(facts)
    mistakes = {
        "none": right[0],
        "added": sum(Fraction(1, n) for n in counts),
        "all": right[3],
        "not_all": 1 - right[3],
    }
    worked = {"product": Formula.product(f"{n - 1}/{n}" for n in counts), "none": right[0]}
    return Model(given, [chance("p", {1, 2, 3}, right, mistakes)], worked)


def _alike(facts: Facts) -> tuple[list[str], int, dict[str, object]]:
    """The unseen cards of the card's kind, how many that kind has in all, and the words for them."""
    kind, cards = next((kind, cards) for kind, cards in _cast(facts).items() if facts["card"] in cards)
    left = [card for card in cards if card not in facts["seen"]]
    names = {"card": card_name(facts["card"], facts["skin"]), "kind": skin_text(kind, facts["skin"])}
    return left, len(cards), {**facts, **names}


@RECAP.kind("conditional")
def inside(facts: Facts) -> Model:
    left, all, given = _alike(facts)
    mistakes = {
        "before": Fraction(1, all),
        "any_kind": Fraction(1, sum(map(len, _left(facts)))),
        "unseen": Fraction(len(left), all),
    }
    part = chance("p", facts["card"], left, mistakes)
    return Model(given | {"all": all, "seen": all - len(left)}, [part], {"left": len(left)})


@RECAP.kind("bayes")
def passed(facts: Facts) -> Model:
    (left, _, given), theirs, hidden = _alike(facts), facts["theirs"], facts["hidden"]
    outside = {"theirs": theirs, "elsewhere": hidden - theirs}
    paths = Distribution(left).then(lambda card: ["envelope"] if card == facts["card"] else outside)
    places, prior = paths.map(lambda path: path[1]), Fraction(1, len(left))
    mistakes = {
        "prior": prior,
        "places": Fraction(1, hidden - theirs + 1),
        "evidence": 1 - places["theirs"],
        "half": Fraction(1, 2),
    }
    part = chance("p", "envelope", places, mistakes, given={"envelope", "elsewhere"})
    worked = {"out": 1 - prior, "others": hidden - theirs, "elsewhere": places["elsewhere"]}
    return Model(given | {"left": len(left), "prior": prior}, [part], worked)
