"""Every lesson is finished by keyboard alone at 390 px, and each of its steps passes axe."""

import pytest

from app import UNITS
from tests.browser.axe import violations
from tests.browser.keyboard import finish_unit


@pytest.mark.parametrize("unit", UNITS, ids=lambda unit: unit.name)
def test_the_lessons_of_a_unit(course, phone, unit):
    faults = finish_unit(phone(unit.lessons[0].path), unit, course, violations)
    assert not faults, "\n".join(faults)
