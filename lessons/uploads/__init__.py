"""How a user says which column of a table is which, and in what encoding: in a command, and on a page."""
