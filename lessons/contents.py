"""The games of the course, in their order. This is the one place where a game plugs in."""

from lessons.cluedo.unit import UNIT as CLUEDO
from lessons.hopscotch.unit import UNIT as HOPSCOTCH
from lessons.uno.unit import UNIT as UNO

UNITS = (UNO, CLUEDO, HOPSCOTCH)
