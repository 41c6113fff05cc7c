"""The course's games, in their order."""

from lessons.cluedo.unit import UNIT as CLUEDO
from lessons.hopscotch.unit import UNIT as HOPSCOTCH
from lessons.uno.unit import UNIT as UNO

UNITS = (UNO, CLUEDO, HOPSCOTCH)
