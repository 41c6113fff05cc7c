"""Marking handed-in notebooks: finding them, running each in a process of its own, and the results."""
