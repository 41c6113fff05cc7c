"""The catalog that every part of the page shares."""

from games.text import Catalog

TEXT = Catalog(__file__, "explore")
