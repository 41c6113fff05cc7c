"""What .importlinter cannot say: no circle between files, and no game or lesson named by the platform."""

import re
from graphlib import TopologicalSorter

import grimp

from chalkboard.paths import PLATFORM
from games.text import LANGUAGES
from lessons.contents import UNITS


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("lessons", "chalkboard", "games", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # its CycleError names the files
    assert order.index("chalkboard.course") < order.index("lessons.contents")


def test_the_platform_names_no_game_and_no_lesson():
    games = {unit.name for unit in UNITS} | {unit.text[lang]("name") for unit in UNITS for lang in LANGUAGES}
    tools = {page.path for unit in UNITS for page in unit.tools if page.helps}
    words = "|".join(map(re.escape, games | tools))
    ids = "|".join(lesson.id for unit in UNITS for lesson in unit.lessons)
    # A lesson's id in small letters may be an HTML heading, so it counts only in a link.
    named = re.compile(rf"(?i:(?<![^\W_])(?:{words})(?![^\W_])|\./(?:{ids})\b)|\b(?:{ids})\b")
    files = [path for path in PLATFORM.rglob("[!.]*.*") if "__pycache__" not in path.parts]
    assert len(files) > 100
    found = {path.relative_to(PLATFORM).as_posix(): named.findall(path.read_text("utf-8")) for path in files}
    assert {path: set(names) for path, names in found.items() if names} == {}
