"""What the page's form says, as the parameters of a link."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from chalkboard.lab import links
from chalkboard.lab.bench import FLAG, OWN, Bench
from chalkboard.lab.plan import MIN_TRIALS, Plan
from games.text import Message

SIZES = (MIN_TRIALS, 100, 300, 1_000, 3_000, 10_000, 100_000, 1_000_000)


def sizes(plan: Plan) -> list[int]:
    most = max(MIN_TRIALS, plan.most)
    return sorted({size for size in (*SIZES, plan.trials, most) if MIN_TRIALS <= size <= most})


def read(plan: Plan, fields: Mapping[str, str]) -> tuple[Plan, list[Message]]:
    """The plan that the form now shows. A choice that an edit has ruled out gives way to one that fits."""
    params = {name: fields[name] for name in ("measure", "seat", "games", "seed") if name in fields}
    params |= _setup(plan.bench, fields, "")
    if fields.get("compare"):
        params |= {"compare": "1", **(_setup(plan.bench, fields, "b.") if "b.players" in fields else {})}
    plan, faults = links.read([plan.bench], params)
    return fitted(plan), faults


def fitted(plan: Plan) -> Plan:
    return replace(
        plan,
        trials=max(MIN_TRIALS, min(plan.trials, plan.most)),
        measure=plan.measure if plan.measure in plan.measures else "wins",
        seat=plan.seat if plan.seat < plan.seats else 0,
    )


def _setup(bench: Bench, fields: Mapping[str, str], prefix: str) -> dict[str, str]:
    own = {name.removeprefix(prefix): value for name, value in fields.items() if name.startswith(prefix)}
    players = own.get("players", "")
    bots = [bench.bots[0]]
    for seat in range(int(players) if players in map(str, bench.players) else 1):
        bots.append(_bot(bench, own, f"bot{seat}") if f"bot{seat}" in own else bots[-1])
    rules = {name: own.get(name, "0" if ways == FLAG else ways[0]) for name, ways in bench.knobs.items()}
    return {prefix + name: v for name, v in {"players": players, "bots": ",".join(bots[1:]), **rules}.items()}


def _bot(bench: Bench, fields: Mapping[str, str], name: str) -> str:
    if fields[name] != OWN:
        return fields[name]
    rates = [rate for kind, ways in bench.rates.items() if (rate := fields.get(f"{name}.{kind}", "")) in ways]
    return "-".join([OWN, *(habit for habit in bench.switches if fields.get(f"{name}.{habit}")), *rates])
