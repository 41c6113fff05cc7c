"""The pages that belong to no one game."""
