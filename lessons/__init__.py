"""What is taught: a folder for each game, with a folder for each lesson. contents.py lists the games."""
