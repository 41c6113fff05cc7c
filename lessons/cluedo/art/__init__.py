"""Our own pictures of the game, as SVG text: the cards are in `faces`, and the board in `mansion`."""
