"""The catalog and the address that every part of the page shares."""

from games.text import Catalog

PATH = "explore"
TEXT = Catalog(__file__, "explore")
