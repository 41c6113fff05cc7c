"""Between a table and anywidget: HTML goes to the browser, and actions come back."""

from __future__ import annotations

from anywidget import AnyWidget
from traitlets import Dict, Unicode

from chalkboard.web.actions import read_action
from games.core import AnyGame
from lessons.exercises.widget.frame import files, script
from lessons.exercises.widget.screen import NotebookTable


class TableWidget(AnyWidget):
    _esm = script("adapter.js")
    _assets = Dict().tag(sync=True)
    _html = Unicode().tag(sync=True)
    _lang = Unicode().tag(sync=True)
    _title = Unicode().tag(sync=True)

    def __init__(self, screen: NotebookTable) -> None:
        self._screen = screen
        super().__init__(_assets=files(), _html=str(screen.html()), _lang=screen.lang, _title=screen.title)
        self.on_msg(self._receive)

    @property
    def game(self) -> AnyGame:
        """The game as it stands now."""
        return self._screen.sitting.game

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        if isinstance(content, dict):
            self._screen.act(read_action(content))
            self._html = str(self._screen.html())

    def __repr__(self) -> str:
        """What stands in the table's place where no kernel is running."""
        return self._screen.stand_in_text
