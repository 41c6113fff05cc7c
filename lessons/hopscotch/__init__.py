"""Hopscotch: its table, its lessons and the yard."""
