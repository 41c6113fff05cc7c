"""Cluedo's options as a form, and back. The engine decides which of them go together."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from chalkboard.web.templates import render
from games.cluedo.board import BOARD
from games.cluedo.names import SKINS, card_name, skin_text
from games.cluedo.options import MAX_PLAYERS, MIN_PLAYERS, Options
from lessons.cluedo.table.log import TEXT

EDITIONS = ("standard", "small", "one_die")
FLAGS = ("bonus", "centre_start", "teams")


def fields_of(options: Options) -> dict[str, str]:
    fields = {"edition": options.edition, "skin": options.skin}
    if list(options.suspects) != _playable(options.edition)[: options.players]:
        fields |= {f"suspect-{seat}": who for seat, who in enumerate(options.suspects)}
    return fields | {flag: "on" for flag in FLAGS if getattr(options, flag)}


def html(fields: Mapping[str, str], lang: str) -> Markup:
    counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    skin = fields["skin"] if fields.get("skin") in SKINS else SKINS[0]
    return render(
        "cluedo/table/form.html",
        TEXT[lang],
        fields=fields,
        players=next((n for n in counts if str(n) == fields.get("players")), MIN_PLAYERS),
        editions=EDITIONS,
        skins={name: skin_text("title", name) for name in SKINS},
        suspects={who: card_name(who, skin) for who in _playable(fields.get("edition", ""))},
    )


def options_of(fields: Mapping[str, str], players: int) -> dict[str, Any]:
    """A seat that has chosen no suspect gets the next free one."""
    chosen = [fields.get(f"suspect-{seat}", "") for seat in range(players)]
    free = (who for who in _playable(fields.get("edition", "")) if who not in chosen)
    return {
        **{flag: bool(fields.get(flag)) for flag in FLAGS},
        "edition": fields.get("edition"),
        "skin": fields.get("skin"),
        "suspects": list(filter(None, (who or next(free, "") for who in chosen))),
    }


def _playable(edition: str) -> list[str]:
    return [who for who in BOARD.starts if who in Options(edition=edition).cast["suspects"]]
