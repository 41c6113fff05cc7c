"""The course's own benches, on which the lab is tested."""

from urllib.parse import parse_qsl

from chalkboard.lab import links
from lessons.contents import UNITS

BENCHES = {unit.name: unit.bench for unit in UNITS if unit.bench}


def read(params):
    return links.read([*BENCHES.values()], params)


def plan_of(query):
    return links.read_strictly([*BENCHES.values()], dict(parse_qsl(query)))
