"""Cluedo's table and lessons."""
