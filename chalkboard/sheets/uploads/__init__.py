"""How a user says which column is which, and in what encoding: in a command, a script or a page."""
