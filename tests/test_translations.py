"""Every catalog in the project says the same things in every language."""

import re
from pathlib import Path
from string import Formatter

import pytest

from games.text import LANGUAGES, PLURAL_FORMS, read_entries

ROOT = Path(__file__).parents[1]
PACKAGES = ("chalkboard", "games", "lessons", "tests")
FILES = [path for package in PACKAGES for path in (ROOT / package).rglob("text/*.toml")]
CATALOGS = sorted({path.with_suffix("").with_suffix("") for path in FILES})

pytestmark = pytest.mark.parametrize("catalog", CATALOGS, ids=lambda path: path.relative_to(ROOT).as_posix())


def entries(catalog, lang):
    return read_entries(catalog.with_suffix(f".{lang}.toml"))


def fields(template):
    return [(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None]


def test_the_same_keys_in_every_language(catalog):
    for lang in LANGUAGES:
        assert entries(catalog, lang).keys() == entries(catalog, "en").keys()


def test_plurals_have_each_form_that_the_language_needs(catalog):
    for lang in LANGUAGES:
        for key, template in entries(catalog, lang).items():
            for _, spec in fields(template):
                assert "|" not in spec or spec.count("|") + 1 == len(PLURAL_FORMS[lang]), (lang, key)


def test_a_translation_drops_no_percentage_or_decimal(catalog):
    def figures(template):
        return {name for name, spec in fields(template) if spec.startswith(("%", "."))}

    russian = entries(catalog, "ru")
    for key, english in entries(catalog, "en").items():
        assert figures(russian[key]) == figures(english), key


def test_russian_is_not_left_in_english(catalog):
    for key, template in entries(catalog, "ru").items():
        prose = re.sub(r"\{[^}]*\}|`[^`]*`|\[[^]]*\]\([^)]*\)", "", template)
        is_a_title = key.endswith("source")
        assert is_a_title or re.search("[а-яё]", prose, re.I) or len(re.findall("[a-z]{2,}", prose)) < 2, key
