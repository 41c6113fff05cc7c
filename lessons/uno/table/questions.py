"""Questions from a round of Uno. moments.py finds their facts."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from chalkboard.practice import Model, chance, mean
from chalkboard.practice.recap import Facts, Recap
from chalkboard.web.templates import render
from games.probability import Distribution, P, drawn
from games.text import Formula
from games.uno.cards import CARDS, color_name, in_order
from games.uno.formulas import BLUFF_RATE, CHALLENGE_ABOVE
from lessons.uno.art import PAINT
from lessons.uno.table import felt


def _picture(facts: Facts, lang: str) -> Markup:
    return render(
        "uno/table/moment.html",
        RECAP.text[lang],
        facts=facts,
        hand=in_order(CARDS[text] for text in facts["hand"]),
        top=CARDS[facts["top"]],
        picture=felt.picture,
        suit=felt.suit,
        paint=PAINT,
        color_name=color_name,
    )


RECAP: Recap = Recap(__file__, _picture)


def _given(facts: Facts, **more: object) -> dict[str, object]:
    """The facts, with the paragraphs that most questions share."""
    counts = {"deck": facts["deck"], "unseen": facts["unseen"], "seen": facts["deck"] - facts["unseen"]}
    words = {key: RECAP.text.message(key, **counts) for key in ("counted", "differs")}
    return {**facts, **words, "color": color_name(facts["color"]), "top": CARDS[facts["top"]].name, **more}


@RECAP.kind("addition")
def draw(facts: Facts) -> Model:
    unseen, suited, ranked, both, wilds = (facts[n] for n in ("unseen", "suited", "ranked", "both", "wilds"))
    fit = {"color": suited - both, "rank": ranked - both, "both": both, "wild": wilds}
    fits = sum(fit.values())
    mistakes = {
        "twice": Fraction(fits + both, unseen),
        "no_wilds": Fraction(fits - wilds, unseen),
        "whole_deck": Fraction(fits, facts["deck"]),
        "color_only": Fraction(suited, unseen),
    }
    alike = RECAP.text.message("number" if CARDS[facts["top"]].rank.isdigit() else "symbol")
    part = chance("p", fit.keys(), {**fit, "other": unseen - fits}, mistakes)
    return Model(_given(facts, alike=alike), [part], {"fits": fits})


@RECAP.kind("conditional")
def fitted(facts: Facts) -> Model:
    unseen, fits, wilds = facts["unseen"], facts["fits"], facts["wilds"]
    cards = {"wild": wilds, "colored": fits - wilds, "other": unseen - fits}
    mistakes = {"ignored": Fraction(wilds, unseen), "twice": Fraction(wilds, fits + wilds)}
    part = chance("p", "wild", cards, {**mistakes, "reversed": 1}, given={"wild", "colored"})
    return Model(_given(facts), [part])


def _suited_in_hand(facts: Facts) -> Distribution[int]:
    return drawn({1: facts["suited"], 0: facts["unseen"] - facts["suited"]}, facts["size"]).map(sum)


@RECAP.kind("at_least_one")
def holds(facts: Facts) -> Model:
    unseen, size, held = facts["unseen"], facts["size"], _suited_in_hand(facts)
    one, others = Fraction(facts["suited"], unseen), unseen - facts["suited"]
    mistakes = {"none": held[0], "added": size * one, "one_card": one, "put_back": 1 - (1 - one) ** size}
    product = Formula.product(f"{others - n}/{unseen - n}" for n in range(size))
    worked = {"others": others, "product": product, "none": P({0}, held)}
    return Model(_given(facts), [chance("p", lambda n: n > 0, held, mistakes | {"exactly": held[1]})], worked)


@RECAP.kind("expectation")
def expected(facts: Facts) -> Model:
    size, suited = facts["size"], facts["suited"]
    mistakes = {
        "one_card": Fraction(suited, facts["unseen"]),
        "quarter": Fraction(size, 4),
        "whole_deck": Fraction(size * suited, facts["deck"]),
    }
    part = mean("n", _suited_in_hand(facts), mistakes)
    whole = {"rounded": round(part.answer)}
    return Model(_given(facts), [replace(part, mistakes={**mistakes, **whole})])


@RECAP.kind("bayes")
def bluff(facts: Facts) -> Model:
    held = Fraction(facts["held"], 100)
    hands = Distribution({"held": held, "clear": 1 - held})
    plays = hands.then(lambda hand: {True: BLUFF_RATE, False: 1 - BLUFF_RATE} if hand == "held" else [True])
    mistakes = {"prior": held, "rate": BLUFF_RATE, "joint": held * BLUFF_RATE}
    part = chance("p", lambda path: path[0] == "held", plays, mistakes, given=lambda path: path[1])
    given = _given(facts, held=held, rate=BLUFF_RATE, before=color_name(facts["before"]))
    return Model(given, [part], {"bluffs": held * BLUFF_RATE, "honest": 1 - held, "limit": CHALLENGE_ABOVE})
