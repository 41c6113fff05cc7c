"""Every lesson is finished by keyboard alone at 390 px, and each of its steps passes axe."""

import pytest

from app import UNITS
from lessons.cluedo.unit import UNIT as CLUEDO
from tests.browser.axe import violations
from tests.browser.keyboard import finish_unit


@pytest.mark.parametrize("unit", [unit for unit in UNITS if unit is not CLUEDO], ids=lambda unit: unit.name)
def test_the_lessons_of_a_unit(course, phone, unit):
    """Cluedo's are in test_access_pages.py."""
    faults = finish_unit(phone(unit.lessons[0].path), unit, course, violations)
    assert not faults, "\n".join(faults)
