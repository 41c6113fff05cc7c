"""Uno's options as a form, and back. The engine decides which of them go together."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from chalkboard.table.setup import whole_number
from chalkboard.web.templates import render
from games.uno import options as engine
from games.uno.cards import CUSTOM
from games.uno.options import Dare, Options
from lessons.uno.table.log import TEXT

TARGETS = range(5001)  # far longer games would outgrow a saved file
LENGTHS = ("0", "200", "500")


def fields_of(options: Options) -> dict[str, str]:
    target = str(options.target)
    fields = {
        "length": target if target in LENGTHS else "other",
        "target": target,
        "deck": options.deck,
        "scoring": "partners" if options.partners else options.scoring,
        **{flag: "on" for flag in engine.FLAGS if getattr(options, flag)},
    }
    for card, rule in zip(CUSTOM, options.custom, strict=False):
        if isinstance(rule, Dare):
            fields |= {card: "dare", f"{card}-dare": rule.dare, f"{card}-draw": str(rule.draw)}
        elif rule != engine.BLANK:
            fields[card] = rule
    return fields


def html(fields: Mapping[str, str], lang: str) -> Markup:
    return render(
        "uno/table/form.html", TEXT[lang], fields=fields, engine=engine, lengths=LENGTHS, cards=CUSTOM
    )


def options_of(fields: Mapping[str, str]) -> dict[str, Any]:
    length, scoring, deck = fields.get("length", ""), fields.get("scoring"), fields.get("deck")
    target = length if length in LENGTHS else fields.get("target", "")
    return {
        **{flag: bool(fields.get(flag)) for flag in engine.FLAGS},
        "target": whole_number(target, TEXT.message("setup.target"), TARGETS),
        "deck": deck,
        "custom": [] if deck == "classic" else [_rule(fields, card) for card in CUSTOM],
        "scoring": "points" if scoring == "partners" else scoring,
        "partners": scoring == "partners",
    }


def _rule(fields: Mapping[str, str], card: str) -> str | Dare:
    if (rule := fields.get(card, "none")) != "dare":
        return engine.BLANK if rule == "none" else rule
    draw = whole_number(
        fields.get(f"{card}-draw", ""), TEXT.message("setup.draw"), range(engine.MAX_DARE_DRAW + 1)
    )
    return Dare(fields.get(f"{card}-dare", "").strip(), draw)
