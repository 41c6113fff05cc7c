"""Our own pictures of the game, as SVG text: the cards are in `faces`, and the board in `mansion`."""

from games.cluedo.faces import back_svg, card_svg, icon_svg
from games.cluedo.mansion import board_svg

__all__ = ["back_svg", "board_svg", "card_svg", "icon_svg"]
