import re
from itertools import pairwise, product
from xml.etree import ElementTree

import pytest

from games.errors import BadOption
from games.hopscotch.attempt import attempt
from games.hopscotch.courts import RESULTS, Point
from games.hopscotch.odds import best_aim, throw_chances
from games.hopscotch.options import read_options
from games.hopscotch.skill import SKILLS
from lessons.hopscotch.art import court_svg
from lessons.hopscotch.heat import SHADES, heat_map

OPTIONS, STEADY = read_options({}), SKILLS["steady"]


def covers(path, x, y):
    """A ray to the right crosses the outline an odd number of times."""
    crossings = 0
    for loop in path.split("M"):
        points = [(int(a), -int(b)) for a, b in re.findall(r"(-?\d+) ?(-?\d+)", loop)]
        for (x1, y1), (x2, y2) in zip(points, points[1:] + points, strict=False):
            crossings += (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
    return crossings % 2 == 1


@pytest.mark.parametrize("result", RESULTS)
def test_each_band_covers_the_aims_that_reach_its_level(result):
    heat, throw = heat_map(OPTIONS, 9, STEADY, result), attempt(OPTIONS, 9, STEADY).throw
    paths, view = re.findall(r' d="([^"]*)"', heat.layer), heat.view
    assert len(heat.levels) >= 2 and len(heat.layer) < 4000
    for x, y in product(range(view.left + 7, view.right, 110), range(view.near + 7, view.far, 110)):
        chance = throw_chances(throw, Point(x, y))[RESULTS.index(result)]
        for level, path in zip(heat.levels, paths, strict=True):
            assert abs(chance - level) < 0.005 or covers(path, x, y) == (chance > level)


def test_the_map_is_svg_with_a_legend_and_words():
    heat = heat_map(OPTIONS, 9, STEADY)
    assert heat.best == best_aim(OPTIONS, 9, STEADY)
    assert "short of the middle" in heat.summary.text("en") and "ближе" in heat.summary.text("ru")
    assert ElementTree.fromstring(court_svg(OPTIONS.layout, under=heat.layer, over=heat.marker)) is not None
    labels = list(ElementTree.fromstring(heat.legend("ru")).itertext())
    assert labels[1:-1] == [f"{level * 100}%" for level in heat.levels]


def test_without_colour_each_shade_is_lighter_than_the_last():
    greys = [0.3 * r + 0.59 * g + 0.11 * b for r, g, b in (bytes.fromhex(shade[1:]) for shade in SHADES)]
    assert all(lighter - darker > 12 for darker, lighter in pairwise(greys))


def test_an_exam_has_no_map():
    with pytest.raises(BadOption, match="stage"):
        heat_map(read_options({"exams": True}), 11, STEADY)
