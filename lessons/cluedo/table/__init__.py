"""The Cluedo table: the mansion, the desk beside it, the notepad and the review."""
