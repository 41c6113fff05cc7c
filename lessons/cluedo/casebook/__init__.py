"""The detective beside a game with the cardboard set."""
