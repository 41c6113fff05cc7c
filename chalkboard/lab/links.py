"""A plan as the parameters of a link, and back. The form and the command go through these too.

    game=NAME&players=2&bots=expert,random&RULE=1&b.RULE=0&measure=length&games=100000&seed=7

Set-up B is set-up A but for the parameters that begin with "b.". Shared links must open for ever, so
no name or default may change, here or in a bench. A link that names no game means the first bench.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl, urlencode

from chalkboard.lab.bench import FLAG, TEXT, Bench, Setup
from chalkboard.lab.plan import MIN_TRIALS, SEEDS, Plan
from chalkboard.lab.tally import MEASURES
from games.errors import ERRORS, Problem, quoted
from games.text import Message

GENERAL = ("game", "compare", "measure", "seat", "games", "seed", "lang")
USUAL_TRIALS = 100_000
MAX_TRIALS = 10**9
_SWITCH = {"on": "1", "true": "1", "yes": "1", "off": "0", "false": "0", "no": "0"}
_DIGITS = re.compile(r"[0-9]{1,12}|[0-9]{1,3}(?:[ ,_\xa0\u202f][0-9]{3}){1,3}")


@dataclass
class _Reader:
    """A bad value is noted and its default taken, so that the page can show the rest."""

    params: Mapping[str, str]
    faults: list[Message] = field(default_factory=list)

    def choice(self, name: str, choices: tuple[str, ...], default: str) -> str:
        given = self.params.get(name, default)
        value = _SWITCH.get(given, given) if choices == FLAG else given
        if value in choices:
            return value
        listed = ", ".join(choices)
        self.faults.append(ERRORS.message("option.choice", name=name, value=quoted(given), choices=listed))
        return default

    def whole(self, name: str, allowed: range, default: int) -> int:
        if (given := self.params.get(name)) is None:
            return default
        if _DIGITS.fullmatch(given) and (value := int(re.sub(r"\D", "", given))) in allowed:
            return value
        self.faults.append(
            ERRORS.message("option.whole", name=name, value=quoted(given), low=allowed[0], high=allowed[-1])
        )
        return default

    def setup(self, bench: Bench, prefix: str, usual: Setup) -> Setup:
        given = self.params.get(f"{prefix}bots")
        names = [] if given is None else [name.strip() for name in given.split(",")]
        count = len(names) if len(names) > 1 and len(names) in bench.players else len(usual.bots)
        players = self.whole(f"{prefix}players", bench.players, count)
        if len(names) not in (0, 1, players):
            self.faults.append(TEXT.message("bad.bots", name=f"{prefix}bots", n=players, given=len(names)))
            names = []
        bots = [self.bot(bench, name) for name in names] or list(usual.bots)
        rules = {
            name: self.choice(prefix + name, choices, usual.rules[name])
            for name, choices in bench.knobs.items()
        }
        return Setup(tuple(bots + bots[-1:] * players)[:players], rules)

    def bot(self, bench: Bench, name: str) -> str:
        try:
            return bench.read_bot(name)
        except Problem as problem:
            self.faults.append(problem.reason)
            return bench.bots[0]


def read(benches: Sequence[Bench], params: Mapping[str, str]) -> tuple[Plan, list[Message]]:
    """The plan, and what was wrong with any parameter. `plan.check` says whether the parts fit together."""
    reader = _Reader({name.strip().lower(): value.strip().lower() for name, value in params.items()})
    named = {bench.name: bench for bench in benches}
    bench = named[reader.choice("game", tuple(named), benches[0].name)]
    own = ["players", "bots", *bench.knobs]
    unknown = [name for name in reader.params if name not in GENERAL and name.removeprefix("b.") not in own]
    choices = ", ".join((*GENERAL, *own))
    reader.faults += [ERRORS.message("option.unknown", name=quoted(n), choices=choices) for n in unknown[:3]]
    setups = [reader.setup(bench, "", bench.usual)]
    if reader.choice("compare", FLAG, "0") == "1" or any(f"b.{name}" in reader.params for name in own):
        setups.append(reader.setup(bench, "b.", setups[0]))
    measure = reader.choice("measure", MEASURES, "wins")
    seat = reader.whole("seat", range(1, bench.players.stop), 1) - 1
    seed = reader.whole("seed", SEEDS, -1) if reader.params.get("seed") else -1
    plan = Plan(bench, tuple(setups), 0, measure, seat * (measure == "wins"), None if seed < 0 else seed)
    trials = reader.whole("games", range(1, MAX_TRIALS + 1), 0)
    trials = trials or max(MIN_TRIALS, min(USUAL_TRIALS, plan.ceiling // 10, plan.most))
    return replace(plan, trials=trials), list(dict.fromkeys(reader.faults))


def read_strictly(benches: Sequence[Bench], params: Mapping[str, str]) -> Plan:
    plan, faults = read(benches, params)
    if faults:
        raise Problem(faults[0])
    return plan


def plan_of(bench: Bench, query: str) -> Plan:
    """For the course's own experiments, written as a link's query."""
    return read_strictly([bench], dict(parse_qsl(query)))


def write(plan: Plan) -> dict[str, str]:
    first, *others = plan.setups
    usual = plan.bench.usual.rules
    params = {"game": plan.game, **{name: v for name, v in _flat(first).items() if v != usual.get(name)}}
    for other in others:
        changed = {f"b.{name}": v for name, v in _flat(other).items() if v != _flat(first)[name]}
        params |= changed or {"compare": "1"}
    params |= {"measure": plan.measure, **({"seat": str(plan.seat + 1)} if plan.seat else {})}
    return params | {"games": str(plan.trials), **({} if plan.seed is None else {"seed": str(plan.seed)})}


def query(plan: Plan) -> str:
    return urlencode(write(plan), safe=",")


def _flat(setup: Setup) -> dict[str, str]:
    bots = setup.bots[0] if len(set(setup.bots)) == 1 else ",".join(setup.bots)
    return {"players": str(len(setup.bots)), "bots": bots, **setup.rules}
