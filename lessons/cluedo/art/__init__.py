"""Our own pictures of the game, as SVG text: the cards are in `faces`, and the board in `mansion`."""

from lessons.cluedo.art.faces import back_svg, card_svg, icon_svg
from lessons.cluedo.art.mansion import board_svg

__all__ = ["back_svg", "board_svg", "card_svg", "icon_svg"]
